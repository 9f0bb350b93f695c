import type { Orbs } from '../orbs.ts'
import type { Vector, Walls } from '../scene.ts'

/** One orb's path, as polynomials in time. */
export interface PathSeries {
  readonly x: Float64Array
  readonly y: Float64Array
  readonly degree: number
}

/** Something fixed that orbs bounce off and rest on. */
export interface Surface {
  /** What an impact or a force calls it. */
  readonly name: keyof Walls
  /** False for a side that is open. */
  readonly exists: boolean
  /** The distance to an orb's edge. It is negative where they overlap. */
  gapTo(orbs: Orbs, i: number): number
  /** The unit normal, towards the orb. */
  normalAt(orbs: Orbs, i: number): Vector
  /** Writes the gap along a path as a polynomial, and gives its degree. */
  gapSeries(path: PathSeries, radius: number, gap: Float64Array): number
  /** Puts an orb exactly against it. */
  seat(orbs: Orbs, i: number): void
  /** Takes the part along the normal out of entry i of a vector, with no rounding left over. */
  flatten(x: Float64Array, y: Float64Array, i: number): void
}

/** The other side of a contact is an orb's slot, or `~s` for surface s. */
export function isSurface(other: number): boolean {
  return other < 0
}
