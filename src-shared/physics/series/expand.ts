/** Builds the orbs' Taylor series for one step, and finds how long they can be trusted. */

import type { Bodies } from '../contact/contact.ts'
import type { ForceSeries } from '../forces/force-law.ts'
import { length } from '../orbs.ts'
import { SERIES_ERROR } from '../tolerances.ts'
import { ORDER, TERMS, type Paths } from './paths.ts'
import type { Support } from './support.ts'

export interface Forces {
  readonly series: readonly ForceSeries[]
  readonly support: Support | undefined
  /** The accelerations at the start, before any support. They are used up as scratch space. */
  readonly ax: Float64Array
  readonly ay: Float64Array
  /** The sizes of all the forces on each orb, per kilogram. */
  readonly strength: Float64Array
  /** The size of the pull that each orb gets as kicks. Its series need not be far truer than those are. */
  readonly kicked: readonly number[]
}

/** The last term may also be this share of the pull that an orb gets as kicks. */
const KICKED_ERROR = 1e-7
/** However often impacts come, a step is planned for at least this share of the time in which the forces change. */
const LEAST_PACE = 1e-3

/**
 * Gives the length of the step, in the paths' units. It is Infinity if every path is a straight line. No step is
 * wanted beyond `longest`, and one beyond `pace` would probably be cut short.
 */
export function expand(bodies: Bodies, paths: Paths, forces: Forces, longest: number, pace: number): number {
  const { count, mass, pinned } = bodies
  const { series, support, ax, ay, strength } = forces
  const untilChange = Math.min(...series.map((force) => force.shortestTime()))
  const natural = Math.min(untilChange, support?.shortestTime(strength) ?? Infinity)
  const isOpenEnded = natural === Infinity || series.some((force) => force.isUnsettled)
  const wanted = isOpenEnded ? doublingTime(bodies, strength) : Math.max(pace, LEAST_PACE * natural)
  const limit = Math.min(untilChange, longest, wanted)
  const unit = Math.min(natural, limit)
  const isCurved = series.some((force) => force.isCurved) || support?.isCurved === true
  paths.begin(bodies, unit < Infinity ? unit : 1, isCurved ? ORDER + 2 : 2)
  paths.outside.fill(0)
  // A term is a size only if the step lasts no more than one unit.
  const negligible = new Float64Array(count)
  for (let i = 0; i < count && limit <= natural; i++) negligible[i] = KICKED_ERROR * forces.kicked[i]
  const mutualOn = (i: number, axis: 'ax' | 'ay'): number =>
    series.reduce((sum, force) => (force.isMutual ? sum + force[axis][i] : sum), 0)
  for (let k = 0; k <= paths.degree - 2; k++) {
    if (k > 0) {
      ax.fill(0)
      ay.fill(0)
      for (const force of series) force.addTerm(k, ax, ay, negligible)
    }
    for (let i = 0; i < count; i++) {
      if (!pinned[i]) continue
      // A pin gives the others the opposite of the pull that it withstands.
      paths.outside[2 * TERMS + k] -= mass[i] * (k === 0 ? mutualOn(i, 'ax') : ax[i])
      paths.outside[3 * TERMS + k] -= mass[i] * (k === 0 ? mutualOn(i, 'ay') : ay[i])
      ax[i] = ay[i] = 0
    }
    support?.addTerm(k, ax, ay, strength)
    paths.integrate(k, ax, ay)
    if (k === 0 && isZero(ax) && isZero(ay) && (!isCurved || (isZero(bodies.vx) && isZero(bodies.vy)))) {
      paths.degree = 2
      return Infinity
    }
    // A step that something else cuts short needs fewer terms.
    if (
      k >= 3 &&
      limit < natural &&
      [k, k - 1].every((l) => allowedError(bodies, paths, forces, l, 1) >= 1)
    ) {
      paths.degree = k + 2
      return 1
    }
  }
  const most = limit / paths.unit
  const span = isCurved ? Math.min(most, trustedSpan(bodies, paths, forces)) : most
  // A parabola is true for ever, but it is not a straight line, so its step needs an end.
  return span < Infinity ? span : doublingTime(bodies, strength) / paths.unit
}

function isZero(values: Float64Array): boolean {
  return values.every((value) => value === 0)
}

/** Where nothing else limits a step, it may double an orb's speed, or take it some way from rest. */
function doublingTime({ count, vx, vy, radius }: Bodies, strength: Float64Array): number {
  let time = Infinity
  for (let i = 0; i < count; i++) {
    const speed = length(vx[i], vy[i])
    const whenPulled = speed / strength[i] + 8 * Math.sqrt(radius[i] / strength[i])
    time = Math.min(time, strength[i] > 0 ? whenPulled : (64 * radius[i]) / speed)
  }
  return time
}

/**
 * How many times larger term k of every acceleration could be, over one unit of time, and still not matter. It stops
 * looking once that is under `least`.
 */
function allowedError(
  { count, pinned }: Bodies,
  paths: Paths,
  { strength, kicked }: Forces,
  k: number,
  least = 0,
): number {
  const scale = (paths.unit * paths.unit) / ((k + 1) * (k + 2))
  let worst = 0
  for (let i = 0; i < count && !(least * worst > scale); i++) {
    const term = length(paths.x[i * TERMS + k + 2], paths.y[i * TERMS + k + 2])
    const allowed = SERIES_ERROR * strength[i] + KICKED_ERROR * kicked[i]
    if (!pinned[i] && term !== 0 && allowed > 0) worst = Math.max(worst, term / allowed)
  }
  return scale / worst
}

/** The span at which the last two terms of some acceleration grow to the error allowed. */
function trustedSpan(bodies: Bodies, paths: Paths, forces: Forces): number {
  let span = Infinity
  for (const k of [ORDER, ORDER - 1]) {
    // The fifteenth root is reached by sixteenth roots, since only square roots round alike everywhere.
    const root = sixteenthRoot(allowedError(bodies, paths, forces, k))
    span = Math.min(span, k === ORDER ? root : root * sixteenthRoot(root))
  }
  return span
}

function sixteenthRoot(value: number): number {
  return Math.sqrt(Math.sqrt(Math.sqrt(Math.sqrt(value))))
}
