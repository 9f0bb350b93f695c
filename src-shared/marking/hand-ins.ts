/** Taking files in for marking, and telling whose they are. */

import { withoutBlanks } from '../lesson/editing/without-blanks.ts'
import type { Lesson } from '../lesson/lesson.ts'
import { LIMITS } from '../lesson/limits.ts'
import type { HandIn, Marking, RefusedFile } from '../lesson/marking.ts'
import { sameData } from '../same-data.ts'
import { message, type Message } from '../words/message.ts'
import { say } from '../words/say.ts'
import type { AnswerKey } from './answer-key.ts'
import { askedBy, isSameLesson } from './asked.ts'
import type { ClassFile, ReadFile } from './class-files.ts'
import { itemsOf } from './items.ts'

/** Moodle names a folder or a file `Full Name_123_assignsubmission_file`, and Canvas a file `name_LATE_123_45678_...`. */
const ACCOUNTS = [
  /(?:^|\/)([^/]+?)_(\d+)_assignsubmission_/,
  /(?:^|\/)([^/_]+)_(?:late_)?(\d+)_\d{5,}_[^/]+(?:$|\/)/i,
]

/** Who the course site says that a file is from. */
export function accountOf(file: string): { readonly name: string; readonly id: string } | undefined {
  const found = ACCOUNTS.map((pattern) => pattern.exec(file)).find(Boolean)
  return found ? { name: found[1], id: `${found[1]}_${found[2]}` } : undefined
}

export function namesOf({ file, work }: HandIn): string {
  const typed = work.names?.trim().replace(/\s*\n\s*/g, ', ')
  return typed || (accountOf(file)?.name ?? file.split('/').at(-1)!)
}

/** Why hand-ins cannot be marked against this lesson, if they cannot. */
export function unfitToMarkFrom(lesson: Lesson): Message | undefined {
  if (lesson.for) return message('marking.unfit.copy')
  if (lesson.work?.handedIn !== undefined) return message('marking.unfit.handIn')
  return itemsOf(lesson).length === 0 ? message('marking.unfit.noQuestions') : undefined
}

export function holdsWork(read: ClassFile): read is ReadFile {
  const {
    names = '',
    answers = [],
    tries = [],
    trials = [],
    handedIn,
  } = ('lesson' in read && read.lesson.work) || {}
  return handedIn !== undefined || names.trim() !== '' || answers.length + tries.length + trials.length > 0
}

export function isFor(key: AnswerKey, { lesson }: ReadFile): boolean {
  return isSameLesson(key.lessonFor(lesson), lesson)
}

function handInOf({ file, lesson }: ReadFile): HandIn {
  const work = withoutBlanks({ ...lesson.work, marking: undefined, step: undefined })
  return withoutBlanks({ file, for: lesson.for, work, asked: askedBy(lesson) })
}

/** Two students may give the same answers, so the work has to be known as one person's too. */
export function isDuplicate(a: HandIn, b: HandIn): boolean {
  if (a.work.seed !== b.work.seed || a.work.names !== b.work.names) return false
  const [first, second] = [a, b].map(({ file }) => accountOf(file)?.id)
  const isOnePerson =
    first && second ? first === second : a.work.seed !== undefined || namesOf(a) === namesOf(b)
  const [these, those] = [a, b].map(({ work }) => [work.answers, work.tries, work.trials])
  return isOnePerson && sameData(these, those)
}

/** Adds the files that are hand-ins for this lesson, and lists the rest with the reason. Marks already given stay. */
export function withFiles(key: AnswerKey, marking: Marking, files: readonly ClassFile[]): Marking {
  const handIns = [...(marking.handIns ?? [])]
  const refused: RefusedFile[] = []
  const take = (read: ClassFile): string | undefined => {
    if ('reason' in read) return read.reason
    if (!holdsWork(read)) return say('marking.refused.noWork')
    if (!isFor(key, read)) return say('marking.refused.otherLesson', { title: read.lesson.title })
    const handIn = handInOf(read)
    const twin = handIns.find((each) => isDuplicate(each, handIn))
    // To drop a class again, as a folder or a zip, for the sake of those who were late, is no fault.
    const wasListed = marking.refused?.some(({ file }) => file === read.file)
    if (twin && marking.handIns?.includes(twin) && !wasListed) return undefined
    if (twin) return say('marking.refused.duplicate', { file: twin.file })
    if (handIns.length >= LIMITS.handIns) return say('marking.refused.full', { limit: LIMITS.handIns })
    handIns.push(handIn)
    return undefined
  }
  for (const read of files) {
    const reason = take(read)
    if (reason !== undefined) refused.push({ file: read.file, reason })
  }
  const paths = new Set(files.map(({ file }) => file))
  const earlier = marking.refused?.filter(({ file }) => !paths.has(file)) ?? []
  return { ...marking, handIns, refused: [...earlier, ...refused] }
}
