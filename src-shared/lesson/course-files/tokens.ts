import { LessonError, quote, onLine, withHint } from '../lesson-error.ts'
import { message, type Message, type MessageCode } from '../../words/message.ts'

export interface Token {
  readonly text: string
  readonly line: number
}

/** `Number` would also take `0x10`, and `parseFloat` would read `1,5` as 1. */
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?$/

const HINTS: readonly (readonly [RegExp, MessageCode])[] = [
  [/^[+-]?\d+,\d+([eE][+-]?\d+)?$/, 'courseText.decimalComma'],
  [/\d[,;]|^[,;]/, 'courseText.separators'],
  [/[−–—][\d.]/, 'syntax.minusSign'],
  [/\p{Cf}/u, 'courseText.invisible'],
]

export function isDecimal(text: string): boolean {
  return DECIMAL.test(text)
}

/** The words of a text, one at a time, so that whatever follows the last record costs nothing. */
export function* tokensOf(text: string): Generator<Token, undefined> {
  let line = 1
  // Old Windows editors end a file with Ctrl+Z.
  // oxlint-disable-next-line no-control-regex
  for (const [piece] of text.matchAll(/\r\n?|\n|[^\s\x1a]+/g)) {
    if (piece[0] === '\r' || piece === '\n') line++
    else yield { text: piece, line }
  }
}

export function take(tokens: Iterator<Token, undefined>, most: number): Token[] {
  const taken: Token[] = []
  while (taken.length < most) {
    const { value } = tokens.next()
    if (!value) break
    taken.push(value)
  }
  return taken
}

export function unexpected({ text, line }: Token, expected: Message): LessonError {
  const hint = HINTS.find(([slip]) => slip.test(text.slice(0, 100)))?.[1]
  const problem = message('reader.unexpected', { expected, found: quote(text) })
  return new LessonError(onLine(line, withHint(problem, hint && message(hint))))
}
