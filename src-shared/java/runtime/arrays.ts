/** Java's arrays: typed arrays for numbers, and plain ones for booleans and objects. */

import { Fault } from './faults.ts'
import type { Memory } from './memory.ts'

export interface JavaArray {
  readonly length: number
  [index: number]: unknown
  slice(from?: number, to?: number): JavaArray
}

interface Kind {
  readonly BYTES_PER_ELEMENT: number
  /** Takes a length or the elements. */
  new (source: never): JavaArray
}

const TYPED: Readonly<Record<string, Kind | undefined>> = {
  byte: Int8Array,
  short: Int16Array,
  char: Uint16Array,
  int: Int32Array,
  long: BigInt64Array,
  float: Float32Array,
  double: Float64Array,
}
const HEADER_BYTES = 64
const SLOT_BYTES = 8

export function within(index: number, length: number): number {
  if (index >>> 0 >= length)
    throw new Fault('ArrayIndexOutOfBoundsException', `Index ${index} out of bounds for length ${length}`)
  return index
}

export function isArray(value: unknown): value is JavaArray {
  return Array.isArray(value) || ArrayBuffer.isView(value)
}

export function kindOf(array: JavaArray): string {
  if (Array.isArray(array)) return typeof array[0] === 'boolean' ? 'boolean' : 'object'
  return Object.keys(TYPED).find((kind) => array instanceof TYPED[kind]!)!
}

export function isArrayOf(value: unknown, kind: string): boolean {
  return isArray(value) && kindOf(value) === kind
}

export class ArrayMaker {
  constructor(private readonly memory: Memory) {}

  /** `kind` is what the innermost of the arrays that are made holds. */
  readonly newArray = (kind: string, lengths: readonly number[]): JavaArray => {
    let [count, bytes] = [1, 0]
    for (const [depth, length] of lengths.entries()) {
      if (length < 0) throw new Fault('NegativeArraySizeException', String(length))
      const each = depth === lengths.length - 1 ? (TYPED[kind]?.BYTES_PER_ELEMENT ?? SLOT_BYTES) : SLOT_BYTES
      bytes += count * (HEADER_BYTES + each * length)
      count *= length
    }
    this.memory.reserve(bytes)
    return build(kind, lengths, 0)
  }

  readonly arrayOf = (kind: string, elements: unknown[]): JavaArray => {
    this.memory.allocated += HEADER_BYTES + SLOT_BYTES * elements.length
    const Typed = TYPED[kind]
    return Typed ? new Typed(elements as never) : elements
  }

  readonly copyOfArray = (array: JavaArray): JavaArray => {
    this.memory.allocated += HEADER_BYTES + SLOT_BYTES * array.length
    return array.slice()
  }
}

function build(kind: string, lengths: readonly number[], depth: number): JavaArray {
  const length = lengths[depth]
  if (depth < lengths.length - 1) return Array.from({ length }, () => build(kind, lengths, depth + 1))
  const Typed = TYPED[kind]
  if (Typed) return new Typed(length as never)
  const array: unknown[] = []
  array.length = length
  return array.fill(kind === 'boolean' ? false : null)
}

export function copyBetween(from: JavaArray, start: number, to: JavaArray, at: number, count: number): void {
  if (!isArray(from) || !isArray(to) || from.constructor !== to.constructor)
    throw new Fault(
      from === null || to === null ? 'NullPointerException' : 'ArrayStoreException',
      'arraycopy: type mismatch',
    )
  if (Math.min(start, at, count) < 0 || start + count > from.length || at + count > to.length)
    throw new Fault(
      'ArrayIndexOutOfBoundsException',
      `arraycopy: ${count} elements from ${start} to ${at} do not fit`,
    )
  if (at <= start) for (let i = 0; i < count; i++) to[at + i] = from[start + i]
  else for (let i = count - 1; i >= 0; i--) to[at + i] = from[start + i]
}
