/** The faults and warnings that the editor shows for a step. No clock bounds them, so every computer finds the same ones. */

import type { Lesson } from '../../../src-shared/lesson/lesson.ts'
import { stepWarnings } from '../../../src-shared/run/answers.ts'
import { allStepProblems } from '../../../src-shared/run/range-check.ts'
import type { Message } from '../../../src-shared/words/message.ts'

function problemsOf(lesson: Lesson, index: number, mayRun?: () => boolean): Message[] {
  return [allStepProblems, stepWarnings]
    .flatMap((check) => check(lesson, index, mayRun))
    .map(({ message }) => message)
}

/** Those that are found with no more than one stride of each run, and whether they are all that there are. */
export function firstLook(lesson: Lesson, index: number): { problems: Message[]; isWhole: boolean } {
  let isWhole = true
  const problems = problemsOf(lesson, index, () => (isWhole = false))
  return { problems, isWhole }
}

/** All of them. It may take long, so it is for a worker. */
export function checkStep(lesson: Lesson, index: number): Message[] {
  return problemsOf(lesson, index)
}
