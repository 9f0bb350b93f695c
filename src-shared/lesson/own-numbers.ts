/** Each student's own starting values, drawn from the author's ranges by the seed that is kept with their work. */

import type { Scene } from '../physics/scene.ts'
import { hashOf, seeded } from '../random.ts'
import { Refusal } from './editing/refusal.ts'
import { possibleScene } from './inputs.ts'
import type { Lesson } from './lesson.ts'
import { sceneOfStep, settingOf, type Range } from './steps.ts'

/** A range is cut into round steps, of which it has at least this many. */
const FEWEST_VALUES = 20

/** The place of the step that brings the scene shown at this one. It is −1 for the lesson's own scene. */
function sourceOf({ steps = [] }: Lesson, index: number): number {
  return steps.findLastIndex((step, at) => at <= index && step.scene)
}

/** A range holds in every step that shows the same scene as the step that has it. */
export function rangesAt(lesson: Lesson, index: number): Range[] {
  const source = sourceOf(lesson, index)
  return (lesson.steps ?? []).flatMap((step, at) => (sourceOf(lesson, at) === source && step.ranges) || [])
}

/** Whether a step's scene has been drawn for a student. A teacher's own lesson always has the author's values. */
export function hasOwnNumbers(lesson: Lesson, index: number): boolean {
  return lesson.for !== undefined && rangesAt(lesson, index).length > 0
}

/**
 * Hand-ins are marked by drawing again, so this must give the same value in every release. It depends on which value the
 * range is for, and not on its step. So steps can be added, and one orb can be given one value in several scenes.
 */
export function drawnValue(scene: Scene, range: Range, seed: number): number {
  const { quantity, orb, thing, piece = 0, least, most } = range
  if (!(most > least)) return least
  const owner = thing ?? scene.orbs.at(orb!)?.id ?? orb
  const share = seeded(hashOf([seed, owner, quantity, piece].join(' ')))()
  const exponent = ((most - least) / FEWEST_VALUES).toExponential(9).split('e')[1]
  const grain = Number(`1e${exponent}`)
  const [first, last] = [Math.ceil(least / grain - 1e-6), Math.floor(most / grain + 1e-6)]
  const value = Number(((first + Math.floor(share * (last - first + 1))) * grain).toPrecision(14))
  return Math.max(least, Math.min(most, value))
}

/** A step's scene with a value for each of its ranges. It gives nothing if no scene can have those values. */
export function sceneWith(lesson: Lesson, index: number, values: readonly number[]): Scene | undefined {
  const start = { ...lesson, ...settingOf(lesson, index) }
  try {
    return possibleScene(start, rangesAt(lesson, index), values)
  } catch (error) {
    if (error instanceof Refusal) return undefined
    throw error
  }
}

export function drawnValues(lesson: Lesson, index: number, seed: number): number[] {
  return rangesAt(lesson, index).map((range) => drawnValue(sceneOfStep(lesson, index), range, seed))
}

/** The lesson with another scene in place of the one that a step shows. */
export function withSceneAt(lesson: Lesson, index: number, scene: Scene): Lesson {
  const source = sourceOf(lesson, index)
  if (source < 0) return { ...lesson, scene }
  return { ...lesson, steps: lesson.steps!.with(source, { ...lesson.steps![source], scene }) }
}

/** A student's copy, with the numbers that a seed gives. A scene that cannot have them keeps the values that it had. */
export function withOwnNumbers(copy: Lesson, seed: number): Lesson {
  const drawn = (copy.steps ?? []).reduce((lesson, { ranges }, index) => {
    const scene = ranges && sceneWith(copy, index, drawnValues(copy, index, seed))
    return scene ? withSceneAt(lesson, index, scene) : lesson
  }, copy)
  return { ...drawn, work: { ...copy.work, seed } }
}

/** Whether this is a student's copy whose numbers are still to be drawn. */
export function awaitsOwnNumbers({ for: purpose, steps = [], work }: Lesson): boolean {
  return purpose !== undefined && work?.seed === undefined && steps.some((step) => step.ranges)
}
