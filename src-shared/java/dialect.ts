/** How a folder's own copy of StdDraw differs from today's in ways that change the picture. */

import { Color } from '../draw/std-draw/color.ts'
import { message, type MessageCode } from '../words/message.ts'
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
  DEFAULT_FONT: /^new\s+Font\s*\(\s*("SansSerif"|Font\.SANS_SERIF)\s*,\s*Font\.PLAIN\s*,\s*16\s*\)$/,
  DEFAULT_XMIN: /^0(\.0*)?d?$/i,
  DEFAULT_YMIN: /^0(\.0*)?d?$/i,
  DEFAULT_XMAX: /^1(\.0*)?d?$/i,
  DEFAULT_YMAX: /^1(\.0*)?d?$/i,
}
/** The calls that set a canvas up, and the arguments that mean no change. */
const SET_UP_CALLS: Readonly<Record<string, readonly RegExp[]>> = {
  setPenColor: [SETTINGS.DEFAULT_PEN_COLOR],
  setPenRadius: [SETTINGS.DEFAULT_PEN_RADIUS],
  clear: [SETTINGS.DEFAULT_CLEAR_COLOR],
  setXscale: [SETTINGS.DEFAULT_XMIN, SETTINGS.DEFAULT_XMAX],
  setYscale: [SETTINGS.DEFAULT_YMIN, SETTINGS.DEFAULT_YMAX],
  setScale: [SETTINGS.DEFAULT_XMIN, SETTINGS.DEFAULT_XMAX],
  setFont: [],
  setCanvasSize: [],
}
/** The constants that are followed, or warned of where they are declared. */
const USUAL_ARGUMENT = /^(DEFAULT_(\w+_COLOR|PEN_RADIUS|[XY]M(IN|AX)|FONT|SIZE)|SIZE)$/
const SET_UP_NAMES = Object.keys(SET_UP_CALLS).join('|')
const SET_UP_CALL = new RegExp(`(?<![\\w.])(?:StdDraw\\.)?(${SET_UP_NAMES})\\s*\\(([^;{]*)\\)(?=\\s*;)`, 'g')
/** What makes the canvas's image also sets the canvas up, as far as the next method. */
const SET_UP = /new\s+BufferedImage\s*\([^]*?(?=\bstatic\b|$)/
/** A static block, and the forms with no arguments that put a setting back. */
const OTHER_SET_UP = new RegExp(`(?:\\bstatic|\\bvoid\\s+(?:${SET_UP_NAMES})\\s*\\(\\s*\\))\\s*\\{[^}]*`, 'g')
const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"/g
const CONSTANT = /\bstatic\s+(?:final\s+)?(?:double|int|Color|Font)\s+([A-Z_]+)\s*=\s*([^;]+?)\s*;/g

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
  const setUp = SET_UP.exec(code)?.[0] ?? ''
  return {
    border: constants.get('BORDER') || TODAY.border,
    size: constants.get('DEFAULT_SIZE') || constants.get('SIZE') || TODAY.size,
    resets: /\bsetXscale\s*\(\s*\)/.test(setUp),
    isLenient: setUp !== '' && !/\b(isNaN|isFinite)\b/.test(code),
  }
}

interface Stray {
  readonly name: string
  readonly from: number
  readonly to: number
}

/** The settings and colours of a copy that the built-in one does not follow. */
function strayConstants(copy: SourceFile): Stray[] {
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

/** The calls with which a copy sets its canvas up in its own way. */
function straySetUp(copy: SourceFile): Stray[] {
  const code = codeOf(copy)
  return [SET_UP.exec(code), ...code.matchAll(OTHER_SET_UP)].flatMap((stretch) =>
    [...(stretch?.[0] ?? '').matchAll(SET_UP_CALL)].flatMap(({ 0: call, 1: method, 2: given, index }) => {
      const args = given
        .split(',')
        .map((each) => each.trim())
        .filter(Boolean)
      const isUsual = args.every(
        (each, i) => USUAL_ARGUMENT.test(each) || SET_UP_CALLS[method].at(i)?.test(each),
      )
      const from = stretch!.index + index
      return isUsual ? [] : [{ name: call.replace(/\s+/g, ' '), from, to: from + call.length }]
    }),
  )
}

/** Whether a copy must be kept for its differences. */
export function differsFromToday(copy: SourceFile): boolean {
  return (
    JSON.stringify(dialectOf(copy)) !== JSON.stringify(TODAY) ||
    strayConstants(copy).length > 0 ||
    straySetUp(copy).length > 0
  )
}

/** Warns of each difference that is not followed. A colour matters only if the program names it. */
export function dialectWarnings(copy: SourceFile, program: readonly SourceFile[]): Problem[] {
  const words = new Set(program.flatMap(({ text }) => text.match(/\w+/g) ?? []))
  const warning = (code: MessageCode, { name, from, to }: Stray): Problem =>
    problemAt(
      { file: copy.name, line: copy.text.slice(0, from).split('\n').length, from, to },
      'warning',
      message(code, { name }),
    )
  return [
    ...strayConstants(copy)
      .filter(({ name }) => name in SETTINGS || words.has(name))
      .map((stray) => warning('java.file.ownStdDraw', stray)),
    ...straySetUp(copy).map((stray) => warning('java.file.ownSetUp', stray)),
  ]
}
