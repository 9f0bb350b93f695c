/** Copies unsaved work aside as it is made, and offers back what a window or tab left behind. */

import { create } from 'zustand'
import type { LeftCopy, RecoveryCopy } from '../../../src-shared/files.ts'
import type { Lesson } from '../../../src-shared/lesson/lesson.ts'
import { lessonFromFile } from '../../../src-shared/lesson/files/read.ts'
import { unstaged } from '../../../src-shared/lesson/staging.ts'
import { say } from '../../../src-shared/words/say.ts'
import { messageOf } from '../../../src-shared/words/worded-error.ts'
import { host } from '../../host/index.ts'
import { isUnsaved, useDocument, type DocumentState } from '../../state/document/document.ts'
import { notify } from '../../state/notices.ts'
import { readersTitle } from '../../state/teaching/lesson-language.ts'
import { settleDrafts } from '../../ui/drafts.ts'
import { showFileDialog, useFileDialog } from './file-dialogs/file-dialog.ts'
import { replaceWith } from './files.ts'

/** Counted from the first edit not yet copied, so that a long drag cannot put the copy off. */
const COPY_DELAY_MS = 1000
/** Most downloads arrive, so after a class's length their copies wait in the Gallery without asking. */
const OFFER_DOWNLOAD_MS = 3_600_000

export const useLeftCopies = create<{ readonly copies: readonly LeftCopy[] }>(() => ({ copies: [] }))

let timer: number | undefined
/** The lesson that this page's copy was last asked to hold, and the one that it is known to hold. */
let asked: Lesson | undefined
let held: Lesson | undefined
let hasWarned = false

export function connectRecovery(): void {
  useDocument.subscribe((state, before) => {
    if (state.lesson === before.lesson && state.saved === before.saved) return
    if (atRisk(state)) timer ??= window.setTimeout(() => void copyAside(), COPY_DELAY_MS)
    else void copyAside()
  })
  const leave = (): void => {
    settleDrafts()
    void copyAside(true)
  }
  window.addEventListener('beforeunload', leave)
  // An iPad never fires `beforeunload`.
  window.addEventListener('pagehide', leave)
  // A hidden tab's timers are slowed, and it may be ended with no warning.
  document.addEventListener('visibilitychange', () => document.hidden && leave())
  void refreshLeftCopies().then((copies) => {
    const isNews = ({ downloaded, time }: LeftCopy): boolean =>
      !downloaded || Date.now() - time < OFFER_DOWNLOAD_MS
    if (copies.some(isNews) && !useFileDialog.getState().dialog) showFileDialog({ kind: 'recovery' })
  })
}

/** What a crash would lose. */
function atRisk(state: DocumentState): Lesson | undefined {
  return isUnsaved(state) ? state.lesson : state.reverted
}

export async function refreshLeftCopies(): Promise<readonly LeftCopy[]> {
  const copies = await host.recovery.left().catch(() => [])
  useLeftCopies.setState({ copies })
  return copies
}

export async function restoreCopy({ id, name }: LeftCopy): Promise<void> {
  try {
    const { text, original } = await host.recovery.read(id)
    const opened = lessonFromFile(text)
    const isOpen = await replaceWith(opened, {
      saved: undefined,
      fileName: name === opened.lesson.title ? undefined : name,
      original: original ? lessonFromFile(original.text).lesson : opened.lesson,
      fromFile: original?.fromFile ?? true,
    })
    if (!isOpen) return
    // Saving the work that it replaced may have put a newer download in this copy's place.
    const kept = await host.recovery.read(id).catch(() => undefined)
    if ((await copyAside()) && kept?.text === text) await host.recovery.discard(id)
  } catch (error) {
    notify('error', say('recovery.cannotRestore', { name, reason: messageOf(error) }))
  }
  await refreshLeftCopies()
}

export interface CopyLabel {
  /** Its file's name, or else its title in the reader's language. */
  readonly name: string
  /** Whose work it holds: a student's names, or how many hand-ins are being marked. */
  readonly names?: string
}

export async function labelOf({ id, name }: LeftCopy): Promise<CopyLabel> {
  try {
    const { lesson } = lessonFromFile((await host.recovery.read(id)).text)
    const count = lesson.work?.marking?.handIns?.length
    return {
      name: name === lesson.title ? readersTitle(lesson) : name,
      names: count ? say('marking.summary', { count, awaiting: 0 }) : lesson.work?.names?.trim(),
    }
  } catch {
    // Restoring it says what is wrong.
    return { name }
  }
}

export async function deleteCopy({ id, name }: LeftCopy): Promise<void> {
  await host.recovery
    .discard(id)
    .catch((error: unknown) =>
      notify('error', say('recovery.cannotDelete', { name, reason: messageOf(error) })),
    )
  await refreshLeftCopies()
}

/** Brings this page's copy up to date, and resolves to whether that worked. */
async function copyAside(leaving = false): Promise<boolean> {
  window.clearTimeout(timer)
  timer = undefined
  const state = useDocument.getState()
  const lesson = atRisk(state)
  if (lesson === asked && lesson === held) return true
  asked = lesson
  try {
    await host.recovery.keep(lesson && copyOf(lesson, state), leaving)
    held = lesson
    hasWarned = false
    return true
  } catch (error) {
    if (lesson && !hasWarned) {
      hasWarned = true
      notify('warning', say('recovery.cannotCopy', { reason: messageOf(error) }))
    }
    return false
  }
}

/** Plain JSON is a valid lesson file, and far quicker to make than the tidy one. */
function copyOf(lesson: Lesson, { fileName, original, fromFile }: DocumentState): RecoveryCopy {
  return {
    name: fileName ?? lesson.title,
    time: Date.now(),
    text: JSON.stringify(unstaged(lesson)),
    original: { text: JSON.stringify(original), fromFile },
  }
}
