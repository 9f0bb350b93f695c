/** From a class's files to the marking view, by way of the teacher's own lesson. */

import { create } from 'zustand'
import type { Lesson } from '../../../src-shared/lesson/lesson.ts'
import { unstaged } from '../../../src-shared/lesson/staging.ts'
import { AnswerKey } from '../../../src-shared/marking/answer-key.ts'
import {
  classFiles,
  type ClassFile,
  type ReadFile,
  type Source,
} from '../../../src-shared/marking/class-files.ts'
import { holdsWork, isFor, unfitToMarkFrom, withFiles } from '../../../src-shared/marking/hand-ins.ts'
import type { Message } from '../../../src-shared/words/message.ts'
import { say } from '../../../src-shared/words/say.ts'
import { messageOf } from '../../../src-shared/words/worded-error.ts'
import { lessonOf } from '../../lessons/bundled-lesson.ts'
import { bundled } from '../../lessons/bundled.ts'
import { forAWhile } from '../../state/deadline.ts'
import { currentLesson, useDocument } from '../../state/document/document.ts'
import { clearNotices, notify, reportRefusal } from '../../state/notices.ts'
import { answerKeyOf, changeMarking, markingOf } from '../../state/teaching/class-marks.ts'
import { readersTitle } from '../../state/teaching/lesson-language.ts'
import { setPresenting, showLessonDialog, showScreen, usePlayer } from '../../state/teaching/player.ts'
import { useWorkspace } from '../../state/workspace.ts'
import { settleDrafts } from '../../ui/drafts.ts'
import { closeFileDialog, dismissQuestion } from '../work/file-dialogs/file-dialog.ts'
import { openFromDialog, replaceWith } from '../work/files.ts'

/** Files are read for this long between frames. */
const SLICE_MS = 100
const MOST_NAMED = 4

/** Hand-ins that have been read, and wait for the lesson that they were made from. */
export interface Waiting {
  readonly files: readonly ClassFile[]
  /** The title that most of them have, and how many have it. */
  readonly title: string
  readonly count: number
  readonly inGallery: Lesson | undefined
  /** Why the open lesson will not do, where it might be taken for the right one. */
  readonly problem: Message | undefined
}

interface Intake {
  /** How many files have been read so far. */
  readonly read?: number
  readonly waiting?: Waiting
}

export const useIntake = create<Intake>(() => ({}))

/** Counts the intakes that were cancelled, so that slow work can tell whether it is still wanted. */
let cancelled = 0

export function cancelIntake(): void {
  cancelled++
  useIntake.setState({}, true)
}

export function beginMarking(): void {
  if (usePlayer.getState().presenting) setPresenting(false)
  showScreen('marking')
}

export async function takeIn(finding: Promise<readonly Source[]>): Promise<void> {
  cancelIntake()
  const began = cancelled
  const files: ClassFile[] = []
  try {
    const sources = (await finding).toSorted((a, b) => a.path.localeCompare(b.path))
    let inTime = forAWhile(3 * SLICE_MS)
    for await (const file of classFiles(sources)) {
      if (began !== cancelled) return
      files.push(file)
      if (inTime()) continue
      useIntake.setState({ read: files.length })
      await new Promise((resume) => setTimeout(resume))
      inTime = forAWhile(SLICE_MS)
    }
    if (began === cancelled) place(files)
  } catch (error) {
    cancelIntake()
    notify('error', say('marking.cannotRead', { reason: messageOf(error) }))
  }
}

/** `wasJustOpened` says that the teacher has offered the open lesson as the right one. */
function place(files: readonly ClassFile[], wasJustOpened = false): void {
  useIntake.setState({}, true)
  if (!settleDrafts()) return notify('warning', say('marking.boxFirst'))
  const lesson = unstaged(currentLesson())
  const handIns = files.filter(holdsWork)
  const unfit = unfitToMarkFrom(lesson)
  // One stray file among a class's is listed with the rest. Several are another class's.
  const isAdding =
    useWorkspace.getState().screen === 'marking' &&
    Boolean(markingOf(lesson)?.handIns?.length) &&
    handIns.length <= 1
  if (!unfit && (isAdding || handIns.some((each) => isFor(answerKeyOf(lesson), each)))) return add(files)
  if (handIns.length === 0) return notify('error', whyNone(files))
  const titled = (title: string): ReadFile[] => handIns.filter((each) => each.lesson.title === title)
  const [meant] = [...new Set(handIns.map((each) => each.lesson.title))]
    .map(titled)
    .sort((a, b) => b.length - a.length)
  const { title } = meant[0].lesson
  const entry = bundled().find((each) => each.title === title)
  const namesake = entry && lessonOf(entry)
  const inGallery =
    namesake && meant.some((each) => isFor(new AnswerKey(namesake), each)) ? namesake : undefined
  const mismatch: Message = { code: 'marking.unfit.other', values: { title: readersTitle(lesson) } }
  const problem = wasJustOpened || lesson.title === title ? (unfit ?? mismatch) : undefined
  useIntake.setState({
    waiting: { files, title: readersTitle(meant[0].lesson), count: meant.length, inGallery, problem },
  })
}

function add(files: readonly ClassFile[]): void {
  dismissQuestion()
  closeFileDialog()
  showLessonDialog(undefined)
  useWorkspace.setState({ exporting: false })
  clearNotices()
  beginMarking()
  const counted = (): number => markingOf(currentLesson())?.handIns?.length ?? 0
  const before = counted()
  reportRefusal(changeMarking((marking) => withFiles(answerKeyOf(currentLesson()), marking, files)))
  if (before > 0) notify('news', say('marking.added', { count: counted() - before }))
}

function whyNone(files: readonly ClassFile[]): string {
  if (files.some(({ file }) => /\.java$/i.test(file))) return say('marking.none.java')
  const reasons = files
    .slice(0, MOST_NAMED)
    .map((each) => `${each.file}: ${'reason' in each ? each.reason : say('marking.refused.noWork')}`)
  const more =
    files.length > MOST_NAMED ? [say('marking.none.more', { count: files.length - MOST_NAMED })] : []
  return [say('marking.none.found'), ...reasons, ...more].join('\n')
}

/** Opens the lesson that the waiting hand-ins need, or asks for its file, and then goes on with them. */
export async function markAgainst(lesson: Lesson | undefined): Promise<void> {
  const { waiting } = useIntake.getState()
  if (!waiting) return
  const [began, { opening }] = [cancelled, useDocument.getState()]
  useIntake.setState({}, true)
  await (lesson ? replaceWith({ lesson, warnings: [] }) : openFromDialog())
  if (began === cancelled) place(waiting.files, useDocument.getState().opening !== opening)
}
