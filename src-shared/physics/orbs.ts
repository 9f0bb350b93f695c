import { massOf, type Scene } from './scene.ts'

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
