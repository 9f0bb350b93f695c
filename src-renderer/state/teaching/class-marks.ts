/** The teacher's marks and comments. Each is an edit of the open lesson, so it is saved, recovered and undone like any other. */

import { withoutBlanks } from '../../../src-shared/lesson/editing/without-blanks.ts'
import type { Lesson } from '../../../src-shared/lesson/lesson.ts'
import {
  isSameItem,
  type HandIn,
  type ItemName,
  type Marking,
  type TeachersMark,
} from '../../../src-shared/lesson/marking.ts'
import { unstaged, withoutWork } from '../../../src-shared/lesson/staging.ts'
import { AnswerKey } from '../../../src-shared/marking/answer-key.ts'
import { sameData } from '../../../src-shared/same-data.ts'
import { say } from '../../../src-shared/words/say.ts'
import { forAResult } from '../deadline.ts'
import { currentLesson, edit } from '../document/document.ts'

/** How long the engine may take over one answer or one try in a large scene. */
const JUDGE_MS = 5000

let key: AnswerKey | undefined

/** It is kept until the lesson is edited, and with it all that the engine has worked out. */
export function answerKeyOf(lesson: Lesson): AnswerKey {
  if (!key || !sameData(key.lesson, withoutWork(lesson)))
    key = new AnswerKey(lesson, () => forAResult(JUDGE_MS))
  return key
}

export function markingOf(lesson: Lesson): Marking | undefined {
  return unstaged(lesson).work?.marking
}

/** Call it with no step on the stage. It gives the reason if it is refused. */
export function changeMarking(change: (marking: Marking) => Marking): string | undefined {
  return edit((lesson) => ({
    ...lesson,
    work: { ...lesson.work, marking: withoutBlanks(change(lesson.work?.marking ?? {})) },
  }))
}

export function changeHandIn(place: number, change: Partial<HandIn>): string | undefined {
  return changeMarking(({ handIns = [], ...rest }) => ({
    ...rest,
    handIns: handIns.with(place, withoutBlanks({ ...handIns[place], ...change })),
  }))
}

/** A key given as `undefined` is taken away. */
export function setMark(place: number, change: TeachersMark): string | undefined {
  const { marks = [] } = markingOf(currentLesson())!.handIns![place]
  const before = marks.find((each) => isSameItem(each, change))
  const after = withoutBlanks({ ...before, ...change })
  const isEmpty = after.mark === undefined && after.comment === undefined
  const kept = [...marks.filter((each) => each !== before), ...(isEmpty ? [] : [after])]
  return changeHandIn(place, { marks: kept.length > 0 ? kept : undefined })
}

export function setWorth({ step, part }: ItemName, marks: number): string | undefined {
  const item = { step, part }
  const { handIns = [] } = markingOf(currentLesson()) ?? {}
  const given = handIns.flatMap((each) => each.marks?.find((mark) => isSameItem(mark, item))?.mark ?? [])
  const highest = Math.max(0, ...given)
  if (marks > 0 && marks < highest) return say('marking.worthTooLow', { highest })
  return changeMarking(({ worth = [], ...rest }) => ({
    ...rest,
    worth: [...worth.filter((each) => !isSameItem(each, item)), { ...item, marks }],
  }))
}
