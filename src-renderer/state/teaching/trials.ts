/** The table of trials: recording a row, and the table as it is read. */

import { denoised, unitFor, unitName, type ShownUnit } from '../../../src-shared/words/figures.ts'
import { orbLabel } from '../../../src-shared/draw/scene/orb-label.ts'
import { linkLabel, withSurface } from '../../../src-shared/draw/scene/thing-label.ts'
import { YEAR } from '../../../src-shared/physics/constants.ts'
import type { Lesson } from '../../../src-shared/lesson/lesson.ts'
import { LIMITS } from '../../../src-shared/lesson/limits.ts'
import { columnOnStage } from '../../../src-shared/lesson/editing/references.ts'
import { targetOf } from '../../../src-shared/lesson/inputs.ts'
import { boxOf, labStep, type Column } from '../../../src-shared/lesson/steps.ts'
import { isEvent } from '../../../src-shared/lesson/stops.ts'
import { columnKey, stillOpen, type Trial } from '../../../src-shared/lesson/work.ts'
import { columnUnit, startingValue } from '../../../src-shared/run/columns.ts'
import { isHidden } from '../../../src-shared/run/hidden.ts'
import { nextImpacts } from '../../../src-shared/run/impact-search.ts'
import { measureRun } from '../../../src-shared/run/measure.ts'
import { quantityName } from '../../../src-shared/run/quantities.ts'
import { Run } from '../../../src-shared/run/run.ts'
import { pickedOrbs } from '../../../src-shared/run/traces.ts'
import { hasNoise, settingOfTrial, withNoise } from '../../../src-shared/run/uncertainty.ts'
import { playedScene } from '../../../src-shared/run/viewing.ts'
import { say } from '../../../src-shared/words/say.ts'
import { labOf, likelySize } from '../column-size.ts'
import { currentLesson, edit, useDocument } from '../document/document.ts'
import { notify, withdraw } from '../notices.ts'
import { closeImpactCard, impactLimit, pause, restart } from '../playback/playback.ts'
import { usePlayback } from '../playback/playback-state.ts'
import { boxName, records } from './box-name.ts'
import { currentStep, doWork, explain, replayStep, usePlayer } from './player.ts'
import { measureNow } from '../playback/readings.ts'
import { studentSeed } from './seed.ts'
import { unitsSuiting } from '../units.ts'
import { openDrawer } from '../editing/view-actions.ts'
import { useWorkspace } from '../workspace.ts'
import { translated } from '../../../src-shared/words/lesson-words.ts'
import { orbLetter } from '../../../src-shared/draw/scene/orb-look.ts'

export interface ShownColumn {
  readonly label: string
  readonly unit: ShownUnit
  /** One for each trial, in `unit`. NaN stands for none. */
  readonly values: readonly number[]
  /** The standard deviation of each reading's error, in `unit`. It is 0 for an exact column. */
  readonly noise: number
}

/** Among the planets, times are in years, as lengths are in AU. */
export function unitIn(lesson: Lesson, value: number, siUnit: string): ShownUnit {
  const inYears = siUnit === 's' && unitsSuiting(lesson).length === 'AU'
  return inYears ? { name: unitName('years'), size: YEAR } : unitFor(value, siUnit)
}

export function columnLabel(column: Column, { scene, steps = [] }: Pick<Lesson, 'scene' | 'steps'>): string {
  if (column.box !== undefined) {
    const input = steps[labStep({ steps })]?.inputs?.find((each) => records(column, each)) ?? boxOf(column)
    const target = targetOf(scene, input)
    return translated(column.label) ?? (target ? boxName({ scene }, input, target) : say('columns.lostBox'))
  }
  const { label, quantity, orb, link, track, wall, atStart, eachOrb, divideBy } = column
  const owner =
    link !== undefined
      ? linkLabel(scene, link)
      : orb === undefined || eachOrb
        ? ''
        : orbLabel(scene.orbs, orb)
  const name = `${owner && `${owner}: `}${withSurface(say(quantityName(quantity)), scene, { track, wall })}`
  const read = atStart ? say('trials.atStart', { name }) : name
  return translated(label) ?? (divideBy ? `${read} ÷ ${divideBy}` : read)
}

export function shownColumns(lesson: Lesson): ShownColumn[] {
  const lab = labOf(lesson)
  return (lesson.trials ?? []).map((column) => {
    const { divideBy = 1, noise = 0 } = column
    const values = (lesson.work?.trials ?? []).map(
      (trial) => (trial.values[columnKey(column)] ?? NaN) / divideBy,
    )
    const largest = Math.max(0, ...values.filter(Number.isFinite).map(Math.abs))
    const unit = unitIn(lab, largest || likelySize(lab, column), columnUnit(lab.scene, column))
    return {
      label: columnLabel(column, lab),
      unit,
      values: values.map((value) => denoised(value, largest) / unit.size),
      noise: noise / divideBy / unit.size,
    }
  })
}

/** A second press this soon after the first, with the same scene, is the other half of a double click. */
const DOUBLE_CLICK_MS = 500
/** A trial is played ahead for this long at most, to learn whether its impact will come. */
const SCOUT_MS = 150

let lastPress = { at: -Infinity, scene: currentLesson().scene }

function isDoubleClick(): boolean {
  const before = lastPress
  lastPress = { at: performance.now(), scene: currentLesson().scene }
  return lastPress.at - before.at < DOUBLE_CLICK_MS && lastPress.scene === before.scene
}

