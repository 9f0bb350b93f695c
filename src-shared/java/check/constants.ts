/** Java's constant expressions, worked out as the running program would. */

import type { Constant, Primitive, Type } from '../resolve/symbols.ts'
import { BYTE, CHAR, DOUBLE, FLOAT, INT, LONG, SHORT } from '../resolve/types.ts'
import { doubleText, floatText } from '../runtime/number-text.ts'
import { toInt, toLong } from '../runtime/arithmetic.ts'

export function convertConstant(value: Constant, from: Type, to: Primitive): Constant {
  if (typeof value === 'boolean' || typeof value === 'string') return value
  if (to === DOUBLE) return Number(value)
  if (to === FLOAT) return Math.fround(Number(value))
  if (to === LONG) return typeof value === 'bigint' ? value : toLong(value)
  const whole = from === LONG ? Number(BigInt.asIntN(32, BigInt(value))) : toInt(Number(value))
  return to === CHAR
    ? whole & 0xffff
    : to === SHORT
      ? (whole << 16) >> 16
      : to === BYTE
        ? (whole << 24) >> 24
        : whole
}

export function constantText(value: Constant, type: Type): string {
  if (type === CHAR) return String.fromCharCode(Number(value))
  return type === DOUBLE
    ? doubleText(Number(value))
    : type === FLOAT
      ? floatText(Number(value))
      : String(value)
}

export function foldUnary(operator: string, value: Constant, type: Type): Constant {
  if (typeof value === 'boolean') return !value
  if (operator === '+') return value
  if (type === FLOAT || type === DOUBLE) return -Number(value)
  return wrap(operator === '-' ? -BigInt(value) : ~BigInt(value), type)
}

/** `type` is that of the left operand. Gives nothing for a division by zero, which must throw when it runs. */
export function foldBinary(operator: string, a: Constant, b: Constant, type: Type): Constant | undefined {
  const compared = compare(operator, a, b)
  if (compared !== undefined) return compared
  if (typeof a === 'boolean') return operator === '^' ? a !== b : operator[0] === '&' ? a && b : a || b
  if (type === INT || type === LONG) return foldWhole(operator, BigInt(a), BigInt(b), type)
  const [x, y] = [Number(a), Number(b)]
  const result = { '+': x + y, '-': x - y, '*': x * y, '/': x / y, '%': x % y }[operator]!
  return type === FLOAT ? Math.fround(result) : result
}

function compare(operator: string, a: Constant, b: Constant): boolean | undefined {
  return { '==': a === b, '!=': a !== b, '<': a < b, '<=': a <= b, '>': a > b, '>=': a >= b }[operator]
}

function foldWhole(operator: string, a: bigint, b: bigint, type: Type): Constant | undefined {
  if (operator === '/' || operator === '%')
    return b === 0n ? undefined : wrap(operator === '/' ? a / b : a % b, type)
  const bits = type === LONG ? 64 : 32
  const shift = b & BigInt(bits - 1)
  const shifts = { '<<': a << shift, '>>': a >> shift, '>>>': BigInt.asUintN(bits, a) >> shift }
  return wrap(
    { '+': a + b, '-': a - b, '*': a * b, '&': a & b, '|': a | b, '^': a ^ b, ...shifts }[operator]!,
    type,
  )
}

function wrap(value: bigint, type: Type): Constant {
  return type === LONG ? BigInt.asIntN(64, value) : Number(BigInt.asIntN(32, value))
}
