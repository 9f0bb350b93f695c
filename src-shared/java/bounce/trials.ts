/** The meetings that "Check my bounce" tries. Each is scaled to the student's own orbs. */

import { closingOf, distanceOf, normalOf, overlapOf, reachOf, type Pair, type Vector } from './pair.ts'

export interface Trial {
  readonly id:
    | 'headOn'
    | 'glancing'
    | 'overtaking'
    | 'fromBehind'
    | 'atRest'
    | 'swapped'
    | 'parting'
    | 'apart'
    | 'sameCentre'
  readonly kind: 'approaching' | 'parting' | 'apart' | 'coincident'
  /** The line of centres, in degrees. */
  readonly angle: number
  /** Each orb's velocity along that line and across it, in units of the trial's speed. */
  readonly velocities: readonly [Vector, Vector]
  /** Whether the orbs change roles in the call. */
  readonly isSwapped?: true
}

/** The size of a trial, in the program's own units. */
export interface Scale {
  readonly radii: readonly [number, number]
  readonly overlap: number
  readonly speed: number
  /** How far a velocity of 1 moves an orb in a frame. */
  readonly step: number
  /** A gap that a method may leave between the two, to be sure that they are clear. */
  readonly clearance: number
}

// prettier-ignore
export const TRIALS: readonly Trial[] = [
  { id: 'headOn', kind: 'approaching', angle: 0, velocities: [[0.7, 0], [-0.3, 0]] },
  { id: 'glancing', kind: 'approaching', angle: 50, velocities: [[0.7, -0.83], [0, 0]] },
  { id: 'overtaking', kind: 'approaching', angle: 90, velocities: [[1, 0], [0.45, 0]] },
  { id: 'fromBehind', kind: 'approaching', angle: 150, velocities: [[-0.35, 0.1], [-1, 0]] },
  { id: 'atRest', kind: 'approaching', angle: 300, velocities: [[0, 0], [-0.8, 0.3]] },
  { id: 'swapped', kind: 'approaching', angle: 25, velocities: [[0.4, 0.3], [-0.5, 0.15]], isSwapped: true },
  { id: 'parting', kind: 'parting', angle: 20, velocities: [[0.2, 0], [0.9, 0]] },
  { id: 'apart', kind: 'apart', angle: 45, velocities: [[0.14, 0], [-0.06, 0]] },
  { id: 'sameCentre', kind: 'coincident', angle: 0, velocities: [[0, 0], [0, 0]] },
]

/** How far apart the centres are in "Not touching", as a multiple of the distance at which they touch. Their boxes overlap. */
const APART = 1.3

/** For a pair that has sunk almost to each other's centres, and is moving too slowly to get past them in a frame. */
export function sunkScale(scale: Scale): Scale {
  return { ...scale, overlap: 0.9 * (scale.radii[0] + scale.radii[1]), speed: scale.speed / 4 }
}

export function pairFor({ kind, angle, velocities }: Trial, scale: Scale, [x, y]: Vector): Pair {
  const reach = scale.radii[0] + scale.radii[1]
  const distance = kind === 'coincident' ? 0 : kind === 'apart' ? APART * reach : reach - scale.overlap
  const [nx, ny] = directionOf(angle)
  const [a, b] = velocities.map(([along, across], i) => ({
    x: x + (i - 0.5) * distance * nx,
    y: y + (i - 0.5) * distance * ny,
    vx: scale.speed * (along * nx - across * ny),
    vy: scale.speed * (along * ny + across * nx),
    radius: scale.radii[i],
  }))
  return [a, b]
}

/** Exact on the axes, where a method that divides by dx meets a zero. */
function directionOf(degrees: number): Vector {
  const radians = (degrees * Math.PI) / 180
  return degrees === 90 ? [0, 1] : [Math.cos(radians), Math.sin(radians)]
}

/** Whether a pair is still the trial's after the program has moved it on a frame. */
export function isStill({ kind, angle }: Trial, pair: Pair, { overlap, speed, clearance }: Scale): boolean {
  if (kind === 'coincident') return distanceOf(pair) === 0
  if (kind === 'apart') return distanceOf(pair) > (APART - 0.1) * reachOf(pair)
  const [[nx, ny], [mx, my]] = [normalOf(pair), directionOf(angle)]
  const isTouching = overlapOf(pair) > -clearance && overlapOf(pair) < 2 * overlap + clearance
  const closing = (kind === 'parting' ? -1 : 1) * closingOf(pair)
  return isTouching && nx * mx + ny * my > 0.9 && closing > speed / 4
}
