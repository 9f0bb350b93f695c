import type { ReactElement } from 'react'
import { withUnit } from '../../src-shared/draw/figures.ts'
import type { Measure } from '../../src-shared/lesson/view.ts'
import { QUANTITIES } from '../../src-shared/run/quantities.ts'
import { useHidden } from '../state/view-actions.ts'

/** One measured value with its unit, unless the lesson hides it. */
export function Reading({
  measure,
  value,
}: {
  readonly measure: Measure
  readonly value: number
}): ReactElement {
  const { unit } = QUANTITIES[measure.quantity]
  if (useHidden()(measure)) return <span className="soft">hidden</span>
  return <span>{measure.quantity === 'impacts' && value >= 0 ? value : withUnit(value, unit)}</span>
}
