import { strFromU8 } from 'fflate'
import type { Lesson } from './lesson.ts'
import { lessonSchema } from './schema.ts'

/** Input that cannot be opened. The message names the place and what is expected there. */
export class LessonError extends Error {
  override readonly name = 'LessonError'
}

export interface Opened {
  readonly lesson: Lesson
  /** Things worth telling the reader that did not stop the lesson opening. */
  readonly warnings: readonly string[]
}

/** Checks a lesson given as plain data and fills in its defaults. */
export function parseLesson(data: unknown): Opened {
  const result = lessonSchema.safeParse(data)
  if (result.success) return { lesson: result.data, warnings: [] }
  const [issue] = result.error.issues
  throw new LessonError(`${issue.path.join('.')}: ${issue.message}`)
}

/** Opens a file's bytes or text. */
export function readLesson(content: Uint8Array | string): Opened {
  return parseLesson(JSON.parse(typeof content === 'string' ? content : strFromU8(content)))
}
