/** Number questions are marked against what the scene gives now, which an edit in Build may have changed. */

import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import { hasOwnNumbers } from '../../src-shared/lesson/own-numbers.ts'
import { unstaged } from '../../src-shared/lesson/staging.ts'
import { settingOf, type Question } from '../../src-shared/lesson/steps.ts'
import { upToDateQuestion } from '../../src-shared/run/answers.ts'
import { playedScene } from '../../src-shared/run/viewing.ts'
import { forAResult } from '../state/deadline.ts'
import { sameData } from '../../src-shared/same-data.ts'

/** How long the engine may take over one answer in a large scene. */
export const MEASURE_MS = 3000

const measured = new WeakMap<Question, { readonly scene: Lesson['scene']; readonly marked: Question }>()

/** The first call for a question runs the engine, so it is made only once there is something to mark or show. */
export function markedQuestion(lesson: Lesson, index: number): Question {
  const own = unstaged(lesson)
  const question = own.steps![index].question!
  const scene = playedScene({ ...own, ...settingOf(own, index) })
  const known = measured.get(question)
  if (known && sameData(known.scene, scene)) return known.marked
  const marked = upToDateQuestion(own, index, forAResult(MEASURE_MS))
  measured.set(question, { scene, marked })
  return marked
}

/** Whether the step's words were written for another answer than the scene now gives. */
export function isOutdated(lesson: Lesson, index: number): boolean {
  const question = lesson.steps?.[index].question
  if (question?.kind !== 'number' || lesson.for === 'assessment' || hasOwnNumbers(lesson, index)) return false
  return cannotBeMarked(lesson, index) || markedQuestion(lesson, index).answer !== question.answer
}

export function cannotBeMarked(lesson: Lesson, index: number): boolean {
  const { kind, answer } = markedQuestion(lesson, index)
  return lesson.for === 'assessment' || (kind === 'number' && answer === undefined)
}
