import { printParseErrorCode, visit } from 'jsonc-parser'
import { lineAt } from './json-outline.ts'
import { LessonError, quote } from '../lesson-error.ts'

type Fault = ReturnType<typeof printParseErrorCode>

const A_VALUE = 'a number, text in "double quotes", true, false, { or ['

const EXPECTED: Partial<Record<Fault, string>> = {
  PropertyNameExpected: 'a key in "double quotes"',
  ValueExpected: A_VALUE,
  ColonExpected: 'a colon after the key',
  CommaExpected: 'a comma or a closing bracket',
  CloseBraceExpected: 'a closing }',
  CloseBracketExpected: 'a closing ]',
  EndOfFileExpected: 'the end of the file, since every bracket is closed',
  InvalidNumberFormat: 'a number such as 0.5 or 6.7e-11',
  UnexpectedEndOfNumber: 'a number such as 0.5 or 6.7e-11',
}

const EXPLAINED: Partial<Record<Fault, string>> = {
  UnexpectedEndOfString: 'this text has no closing " on its line',
  UnexpectedEndOfComment: 'this comment has no closing */',
  InvalidEscapeCharacter: 'a backslash in text must be written twice, as \\\\',
  InvalidUnicode: '\\u in text must be followed by four hexadecimal digits',
  InvalidCharacter: 'this text holds a tab or another control character. Use a space instead',
}

/** The slips that people make by hand, by how the faulty piece starts. */
const HINTS: readonly (readonly [RegExp, string])[] = [
  [/^[“”„‘’']/, 'Use straight double quotes ("), and turn off smart quotes in your editor.'],
  [/^[−–—]/, 'Type a minus sign as a plain hyphen (-).'],
  [/^-?\.\d/, 'Put a 0 before the decimal point.'],
  [/^\+\d/, 'Leave out the + sign.'],
  [/^(True|False|TRUE|FALSE)/, 'Write true and false in small letters.'],
  [/^[\s\p{Cf}]/u, 'That is an invisible character, often from an email. Type the spaces there again.'],
]

/** Parses JSON, allowing the comments and trailing commas that people add by hand. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return parseLoosely(text)
  }
}

/** jsonc-parser's own `parse` carries on past a fault, and takes a key named `__proto__` as a prototype. */
function parseLoosely(text: string): unknown {
  const top: unknown[] = []
  const open: (unknown[] | object)[] = [top]
  let key = ''
  const add = (value: unknown): void => {
    const parent = open[open.length - 1]
    if (Array.isArray(parent)) parent.push(value)
    else Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true })
  }
  const begin = (value: object): void => {
    add(value)
    open.push(value)
  }
  const end = (): void => void open.pop()
  visit(
    text,
    {
      onObjectBegin: () => begin({}),
      onArrayBegin: () => begin([]),
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty: (name) => void (key = name),
      onLiteralValue: add,
      onError(code, offset, length) {
        const message = explain(printParseErrorCode(code), text, offset, length)
        throw new LessonError(`Line ${lineAt(text, offset)}: ${message}`)
      },
    },
    { allowTrailingComma: true },
  )
  return top[0]
}

function explain(fault: Fault, text: string, offset: number, length: number): string {
  if (offset >= text.length) return 'the file ends too soon. It is cut short, or a closing } or ] is missing.'
  if (EXPLAINED[fault]) return `${EXPLAINED[fault]}.`
  const piece = text.slice(offset, offset + length)
  const found = piece.startsWith('"') ? quote(piece.slice(1, -1)) : quote(piece)
  const isBareKey =
    fault === 'InvalidSymbol' && /^\s*:/.test(text.slice(offset + length, offset + length + 8))
  const expected = EXPECTED[isBareKey ? 'PropertyNameExpected' : fault] ?? A_VALUE
  const hint = hintFor(text.slice(Math.max(0, offset - 2), offset), text.slice(offset, offset + 8))
  return `expected ${expected}, but found ${found}.${hint ? ` ${hint}` : ''}`
}

function hintFor(before: string, after: string): string | undefined {
  if (/\d,$/.test(before) && /^\d/.test(after)) return 'Write decimals with a point: 0.5, not 0,5.'
  if (/\d ?$/.test(before) && /^[a-z*×^]/i.test(after))
    return 'Write just the number, with no unit or sum: 6.7e-11.'
  return HINTS.find(([start]) => start.test(after))?.[1]
}
