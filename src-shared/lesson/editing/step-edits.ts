/** Pure edits of a lesson's steps, for its author. */

import { setView, withoutBlanks } from './edits.ts'
import type { Lesson, View } from '../lesson.ts'
import { placesIn, replaceScene } from './references.ts'
import { unstaged } from '../staging.ts'
import { settingOf, type Step } from '../steps.ts'

/** A key given as `undefined` is taken away. */
export function changeStep(lesson: Lesson, index: number, change: Partial<Step>): Lesson {
  const clearsScene = 'scene' in change && !change.scene && lesson.steps?.[index].scene
  const { steps = [], ...rest } = clearsScene ? withSceneBefore(lesson, index) : lesson
  // An author's stage hides nothing, so a view that is captured from it has to go on hiding what the step did.
  const { hidden } = steps.slice(0, index + 1).findLast((step) => step.view)?.view ?? {}
  const view = change.view && hidden && { view: { hidden, ...change.view } }
  return { ...rest, steps: steps.with(index, withoutBlanks({ ...steps[index], ...change, ...view })) }
}

/** The step takes the scene of the one before it, where its orbs may have other places. */
function withSceneBefore(lesson: Lesson, index: number): Lesson {
  const own = unstaged(lesson)
  const placeOf = placesIn(settingOf(own, index).scene, settingOf(own, index - 1).scene)
  const { scene, view, staging } = lesson
  return { ...replaceScene(own, index, undefined, placeOf), ...(staging && { scene, view, staging }) }
}

/** Sets what the lesson's own view hides, and so every step. */
export function hideThroughout(lesson: Lesson, hidden: View['hidden']): Lesson {
  const { staging } = lesson
  const { scene, view } = setView(unstaged(lesson), { hidden })
  return staging ? { ...lesson, staging: { ...staging, own: { scene, view } } } : { ...lesson, view }
}

export function addStep(lesson: Lesson, index: number, step: Step): Lesson {
  const { steps = [] } = lesson
  const places = [...steps.keys()].toSpliced(index, 0, -1)
  return { ...withAnswersAt(lesson, places), steps: steps.toSpliced(index, 0, step) }
}

export function deleteStep(lesson: Lesson, index: number): Lesson {
  return reordered(lesson, [...(lesson.steps ?? []).keys()].toSpliced(index, 1))
}

export function moveStep(lesson: Lesson, from: number, to: number): Lesson {
  return reordered(lesson, [...(lesson.steps ?? []).keys()].toSpliced(from, 1).toSpliced(to, 0, from))
}

/** Every step goes on showing what it did, whichever step it used to take its scene and view from. */
function reordered(lesson: Lesson, places: readonly number[]): Lesson {
  const own = unstaged(lesson)
  const { steps = [] } = own
  const viewAt = (place: number): Step['view'] =>
    steps.slice(0, place + 1).findLast((step) => step.view)?.view ?? own.view
  const kept = places.map((place, index) => {
    const before = places[index - 1] ?? -1
    const [{ scene }, view] = [settingOf(own, place), viewAt(place)]
    return withoutBlanks({
      ...steps[place],
      scene: scene === settingOf(own, before).scene ? undefined : scene,
      view: view === viewAt(before) ? undefined : view,
    })
  })
  return withoutBlanks({ ...withAnswersAt(lesson, places), steps: kept.length > 0 ? kept : undefined })
}

/** Answers follow their steps. `places` gives, for each step of the new list, its place in the old. */
function withAnswersAt(lesson: Lesson, places: readonly number[]): Lesson {
  if (!lesson.work?.answers) return lesson
  const answers = lesson.work.answers
    .map((answer) => ({ ...answer, step: places.indexOf(answer.step) }))
    .filter(({ step }) => step >= 0)
  return { ...lesson, work: { ...lesson.work, answers } }
}
