/** Reads and writes the numbers that a running sketch's object holds, in its own fields or in its vectors and arrays. */

import { javaNameOf } from '../emit/names.ts'
import { isArray } from '../runtime/arrays.ts'

export type JavaObject = Record<string, unknown>

/** The keys that lead from an object to a number, with dots between them. */
export type Path = string

/** Deep enough for `velocity.data[0]`. */
const DEPTH = 3
/** A longer array is a list of things, such as a trail, and is no vector. */
const LONGEST_VECTOR = 4

/** Whether a value is a part of `whole`, and not another of its kind or something large. */
function isPart(value: unknown, whole: JavaObject): value is JavaObject {
  if (typeof value !== 'object' || value === null || value.constructor === whole.constructor) return false
  return !isArray(value) || (ArrayBuffer.isView(value) && value.length <= LONGEST_VECTOR)
}

/** A boolean counts as 0 or 1. */
export function numbersIn(whole: JavaObject): Map<Path, number> {
  const numbers = new Map<Path, number>()
  const gather = (holder: JavaObject, above: readonly string[]): void => {
    for (const [key, value] of Object.entries(holder)) {
      const keys = [...above, key]
      if (typeof value === 'number' || typeof value === 'boolean') numbers.set(keys.join('.'), Number(value))
      else if (keys.length < DEPTH && isPart(value, whole) && !key.startsWith('outer')) gather(value, keys)
    }
  }
  gather(whole, [])
  return numbers
}

export function readerOf(path: Path): (whole: JavaObject) => number {
  const keys = path.split('.')
  return (whole) => Number(keys.reduce<unknown>((holder, key) => (holder as JavaObject | null)?.[key], whole))
}

/** Each vector on the way is replaced by a copy, since orbs may share one. */
export function write(whole: JavaObject, path: Path, value: number): void {
  const keys = path.split('.')
  const holder = keys.slice(0, -1).reduce((above, key) => (above[key] = shallowCopy(above[key])), whole)
  holder[keys.at(-1)!] = value
}

function shallowCopy(value: unknown): JavaObject {
  if (isArray(value)) return value.slice() as unknown as JavaObject
  return Object.assign(Object.create(Object.getPrototypeOf(value)), value)
}

/** As Java would write it: `position.x`, or `v[0]`. */
export function nameOfPath(path: Path): string {
  return path
    .split('.')
    .map((key, at) => (/^\d/.test(key) ? `[${key}]` : `${at > 0 ? '.' : ''}${javaNameOf(key)}`))
    .join('')
}

/** In small letters alone, so that `my_velocity[0]` is `velocityx`. */
export function plainName(path: Path): string {
  return nameOfPath(path)
    .replace(/^(my|m_)(?=\w)|\.(data|coords?)(?=\[)/g, '')
    .replace('[0]', 'x')
    .replace('[1]', 'y')
    .toLowerCase()
    .replace(/[^a-z\d]/g, '')
}
