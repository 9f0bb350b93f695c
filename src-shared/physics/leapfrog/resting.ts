/** Resting contact among many orbs: once a step, the slow contacts get the impulses that keep them from closing. */

import type { Books } from '../books.ts'
import type { Grid } from '../calendar/grid.ts'
import {
  applyImpulse,
  give,
  measure,
  parting,
  sliding,
  spread,
  wallGap,
  WALLS,
  weightOf,
  type Bodies,
  type Contact,
} from '../contact/contact.ts'
import { solvePushes } from '../contact/pushes.ts'

/** Groups of up to this many contacts are solved directly, to rounding. Larger ones go on from the step before. */
const MOST_DIRECT = 32
/**
 * The sweeps allowed in a step: at least, at most, and shared out among the contacts. The first step has no
 * pushes to go on from, and gets ten times as many.
 */
const [SWEEPS, MOST_SWEEPS, SWEEP_BUDGET] = [30, 500, 40_000]
/** The sweeps stop when no contact closes faster than this share of the slow speed. */
const CONVERGED = 1e-5
/** The share of an overlap that one step takes out. More makes a pile shiver. */
const MENDING = 0.5
const MOST_MENDINGS = 16

export interface Rest extends Contact {
  /** An overlap that the scene began with. It is not mended, since that would add energy. */
  allowance: number
  /** The parting speed before this step's kick. */
  before: number
}

/**
 * Every pair, or orb and wall, whose gap is under `margin`, in order of the first orb. One that is among the
 * `earlier` ones is that very contact, and so keeps its push and its allowance.
 */
export function nearContacts(
  bodies: Bodies,
  grid: Grid | undefined,
  margin: number,
  mayRest: Uint8Array,
  earlier: readonly Rest[],
): Rest[] {
  const { count, x, y, radius, pinned } = bodies
  const rests: Rest[] = []
  let from = 0
  const add = (a: number, b: number): void => {
    while (from < earlier.length && earlier[from].a < a) from++
    let known: Rest | undefined
    for (let k = from; k < earlier.length && earlier[k].a === a; k++)
      if (earlier[k].b === b) known = earlier[k]
    const rest = known ?? { a, b, nx: 0, ny: 0, gap: 0, slow: 0, push: 0, allowance: 0, before: 0 }
    measure(bodies, rest)
    if (rest.allowance > 0) rest.allowance = Math.min(rest.allowance, Math.max(0, -rest.gap))
    rests.push(rest)
  }
  for (let a = 0; a < count; a++) {
    if (!mayRest[a]) continue
    for (let wall = 0; wall < WALLS.length && !pinned[a]; wall++)
      if (wallGap(bodies, a, wall) < margin) add(a, ~wall)
    for (let k = (grid?.look(a) ?? 0) - 1; grid && k >= 0; k--) {
      const b = grid.found[k]
      if (b <= a || !mayRest[b] || (pinned[a] && pinned[b])) continue
      const dx = x[a] - x[b]
      const dy = y[a] - y[b]
      const near = radius[a] + radius[b] + margin
      if (dx * dx + dy * dy < near * near) add(a, b)
    }
  }
  return rests
}

/**
 * Moves overlapping orbs apart, which gives them no speed. Momentum and angular momentum stay as they were.
 * A light orb between heavy ones is mostly passed to and fro, so overlaps deeper than `deep` get more passes.
 */
export function mendOverlaps(bodies: Bodies, rests: readonly Rest[], slop: number, deep: number): void {
  for (let pass = 0; pass < MOST_MENDINGS; pass++) {
    mendOnce(bodies, rests, slop)
    if (!rests.some((rest) => -rest.gap - rest.allowance > deep)) return
  }
}

function mendOnce(bodies: Bodies, rests: readonly Rest[], slop: number): void {
  const { x, y, vx, vy, radius, mobility } = bodies
  let hasMoved = false
  for (const rest of rests) {
    if (hasMoved) measure(bodies, rest)
    const depth = -rest.gap - rest.allowance
    if (depth <= (rest.b < 0 ? 0 : slop)) continue
    const { a, b, nx, ny } = rest
    const shift = b < 0 ? depth : MENDING * depth
    const yields = give(rest, mobility)
    spread(rest, shift / yields, mobility, x, y)
    hasMoved = true
    if (b < 0 || bodies.pinned[a] || bodies.pinned[b]) continue
    // Further apart, the two must slide past each other more slowly to keep their angular momentum.
    const slowing = (sliding(rest, bodies) * shift) / (radius[a] + radius[b] + rest.gap + shift) / yields
    vx[a] += slowing * mobility[a] * ny
    vy[a] -= slowing * mobility[a] * nx
    vx[b] -= slowing * mobility[b] * ny
    vy[b] += slowing * mobility[b] * nx
  }
  if (hasMoved) for (const rest of rests) measure(bodies, rest)
}

/** Gives the impulses that let no gap close by more than it has in the coming step, and books their work as heat. */
export function support(
  bodies: Bodies,
  rests: readonly Rest[],
  { step, slow, isFirst }: { step: number; slow: number; isFirst: boolean },
  books: Books,
): void {
  const { vx, vy, mobility } = bodies
  const rateOf = (rest: Contact): number => parting(rest, vx, vy) + Math.max(0, rest.gap) / step
  const sweeps = Math.max(SWEEPS, Math.min(MOST_SWEEPS, SWEEP_BUDGET / rests.length)) * (isFirst ? 10 : 1)
  const effort = { mostDirect: MOST_DIRECT, sweeps, tolerance: CONVERGED * slow }
  books.work += solvePushes(rests, mobility, rateOf, effort)
  for (const rest of rests) applyImpulse(bodies, rest, rest.push, books)
  for (const rest of rests) {
    books.thermal -= (rest.push * weightOf(rest, bodies) * (rest.before + parting(rest, vx, vy))) / 2
  }
}
