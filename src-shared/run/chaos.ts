/** Tells whether a run's digits depend on its rounding, by running a twin that starts a hair away. */

import type { Scene } from '../physics/scene.ts'
import type { Frame } from './frame.ts'
import { Run } from './run.ts'

/** About what another order of arithmetic changes, in some thousands of steps. */
const NUDGE = 1e-14
/** The assignments print five digits. */
const NOTICED = 1e-6

export function isChaotic(scene: Scene, { time, x, y }: Frame): boolean {
  const nudged = (value: number, turn: number): number => value * (1 + NUDGE * Math.cos(turn * turn))
  const orbs = scene.orbs.map((orb, i) => ({ ...orb, x: nudged(orb.x, 2 * i), y: nudged(orb.y, 2 * i + 1) }))
  const twin = new Run({ ...scene, orbs })
  twin.seek(time)
  const other = twin.frame()
  const size = scene.orbs.reduce((most, orb) => Math.max(most, Math.hypot(orb.x, orb.y)), 0)
  return scene.orbs.some(
    (_, i) =>
      Math.hypot(other.x[i] - x[i], other.y[i] - y[i]) > NOTICED * Math.max(size, Math.hypot(x[i], y[i])),
  )
}
