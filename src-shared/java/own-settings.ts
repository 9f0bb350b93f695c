/** The colours and defaults of a folder's own StdDraw or PennDraw. Those that can be read are written into ours, and the rest are warned of. */

import { message } from '../words/message.ts'
import { dialectOf, SET_UP, TODAY } from './dialect.ts'
import { COURSE_PACKAGE, libraryClasses } from './library/catalogue.ts'
import { classNameOf, codeOf } from './outline.ts'
import { ownScales } from './own-scales.ts'
import { isSameValue, plainValue } from './plain-values.ts'
import { problemAt, type Problem, type SourceFile } from './problem.ts'

export const STD_DRAW = `${COURSE_PACKAGE}.StdDraw`

const SIDES = ['DEFAULT_SIZE', 'SIZE']
/** The calls that set a canvas up, and the names that a copy may have for the default of each argument. */
const DEFAULTS: Readonly<Record<string, readonly (readonly string[])[]>> = {
  setPenColor: [['DEFAULT_PEN_COLOR']],
  setPenRadius: [['DEFAULT_PEN_RADIUS']],
  clear: [['DEFAULT_CLEAR_COLOR', 'DEFAULT_BACKGROUND_COLOR']],
  setXscale: [['DEFAULT_XMIN'], ['DEFAULT_XMAX']],
  setYscale: [['DEFAULT_YMIN'], ['DEFAULT_YMAX']],
  setScale: [['DEFAULT_XMIN'], ['DEFAULT_XMAX']],
  setFont: [['DEFAULT_FONT']],
  setCanvasSize: [SIDES, SIDES],
  enableDoubleBuffering: [],
}
const SETTERS = Object.keys(DEFAULTS).join('|')
const SETTER_CALL = new RegExp(
  `(?<![\\w.])(?:(?:Std|Penn)Draw\\.)?(${SETTERS})\\s*\\(([^;{]*)\\)(?=\\s*;)`,
  'g',
)
/** A static block, or a form with no arguments that puts a setting back. */
const BLOCK = new RegExp(`(?:\\bstatic|\\bvoid\\s+(${SETTERS})\\s*\\(\\s*\\))\\s*\\{([^}]*)`, 'dg')
const FIELDS =
  /\bstatic\s+(?:(?:final|public|private)\s+)*(?:double|float|int|(?:java\.awt\.)?(?:Color|Font))\s+(\w+\s*=[^;]+);/dg
/** It ends at a comma outside brackets. */
const ARGUMENT = /(?:\((?:[^()]|\([^()]*\))*\)|[^,(])+/g
const DECLARATOR = new RegExp(`(\\w+)\\s*=\\s*(${ARGUMENT.source})`, 'g')

/** A value or a call in the copy. `java` is missing if it cannot be read. */
interface Setting {
  readonly name: string
  readonly from: number
  readonly to: number
  readonly java: string | undefined
}

interface Call extends Setting {
  readonly setter: string
  /** Whether it only puts a setting back to the copy's default. */
  readonly isUsual: boolean
  /** The method of ours that it belongs in. */
  readonly within: string
}

type Fields = ReadonlyMap<string, { readonly value: string; readonly from: number; readonly to: number }>

function fieldsOf(code: string): Fields {
  return new Map(
    [...code.matchAll(FIELDS)].flatMap((list) =>
      [...list[1].matchAll(DECLARATOR)].map(({ 1: name, 2: value, index, 0: whole }) => {
        const from = list.indices![1]![0] + index
        return [name, { value, from, to: from + whole.length }] as const
      }),
    ),
  )
}

function ours(): string {
  return libraryClasses().get(STD_DRAW)!.text
}

/** Reads a value of `code`, in which a field counts if nothing else assigns to it. */
function readerOf(code: string): (written: string) => string | undefined {
  const fields = fieldsOf(code)
  const isSetOnce = (name: string): boolean =>
    code.match(new RegExp(`\\b${name}\\s*[-+*/]?=(?!=)`, 'g'))?.length === 1
  return (written) =>
    plainValue(written, (name) => (fields.has(name) && isSetOnce(name) ? fields.get(name)!.value : undefined))
}

/** The constants of ours to which the copy gives another value. */
function constantsOf(code: string): (Setting & { readonly ourName: string })[] {
  const [usual, read, readOurs] = [fieldsOf(ours()), readerOf(code), readerOf(ours())]
  return [...fieldsOf(code)].flatMap(([name, { from, to }]) => {
    const ourName = name.replace('DEFAULT_BACKGROUND', 'DEFAULT_CLEAR')
    if (!usual.has(ourName) || !/^[A-Z_]+$/.test(name)) return []
    const java = read(name)
    return isSameValue(java, readOurs(ourName)) ? [] : [{ name, ourName, from, to, java }]
  })
}

/** The calls with which the copy sets itself up, or puts a setting back. One under a condition cannot be read. */
function callsOf(code: string): Call[] {
  const [readOwn, readOurs, fields] = [readerOf(code), readerOf(ours()), fieldsOf(code)]
  const read = (written: string): string | undefined =>
    written.startsWith('DEFAULT_') && !fields.has(written) ? readOurs(written) : readOwn(written)
  const setUp = SET_UP.exec(code)
  const stretches = [
    { within: 'startAfresh', text: setUp?.[0] ?? '', start: setUp?.index ?? 0 },
    ...[...code.matchAll(BLOCK)].map((found) => ({
      within: found.at(1) ?? 'setUp',
      text: found[2],
      start: found.indices![2]![0],
    })),
  ]
  return stretches.flatMap(({ within, text, start }) =>
    [...text.matchAll(SETTER_CALL)].map(({ 0: whole, 1: setter, 2: given, index }) => {
      const before = text.slice(0, index)
      const isSure = /(^|[;}])\s*$/.test(before) && before.split('{').length <= before.split('}').length
      const isCircular = setter === 'setCanvasSize' && within !== 'setUp' && within !== setter
      const written = (given.match(ARGUMENT) ?? []).map((each) => each.trim()).filter(Boolean)
      const args = written.map(read)
      const isRead = (isSure || args.length === 0) && !isCircular && !args.includes(undefined)
      const java = isRead ? `${setter}(${args.join(', ')});` : undefined
      const isUsual =
        DEFAULTS[setter].length > 0 &&
        written.every((each, i) =>
          (DEFAULTS[setter].at(i) ?? []).some((name) => name === each || isSameValue(args[i], read(name))),
        )
      const from = start + index
      return {
        name: whole.replace(/\s+/g, ' '),
        setter,
        within,
        isUsual,
        from,
        to: from + whole.length,
        java,
      }
    }),
  )
}

