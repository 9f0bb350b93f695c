/** Looking ahead for orbs on curves, and for neighbours that accelerate differently from each other. */

import { contactOf, skinOf, type Bodies } from '../contact/contact.ts'
import { length } from '../orbs.ts'
import type { Laws, Vector } from '../scene.ts'
import { isSurface } from '../surfaces/surface.ts'
import { Curve, shareToLeave, shareToMeet, shareToWall } from './curves.ts'
import { CURVED, FALLING, type Flights } from './flights.ts'
import type { Grid } from './grid.ts'
import { timeToHitLine } from './time-to-hit.ts'
import type { TrackFlights } from './track-flights.ts'

/** In place of a partner: the orb hits nothing before its curve ends. */
export const PATH_ENDS = -0x4000_0000

/** Whoever knows the curves. */
export interface Guide {
  /** The time up to which an orb's curve is known. */
  endOf(i: number): number
  /** Its speed and its acceleration stay under these until then. */
  topSpeedOf(i: number): number
  topAccelerationOf(i: number): number
  /** Writes its state at a time into the bodies. */
  bringUp(i: number, time: number): void
  trace(i: number, from: number, duration: number, curve: Curve): void
  /** Whether two orbs, or an orb and a surface, are held at their distance, so that they need no watching. */
  areHeld(a: number, b: number): boolean
}

const NO_FIELD = { x: 0, y: 0 }
const own = new Curve()
const other = new Curve()

export class CurvedFlights {
  /** The time at which each orb on a curve was last brought up. */
  private readonly written: Float64Array

  constructor(
    private readonly bodies: Bodies,
    private readonly laws: Laws,
    private readonly flights: Flights,
    private readonly guide: Guide,
    private readonly tracks: TrackFlights | undefined,
  ) {
    this.written = new Float64Array(bodies.count).fill(-1)
  }

  bringUp(i: number): void {
    const { flights } = this
    if (flights.shapeOf(i) !== CURVED) return flights.write(this.bodies, i, i + 1, flights.now)
    if (this.written[i] !== flights.now) this.guide.bringUp(i, flights.now)
    this.written[i] = flights.now
  }

  /** Whether a hit that has fallen due was only a time to look again. */
  isEarly(i: number, partner: number, calendar: { skin(a: number, b: number): number }): boolean {
    const { flights } = this
    if (
      flights.shapeOf(i) !== CURVED &&
      (isSurface(partner)
        ? ~partner < this.bodies.walls.length
        : flights.shapeOf(i) === flights.shapeOf(partner))
    )
      return false
    this.bringUp(i)
    if (!isSurface(partner)) this.bringUp(partner)
    return contactOf(this.bodies, i, partner).gap > 4 * calendar.skin(i, partner)
  }

  foreseeWalls(i: number): void {
    const { flights, bodies, guide } = this
    const end = guide.endOf(i)
    const duration = end - flights.now
    flights.setHit(i, end, PATH_ENDS)
    if (!this.tracks && !bodies.walls.some(({ exists }) => exists)) return
    guide.trace(i, flights.now, duration, own)
    for (let wall = 0, first = 1; wall < bodies.walls.length; wall++) {
      const share = bodies.walls[wall].exists ? shareToWall(bodies, i, own, wall, first) : Infinity
      if (!(share < first)) continue
      first = share
      flights.setHit(i, flights.now + share * duration, ~wall)
    }
    this.tracks?.look(i, own, guide.topSpeedOf(i) * duration, duration, (surface) =>
      guide.areHeld(i, surface),
    )
  }

