/** New, Open and Save. Nothing here replaces unsaved work without asking, or calls work saved before it is written. */

import { create } from 'zustand'
import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import { lessonFromLink } from '../../src-shared/lesson/link.ts'
import { readLesson, type Opened } from '../../src-shared/lesson/read.ts'
import { writeLesson } from '../../src-shared/lesson/write.ts'
import { host, type OpenedFile } from '../host/index.ts'
import { isUnsaved, markSaved, newLesson, openLesson, useDocument } from '../state/document.ts'
import { clearNotices, messageOf, notify } from '../state/notices.ts'
import { play } from '../state/playback.ts'

export type Answer = 'save' | 'discard' | 'cancel'

/** Holds `answer` while the user is being asked what to do with unsaved work. */
export const useUnsavedQuestion = create<{ readonly answer: ((answer: Answer) => void) | undefined }>(() => ({
  answer: undefined,
}))

/** The last save asked for. Saves go one at a time, so that an older one never lands on a newer one. */
let saving = Promise.resolve(true)

export async function openNew(): Promise<void> {
  await replaceWith({ lesson: newLesson(), warnings: [] })
}

export async function openBundled(lesson: Lesson): Promise<void> {
  if (await replaceWith({ lesson, warnings: [] })) play()
}

export async function openFromDialog(): Promise<void> {
  try {
    const file = await host.open()
    if (file) await openFile(file)
  } catch (error) {
    notify('error', messageOf(error))
  }
}

export async function openFile(file: OpenedFile): Promise<void> {
  try {
    await replaceWith(readLesson(file.bytes), file)
  } catch (error) {
    notify('error', `${file.name} cannot be opened.\n${messageOf(error)}`)
  }
}

export async function openLink(fragment: string): Promise<void> {
  try {
    await replaceWith(lessonFromLink(fragment))
  } catch (error) {
    notify('error', `This link cannot be opened.\n${messageOf(error)}`)
  }
}

/** Resolves to whether the work is now saved. */
export function save(askWhere: boolean): Promise<boolean> {
  commitTyping()
  saving = saving.then(() => write(askWhere))
  return saving
}

/** A box acts when it is left, and a shortcut or a native menu does not leave it. */
export function commitTyping(): void {
  const focused = document.activeElement
  if (!(focused instanceof HTMLInputElement) || focused.type !== 'text') return
  focused.blur()
  focused.focus()
}

async function write(askWhere: boolean): Promise<boolean> {
  const state = useDocument.getState()
  try {
    const written = await host.save(writeLesson(state.lesson), state.fileName ?? state.lesson.title, askWhere)
    if (written.outcome === 'failed') notify('error', written.message)
    if (written.outcome !== 'written') return false
    markSaved(state, written.name)
    clearNotices()
    return !isUnsaved(useDocument.getState())
  } catch (error) {
    notify('error', `The lesson was not saved. ${messageOf(error)}`)
    return false
  }
}

async function replaceWith({ lesson, warnings }: Opened, file?: OpenedFile): Promise<boolean> {
  if (!(await mayReplace())) return false
  await (file ? file.adopt() : host.forgetFile())
  clearNotices()
  openLesson(lesson, file?.name)
  if (warnings.length > 0) notify('warning', warnings.join('\n'))
  return true
}

async function mayReplace(): Promise<boolean> {
  commitTyping()
  await saving
  if (!isUnsaved(useDocument.getState())) return true
  useUnsavedQuestion.getState().answer?.('cancel')
  const answer = await new Promise<Answer>((resolve) => {
    useUnsavedQuestion.setState({
      answer: (given) => {
        useUnsavedQuestion.setState({ answer: undefined })
        resolve(given)
      },
    })
  })
  return answer === 'save' ? save(false) : answer === 'discard'
}
