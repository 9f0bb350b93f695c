/**
 * Ends a sketch whose memory runs away, before the browser ends the whole page. No browser tells a worker how much it
 * holds, so allocations are counted, and a loop that has made much adds up all that it can still reach.
 */

import { Fault } from './faults.ts'

const MB = 2 ** 20
export const MOST_MEGABYTES = 512
const LEAST_BETWEEN_CHECKS = 64 * MB
const SLOT_BYTES = 8
const OBJECT_BYTES = 48

function outOfMemory(): Fault {
  return new Fault('OutOfMemoryError', `the sketch is using more than ${MOST_MEGABYTES} MB`)
}

export class Memory {
  /** Bytes, ever. A fraction from the start keeps the engine from changing the field's kind later. */
  allocated = 0.5
  /** The static fields of every class. */
  statics: readonly object[] = []

  #lastLeft = { made: 0, at: 0 }

  /** Call before making something of this size in one piece. */
  reserve(bytes: number): void {
    if (bytes > MOST_MEGABYTES * MB) throw outOfMemory()
    this.allocated += bytes
  }

  /** A method that calls itself is returning, and began when the count was `due` less the usual gap. Its callers check less and less often. */
  leave(due: number, roots: readonly unknown[]): void {
    const made = this.allocated - due + LEAST_BETWEEN_CHECKS
    if (made < 1.9 * this.#lastLeft.made && this.allocated < this.#lastLeft.at + LEAST_BETWEEN_CHECKS) return
    this.#lastLeft = { made, at: this.allocated }
    this.check(roots)
  }

  nextCheck(): number {
    return this.allocated + LEAST_BETWEEN_CHECKS
  }

  /** Gives the count at which to check again: when half the room may have gone, or later if much is held and a check is slow. */
  check(roots: readonly unknown[]): number {
    const seen = new Set<unknown>()
    const waiting: object[] = [[...roots, ...this.statics]]
    let bytes = 0
    for (let object = waiting.pop(); object; object = waiting.pop()) {
      const values: readonly unknown[] = ArrayBuffer.isView(object)
        ? []
        : Array.isArray(object)
          ? object
          : Object.values(object)
      bytes += OBJECT_BYTES + (ArrayBuffer.isView(object) ? object.byteLength : SLOT_BYTES * values.length)
      if (bytes > MOST_MEGABYTES * MB) throw outOfMemory()
      for (const value of values) {
        if (typeof value === 'string') {
          // Reading a letter makes the engine join the pieces of a string, which take far more room apart.
          if (!Number.isNaN(value.charCodeAt(0))) bytes += 16 + 2 * value.length
        } else if (typeof value === 'object' && value !== null && seen.size < seen.add(value).size) {
          waiting.push(value)
        }
        if (bytes + OBJECT_BYTES * waiting.length > MOST_MEGABYTES * MB) throw outOfMemory()
      }
    }
    return this.allocated + Math.max((MOST_MEGABYTES * MB - bytes) / 2, 1.5 * bytes)
  }
}