/** What the Record button does. */
export async function recordTrial(): Promise<void> {
  if (!isDoubleClick()) await record()
}

/** Reads a trial with noise again, with no need to watch the same run twice. */
export async function repeatTrial(): Promise<void> {
  await record(true)
}

/** Plays the step from its start, and records a trial if nothing stops it on the way. */
export async function runTrial(): Promise<void> {
  if (currentStep()?.play === undefined && isDoubleClick()) return
  const run = {}
  const settle = (failed: boolean): void => {
    if (usePlayer.getState().trial === run) usePlayer.setState({ trial: failed ? 'failed' : undefined })
  }
  usePlayer.setState({ trial: run })
  if (currentStep()?.play === 'impact' && neverHits(currentLesson())) {
    pause()
    restart()
    notify('warning', say(NO_IMPACT))
    return settle(true)
  }
  withdraw(say(NO_IMPACT))
  const { lesson, opening } = useDocument.getState()
  const arrival = await replayStep()
  explain(arrival, 'stop.noTrial')
  const isCutShort = arrival === false && usePlayback.getState().time < impactLimit()
  const { trial } = usePlayer.getState()
  const isBegunAgain = trial !== run && trial !== undefined && currentLesson().scene === lesson.scene
  if (isCutShort && !isBegunAgain && useDocument.getState().opening === opening)
    notify('news', say('trials.cutShort'))
  if (arrival !== true) return settle(!isCutShort)
  // The row says what the card would, and the stage is small above the table.
  closeImpactCard()
  settle(!(await record()))
}

const NO_IMPACT = 'trials.noImpact'

function neverHits(lesson: Lesson): boolean {
  const deadline = performance.now() + SCOUT_MS
  const search = nextImpacts(new Run(playedScene(lesson)), impactLimit(), () => performance.now() < deadline)
  const { done, value } = search.next()
  return done === true && value.length === 0
}

/** Adds a row from the run where its clock stands, or a row for each orb if a column asks for that. Says whether it did. */
async function record(mustRepeat = false): Promise<boolean> {
  const { lesson, opening } = useDocument.getState()
  const { scene, view, trials: columns = [] } = lesson
  const { selected } = useWorkspace.getState()
  const free = pickedOrbs(scene).filter((orb) => !scene.orbs[orb].pinned)
  const orbs = columns.some((column) => column.box === undefined && column.eachOrb)
    ? selected.length > 0
      ? selected
      : free
    : [undefined]
  if ((lesson.work?.trials?.length ?? 0) + orbs.length > LIMITS.trials) {
    notify('warning', say('trials.full', { limit: LIMITS.trials }))
    return false
  }
  const start = new Run(scene)
  const onStage = columns.flatMap((column) => {
    const shown = columnOnStage(lesson, column)
    return shown ? { ...shown, key: columnKey(column) } : []
  })
  const present = onStage.filter((column) => column.box === undefined)
  const typed = onStage
    .flatMap((column) =>
      column.box === undefined ? [] : [[column.key, startingValue(lesson, column)] as const],
    )
    .filter(([, value]) => Number.isFinite(value))
  const rows = await Promise.all(
    orbs.map(async (each): Promise<Trial> => {
      const measures = present.map(({ quantity, orb, other, link, track, wall, eachOrb }) => ({
        quantity,
        orb: eachOrb ? each : orb,
        other,
        link,
        track,
        wall,
      }))
      const [then, now] = [measureRun(start, measures), await measureNow(measures)]
      // A speed at a turning point is rounding, which a column of nothing else would show.
      const read = isEvent(currentStep()?.play)
        ? now.map((value, place) => denoised(value, likelySize(lesson, measures[place])))
        : now
      const values = present
        .map(({ key, atStart }, place) => [key, atStart ? then[place] : read[place]] as const)
        .filter(([, value], place) => Number.isFinite(value) && !isHidden(view, measures[place]))
      return {
        // The noise is drawn from this name too, so it is the same in every language.
        ...(each !== undefined && { name: scene.orbs[each].name ?? orbLetter(each) }),
        values: Object.fromEntries([...typed, ...values]),
      }
    }),
  )
  if (useDocument.getState().opening !== opening) return false
  const filled = rows.filter(({ values }) => Object.keys(values).length > 0)
  if (filled.length === 0) {
    notify('warning', say('trials.noValues'))
    return false
  }
  const settings = new Set(currentLesson().work?.trials?.map(({ setting }) => setting))
  if (mustRepeat && !filled.every((row) => settings.has(settingOfTrial(row, columns)))) {
    notify('warning', say('trials.nothingToRepeat'))
    return false
  }
  withdraw(say('trials.nothingToRepeat'))
  const seed = hasNoise(columns) ? studentSeed() : undefined
  const added = (trials: readonly Trial[], row: Trial): readonly Trial[] => [
    ...trials,
    seed === undefined ? row : withNoise(row, columns, seed, trials),
  ]
  doWork((work) => ({ ...work, trials: filled.reduce(added, work.trials ?? []) }))
  if (currentLesson().view.drawer === undefined) openDrawer('trials')
  return true
}

export function deleteTrial(row: number): void {
  edit(({ work, ...lesson }) => ({
    ...lesson,
    work: { ...stillOpen(work ?? {}), trials: work?.trials?.toSpliced(row, 1) },
  }))
  notify('news', say('trials.deleted'))
}
