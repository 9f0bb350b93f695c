/** Which orbs touch now, and when the next ones will, by looking at every pair. */

import { contactOf, skinOf, wallGap, WALLS, type Bodies, type Contact } from '../contact/contact.ts'
import { length } from '../orbs.ts'
import { BELOW, firstPast, squaredGap, timeToClose } from '../polynomial.ts'
import { TERMS, type Paths } from './paths.ts'
import type { Support } from './support.ts'

/**
 * From further than this many times their reach, rounding in d² would hide whether two orbs hit.
 * The step then ends when they have come most of the way, and the next one looks again.
 */
const FAR = 16

const dx = new Float64Array(TERMS)
const dy = new Float64Array(TERMS)
const gap = new Float64Array(2 * TERMS)

export function touchingNow(bodies: Bodies, pairsMeet: boolean, coarseness: number): Contact[] {
  const { count, x, y, radius, pinned } = bodies
  const contacts: Contact[] = []
  for (let a = 0; a < count; a++) {
    if (pinned[a]) continue
    for (let wall = 0; wall < WALLS.length; wall++) {
      if (wallGap(bodies, a, wall) <= skinOf(bodies, a, ~wall, coarseness))
        contacts.push(contactOf(bodies, a, ~wall))
    }
    for (let b = 0; pairsMeet && b < count; b++) {
      const near = 2 * (radius[a] + radius[b])
      if ((b <= a && !pinned[b]) || Math.abs(x[a] - x[b]) > near || Math.abs(y[a] - y[b]) > near) continue
      const apart = length(x[a] - x[b], y[a] - y[b]) - (radius[a] + radius[b])
      if (apart <= skinOf(bodies, a, b, coarseness)) contacts.push(contactOf(bodies, a, b))
    }
  }
  return contacts
}

export interface Search {
  readonly bodies: Bodies
  readonly paths: Paths
  readonly support: Support | undefined
  readonly pairsMeet: boolean
  readonly coarseness: number
}

/** When a gap next closes, in the paths' units, or `until` if none does before. */
export function nextTouch(search: Search, until: number): number {
  const { bodies, paths, pairsMeet } = search
  const { count, x, y, radius, pinned } = bodies
  const reach = radius.map((_, i) => (pinned[i] ? 0 : paths.reach(i, until)))
  let first = until
  for (let a = 0; a < count; a++) {
    if (pinned[a]) continue
    for (let wall = 0; wall < WALLS.length && reach[a] > 0; wall++) {
      if (wallGap(bodies, a, wall) < reach[a]) first = Math.min(first, wallTouch(search, a, wall, first))
    }
    for (let b = 0; pairsMeet && b < count; b++) {
      if ((b <= a && !pinned[b]) || reach[a] + reach[b] === 0) continue
      const near = radius[a] + radius[b] + reach[a] + reach[b]
      if (Math.abs(x[a] - x[b]) > near || Math.abs(y[a] - y[b]) > near) continue
      first = Math.min(first, pairTouch(search, Math.min(a, b), Math.max(a, b), first))
    }
  }
  return first
}

function wallTouch({ bodies, paths, coarseness }: Search, a: number, wall: number, until: number): number {
  const { nx, ny } = WALLS[wall]
  gap[0] = wallGap(bodies, a, wall)
  for (let k = 1; k <= paths.degree; k++) gap[k] = paths.x[a * TERMS + k] * nx + paths.y[a * TERMS + k] * ny
  return timeToClose(gap, paths.degree, skinOf(bodies, a, ~wall, coarseness), until)
}

function pairTouch(
  { bodies, paths, support, coarseness }: Search,
  a: number,
  b: number,
  until: number,
): number {
  const { degree } = paths
  const touch = bodies.radius[a] + bodies.radius[b]
  paths.between(bodies, a, b, dx, dy, degree)
  const distance = length(dx[0], dy[0])
  // The distance is never less than its part along the present line of centres, which is cheaper to bound.
  let closing = 0
  for (let k = degree; k >= 1; k--)
    closing = (closing + Math.max(0, -(dx[k] * dx[0] + dy[k] * dy[0]))) * until
  if (closing <= Math.max(0, distance - touch) * distance || support?.isHeld(a, b)) return Infinity
  if (distance > FAR * touch) {
    squaredGap(dx, dy, degree, (2 * distance) / FAR, gap)
    return firstPast(gap, 2 * degree, 0, BELOW, 0, until)
  }
  squaredGap(dx, dy, degree, touch, gap)
  return timeToClose(gap, 2 * degree, 2 * touch * skinOf(bodies, a, b, coarseness), until)
}
