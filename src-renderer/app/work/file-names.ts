/** Keeps a lesson's title and its file's name in step, until the user sets them apart. */

import { LESSON_KIND, safeFileName } from '../../../src-shared/files.ts'
import { newLesson, type DocumentState } from '../../state/document/document.ts'

/** A title that was changed since the last save names the next file. */
export function nameToSuggest({ lesson, saved, original, fileName }: DocumentState): string {
  return lesson.title === (saved ?? original).title ? (fileName ?? lesson.title) : lesson.title
}

/**
 * The title of a lesson that was saved under a name of the user's choosing, if the old one would now mislead.
 * A title that the user typed stays. So does that of a lesson with a student's work, which heads their hand-in.
 */
export function titleAfterSave(state: DocumentState, name: string): string | undefined {
  const { lesson, original, fileName, fromFile } = state
  const title = name.replace(/\.orblab$/i, '').trim()
  if (name === fileName || lesson.work || title === '' || title === lesson.title) return undefined
  const isBorrowed = fileName === undefined && !fromFile && lesson.title === original.title
  const wasFileName = safeFileName(lesson.title, LESSON_KIND) === fileName
  return isBorrowed || wasFileName || lesson.title === newLesson().title ? title : undefined
}
