import { printParseErrorCode, visit } from 'jsonc-parser'
import { lineAt } from './json-outline.ts'
import { LessonError, quote, onLine, withHint } from '../lesson-error.ts'
import { message, type Message, type MessageCode } from '../../words/message.ts'

type Fault = ReturnType<typeof printParseErrorCode>

const EXPECTED: Partial<Record<Fault, MessageCode>> = {
  PropertyNameExpected: 'expected.jsonKey',
  ColonExpected: 'expected.jsonColon',
  CommaExpected: 'expected.jsonComma',
  CloseBraceExpected: 'expected.jsonBrace',
  CloseBracketExpected: 'expected.jsonBracket',
  EndOfFileExpected: 'expected.jsonEnd',
  InvalidNumberFormat: 'expected.jsonNumber',
  UnexpectedEndOfNumber: 'expected.jsonNumber',
}

const EXPLAINED: Partial<Record<Fault, MessageCode>> = {
  UnexpectedEndOfString: 'syntax.openText',
  UnexpectedEndOfComment: 'syntax.openComment',
  InvalidEscapeCharacter: 'syntax.backslash',
  InvalidUnicode: 'syntax.unicode',
  InvalidCharacter: 'syntax.controlCharacter',
}

/** The slips that people make by hand, by how the faulty piece starts. */
const HINTS: readonly (readonly [RegExp, MessageCode])[] = [
  [/^[“”„‘’']/, 'syntax.smartQuotes'],
  [/^[−–—]/, 'syntax.minusSign'],
  [/^-?\.\d/, 'syntax.bareDecimal'],
  [/^\+\d/, 'syntax.plusSign'],
  [/^(True|False|TRUE|FALSE)/, 'syntax.capitalFlag'],
  [/^[\s\p{Cf}]/u, 'syntax.invisibleSpace'],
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
        const problem = explain(printParseErrorCode(code), text, offset, length)
        throw new LessonError(onLine(lineAt(text, offset), problem))
      },
    },
    { allowTrailingComma: true },
  )
  return top[0]
}

function explain(fault: Fault, text: string, offset: number, length: number): Message {
  if (offset >= text.length) return message('syntax.endsTooSoon')
  if (EXPLAINED[fault]) return message(EXPLAINED[fault])
  const piece = text.slice(offset, offset + length)
  const found = piece.startsWith('"') ? quote(piece.slice(1, -1)) : quote(piece)
  const isBareKey =
    fault === 'InvalidSymbol' && /^\s*:/.test(text.slice(offset + length, offset + length + 8))
  const expected = message(EXPECTED[isBareKey ? 'PropertyNameExpected' : fault] ?? 'expected.jsonValue')
  const hint = hintFor(text.slice(Math.max(0, offset - 2), offset), text.slice(offset, offset + 8))
  return withHint(message('reader.unexpected', { expected, found }), hint && message(hint))
}

function hintFor(before: string, after: string): MessageCode | undefined {
  if (/\d,$/.test(before) && /^\d/.test(after)) return 'syntax.decimalComma'
  if (/\d ?$/.test(before) && /^[a-z*×^]/i.test(after)) return 'syntax.unitOrSum'
  return HINTS.find(([start]) => start.test(after))?.[1]
}
