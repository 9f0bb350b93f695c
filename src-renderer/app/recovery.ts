/** Copies unsaved work aside as it is made, and offers back what a window or tab left behind. */

import { create } from 'zustand'
import type { LeftCopy } from '../../src-shared/files.ts'
import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import { readLesson } from '../../src-shared/lesson/read.ts'
import { unstaged } from '../../src-shared/lesson/staging.ts'
import { host } from '../host/index.ts'
import { isUnsaved, newLesson, useDocument } from '../state/document.ts'
import { messageOf, notify } from '../state/notices.ts'
import { showFileDialog, useFileDialog } from './file-dialogs/file-dialog.ts'
import { replaceWith } from './files.ts'

/** Counted from the first edit not yet copied, so that a long drag cannot put the copy off. */
const COPY_DELAY_MS = 1000

export const useLeftCopies = create<{ readonly copies: readonly LeftCopy[] }>(() => ({ copies: [] }))

let timer: number | undefined
/** The lesson that this page's copy holds. */
let copied: Lesson | undefined
let hasWarned = false

export function connectRecovery(): void {
  useDocument.subscribe((state, before) => {
    if (state.lesson === before.lesson && state.saved === before.saved) return
    if (isUnsaved(state)) timer ??= window.setTimeout(() => void copyAside(), COPY_DELAY_MS)
    else void copyAside()
  })
  // A hidden tab's timers are slowed, and it may be ended with no warning.
  document.addEventListener('visibilitychange', () => void copyAside())
  void refreshLeftCopies().then((copies) => {
    if (copies.length > 0 && !useFileDialog.getState().dialog) showFileDialog({ kind: 'recovery' })
  })
}

export async function refreshLeftCopies(): Promise<readonly LeftCopy[]> {
  const copies = await host.recovery.left().catch(() => [])
  useLeftCopies.setState({ copies })
  return copies
}

export async function restoreCopy({ id, name }: LeftCopy): Promise<void> {
  try {
    const opened = readLesson(await host.recovery.read(id))
    if (!(await replaceWith(opened))) return
    // No file holds this work, so it is as unsaved as changes to a new scene are.
    useDocument.setState({ saved: newLesson(), fileName: name === opened.lesson.title ? undefined : name })
    if (await copyAside()) await host.recovery.discard(id)
  } catch (error) {
    notify('error', `“${name}” cannot be restored.\n${messageOf(error)}`)
  }
  await refreshLeftCopies()
}

/** Whose work a copy holds, if they gave their names and it can be read. */
export async function namesIn(id: string): Promise<string | undefined> {
  try {
    return readLesson(await host.recovery.read(id)).lesson.work?.names?.trim()
  } catch {
    // Restoring it says what is wrong.
    return undefined
  }
}

export async function deleteCopy({ id, name }: LeftCopy): Promise<void> {
  await host.recovery
    .discard(id)
    .catch((error: unknown) => notify('error', `“${name}” cannot be deleted.\n${messageOf(error)}`))
  await refreshLeftCopies()
}

/** Brings this page's copy up to date, and resolves to whether that worked. */
async function copyAside(): Promise<boolean> {
  window.clearTimeout(timer)
  timer = undefined
  const state = useDocument.getState()
  const lesson = isUnsaved(state) ? state.lesson : undefined
  if (lesson === copied) return true
  copied = lesson
  try {
    // Plain JSON is a valid lesson file, and far quicker to make than the tidy one.
    await host.recovery.keep(
      lesson && {
        name: state.fileName ?? lesson.title,
        time: Date.now(),
        text: JSON.stringify(unstaged(lesson)),
      },
    )
    hasWarned = false
    return true
  } catch (error) {
    if (lesson && !hasWarned) {
      hasWarned = true
      notify(
        'warning',
        `Your changes cannot be copied aside in case of a crash: ${messageOf(error)}. Save often, or use Save As to put them on another disk.`,
      )
    }
    return false
  }
}
