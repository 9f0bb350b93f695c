/** Finds a bracket, a quote or a character that is out of place, without the parser, which is thrown far off by these. */

import { message, type Message, type MessageCode } from '../../words/message.ts'

export interface Slip {
  readonly offset: number
  readonly message: Message
}

const CLOSERS = new Map(['()', '[]', '{}'].map(([open, close]) => [open, close]))
/** Comments and whole literals, which hide brackets; then brackets, quotes that are never closed, and what no Java has. */
export const PIECES =
  /\/\/.*|\/\*[^]*?\*\/|"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\*|[()[\]{}"']|(?!^\uFEFF)[^\t\n\f\r -~\p{L}\p{N}\p{M}\p{Sc}]/gu

/** What a word processor or a web page puts in, and what was meant. */
const LOOKALIKES: readonly (readonly [RegExp, MessageCode])[] = [
  [/[“”„″‘’‚′´]/, 'java.character.curlyQuote'],
  [/[\u00a0\u202f]/, 'java.character.noBreakSpace'],
  [/\p{Z}/u, 'java.character.otherSpace'],
  [/\p{C}/u, 'java.character.invisible'],
  [/[\u2010-\u2015\u2212]/, 'java.character.dash'],
]

/** A line that can only begin a method, a constructor or a field. */
const MEMBER = /^\s*(public|private|protected|static|void)\b/

/** A line that cannot stand outside a method. */
const STATEMENT = /^(if|for|while|return|else|switch|try)\b|^[\w.]+\.\w+\(/
const CLASS_HEAD = /^(\w+\s+)*(class|interface|enum|record)\s/
const METHOD_HEAD =
  /^(?!new\b)([^=(){};@]*[\p{L}\d_$>\]]\s+|(?=\p{Lu}\p{Ll}))[\p{L}\d_$]+\s*\([^(){};]*\)(\s*throws\s[^{};]*)?$/u
/** A line that is no Java where it stands counts as this many untidy ones. */
const NOT_JAVA = 10
const MOST_SUSPECTS = 100

function strayCharacter(character: string): Message {
  const code = LOOKALIKES.find(([pattern]) => pattern.test(character))?.[1]
  const codePoint = `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`
  return message(code ?? 'java.character.stray', { character, codePoint })
}

export function firstSlip(text: string): Slip | undefined {
  const open: { offset: number; bracket: string }[] = []
  const braces: number[] = []
  let spare: number | undefined
  for (const { 0: piece, index: offset } of text.matchAll(PIECES)) {
    if (piece === '/*') return { offset, message: message('java.syntax.openComment') }
    if (piece.length > 1 && '/"\''.includes(piece[0])) continue
    if ('"\''.includes(piece)) {
      const curly = /[“”‘’]/.exec(text.slice(offset).split('\n', 1)[0])
      return curly
        ? { offset: offset + curly.index, message: strayCharacter(curly[0]) }
        : { offset, message: message('java.syntax.openQuote', { quote: piece }) }
    }
    if (!'()[]{}'.includes(piece)) return { offset, message: strayCharacter(piece) }
    if ('{}'.includes(piece)) braces.push(offset)
    if (CLOSERS.has(piece)) {
      open.push({ offset, bracket: piece })
      continue
    }
    const last = open.pop()
    if (last && CLOSERS.get(last.bracket) === piece) continue
    if (last && last.bracket !== '{') return neverClosed(last.offset, last.bracket)
    if (piece !== '}') return closesNothing(offset, piece)
    spare ??= offset
  }
  const last = open.at(-1)
  if (spare !== undefined)
    return unopenedBody(text, braces, spare) ?? spareBrace(text, braces) ?? closesNothing(spare, '}')
  if (last?.bracket === '{') return missingBrace(text, braces) ?? neverClosed(last.offset, '{')
  return last && neverClosed(last.offset, last.bracket)
}

function neverClosed(offset: number, bracket: string): Slip {
  return {
    offset,
    message: message('java.syntax.neverClosed', { bracket, closer: CLOSERS.get(bracket)! }),
  }
}

function closesNothing(offset: number, bracket: string): Slip {
  return { offset, message: message('java.syntax.closesNothing', { bracket }) }
}

interface Line {
  readonly number: number
  /** The offset of its first letter, and how far that is indented. */
  readonly offset: number
  readonly indent: number
  readonly code: string
  /** The blocks that are open as it begins, innermost last. */
  readonly open: readonly Block[]
}

interface Block {
  readonly offset: number
  /** The first line of the statement or the declaration that it belongs to. */
  readonly head: Line
  readonly isClass: boolean
}

