/** The web build with a file inside it: what "Save as web page" writes and `orblab --web FILE` serves. */

import { fromBase64, toBase64 } from '@exodus/bytes/base64.js'
import { strToU8 } from 'fflate'
import { z } from 'zod'
import { LESSON_KIND, safeFileName } from '../../files.ts'
import { LessonError } from '../lesson-error.ts'
import type { Lesson } from '../lesson.ts'
import { fileSizeProblem } from '../limits.ts'
import { CARRIED_FILE_ID, GALLERY_ID } from './page-ids.ts'
import { withoutMarking } from '../staging.ts'
import { writeLesson } from './write.ts'
import { message } from '../../words/message.ts'

export interface CarriedFile {
  readonly name: string
  readonly bytes: Uint8Array
}

/** A browser that saves the page again may reorder the element's attributes, but keeps its text. */
const CARRIED = new RegExp(`id="${CARRIED_FILE_ID}"[^<>]{0,40}>\\s*(\\{\\s*"name"[^<]*)`)

const GALLERY = new RegExp(`(?<=id="${GALLERY_ID}"[^<>]{0,40}>)[^<]*`)

/** One file, app and lesson together. `html` is the web build. A student's copy has no gallery, whose lessons have their keys. */
export function lessonAsPage(html: string, lesson: Lesson): string {
  const page = pageCarrying(lesson.for ? html.replace(GALLERY, '[]') : html, {
    name: safeFileName(lesson.title, LESSON_KIND),
    bytes: strToU8(writeLesson(withoutMarking(lesson))),
  })
  const tooBig = fileSizeProblem(page.length)
  if (tooBig) throw new LessonError(message('webPage.tooLarge', { problem: tooBig }))
  return page
}

export function pageCarrying(html: string, { name, bytes }: CarriedFile): string {
  const json = JSON.stringify({ name, base64: toBase64(bytes) }).replaceAll('<', '\\u003c')
  // The app starts before the end of its page is read, and must know by then that it has a file.
  const gallery = html.search(GALLERY)
  const end = gallery < 0 ? html.lastIndexOf('</body>') : html.lastIndexOf('<', gallery - 1)
  const tag = 'script'
  // oxlint-disable-next-line orblab/no-inline-words -- Markup.
  return `${html.slice(0, end)}<${tag} type="application/json" id="${CARRIED_FILE_ID}">${json}</${tag}>${html.slice(end)}`
}

/** The file in a page's text. The page itself is never run. */
export function fileInPage(html: string): CarriedFile {
  const json = CARRIED.exec(html)?.[1]
  if (json !== undefined) return carriedFile(json)
  throw new LessonError(message('webPage.noLesson'))
}

/** Reads the carrying element's text. */
export function carriedFile(json: string): CarriedFile {
  try {
    const { name, base64 } = z.object({ name: z.string(), base64: z.string() }).parse(JSON.parse(json))
    return { name, bytes: fromBase64(base64) }
  } catch (cause) {
    throw new LessonError(message('webPage.damaged'), { cause })
  }
}
