/** Reads a course file as its assignment does: a count, that many records, and whatever follows is ignored. */

import { CHANNELS, COURSE_FORMATS, type CourseColumn, type CourseFormat } from './formats.ts'
import { courseLessonData, type CourseRecord } from './scene.ts'
import { stepFor } from './step.ts'
import { isDecimal, take, tokensOf, unexpected, type Token } from './tokens.ts'
import { LessonError, onLine } from '../lesson-error.ts'
import { LIMITS } from '../limits.ts'
import { message, type Message } from '../../words/message.ts'

export interface CourseFile {
  /** A lesson as plain data, still to be checked. */
  readonly data: object
  readonly lineOfOrb: readonly number[]
  readonly warnings: readonly Message[]
}

const { nbody, 'barnes-hut': barnesHut, particles } = COURSE_FORMATS

export function isCourseFile(text: string): boolean {
  return /^\s*[+-]?\d/.test(text)
}

export function readCourseFile(text: string, title: string | undefined): CourseFile {
  const [likely, other] = formatsToTry(take(tokensOf(text), 12))
  try {
    return readAs(likely, text, title)
  } catch (error) {
    if (!other) throw error
    try {
      return readAs(other, text, title)
    } catch {
      throw error
    }
  }
}

/** A Barnes-Hut radius and record are nine numbers, like a particle, so only the lines tell them apart at once. */
function formatsToTry([count, ...rest]: readonly Token[]): CourseFormat[] {
  if (rest.length === 0 || (Number(count.text) === 0 && !isDecimal(rest[0].text))) return [particles]
  const onLineOf = (first?: Token): number => rest.filter(({ line }) => line === first?.line).length
  const hasImage = rest.slice(1, 8).some(({ text }) => /\.[a-z]/i.test(text) && !isDecimal(text))
  const universe = hasImage || !isDecimal(rest[6]?.text ?? '') ? nbody : barnesHut
  if (onLineOf(rest[0]) === 1 && onLineOf(rest[1]) > 1)
    return [onLineOf(rest[1]) === 8 && !hasImage ? barnesHut : universe]
  if (rest[0].line !== count.line && onLineOf(rest[0]) > 1 && rest.at(-1)?.line !== rest[0].line)
    return [particles]
  return universe === nbody && (hasImage || rest.length < 9) ? [nbody] : [particles, universe]
}

function readAs(format: CourseFormat, text: string, title: string | undefined): CourseFile {
  const tokens = tokensOf(text)
  const [first, second] = take(tokens, format.dt === undefined ? 1 : 2)
  if (!/^\+?\d+$/.test(first.text)) throw unexpected(first, message('expected.orbCount'))
  const count = Number(first.text)
  if (count > LIMITS.orbs)
    throw new LessonError(onLine(first.line, message('courseText.tooManyOrbs', { limit: LIMITS.orbs })))
  if (second && !(isDecimal(second.text) && Number(second.text) > 0)) {
    throw unexpected(second, message('expected.universeRadius'))
  }

  const lineOfOrb: number[] = []
  const records: CourseRecord[] = []
  const width = format.columns.length
  const misfit = misfitLine(text, format, count)
  if (misfit) throw misfit
  while (records.length < count) {
    const row = take(tokens, width)
    if (row.length < width || isProse(row[0])) {
      const facts = { line: first.line, count, columns: format.columns.join(' '), read: records.length }
      throw new LessonError(
        row[0]
          ? message('courseText.stopsAtLine', { ...facts, end: row[0].line })
          : message('courseText.stopsAtEnd', facts),
      )
    }
    records.push(recordFrom(row, format))
    lineOfOrb.push(row[0].line)
  }

  const next = take(tokens, width)
  const warnings = isRecord(next, format)
    ? [onLine(next[0].line, message('courseText.moreRows', { count, line: first.line }))]
    : []
  const radius = Number(second?.text)
  const dt = format.dt && stepFor(records, radius, format.dt)
  if (dt !== format.dt)
    warnings.push(message('courseText.otherStep', { usual: format.dt!, isLong: dt! < format.dt!, step: dt! }))
  const data = courseLessonData(format, radius, dt, records, title)
  return { data, lineOfOrb, warnings }
}

function recordFrom(row: readonly Token[], { columns }: CourseFormat): CourseRecord {
  return Object.fromEntries(columns.map((column, at) => [column, valueOf(row[at], column)])) as CourseRecord
}

function valueOf(token: Token, column: CourseColumn): number | string {
  const isNumber = isDecimal(token.text)
  if (column === 'image') {
    if (isNumber) throw unexpected(token, message('expected.pictureName'))
    return token.text
  }
  if (!isNumber) throw unexpected(token, message('expected.numberFor', { column }))
  const value = Number(token.text)
  if (
    CHANNELS.some((channel) => channel === column) &&
    !(Number.isInteger(value) && value >= 0 && value <= 255)
  ) {
    throw unexpected(token, message('expected.channel', { column }))
  }
  return value
}

function isProse({ text }: Token): boolean {
  return !/\d/.test(text)
}

function isRecord(row: readonly Token[], format: CourseFormat): boolean {
  return (
    row.length === format.columns.length &&
    row.every(({ text }, at) => isDecimal(text) === (format.columns[at] !== 'image'))
  )
}

/**
 * Where most lines hold one record each, the first that does not. Read as a stream, a value too few or too many
 * would shift all the rest, and be blamed on a later line or pass unseen.
 */
function misfitLine(
  text: string,
  { columns, label, dt }: CourseFormat,
  count: number,
): LessonError | undefined {
  const tokens = tokensOf(text)
  take(tokens, dt === undefined ? 1 : 2)
  const lines: { readonly first: Token; values: number }[] = []
  let due = count * columns.length
  for (const token of tokens) {
    const last = lines.at(-1)
    if (last?.first.line === token.line) {
      // Prose may start on the last record's own line.
      if (due <= 0 && (!isDecimal(token.text) || last.values > 2 * columns.length)) break
      last.values++
    } else if (due <= 0 || (isProse(token) && due % columns.length === 0)) break
    else lines.push({ first: token, values: 1 })
    due--
  }
  const misfits = lines.filter(({ values }) => values % columns.length !== 0)
  const isWrapped = misfits.length > 1 && 2 * misfits.length > lines.length
  // Two part lines that make whole records are one record that an email has wrapped.
  const isRejoined =
    misfits.length > 1 &&
    (misfits[0].values + misfits[1].values) % columns.length === 0 &&
    lines[lines.indexOf(misfits[0]) + 1] === misfits[1] &&
    due === 0
  if (misfits.length === 0 || isWrapped || isRejoined || misfits[0].values > 2 * columns.length)
    return undefined
  const { first, values } = misfits[0]
  if (!isDecimal(first.text)) return unexpected(first, message('expected.numberFor', { column: 'x' }))
  const expected = message('expected.record', {
    count: columns.length,
    format: label,
    columns: columns.join(' '),
  })
  return new LessonError(onLine(first.line, message('reader.unexpected', { expected, found: values })))
}