/** Counting shows that a brace is wrong, but only the layout can show where. */
function linesOf(text: string, braces: readonly number[]): Line[] {
  const code = text.replace(PIECES, (piece) =>
    /^\/[/*]|^"""/.test(piece) ? piece.replace(/./g, ' ') : piece,
  )
  const lines: Line[] = []
  const open: Block[] = []
  let [start, next] = [0, 0]
  let head: Line | undefined
  for (const [index, each] of code.split('\n').entries()) {
    const [margin] = /^\s*/.exec(each)!
    const indent = margin.replace(/ {0,3}\t/g, '    ').length
    const line = {
      number: index + 1,
      offset: start + margin.length,
      indent,
      code: each.trim(),
      open: [...open],
    }
    start += each.length + 1
    if (line.code === '') continue
    if (!head || /[;{}:]$|^@\w+$/.test(lines.at(-1)!.code) || line.code[0] === '}') head = line
    lines.push(line)
    for (; braces[next] < start; next++) {
      const offset = braces[next]
      const isClass = /\b(class|interface|enum|record)\s|\bnew\s[^;{]*\)\s*$/.test(
        code.slice(head.offset, offset),
      )
      if (text[offset] === '}') open.pop()
      else open.push({ offset, head, isClass })
    }
  }
  return lines
}

/** How badly the lines would fit their blocks, with a } put before one of them, or else at the end. */
function layoutFaults(lines: readonly Line[], closed: Line | undefined): number {
  let faults = 0
  let stillOpen = 0
  for (const line of lines) {
    const { open, code, indent } = line
    if (line === closed) stillOpen = open.length
    while (stillOpen > 0 && open[stillOpen - 1] !== closed!.open[stillOpen - 1]) stillOpen--
    const block = open.at(stillOpen === open.length ? -2 : -1)
    if (!block) faults += CLASS_HEAD.test(code) || /^(import|package)\b|^[@{]/.test(code) ? 0 : NOT_JAVA
    else if ((block.isClass ? STATEMENT : MEMBER).test(code)) faults += NOT_JAVA
    else if (code[0] === '}' && indent !== block.head.indent) faults++
  }
  return faults
}

/** The head of a class or a method that no { follows. */
function unopenedBody(text: string, braces: readonly number[], before: number): Slip | undefined {
  const lines = linesOf(text, braces)
  const head = lines.find(({ code, open, offset }, at) => {
    const isHead = CLASS_HEAD.test(code)
      ? /^[\p{L}\d_$\s<>,.?]+$/u.test(code)
      : open.at(-1)?.isClass && METHOD_HEAD.test(code)
    return (
      offset < before &&
      isHead &&
      !code.endsWith(',') &&
      !/^([{;]|(extends|implements|permits|throws)\b)/.test(lines.at(at + 1)?.code ?? '{')
    )
  })
  return head && { offset: head.offset + head.code.length - 1, message: message('java.syntax.braceToOpen') }
}

/** The line before which a block should have ended: one that is no longer indented inside it, or that begins a member. */
function missingBrace(text: string, braces: readonly number[]): Slip | undefined {
  const lines = linesOf(text, braces)
  const isMember = ({ open, code }: Line): boolean => open.at(-1)?.isClass === false && MEMBER.test(code)
  const isOutdented = ({ open, indent, code }: Line): boolean => {
    const block = open.at(-1)
    const first = block && lines.find(({ offset }) => offset > block.offset)
    if (!first || /^(case|default)\b/.test(code)) return false
    return code[0] === '}'
      ? indent < block.head.indent
      : indent <= block.head.indent && first.indent > block.head.indent
  }
  // Untidy lines come right again, so the one that counts is the last from which the layout stays wrong.
  const limit = lines.find(isMember)
  const suspects = lines.filter((line) => isOutdented(line) && line.number <= (limit?.number ?? Infinity))
  const staysWrong = (line: Line): boolean => {
    const end = lines.find(
      ({ number, code, open }) =>
        number >= line.number && code[0] === '}' && open.at(-1) === line.open.at(-1),
    )
    return !end || isOutdented(end)
  }
  const likeliest =
    suspects.find((each) => staysWrong(each) && (!limit || each.open.length >= limit.open.length)) ?? limit
  // An untidy method is untidy with or without the brace, so the place that leaves the file tidiest is the better guess.
  const [{ line }] = [likeliest, ...suspects.slice(-MOST_SUSPECTS), limit]
    .map((line) => ({ line, faults: layoutFaults(lines, line) }))
    .sort((a, b) => a.faults - b.faults)
  const last = lines.at(-1)!
  if (!line)
    return lines.some(({ indent }) => indent > 0)
      ? {
          offset: last.offset + last.code.length - 1,
          message: message('java.syntax.braceAtEnd'),
        }
      : undefined
  const before = lines[lines.indexOf(line) - 1]
  return {
    offset: before.offset + before.code.length - 1,
    message: message('java.syntax.braceAfter', {
      opened: line.open.at(-1)!.head.number,
      reached: line.number,
    }),
  }
}

/** The } that ends a block too soon: it is indented further than the line that opened it, or code follows that needs the block. */
function spareBrace(text: string, braces: readonly number[]): Slip | undefined {
  const lines = linesOf(text, braces)
  const stranded = lines.findIndex(
    ({ open, code }, at) =>
      at > 0 &&
      (open.length === 0
        ? lines[at - 1].code.endsWith('}') && !/\b(class|interface|enum|record)\s|^@/.test(code)
        : open.at(-1)!.isClass && STATEMENT.test(code)),
  )
  const closers = lines
    .slice(0, stranded < 0 ? undefined : stranded)
    .filter(({ code, open }) => code[0] === '}' && open.length > 0)
  const isDeep = ({ indent, open }: Line): boolean => indent > open.at(-1)!.head.indent
  // Once one } has closed the wrong block, so does each one round it.
  const firstWrong = (outer: Line): Line => {
    const inner = closers.findLast((each) => each.open.at(-2) === outer.open.at(-1) && isDeep(each))
    return inner && isDeep(outer) ? firstWrong(inner) : outer
  }
  const line = closers.length > 0 ? firstWrong(closers.at(-1)!) : undefined
  if (!line || (!isDeep(line) && (stranded < 0 || lines[stranded].code === '}'))) return undefined
  return {
    offset: line.offset,
    message: message('java.syntax.spareBrace', { opened: line.open.at(-1)!.head.number }),
  }
}
