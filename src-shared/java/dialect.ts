/** How a folder's own copy of StdDraw differs from today's in ways that change the picture. */

import { Color } from '../draw/std-draw/color.ts'
import { message } from '../words/message.ts'
import { problemAt, type Problem, type SourceFile } from './problem.ts'

/** The differences that a sketch is given. */
export interface Dialect {
  /** The margin on each side of a scale, as a share of it. */
  readonly border: number
  /** The side of the first canvas, in pixels. */
  readonly size: number
  /** Whether a new canvas starts afresh with the scale, the pen and the font. */
  readonly resets: boolean
  /** Whether a NaN or an infinite coordinate is let through. */
  readonly isLenient: boolean
}

export const TODAY: Dialect = { border: 0, size: 512, resets: false, isLenient: false }

/** The other settings of a copy, and the values that the built-in one has. */
const SETTINGS: Readonly<Record<string, RegExp>> = {
  DEFAULT_PEN_COLOR: /^(\w+\.)*black$/i,
  DEFAULT_CLEAR_COLOR: /^(\w+\.)*white$/i,
  DEFAULT_BACKGROUND_COLOR: /^(\w+\.)*white$/i,
  DEFAULT_PEN_RADIUS: /^0?\.0020*d?$/i,
  DEFAULT_XMIN: /^0(\.0*)?d?$/i,
  DEFAULT_YMIN: /^0(\.0*)?d?$/i,
  DEFAULT_XMAX: /^1(\.0*)?d?$/i,
  DEFAULT_YMAX: /^1(\.0*)?d?$/i,
}
const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"/g
const CONSTANT = /\bstatic\s+(?:final\s+)?(?:double|int|Color)\s+([A-Z_]+)\s*=\s*([^;]+?)\s*;/g

export function isStdDraw({ name }: SourceFile): boolean {
  return /(^|[/\\])StdDraw\.java$/.test(name)
}

/** Comments become spaces, so that offsets hold. */
function codeOf({ text }: SourceFile): string {
  return text.replace(COMMENT_OR_STRING, (piece) => (piece[0] === '"' ? piece : piece.replace(/./g, ' ')))
}

export function dialectOf(copy: SourceFile): Dialect {
  const code = codeOf(copy)
  const constants = new Map([...code.matchAll(CONSTANT)].map(([, name, value]) => [name, parseFloat(value)]))
  // What makes the canvas's image also sets the canvas up, as far as the next method.
  const setUp = /new\s+BufferedImage\s*\([^]*?(?=\bstatic\b|$)/.exec(code)?.[0] ?? ''
  return {
    border: constants.get('BORDER') || TODAY.border,
    size: constants.get('DEFAULT_SIZE') || constants.get('SIZE') || TODAY.size,
    resets: /\bsetXscale\s*\(\s*\)/.test(setUp),
    isLenient: setUp !== '' && !/\b(isNaN|isFinite)\b/.test(code),
  }
}

/** The settings and colours of a copy that the built-in one does not follow. */
function strayConstants(copy: SourceFile): { name: string; from: number; to: number }[] {
  return [...codeOf(copy).matchAll(CONSTANT)].flatMap(({ 0: whole, 1: name, 2: value, index }) => {
    const [, ...levels] = /^new\s+Color\s*\(\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+)\s*\)$/.exec(value) ?? []
    const own: unknown = Reflect.get(Color, name)
    const isOtherColor =
      own instanceof Color &&
      levels.length > 0 &&
      levels.join() !== [own.getRed(), own.getGreen(), own.getBlue()].join()
    return isOtherColor || SETTINGS[name]?.test(value) === false
      ? [{ name, from: index, to: index + whole.length }]
      : []
  })
}

/** Whether a copy must be kept for its differences. */
export function differsFromToday(copy: SourceFile): boolean {
  return JSON.stringify(dialectOf(copy)) !== JSON.stringify(TODAY) || strayConstants(copy).length > 0
}

/** Warns of each difference that is not followed. A colour matters only if the program names it. */
export function dialectWarnings(copy: SourceFile, program: readonly SourceFile[]): Problem[] {
  const words = new Set(program.flatMap(({ text }) => text.match(/\w+/g) ?? []))
  return strayConstants(copy)
    .filter(({ name }) => name in SETTINGS || words.has(name))
    .map(({ name, from, to }) =>
      problemAt(
        { file: copy.name, line: copy.text.slice(0, from).split('\n').length, from, to },
        'warning',
        message('java.file.ownStdDraw', { name }),
      ),
    )
}