function withBody(text: string, method: string, change: (body: string) => string): string {
  // oxlint-disable-next-line orblab/no-inline-words -- This is Java.
  return text.replace(new RegExp(`(?<=void ${method}\\(\\) \\{)[^}]*`), change)
}

/** The text of our StdDraw with the copy's settings in it, or nothing if they are the same. */
export function tailoredStdDraw(copy: SourceFile): string | undefined {
  const code = codeOf(copy)
  const { size, resets } = dialectOf(copy)
  const usual = fieldsOf(ours())
  const constants = constantsOf(code)
    .flatMap(({ ourName, java }) => (java ? [{ ...usual.get(ourName)!, ourName, java }] : []))
    .sort((a, b) => b.from - a.from)
  let text = ours()
  for (const { ourName, java, from, to } of constants)
    text = `${text.slice(0, from)}${ourName} = ${java}${text.slice(to)}`

  const calls = callsOf(code).filter(({ java }) => java)
  const changed = new Set(calls.filter(({ isUsual }) => !isUsual).map(({ within }) => within))
  if (changed.has('clear') || constants.some(({ ourName }) => ourName === 'DEFAULT_CLEAR_COLOR'))
    // oxlint-disable-next-line orblab/no-inline-words -- This is Java.
    text = withBody(text, 'paintBackground', () => 'clear();')
  const [width, height] = ['width', 'height'].map(
    (side) => Number(readerOf(code)(fieldsOf(code).get(side)?.value ?? '')) || size,
  )
  if (width !== size || height !== size)
    text = withBody(text, 'setUp', (body) => `newCanvas(${width}, ${height}); ${body}`)
  for (const method of changed) {
    const own = calls.filter(({ within }) => within === method)
    const replaces = own.some(({ setter }) => setter === method)
    text = withBody(text, method, (body) => [replaces ? '' : body, ...own.map(({ java }) => java)].join(' '))
  }
  if (text === ours()) return undefined
  // Today's first pen is square and one pixel wide until a radius is set.
  const keepsFirstPen = !resets && !constants.some(({ ourName }) => ourName === 'DEFAULT_PEN_RADIUS')
  return keepsFirstPen ? withBody(text, 'startAfresh', (body) => body.replace(/setPenRadius\(\);/, '')) : text
}

function unread(copy: SourceFile): Record<'constants' | 'calls' | 'scales', Omit<Setting, 'java'>[]> {
  const code = codeOf(copy)
  return {
    constants: constantsOf(code).filter(({ java }) => !java),
    calls: callsOf(code).filter(({ java, isUsual }) => !java && !isUsual),
    scales: ownScales(copy),
  }
}

/** Whether a copy must be kept for its differences. */
export function differsFromToday(copy: SourceFile): boolean {
  return (
    JSON.stringify(dialectOf(copy)) !== JSON.stringify(TODAY) ||
    tailoredStdDraw(copy) !== undefined ||
    Object.values(unread(copy)).flat().length > 0
  )
}

/** Warns of each setting that cannot be read. A colour matters only if the program names it. */
export function settingWarnings(copy: SourceFile, program: readonly SourceFile[]): Problem[] {
  const words = new Set(program.flatMap(({ text }) => text.match(/\w+/g) ?? []))
  const warning = (
    code: 'java.file.ownStdDraw' | 'java.file.ownSetUp',
    { name, from, to }: Omit<Setting, 'java'>,
  ): Problem =>
    problemAt(
      { file: copy.name, line: copy.text.slice(0, from).split('\n').length, from, to },
      'warning',
      message(code, { name, draw: classNameOf(copy) }),
    )
  const { constants, calls, scales } = unread(copy)
  return [
    ...constants
      .filter(({ name }) => name.startsWith('DEFAULT_') || words.has(name))
      .map((setting) => warning('java.file.ownStdDraw', setting)),
    ...scales.map((scale) => warning('java.file.ownStdDraw', scale)),
    ...calls.map((call) => warning('java.file.ownSetUp', call)),
  ]
}
