import { Plus, Trash2 } from 'lucide-react'
import type { ReactElement } from 'react'
import { Button } from 'react-aria-components'
import { withoutBlanks } from '../../src-shared/lesson/editing/edits.ts'
import { LIMITS } from '../../src-shared/lesson/limits.ts'
import type { Column } from '../../src-shared/lesson/steps.ts'
import { withColumnsAt } from '../../src-shared/lesson/work.ts'
import { QUANTITIES } from '../../src-shared/run/quantities.ts'
import { edit, useDocument } from '../state/document/document.ts'
import { reportRefusal } from '../state/notices.ts'
import { columnLabel } from '../state/teaching/trials.ts'
import { Check } from '../ui/Check.tsx'
import { Dialog } from '../ui/Dialog.tsx'
import { IconButton } from '../ui/IconButton.tsx'
import { MeasurePicker } from '../ui/MeasurePicker.tsx'
import { TextArea } from '../ui/TextArea.tsx'
import { labOf } from '../state/column-size.ts'

/** `places` has each column's old place, where a column has gone. */
function setColumns(columns: readonly Column[], places?: readonly number[]): void {
  const trials = columns.length > 0 ? columns.map(withoutBlanks) : undefined
  reportRefusal(
    edit(({ work, ...lesson }) =>
      withoutBlanks({ ...lesson, trials, work: work && places ? withColumnsAt(work, places) : work }),
    ),
  )
}

export function TrialColumns({ onClose }: { readonly onClose: () => void }): ReactElement {
  const lesson = useDocument((state) => state.lesson)
  const { trials: columns = [] } = lesson
  const { scene } = labOf(lesson)
  const add = (): void =>
    setColumns([...columns, { quantity: 'speed', orb: 0, atStart: columns.length === 0 || undefined }])
  return (
    <Dialog title="Columns of the trials table" className="trial-columns" onClose={onClose}>
      <p className="soft">Record reads each column where the clock stands, or at the start of the run.</p>
      {columns.map((column, place) => {
        const name = `Column ${place + 1}`
        const change = (changed: Partial<Column>): void =>
          setColumns(columns.with(place, { ...column, ...changed }))
        return (
          <div key={place} className="column-row">
            <TextArea
              name={`${name}: heading`}
              hideName
              text={column.label ?? ''}
              placeholder={columnLabel({ ...column, label: undefined }, { scene })}
              onChange={(label) => change({ label: label.trim() || undefined })}
            />
            <MeasurePicker
              name={name}
              scene={scene}
              measure={column}
              noOrb={column.eachOrb ? 'Each orb' : undefined}
              onChange={({ quantity, orb, other }) =>
                change({
                  quantity,
                  orb,
                  other,
                  eachOrb:
                    (column.eachOrb && orb === undefined && QUANTITIES[quantity].ofOrb && true) || undefined,
                })
              }
            />
            <Check
              name={`${name}: at the start`}
              label="At the start"
              checked={column.atStart ?? false}
              onChange={(on) => change({ atStart: on || undefined })}
            />
            <Check
              name={`${name}: each orb`}
              label="Each orb"
              checked={column.eachOrb ?? false}
              onChange={(on) => change({ eachOrb: on || undefined, orb: on ? undefined : 0 })}
            />
            <IconButton
              icon={Trash2}
              label={`Delete column ${place + 1}`}
              className="small"
              onPress={() => setColumns(columns.toSpliced(place, 1), [...columns.keys()].toSpliced(place, 1))}
            />
          </div>
        )
      })}
      <div className="dialog-buttons">
        <Button className="button" isDisabled={columns.length >= LIMITS.columns} onPress={add}>
          <Plus /> Add a column
        </Button>
        <Button className="button primary" onPress={onClose}>
          Done
        </Button>
      </div>
    </Dialog>
  )
}
