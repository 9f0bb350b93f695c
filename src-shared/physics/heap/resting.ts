/** Resting contact in a heap: once a step, the slow contacts get the impulses that keep them from closing. */

import type { Books } from '../books.ts'
import {
  applyImpulse,
  inverseEffectiveMass,
  measure,
  parting,
  sliding,
  smallerRadius,
  spread,
  momentumPerPush,
  type Bodies,
  type Contact,
} from '../contact/contact.ts'
import { solvePushes } from '../contact/pushes.ts'
import type { Pulls } from '../forces/gravity/pulls.ts'
import type { Vector } from '../scene.ts'
import { isSurface } from '../surfaces/surface.ts'
import { SINK } from '../tolerances.ts'

/** Groups of up to this many contacts are solved directly, to rounding. Larger ones go on from the step before. */
const MOST_DIRECT = 32
/**
 * The sweeps allowed in a step: at least, at most, and shared out among the contacts. A group with no
 * pushes to go on from gets ten times as many. With under 25, a pile of 500 does not settle.
 */
const [SWEEPS, MOST_SWEEPS, SWEEP_BUDGET] = [30, 500, 40_000]
/** The sweeps stop when no contact closes faster than this share of the slow speed. */
const CONVERGED = 1e-5
/** The share of an overlap that one step takes out. More makes a pile shiver. */
const MENDING = 0.5
const MOST_MENDINGS = 16
/** Overlaps under this share of a radius are left. Mending every last one keeps a pile from settling. */
const SLOP = 4e-3

export interface Rest extends Contact {
  /** An overlap that the two had before they joined the heap. It is not mended, since that would add energy. */
  allowance: number
  /** The parting speed before this step's kick. */
  before: number
  /** The impulse of friction in the last step, along the normal turned clockwise. */
  friction: number
}

/** What weighs on a heap's orbs. */
export interface Load {
  readonly field: Vector
  readonly pulls: Pick<Pulls, 'ax' | 'ay'> | undefined
  /** For how long it has acted since the time of the velocities that they drift at. */
  readonly lead: number
}

/**
 * Moves overlapping orbs apart, which gives them no speed. Momentum and angular momentum stay as they were. Sinking
 * in ended as heat, so lifting them out again takes that heat back. Orbs that make no heat are left to sink a
 * little, and pay for the lifting out of their own motion.
 * A light orb between heavy ones is mostly passed to and fro, so deep overlaps get more passes.
 */
export function mendOverlaps(
  bodies: Bodies,
  rests: readonly Rest[],
  load: Load,
  isElastic: boolean,
  books: Books,
): void {
  const isDeep = ({ a, b, gap, allowance }: Rest): boolean =>
    -gap - allowance > SINK * smallerRadius(bodies, a, b)
  for (let pass = 0; pass < MOST_MENDINGS; pass++) {
    mendOnce(bodies, rests, load, isElastic, books)
    if (!rests.some((rest) => isDeep(rest) && !isElastic)) break
  }
}

function mendOnce(
  bodies: Bodies,
  rests: readonly Rest[],
  { field, pulls, lead }: Load,
  isElastic: boolean,
  books: Books,
): void {
  const { x, y, inverseMass } = bodies
  let hasMoved = false
  for (const rest of rests) {
    if (hasMoved) measure(bodies, rest)
    const { a, b } = rest
    const depth = -rest.gap - rest.allowance - (isElastic ? SINK * smallerRadius(bodies, a, b) : 0)
    if (depth <= (isSurface(b) ? 0 : SLOP * smallerRadius(bodies, a, b))) continue
    const shift = isSurface(b) ? depth : MENDING * depth
    const inverseReducedMass = inverseEffectiveMass(rest, inverseMass)
    spread(rest, shift / inverseReducedMass, inverseMass, x, y)
    const pressing = pressingAt(rest, bodies, field, pulls)
    const gained = (pressing * shift) / inverseReducedMass - keepAngularMomentum(bodies, rest, shift)
    books.thermal -= isElastic ? payFromMotion(bodies, rest, gained, pressing * lead, books) : gained
    hasMoved = true
  }
  if (hasMoved) for (const rest of rests) measure(bodies, rest)
}

