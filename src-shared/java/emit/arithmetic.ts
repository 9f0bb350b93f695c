/** Java's numbers in JavaScript: ints wrap, longs are bigints, and floats round at every step. */

import type { Type } from '../resolve/symbols.ts'
import { BOOLEAN, BYTE, CHAR, DOUBLE, FLOAT, INT, isIntegral, LONG, SHORT } from '../resolve/types.ts'

function wrapped(code: string, type: Type): string {
  if (type === INT) return `(${code} | 0)`
  return type === LONG ? `BigInt.asIntN(64, ${code})` : type === FLOAT ? `Math.fround${code}` : code
}

export function unaryCode(operator: string, operand: string, type: Type): string {
  return operator === '+' ? operand : wrapped(`(${operator}${operand})`, type)
}

/** `type` is that of the operands. `guard` goes round a divisor that may be zero. */
export function binaryCode(
  operator: string,
  a: string,
  b: string,
  type: Type,
  guard: (divisor: string) => string,
): string {
  if (operator === '==' || operator === '!=') return `(${a} ${operator}= ${b})`
  if (type === BOOLEAN && operator.length === 1) return `((${a} ${operator} ${b}) === 1)`
  if (type === BOOLEAN || /^[<>]=?$/.test(operator)) return `(${a} ${operator} ${b})`
  if (type === INT && operator === '*') return `Math.imul(${a}, ${b})`
  if (type === LONG && operator === '>>>') return wrapped(`(BigInt.asUintN(64, ${a}) >> (${b} & 63n))`, type)
  if (type === LONG && operator.length === 2) return wrapped(`(${a} ${operator} (${b} & 63n))`, type)
  const divides = isIntegral(type) && (operator === '/' || operator === '%')
  return wrapped(`(${a} ${operator} ${divides ? guard(b) : b})`, type)
}

export function conversionCode(code: string, from: Type, to: Type): string {
  if (to === DOUBLE) return from === LONG ? `Number(${code})` : code
  if (to === FLOAT) return `Math.fround(${from === LONG ? `Number(${code})` : code})`
  if (to === LONG) return isIntegral(from) ? `BigInt(${code})` : `toLong(${code})`
  const whole =
    from === LONG ? `Number(BigInt.asIntN(32, ${code}))` : isIntegral(from) ? code : `toInt(${code})`
  return to === CHAR
    ? `(${whole} & 65535)`
    : to === SHORT
      ? `(${whole} << 16 >> 16)`
      : to === BYTE
        ? `(${whole} << 24 >> 24)`
        : whole
}

export function textCode(code: string, type: Type): string {
  if (type === CHAR) return `String.fromCharCode(${code})`
  return type === DOUBLE ? `doubleText(${code})` : type === FLOAT ? `floatText(${code})` : code
}