  /** Looks for an earlier hit among `flights.unlike`, which it empties. Gives the work done. */
  foreseeUnlike(i: number, horizon: number): number {
    const { flights, bodies, guide } = this
    const { x, y, radius } = bodies
    const { now, unlike } = flights
    let work = 10 * unlike.length
    let traced = -1
    this.bringUp(i)
    for (const j of unlike) {
      if (j === i) continue
      this.bringUp(j)
      const gap = length(x[i] - x[j], y[i] - y[j]) - (radius[i] + radius[j])
      if (gap <= skinOf(bodies, i, j)) {
        flights.isCrowded = true
        if (this.laws.contact === 'merge') flights.setHit(i, now, j)
        if (guide.areHeld(i, j)) continue
      }
      const wanted =
        Math.min(flights.hitTime(i), horizon, flights.shapeOf(j) === CURVED ? guide.endOf(j) : Infinity) - now
      const duration = this.timeInRange(i, j, gap, wanted)
      if (!(duration > 0)) continue
      if (traced !== duration) this.trace(i, (traced = duration), own)
      this.trace(j, duration, other)
      const time = now + duration * shareToMeet(bodies, [i, j], own, other, 1)
      if (time < flights.hitTime(i)) flights.setHit(i, time, j)
      work += 10 * (own.degree + other.degree)
    }
    unlike.length = 0
    return work
  }

  /** As `Flights.timeToLeave`. */
  timeToLeave(i: number, grid: Grid, until: number): number {
    const { flights, guide, bodies } = this
    const duration = until - flights.now
    let first = 1
    for (let side = 0, isTraced = false; side < 4 && duration > 0; side++) {
      const place = side < 2 ? bodies.x[i] : bodies.y[i]
      if (Math.abs(place - grid.edge(i, side)) > guide.topSpeedOf(i) * duration) continue
      if (!isTraced) guide.trace(i, flights.now, duration, own)
      isTraced = true
      const share = shareToLeave(grid, i, own, side, first)
      if (share < first) [first, flights.exit] = [share, side]
    }
    return first < 1 ? flights.now + first * duration : until
  }

  /** Every neighbour of an orb on a curve accelerates differently from it. */
  setAside(found: Int32Array, count: number): void {
    for (let k = 0; k < count; k++) this.flights.unlike.push(found[k])
  }

  /** How much of the time `wanted` needs a close look, for two orbs that are `gap` apart. It is 0 if they plainly miss. */
  private timeInRange(i: number, j: number, gap: number, wanted: number): number {
    const { x, y, vx, vy, radius } = this.bodies
    const { flights } = this
    const [dx, dy, dvx, dvy] = [x[i] - x[j], y[i] - y[j], vx[i] - vx[j], vy[i] - vy[j]]
    const distance = length(dx, dy)
    const opening = (dvx * dx + dvy * dy) / distance
    if (flights.shapeOf(i) === CURVED || flights.shapeOf(j) === CURVED) {
      const bending = ((this.topAccelerationOf(i) + this.topAccelerationOf(j)) * wanted) / 2
      const closing = Math.min(this.topSpeedOf(i, wanted) + this.topSpeedOf(j, wanted), bending - opening)
      return gap > Math.max(0, closing) * wanted ? 0 : wanted
    }
    // One falls and the other does not.
    const { field } = this.laws
    const sign = flights.shapeOf(i) === FALLING ? 1 : -1
    if (timeToHitLine(gap, opening, (sign * (field.x * dx + field.y * dy)) / distance) > wanted) return 0
    const [speed, fall] = [length(dvx, dvy), length(field.x, field.y)]
    const gone = (speed + Math.sqrt(speed * speed + 2 * fall * (distance + radius[i] + radius[j]))) / fall
    return Math.min(wanted, gone)
  }

  private topSpeedOf(i: number, duration: number): number {
    if (this.flights.shapeOf(i) === CURVED) return this.guide.topSpeedOf(i)
    const { x, y } = this.accelerationOf(i)
    return length(this.bodies.vx[i], this.bodies.vy[i]) + length(x, y) * duration
  }

  private topAccelerationOf(i: number): number {
    if (this.flights.shapeOf(i) === CURVED) return this.guide.topAccelerationOf(i)
    const { x, y } = this.accelerationOf(i)
    return length(x, y)
  }

  private trace(i: number, duration: number, curve: Curve): void {
    if (this.flights.shapeOf(i) === CURVED) this.guide.trace(i, this.flights.now, duration, curve)
    else curve.setParabola(this.bodies, i, this.accelerationOf(i), duration)
  }

  private accelerationOf(i: number): Vector {
    return this.flights.shapeOf(i) === FALLING ? this.laws.field : NO_FIELD
  }
}
