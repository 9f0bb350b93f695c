import { basename } from 'node:path'
import { cautionsFor } from '../../src-shared/lesson/files/cautions.ts'
import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import { lessonFromFile, type Opened } from '../../src-shared/lesson/files/read.ts'
import { inEnglish } from '../../src-shared/words/say.ts'
import { codeOf, diskProblem } from '../disk/disk-problem.ts'
import { readWithinLimit } from '../disk/read-within-limit.ts'
import { warn } from './terminal.ts'

/** Reads a lesson and passes on its warnings. */
export async function openLesson(file: string): Promise<Lesson> {
  return (await openFile(file)).lesson
}

/** The same, and says what kind of file it was. */
export async function openFile(file: string): Promise<Opened> {
  const opened = lessonFromFile(await readInput(file), basename(file))
  const { lesson, warnings } = opened
  for (const warning of [...warnings, ...cautionsFor(lesson)]) warn(`${file}: ${inEnglish(warning)}`)
  return opened
}

export async function readInput(file: string): Promise<Uint8Array> {
  try {
    return await readWithinLimit(file)
  } catch (cause) {
    throw new Error(
      codeOf(cause) === 'ENOENT'
        ? 'there is no such file'
        : inEnglish(diskProblem(cause, 'reading')).replace(/\.$/, ''),
      {
        cause,
      },
    )
  }
}
