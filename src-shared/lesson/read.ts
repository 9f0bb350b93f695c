import { strToU8 } from 'fflate'
import { decodeText } from './decode.ts'
import { checkOutline, linesOf } from './json-outline.ts'
import { parseJson } from './json-parse.ts'
import { LessonError, placeName, type Remark } from './lesson-error.ts'
import type { Lesson } from './lesson.ts'
import { fileSizeProblem, LIMITS } from './limits.ts'
import { NOT_A_LESSON, outerProblem, physicalProblem, schemaProblem } from './problems.ts'
import { lessonSchema } from './schema.ts'
import { unknownKeys, type UnknownKey } from './unknown-keys.ts'

export { LessonError }

export interface Opened {
  readonly lesson: Lesson
  /** Things worth telling the reader that did not stop the lesson opening. */
  readonly warnings: readonly string[]
}

const MOST_WARNINGS = 10

/** Checks a lesson given as plain data and fills in its defaults. */
export function parseLesson(data: unknown): Opened {
  return check(data, [])
}

/** Opens a file's bytes or text. */
export function readLesson(content: Uint8Array | string): Opened {
  const tooBig = fileSizeProblem(sizeOf(content))
  if (tooBig) throw new LessonError(tooBig)
  const decoded = typeof content === 'string' ? { text: content, warnings: [] } : decodeText(content)
  const text = decoded.text.replace(/^\ufeff+/, '').trimEnd()
  if (text === '') throw new LessonError('The file is empty.')
  if (!/^\s*[{/]/.test(text)) throw new LessonError(`${NOT_A_LESSON}.`)
  const repeats = checkOutline(text, MOST_WARNINGS)
  const { lesson, warnings } = check(parseJson(text), repeats, text)
  return { lesson, warnings: [...decoded.warnings, ...warnings] }
}

function sizeOf(content: Uint8Array | string): number {
  // A UTF-16 unit takes one to three bytes of UTF-8, so only text near the limit has to be measured.
  const isNearLimit = content.length <= LIMITS.fileBytes && 3 * content.length > LIMITS.fileBytes
  return typeof content === 'string' && isNearLimit ? strToU8(content).length : content.length
}

function check(data: unknown, earlier: readonly Remark[], text?: string): Opened {
  const refusal = (problem: Remark): LessonError => new LessonError(sentences([problem], text)[0])
  const outer = outerProblem(data)
  if (outer) throw refusal(outer)
  const result = lessonSchema.safeParse(data)
  if (!result.success) throw refusal(schemaProblem(data, result.error.issues[0]))
  const physical = physicalProblem(result.data)
  if (physical) throw refusal(physical)
  const remarks = [...earlier, ...unknownKeys(data, MOST_WARNINGS + 1).map(ignored)]
  const more = remarks.length > MOST_WARNINGS ? ['More warnings will show once these are mended.'] : []
  return { lesson: result.data, warnings: [...sentences(remarks.slice(0, MOST_WARNINGS), text), ...more] }
}

function ignored({ path, meant }: UnknownKey): Remark {
  const message = 'Orb Lab does not know this key, so it is ignored and will not be saved'
  return { path, message: meant ? `${message}. Did you mean "${meant}"?` : message }
}

function sentences(remarks: readonly Remark[], text?: string): string[] {
  const paths = remarks.map((remark) => remark.path)
  const lines = text === undefined || remarks.length === 0 ? [] : linesOf(text, paths)
  return remarks.map(({ path, message }, index) => {
    const line = lines[index] === undefined ? '' : ` (line ${lines[index]})`
    const place = path.length === 0 ? '' : `${placeName(path)}${line}: `
    return `${place}${message}${/[.?]$/.test(message) ? '' : '.'}`
  })
}
