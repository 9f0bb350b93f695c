import { readFile } from 'node:fs/promises'
import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import { readLesson } from '../../src-shared/lesson/read.ts'
import { warn } from './terminal.ts'

/** Reads a lesson and passes on its warnings. */
export async function openLesson(file: string): Promise<Lesson> {
  const { lesson, warnings } = readLesson(await readFile(file))
  for (const warning of warnings) warn(`${file}: ${warning}`)
  return lesson
}
