/** The values of Java's literals. */

import { CompileError, unsupported } from '../problem.ts'
import { message } from '../../words/message.ts'
import type { Syntax } from './syntax.ts'

const ESCAPES = new Map(
  Object.entries({
    n: '\n',
    t: '\t',
    r: '\r',
    b: '\b',
    f: '\f',
    s: ' ',
    '\n': '',
    '\\': '\\',
    '"': '"',
    "'": "'",
  }),
)

/** An int is a number and a long is a bigint. The most negative of each is legal only after a minus. */
export function wholeLiteral(node: Syntax, isNegated: boolean): number | bigint {
  const isLong = /l$/i.test(node.text)
  const digits = node.text.replace(/_|l$/gi, '')
  const isDecimal = !/^0./.test(digits)
  if (/^0\d*[89]/.test(digits)) throw new CompileError(node, message('java.literal.octal'))
  const value = BigInt(digits.replace(/^0(?=\d)/, '0o'))
  const bits = isLong ? 64 : 32
  const most = isDecimal ? (1n << BigInt(bits - 1)) - (isNegated ? 0n : 1n) : (1n << BigInt(bits)) - 1n
  if (value > most) {
    throw new CompileError(
      node,
      message(isLong ? 'java.literal.beyondLong' : 'java.literal.beyondInt', { text: node.text }),
    )
  }
  return isLong ? BigInt.asIntN(64, value) : Number(BigInt.asIntN(32, value))
}

export function decimalLiteral(node: Syntax): { value: number; isFloat: boolean } {
  const isFloat = /f$/i.test(node.text)
  const text = node.text.replace(/_|[fd]$/gi, '')
  const hex = /^0x(\w*)\.?(\w*)p(.*)/i.exec(text)
  const exact = hex ? parseInt(hex[1] + hex[2], 16) * 2 ** (Number(hex[3]) - 4 * hex[2].length) : Number(text)
  const value = isFloat ? Math.fround(exact) : exact
  if (!Number.isFinite(value))
    throw new CompileError(
      node,
      message('java.literal.beyondDecimal', { text: node.text, type: isFloat ? 'float' : 'double' }),
    )
  return { value, isFloat }
}

export function characterLiteral(node: Syntax): number {
  const text = unescaped(node, node.text.slice(1, -1))
  if (text.length !== 1) throw new CompileError(node, message('java.literal.longCharacter'))
  return text.charCodeAt(0)
}

export function stringLiteral(node: Syntax): string {
  if (node.ofType('string_interpolation')) throw unsupported(node, message('java.unsupported.templates'))
  if (!node.text.startsWith('"""')) {
    if (node.text.includes('\n'))
      throw new CompileError(node, message('java.syntax.openQuote', { quote: '"' }))
    return unescaped(node, node.text.slice(1, -1))
  }
  const lines = node.text.slice(3, -3).split(/\r?\n/).slice(1)
  const counted = lines.filter((line, i) => line.trim() !== '' || i === lines.length - 1)
  const indent = Math.min(...counted.map((line) => line.length - line.trimStart().length))
  return unescaped(node, lines.map((line) => line.slice(indent).trimEnd()).join('\n'))
}

function unescaped(node: Syntax, text: string): string {
  return text.replace(
    /\\(?:u+([\da-fA-F]{4})|([0-3][0-7]{2}|[0-7]{1,2})|([^]))/g,
    (whole, hex, octal, letter) => {
      if (hex ?? octal) return String.fromCharCode(hex ? parseInt(hex, 16) : parseInt(octal, 8))
      const meaning = ESCAPES.get(letter)
      if (meaning === undefined)
        throw new CompileError(node, message('java.literal.badEscape', { text: whole }))
      return meaning
    },
  )
}
