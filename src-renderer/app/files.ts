/** New, Open and Save. Nothing here replaces unsaved work without asking, or calls work saved before it is written. */

import type { Saved, SaveWay } from '../../src-shared/files.ts'
import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import { fileSizeProblem } from '../../src-shared/lesson/limits.ts'
import { lessonFromLink } from '../../src-shared/lesson/link.ts'
import { readLesson, type Opened } from '../../src-shared/lesson/read.ts'
import { withoutWork } from '../../src-shared/lesson/staging.ts'
import { lessonAsPage } from '../../src-shared/lesson/web-page.ts'
import { writeLesson } from '../../src-shared/lesson/write.ts'
import { appPage, host, type OpenedFile } from '../host/index.ts'
import { currentLesson, isUnsaved, markSaved, newLesson, openLesson, useDocument } from '../state/document.ts'
import { clearNotices, messageOf, notify } from '../state/notices.ts'
import { play } from '../state/playback.ts'
import { prefersStillness } from '../ui/preferences.ts'
import {
  askAboutSaveProblem,
  askAboutUnsaved,
  commitTyping,
  dismissQuestion,
} from './file-dialogs/file-dialog.ts'

/** The last save asked for. Saves go one at a time, so that an older one never lands on a newer one. */
let saving = Promise.resolve(true)

export async function openNew(): Promise<void> {
  await replaceWith({ lesson: newLesson(), warnings: [] })
}

export async function openBundled(lesson: Lesson): Promise<void> {
  // A lesson waits for its prediction.
  const waits = lesson.steps !== undefined || prefersStillness()
  if ((await replaceWith({ lesson, warnings: [] })) && !waits) play()
}

export function openFromDialog(): Promise<void> {
  return openWhenRead(host.open())
}

export async function openWhenRead(reading: Promise<OpenedFile | undefined>): Promise<void> {
  try {
    const file = await reading
    if (file) await openFile(file)
  } catch (error) {
    notify('error', messageOf(error))
  }
}

export async function openFile(file: OpenedFile): Promise<void> {
  try {
    await replaceWith(readLesson(file.bytes, file.name), file)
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

/** Resolves to whether the lesson was opened, which the user can decline in order to keep unsaved work. */
export async function replaceWith(
  { lesson, warnings, importedFrom }: Opened,
  file?: OpenedFile,
): Promise<boolean> {
  if (!(await mayReplace())) return false
  const isLessonFile = importedFrom === undefined
  await (file ? file.adopt(isLessonFile) : host.forgetFile())
  clearNotices()
  openLesson(lesson, isLessonFile ? file?.name : undefined)
  if (warnings.length > 0) notify('warning', warnings.join('\n'))
  return true
}

async function mayReplace(): Promise<boolean> {
  commitTyping()
  dismissQuestion()
  await saving
  if (!isUnsaved(useDocument.getState())) return true
  const answer = await askAboutUnsaved()
  return answer === 'save' ? save('same') : answer === 'discard'
}

/** Resolves to whether the work is now saved. */
export function save(way: SaveWay): Promise<boolean> {
  commitTyping()
  dismissQuestion()
  saving = saving.then(() => saveUntilSettled(way))
  return saving
}

async function saveUntilSettled(way: SaveWay): Promise<boolean> {
  const state = useDocument.getState()
  const saved = await write(state.lesson, state.fileName ?? state.lesson.title, way)
  if (saved.outcome === 'cancelled') return false
  if (saved.outcome !== 'written') {
    const next = await askAboutSaveProblem(saved)
    return next !== 'cancel' && saveUntilSettled(next)
  }
  markSaved(state, saved.name)
  clearNotices()
  return !isUnsaved(useDocument.getState())
}

async function write(lesson: Lesson, name: string, way: SaveWay): Promise<Saved> {
  try {
    const text = writeLesson(lesson)
    const tooBig = fileSizeProblem(new Blob([text]).size)
    if (tooBig) throw new Error(`${tooBig} It could not be opened again, so take out some pictures or orbs.`)
    return await host.save(text, name, way)
  } catch (error) {
    return { outcome: 'failed', message: messageOf(error) }
  }
}

export async function saveAsPage(): Promise<void> {
  commitTyping()
  await exportText(() => lessonAsPage(appPage(), withoutWork(currentLesson())), 'html')
}

/** Writes a copy of the lesson in another form, and says how that went. */
export async function exportText(
  makeText: () => string,
  extension: string,
  name = currentLesson().title,
): Promise<void> {
  try {
    const bytes = new TextEncoder().encode(makeText())
    const written = await host.exportFile(bytes, `${name}.${extension}`)
    if (written.outcome === 'failed') notify('error', written.message)
    if (written.outcome === 'written') notify('news', `Saved ${written.name}.`)
  } catch (error) {
    notify('error', messageOf(error))
  }
}
