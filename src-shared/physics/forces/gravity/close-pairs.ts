/** Finds the pairs whose pull on each other would change too quickly for a kick once a step. */

import { GONE, length, type Orbs, type Pair } from '../../orbs.ts'
import type { Laws, Vector } from '../../scene.ts'

/** How much a pair's speed past each other counts for, beside their tide. */
const PASSING = 0.25

export interface Search {
  readonly step: number
  /** In a step, a pair that is given kicks may turn through this angle of its orbit. */
  readonly angle: number
  /** The velocity that the orbs share. */
  readonly drift: Vector
  /** Told of each pair, with how many times that angle it would turn through, squared. It says whether to go on. */
  readonly found: (pair: Pair, excess: number) => boolean
}

/** Gives whether the search came to its end. It sweeps from left to right over circles that the orbs cannot leave. */
export function findClosePairs(orbs: Orbs, laws: Laws, search: Search): boolean {
  const { x, y } = orbs
  const { reach, all, strong } = circlesOf(orbs, laws, search)
  const tryPair = (a: number, b: number): boolean => {
    const excess = excessOf(orbs, laws, a, b, search)
    return !(excess > 1) || search.found({ a: Math.min(a, b), b: Math.max(a, b) }, excess)
  }
  // A few strong orbs are quicker tried against every other than sorted among them.
  if (strong.length <= 8) {
    const isNew = (a: number, b: number): boolean => b > a || !strong.includes(b)
    return strong.every((a) => all.every((b) => !isNew(a, b) || tryPair(a, b)))
  }
  const left = new Float64Array(all.length)
  for (let k = 0; k < all.length; k++) left[k] = x[all[k]] - reach[all[k]]
  const order = sortAlong(left, all)
  for (let k = 0; k < order.length; k++) {
    const a = order[k]
    const right = x[a] + reach[a]
    for (let l = k + 1; l < order.length && left[l] < right; l++) {
      const b = order[l]
      if (Math.abs(y[b] - y[a]) < reach[a] + reach[b] && !tryPair(a, b)) return false
    }
  }
  return true
}

/**
 * Sorts the places, lowering each by a hair, and gives their orbs in the new order. Plain numbers are sorted many times as
 * fast as anything else, so each place is rounded to a whole number that carries its orb in its last digits.
 */
function sortAlong(places: Float64Array, orbs: readonly number[]): Int32Array {
  const count = orbs.length
  let [least, most] = [Infinity, -Infinity]
  for (let k = 0; k < count; k++) {
    if (places[k] < least) least = places[k]
    if (places[k] > most) most = places[k]
  }
  const hair = ((most - least) * count) / 1e15 || 1
  for (let k = 0; k < count; k++) places[k] = Math.floor((places[k] - least) / hair) * count + k
  places.sort()
  const order = new Int32Array(count)
  for (let k = 0; k < count; k++) {
    const hairs = Math.floor(places[k] / count)
    order[k] = orbs[places[k] - hairs * count]
    places[k] = least + (hairs - 1) * hair
  }
  return order
}

/**
 * For each orb, a circle that must meet another's for their pair to be too quick in the step, and the orbs that are strong
 * enough for that at all. These only narrow the search, so their rounding cannot change a run.
 */
function circlesOf(
  { count, id, vx, vy, radius, mass }: Orbs,
  { G, softening, contact }: Laws,
  { step, angle, drift }: Search,
): { reach: Float64Array; all: number[]; strong: number[] } {
  const reach = new Float64Array(count)
  const all: number[] = []
  let [fastest, smallest] = [0, contact === 'pass' ? 0 : Infinity]
  for (let i = 0; i < count; i++) {
    if (id[i] === GONE) continue
    all.push(i)
    reach[i] = length(vx[i] - drift.x, vy[i] - drift.y) * step
    fastest = Math.max(fastest, reach[i] / step)
    smallest = Math.min(smallest, radius[i])
  }
  const pace = step / angle
  const strong: number[] = []
  let [rangedMass, range, shortest] = [0, 0, Infinity]
  for (const i of all) {
    // Most orbs of a crowd are like the last.
    if (mass[i] !== rangedMass) {
      const pull = 2 * G * Math.abs((rangedMass = mass[i])) * pace * pace
      // oxlint-disable-next-line no-restricted-properties
      range = 1.01 * Math.max(Math.cbrt(pull), Math.sqrt(Math.sqrt(pull * PASSING * 2 * fastest * pace)))
    }
    reach[i] += range
    shortest = Math.min(shortest, range)
    if (range > length(smallest && smallest + radius[i], softening)) strong.push(i)
  }
  // Two circles have to span only the longer of their two ranges.
  for (const i of all) reach[i] -= shortest / 2
  return { reach, all, strong }
}

/** The tide, G (m₁ + m₂) / d³, is the square of how fast a pair's orbit turns. This takes it where they come closest. */
function excessOf(orbs: Orbs, laws: Laws, a: number, b: number, { step, angle }: Search): number {
  const { x, y, vx, vy, radius, mass, pinned } = orbs
  const dx = x[b] - x[a]
  const dy = y[b] - y[a]
  const dvx = vx[b] - vx[a]
  const dvy = vy[b] - vy[a]
  const speed = length(dvx, dvy)
  if (dx === 0 && dy === 0 && speed === 0) return 0
  const when = speed === 0 ? 0 : Math.max(0, Math.min(step, -(dx * dvx + dy * dvy) / (speed * speed)))
  const touch = laws.contact === 'pass' ? 0 : radius[a] + radius[b]
  const distance = length(Math.max(touch, length(dx + dvx * when, dy + dvy * when)), laws.softening)
  const pulling = (pinned[a] ? 0 : Math.abs(mass[b])) + (pinned[b] ? 0 : Math.abs(mass[a]))
  const tide = (laws.G * pulling) / (distance * distance * distance)
  const pace = step / angle
  return tide * pace * pace * Math.max(1, (PASSING * speed * pace) / distance)
}
