import type { ReactElement } from 'react'
import { LARGEST_NUMBER } from '../../src-shared/lesson/limits.ts'
import type { MessageCode } from '../../src-shared/words/message.ts'
import { say } from '../../src-shared/words/say.ts'
import { reportRefusal } from '../state/notices.ts'
import { useUnits } from '../state/units.ts'
import { QuantityBox } from '../ui/QuantityBox.tsx'

/** One length of an instrument, in the bar under the stage. */
export function LengthBox({
  name,
  part,
  value,
  onChange,
}: {
  readonly name: string
  readonly part: MessageCode
  readonly value: number
  readonly onChange: (value: number) => undefined
}): ReactElement {
  const units = useUnits()
  return (
    <QuantityBox
      name={say('stop.part', { name, part: say(part) })}
      label={say(part)}
      unit={units.length}
      positive={part === 'field.length'}
      value={value}
      onRefusal={reportRefusal}
      onChange={(typed) => (Math.abs(typed) > LARGEST_NUMBER ? say('question.tooLarge') : onChange(typed))}
    />
  )
}
