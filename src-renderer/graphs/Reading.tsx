import type { ReactElement } from 'react'
import { withUnit } from '../../src-shared/words/figures.ts'
import type { Measure } from '../../src-shared/lesson/view.ts'
import { QUANTITIES } from '../../src-shared/run/quantities.ts'
import { say } from '../../src-shared/words/say.ts'
import { useHidden } from '../state/editing/view-actions.ts'

/** One measured value with its unit, unless the lesson hides it. */
export function Reading({
  measure,
  value,
  axisUnit,
}: {
  readonly measure: Measure
  readonly value: number
  /** A unit that is written nearby, and so can be left out where room is short. */
  readonly axisUnit?: string
}): ReactElement {
  const { unit } = QUANTITIES[measure.quantity]
  if (useHidden()(measure)) return <span className="soft">{say('graph.hidden')}</span>
  const text = measure.quantity === 'impacts' && value >= 0 ? String(value) : withUnit(value, unit)
  const [number, name] = text.split(/\s/)
  if (!axisUnit || name !== axisUnit) return <span>{text}</span>
  return (
    <span>
      {number}
      <span className="axis-unit">{text.slice(number.length)}</span>
    </span>
  )
}
