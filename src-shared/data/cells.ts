/** The numbers in a table's cells, however they are written. */

import { LessonError, quote } from '../lesson/lesson-error.ts'
import { LARGEST_NUMBER } from '../lesson/limits.ts'
import { message } from '../words/message.ts'

export interface Cell {
  readonly text: string
  readonly line: number
}

export type Mark = '.' | ','

const BLANK = /^(|[-–—?.]+|nan|n\/?a|null|none|[+-]?(inf|infinity|∞)|#[\w/!?]+|\ufffd)$/i
/** Digits with their marks, perhaps a power of ten, and perhaps a unit. */
const NUMBER =
  /^([+-]?)((?:\d{1,3}(?:[ '’]\d{3})+|\d+)(?:[.,]\d+)*[.]?|[.,]\d+)(e[+-]?\d+)?\s?([a-zµμ]+(?:\/[a-z]+\^?[2²]?)?)?$/i
/** A stopwatch's reading, as `1:02.5` or `0:01:02,5`. */
const CLOCK = /^(?:(\d+):)?(\d+):(\d\d(?:[.,]\d+)?)$/
const IN_THOUSANDS = {
  '.': /^[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/,
  ',': /^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/,
}
const OTHER = { '.': ',', ',': '.' } as const

/** With one kind of digit, bracket, minus and space, and without the apostrophe that makes a spreadsheet keep a cell as text. */
export function tidied(cell: string): string {
  return cell
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[−–](?=[\d.,])/g, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^'(?=[-+\d])/, '')
}

export function kindOfCell(text: string): 'number' | 'blank' | 'text' {
  const parts = NUMBER.exec(text)
  const isNumber = parts ? marksThatSuit(parts).length > 0 : CLOCK.test(text)
  return isNumber ? 'number' : BLANK.test(text) ? 'blank' : 'text'
}

/** The decimal marks with which a cell makes a number. Both suit `1,234`, but no one writes thousands in `1,234E-2`. */
function marksThatSuit(parts: RegExpExecArray | null): Mark[] {
  const [, , digits = '', power] = parts ?? []
  return (['.', ','] as const).filter((mark) =>
    digits.includes(OTHER[mark])
      ? !power && IN_THOUSANDS[OTHER[mark]].test(digits)
      : digits.indexOf(mark) === digits.lastIndexOf(mark),
  )
}

/** The decimal marks that some of these cells certainly have. */
export function marksIn(cells: readonly Cell[]): Set<Mark> {
  const marks = new Set<Mark>()
  for (const { text } of cells) {
    const suiting = marksThatSuit(NUMBER.exec(text))
    if (suiting.length === 1) marks.add(suiting[0])
  }
  return marks
}

export interface Numbers {
  readonly values: (number | null)[]
  /** The unit that is written in the cells themselves. */
  readonly unit: string | undefined
  /** The cells that hold something other than a number. */
  readonly unread: Cell[]
}

/** Reads one column. `usual` is the decimal mark of the rest of the table, if that is known. */
export function numbersIn(cells: readonly Cell[], usual: Mark | undefined): Numbers {
  const own = [...marksIn(cells)]
  const hasWhole = cells.some(({ text }) => /^[+-]?\d+$/.test(text))
  const markOf = (parts: RegExpExecArray, { text, line }: Cell): Mark => {
    const suiting = marksThatSuit(parts)
    const written = /[.,]/.exec(parts[2])?.[0] as Mark | undefined
    if (suiting.length === 1 || !written) return suiting[0]
    if (own.includes(written) || (own.length === 0 && written === (usual ?? '.'))) return written
    // Thousands are believed only beside smaller numbers, in a table whose decimals have the other mark.
    if ((own[0] ?? usual) === OTHER[written] && (hasWhole || cells.some(isGrouped))) return OTHER[written]
    throw new LessonError(message('table.ambiguous', { line, cell: quote(text) }))
  }
  const unread: Cell[] = []
  let withUnit: (Cell & { unit: string }) | undefined
  const values = cells.map((cell) => {
    const kind = kindOfCell(cell.text)
    if (kind === 'text') unread.push(cell)
    if (kind !== 'number') return null
    const parts = NUMBER.exec(cell.text)
    if (!parts) return secondsOn(cell.text)
    const [, sign, digits, power = '', unit] = parts
    if (unit) withUnit ??= { ...cell, unit }
    if (unit && unit !== withUnit!.unit)
      throw new LessonError(
        message('table.mixedUnits', {
          line: cell.line,
          cell: quote(cell.text),
          first: quote(withUnit!.text),
        }),
      )
    const mark = markOf(parts, cell)
    const plain = digits.replaceAll(OTHER[mark], '').replace(/[ '’]/g, '').replace(',', '.')
    const value = Number(sign + plain + power) + 0
    if (Math.abs(value) <= LARGEST_NUMBER) return value
    unread.push(cell)
    return null
  })
  return { values, unit: withUnit?.unit, unread }
}

function isGrouped({ text }: Cell): boolean {
  return /[.,]\d{3}[.,]/.test(text)
}

function secondsOn(clock: string): number {
  const [, hours = '0', minutes, seconds] = CLOCK.exec(clock)!
  return 3600 * Number(hours) + 60 * Number(minutes) + Number(seconds.replace(',', '.'))
}
