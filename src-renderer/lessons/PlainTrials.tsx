import type { ReactElement } from 'react'
import { translated } from '../../src-shared/words/lesson-words.ts'
import { figuresTo } from '../../src-shared/words/plus-minus.ts'
import { say } from '../../src-shared/words/say.ts'
import type { ShownColumn } from '../state/teaching/trials.ts'

interface Props {
  readonly columns: readonly ShownColumn[]
  /** One for each row. A trial with no name has its number. */
  readonly names: readonly (string | undefined)[]
  /** For a student to fill in on paper. */
  readonly isBlank?: boolean
  readonly className?: string
}

/** A table of trials that is only to be read. */
export function PlainTrials({ columns, names, isBlank, className }: Props): ReactElement {
  return (
    <table className={className}>
      <thead>
        <tr>
          <th scope="col">{say('trials.trial')}</th>
          {columns.map(({ label, unit }, place) => (
            <th key={place} scope="col">
              {label} {unit.name && `(${unit.name})`}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {names.map((name, row) => (
          <tr key={row}>
            <th scope="row">{translated(name) ?? row + 1}</th>
            {columns.map(({ values, noise }, place) => (
              <td key={place}>{!isBlank && figuresTo(values[row], noise)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