/** Two orbs that have been moved further apart must slide past each other more slowly. Gives the energy that they lose. */
function keepAngularMomentum(bodies: Bodies, contact: Contact, shift: number): number {
  const { vx, vy, radius, inverseMass, pinned } = bodies
  const { a, b, nx, ny, gap } = contact
  if (isSurface(b) || pinned[a] || pinned[b]) return 0
  const inverseReducedMass = inverseEffectiveMass(contact, inverseMass)
  const speed = sliding(contact, bodies)
  const slowing = (speed * shift) / (radius[a] + radius[b] + gap + shift) / inverseReducedMass
  vx[a] += slowing * inverseMass[a] * ny
  vy[a] -= slowing * inverseMass[a] * nx
  vx[b] -= slowing * inverseMass[b] * ny
  vy[b] += slowing * inverseMass[b] * nx
  return slowing * (speed - (slowing * inverseReducedMass) / 2)
}

/**
 * Takes an energy out of two things' motion along their line of centres, and gives what that could not pay. They truly
 * part more slowly than they drift, by `owed`.
 */
function payFromMotion(bodies: Bodies, contact: Contact, energy: number, owed: number, books: Books): number {
  const inverseReducedMass = inverseEffectiveMass(contact, bodies.inverseMass)
  const speed = parting(contact, bodies.vx, bodies.vy) - owed
  const left = speed * speed - 2 * energy * inverseReducedMass
  const slower = (speed < 0 ? -1 : 1) * Math.sqrt(Math.max(0, left))
  applyImpulse(bodies, contact, (slower - speed) / inverseReducedMass, books)
  return Math.max(0, -left) / (2 * inverseReducedMass)
}

/** How fast the field and the pulls would close a contact, with nothing else touching. */
export function pressingAt(
  contact: Contact,
  { pinned }: Bodies,
  field: Vector,
  pulls: Load['pulls'],
): number {
  const { a, b, nx, ny } = contact
  const alongA = field.x * nx + field.y * ny + (pulls ? pulls.ax[a] * nx + pulls.ay[a] * ny : 0)
  if (isSurface(b)) return -alongA
  const alongB = field.x * nx + field.y * ny + (pulls ? pulls.ax[b] * nx + pulls.ay[b] * ny : 0)
  return (pinned[b] ? 0 : alongB) - (pinned[a] ? 0 : alongA)
}

/** How fast a track that bends towards an orb would close on it, as it goes along: v² / r. */
export function bendingAt({ a, b, nx, ny }: Contact, bodies: Bodies): number {
  if (!isSurface(b)) return 0
  const along = bodies.vx[a] * ny - bodies.vy[a] * nx
  return Math.max(0, bodies.surfaces[~b].curvatureAt(bodies, a)) * along * along
}

/**
 * Gives one group's impulses for the coming step, and books their work as heat. A contact that is pushed parts at the
 * restitution times the speed that it closed at (Moreau, 1988), so an elastic heap makes no heat. `uneven` is the
 * closing speed that the kick's second half adds beyond its first, when this step is not as long as the last.
 */
export function support(
  bodies: Bodies,
  rests: readonly Rest[],
  { step, slow, restitution }: { step: number; slow: number; restitution: number },
  uneven: (rest: Rest) => number,
  books: Books,
): void {
  const { vx, vy, inverseMass } = bodies
  if (restitution === 1) for (const rest of rests) rest.before += uneven(rest)
  // Round the inside of a bend an orb drifts along a chord, and so loses no speed.
  const roomAt = (rest: Rest): number => Math.max(0, rest.gap) / step - (bendingAt(rest, bodies) * step) / 2
  const rateOf = (rest: Rest): number =>
    parting(rest, vx, vy) + restitution * rest.before + (1 - restitution) * roomAt(rest)
  const isFirst = rests.every((rest) => rest.push === 0)
  const sweeps = Math.max(SWEEPS, Math.min(MOST_SWEEPS, SWEEP_BUDGET / rests.length)) * (isFirst ? 10 : 1)
  const effort = { mostDirect: MOST_DIRECT, sweeps, tolerance: CONVERGED * slow }
  books.work += solvePushes(rests, inverseMass, rateOf, effort)
  for (const rest of rests) applyImpulse(bodies, rest, rest.push, books)
  for (const rest of rests) {
    books.thermal -= (rest.push * momentumPerPush(rest, bodies) * (rest.before + parting(rest, vx, vy))) / 2
  }
}
