/** The table of trials: recording a row, and the table as it is read. */

import { denoised, unitFor, type ShownUnit } from '../../src-shared/draw/figures.ts'
import { orbLetter } from '../../src-shared/draw/orb-look.ts'
import { YEAR } from '../../src-shared/lesson/editing/constants.ts'
import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import { LIMITS } from '../../src-shared/lesson/limits.ts'
import type { Column } from '../../src-shared/lesson/steps.ts'
import { columnKey, type Trial } from '../../src-shared/lesson/work.ts'
import { isHidden } from '../../src-shared/run/hidden.ts'
import { measureRun } from '../../src-shared/run/measure.ts'
import { QUANTITIES } from '../../src-shared/run/quantities.ts'
import { Run } from '../../src-shared/run/run.ts'
import { pickedOrbs } from '../../src-shared/run/traces.ts'
import { currentLesson, useDocument } from './document.ts'
import { orbName } from './explain-problem.ts'
import { notify } from './notices.ts'
import { closeImpactCard } from './playback.ts'
import { doWork, replayStep } from './player.ts'
import { measureNow } from './readings.ts'
import { unitsSuiting } from './units.ts'
import { openDrawer } from './view-actions.ts'
import { useWorkspace } from './workspace.ts'

export interface ShownColumn {
  readonly label: string
  readonly unit: ShownUnit
  /** One for each trial, in `unit`. NaN stands for none. */
  readonly values: readonly number[]
}

/** Among the planets, times are in years, as lengths are in AU. */
export function unitIn(lesson: Lesson, value: number, siUnit: string): ShownUnit {
  const inYears = siUnit === 's' && unitsSuiting(lesson).length === 'AU'
  return inYears ? { name: 'years', size: YEAR } : unitFor(value, siUnit)
}

export function columnLabel({ label, quantity, orb, atStart, eachOrb }: Column): string {
  const whose = orb === undefined || eachOrb ? '' : `${orbLetter(orb)}: `
  return label ?? `${whose}${QUANTITIES[quantity].label}${atStart ? ' at the start' : ''}`
}

export function shownColumns(lesson: Lesson): ShownColumn[] {
  return (lesson.trials ?? []).map((column) => {
    const values = (lesson.work?.trials ?? []).map((trial) => trial.values[columnKey(column)] ?? NaN)
    const largest = Math.max(0, ...values.filter(Number.isFinite).map(Math.abs))
    const unit = unitIn(lesson, largest, QUANTITIES[column.quantity].unit)
    return {
      label: columnLabel(column),
      unit,
      values: values.map((value) => denoised(value, largest) / unit.size),
    }
  })
}

/** Adds a row from the run where its clock stands, or a row for each orb if a column asks for that. */
export async function recordTrial(): Promise<void> {
  const { lesson, opening } = useDocument.getState()
  const { scene, view, trials: columns = [] } = lesson
  const { selected } = useWorkspace.getState()
  const free = pickedOrbs(scene).filter((orb) => !scene.orbs[orb].pinned)
  const orbs = columns.some((column) => column.eachOrb)
    ? selected.length > 0
      ? selected
      : free
    : [undefined]
  if ((lesson.work?.trials?.length ?? 0) + orbs.length > LIMITS.trials)
    return notify('warning', `The table holds at most ${LIMITS.trials} trials. Delete some first.`)
  const start = new Run(scene)
  const rows = await Promise.all(
    orbs.map(async (each): Promise<Trial> => {
      const measures = columns.map(({ quantity, orb, other, eachOrb }) => ({
        quantity,
        orb: eachOrb ? each : orb,
        other,
      }))
      const [then, now] = [measureRun(start, measures), await measureNow(measures)]
      const values = columns
        .map((column, place) => [columnKey(column), column.atStart ? then[place] : now[place]] as const)
        .filter(([, value], place) => Number.isFinite(value) && !isHidden(view, measures[place]))
      return { ...(each !== undefined && { name: orbName(scene, each) }), values: Object.fromEntries(values) }
    }),
  )
  if (useDocument.getState().opening !== opening) return
  const filled = rows.filter(({ values }) => Object.keys(values).length > 0)
  if (filled.length === 0) return notify('warning', 'None of the table’s columns has a value here.')
  doWork((work) => ({ ...work, trials: [...(work.trials ?? []), ...filled] }))
  if (currentLesson().view.drawer === undefined) openDrawer('trials')
}

/** Plays the step from its start, and records a trial if nothing stops it on the way. */
export async function runTrial(): Promise<void> {
  if (!(await replayStep())) return
  // The row says what the card would, and the stage is small above the table.
  closeImpactCard()
  await recordTrial()
}
