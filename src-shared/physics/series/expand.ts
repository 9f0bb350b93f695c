/** Builds the orbs' Taylor series for one step, and finds how long they can be trusted. */

import type { Bodies } from '../contact/contact.ts'
import { length } from '../orbs.ts'
import { SERIES_ERROR } from '../tolerances.ts'
import type { Attraction } from './attraction.ts'
import { ORDER, TERMS, type Paths } from './paths.ts'
import type { Support } from './support.ts'

export interface Forces {
  readonly attraction: Attraction
  readonly support: Support | undefined
  /** The accelerations at the start, before any support. They are used up as scratch space. */
  readonly ax: Float64Array
  readonly ay: Float64Array
  /** The sizes of all the forces on each orb, per kilogram. */
  readonly strength: Float64Array
}

/** Gives the length of the step, in the paths' units. It is Infinity when nothing will ever move. */
export function expand(bodies: Bodies, paths: Paths, forces: Forces, longest: number): number {
  const { count, mass, pinned } = bodies
  const { attraction, support, ax, ay, strength } = forces
  // Half of the time to a close pass: a faint pull that is about to grow would not show in the last terms.
  const untilPass = attraction.shortestTime() / 2
  const unit = Math.min(untilPass, support?.shortestTime(strength) ?? Infinity, longest)
  const isCurved = attraction.pairs.length > 0 || support?.isCurved === true
  paths.begin(bodies, unit < Infinity ? unit : 1, isCurved ? ORDER + 2 : 2)
  paths.outside.fill(0)
  for (let k = 0; k <= paths.degree - 2; k++) {
    if (k > 0) attraction.addTerm(k, ax.fill(0), ay.fill(0))
    for (let i = 0; i < count; i++) {
      if (!pinned[i]) continue
      // A pin gives the others the opposite of the pull that it withstands.
      paths.outside[2 * TERMS + k] -= mass[i] * (k === 0 ? attraction.ax[i] : ax[i])
      paths.outside[3 * TERMS + k] -= mass[i] * (k === 0 ? attraction.ay[i] : ay[i])
      ax[i] = ay[i] = 0
    }
    support?.addTerm(k, ax, ay, strength)
    paths.integrate(k, ax, ay)
    if (k === 0 && isStill(bodies, ax, ay)) {
      paths.degree = 2
      return Infinity
    }
  }
  const most = Math.min(untilPass, longest) / paths.unit
  return isCurved ? Math.min(most, trustedSpan(bodies, paths, strength)) : most
}

function isStill({ vx, vy }: Bodies, ax: Float64Array, ay: Float64Array): boolean {
  return vx.every((_, i) => vx[i] === 0 && vy[i] === 0 && ax[i] === 0 && ay[i] === 0)
}

/** The span at which the last two terms of some acceleration grow to the error allowed. */
function trustedSpan({ count, pinned }: Bodies, paths: Paths, strength: Float64Array): number {
  let span = Infinity
  for (const k of [ORDER, ORDER - 1]) {
    let worst = 0
    for (let i = 0; i < count; i++) {
      const term = length(paths.x[i * TERMS + k + 2], paths.y[i * TERMS + k + 2])
      if (!pinned[i] && term !== 0 && strength[i] > 0) worst = Math.max(worst, term / strength[i])
    }
    const allowed = (SERIES_ERROR * paths.unit * paths.unit) / ((k + 1) * (k + 2) * worst)
    // The fifteenth root is reached by sixteenth roots, since only square roots round alike everywhere.
    const root = sixteenthRoot(allowed)
    span = Math.min(span, k === ORDER ? root : root * sixteenthRoot(root))
  }
  return span
}

function sixteenthRoot(value: number): number {
  return Math.sqrt(Math.sqrt(Math.sqrt(Math.sqrt(value))))
}
