import { massOf, type Scene } from './scene.ts'
import { RUNAWAY } from './tolerances.ts'

/** Every orb's changing state, one array for each quantity. All arrays have `count` entries. */
export interface Orbs {
  readonly count: number
  /** The orb's place in the scene's list. */
  readonly id: Int32Array
  readonly x: Float64Array
  readonly y: Float64Array
  readonly vx: Float64Array
  readonly vy: Float64Array
  readonly radius: Float64Array
  readonly mass: Float64Array
  readonly pinned: Uint8Array
}

export function orbsOf(scene: Scene): Orbs {
  const { orbs, massRule } = scene
  return {
    count: orbs.length,
    id: Int32Array.from(orbs, (_, index) => index),
    x: Float64Array.from(orbs, (orb) => orb.x),
    y: Float64Array.from(orbs, (orb) => orb.y),
    vx: Float64Array.from(orbs, (orb) => (orb.pinned ? 0 : orb.vx)),
    vy: Float64Array.from(orbs, (orb) => (orb.pinned ? 0 : orb.vy)),
    radius: Float64Array.from(orbs, (orb) => orb.radius),
    mass: Float64Array.from(orbs, (orb) => massOf(orb, massRule)),
    pinned: Uint8Array.from(orbs, (orb) => Number(orb.pinned)),
  }
}

/** The `id` of an orb that has merged into another. It keeps its slot until the orbs are next copied. */
export const GONE = -1

/** A copy that shares nothing with the original, and leaves out the orbs that are gone. */
export function copyOrbs(orbs: Orbs): Orbs {
  const anyGone = orbs.id.includes(GONE)
  const stays = (_: number, i: number): boolean => orbs.id[i] !== GONE
  const copy = (values: Float64Array): Float64Array => (anyGone ? values.filter(stays) : values.slice())
  const id = anyGone ? orbs.id.filter(stays) : orbs.id.slice()
  return {
    count: id.length,
    id,
    x: copy(orbs.x),
    y: copy(orbs.y),
    vx: copy(orbs.vx),
    vy: copy(orbs.vy),
    radius: copy(orbs.radius),
    mass: copy(orbs.mass),
    pinned: anyGone ? orbs.pinned.filter(stays) : orbs.pinned.slice(),
  }
}

export function freeCount(orbs: Orbs): number {
  return orbs.pinned.reduce((count, pinned) => count + 1 - pinned, 0)
}

export function freeMass({ count, id, mass, pinned }: Orbs): number {
  let total = 0
  for (let i = 0; i < count; i++) if (!pinned[i] && id[i] !== GONE) total += mass[i]
  return total
}

export function hasRunAway({ count, x, y, vx, vy }: Orbs): boolean {
  let size = 0
  for (let i = 0; i < count; i++) size += Math.abs(x[i]) + Math.abs(y[i]) + Math.abs(vx[i]) + Math.abs(vy[i])
  return !(size < RUNAWAY)
}

/** The length of a vector. `Math.hypot` may round differently from one platform to the next. */
export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y)
}
