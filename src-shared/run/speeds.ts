/** How speeds are spread among a gas's orbs, and how Maxwell's law says that they end up. */

import type { Scene } from '../physics/scene.ts'
import type { Frame } from './frame.ts'

export interface SpeedSpread {
  /** How many free orbs there are in each band of speed, from zero up. The last band holds all faster ones too. */
  readonly counts: readonly number[]
  /** How many a band centred on a speed holds once the gas has settled. */
  readonly expected: (speed: number) => number
}

export function speedSpread(frame: Frame, scene: Scene, bandWidth: number, bands: number): SpeedSpread {
  const counts = Array.from({ length: bands }, () => 0)
  const ofMass = new Map<number, number>()
  let [free, kinetic] = [0, 0]
  for (let i = 0; i < frame.count; i++) {
    if (scene.orbs[frame.id[i]]?.pinned) continue
    const speed = Math.hypot(frame.vx[i], frame.vy[i])
    // Orbs that start at one speed, on the edge of a band, must not be split between two by rounding.
    counts[Math.min(bands - 1, Math.floor(speed / bandWidth + 1e-6))]++
    ofMass.set(frame.mass[i], (ofMass.get(frame.mass[i]) ?? 0) + 1)
    kinetic += (frame.mass[i] * speed * speed) / 2
    free++
  }
  // In two dimensions the mean kinetic energy is kT, and the share of orbs near a speed v is (mv/kT) exp(−mv²/2kT).
  const kT = kinetic / free
  const expected = (v: number): number => {
    let density = 0
    for (const [mass, count] of ofMass)
      density += ((count * mass * v) / kT) * Math.exp((-mass * v * v) / (2 * kT))
    return density * bandWidth
  }
  return { counts, expected }
}
