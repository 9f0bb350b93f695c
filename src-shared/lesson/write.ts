import type { Lesson } from './lesson.ts'

/** The text of a `.orblab` file. */
export function writeLesson(lesson: Lesson): string {
  return `${JSON.stringify(lesson, undefined, 2)}\n`
}
