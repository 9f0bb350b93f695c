import { LessonError, quote } from '../lesson-error.ts'

export interface Token {
  readonly text: string
  readonly line: number
}

/** `Number` would also take `0x10`, and `parseFloat` would read `1,5` as 1. */
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?$/

const HINTS: readonly (readonly [RegExp, string])[] = [
  [/^[+-]?\d+,\d+([eE][+-]?\d+)?$/, 'Write decimals with a point, and no commas: 1500.5.'],
  [/\d[,;]|^[,;]/, 'Put spaces between the values, not commas or semicolons.'],
  [/[−–—][\d.]/, 'Type a minus sign as a plain hyphen (-).'],
  [/\p{Cf}/u, 'It holds an invisible character, often from an email. Type it again.'],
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

export function unexpected({ text, line }: Token, expected: string): LessonError {
  const hint = HINTS.find(([slip]) => slip.test(text.slice(0, 100)))?.[1]
  return new LessonError(
    `Line ${line}: expected ${expected}, but found ${quote(text)}.${hint ? ` ${hint}` : ''}`,
  )
}
