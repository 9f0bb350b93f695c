/** The parts of Java's arithmetic that JavaScript has no operator for. */

import { Fault } from './faults.ts'

const LONG_LIMIT = 2 ** 63

/** Saturates, and NaN becomes 0. */
export function toInt(value: number): number {
  return value >= 2147483647 ? 2147483647 : value <= -2147483648 ? -2147483648 : value | 0
}

export function toLong(value: number): bigint {
  if (value >= LONG_LIMIT) return BigInt(LONG_LIMIT) - 1n
  return Number.isNaN(value) ? 0n : BigInt(Math.trunc(Math.max(value, -LONG_LIMIT)))
}

export function divisor<Whole extends number | bigint>(value: Whole): Whole {
  if (!value) throw new Fault('ArithmeticException', '/ by zero')
  return value
}
