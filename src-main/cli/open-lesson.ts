import { basename } from 'node:path'
import { cautionsFor } from '../../src-shared/lesson/cautions.ts'
import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import { readLesson } from '../../src-shared/lesson/read.ts'
import { codeOf, diskProblem } from '../disk/disk-problem.ts'
import { readWithinLimit } from '../disk/read-within-limit.ts'
import { warn } from './terminal.ts'

/** Reads a lesson and passes on its warnings. */
export async function openLesson(file: string): Promise<Lesson> {
  const { lesson, warnings } = readLesson(await readInput(file), basename(file))
  for (const warning of [...warnings, ...cautionsFor(lesson)]) warn(`${file}: ${warning}`)
  return lesson
}

export async function readInput(file: string): Promise<Uint8Array> {
  try {
    return await readWithinLimit(file)
  } catch (cause) {
    throw new Error(codeOf(cause) === 'ENOENT' ? 'there is no such file' : diskProblem(cause, 'reading'), {
      cause,
    })
  }
}
