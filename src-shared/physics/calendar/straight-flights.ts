/**
 * Looking ahead in a gas, where every orb goes in a straight line and bounces. It finds just what `Flights` would, in
 * one pass and with none of the sums for a field, which is quicker.
 */

import { length } from '../orbs.ts'
import { POSITION_NOISE } from '../tolerances.ts'
import type { Flights } from './flights.ts'
import { NOBODY, type Grid } from './grid.ts'
import type { Queue } from './queue.ts'
import { CHANGES, EXIT, HIT_TIME, NOTES, PARTNER_CHANGES, RADIUS, ROW, SINCE, VX, VY, X, Y } from './rows.ts'
import { GENEROUS, timeToHitOrb } from './time-to-hit.ts'

export class StraightFlights {
  constructor(
    private readonly flights: Flights,
    private readonly grid: Grid,
    private readonly queue: Queue,
    private readonly notes: Int32Array,
    private readonly ignored: Float64Array,
  ) {}

  suits(i: number): boolean {
    return !this.flights.isMixed && !this.grid.isLoose[i]
  }

  /** As `Calendar.lookAhead`. Gives how many neighbours it looked at. */
  lookAhead(i: number, towards: number, justLeft: number): number {
    const { flights, grid, notes, ignored } = this
    const { rows, now } = flights
    const { found, next } = grid
    if (flights.isNearWall(i, 1.1 * grid.size)) flights.foreseeWalls(i)
    let count = grid.findFirsts(i, towards)
    const own = i * ROW
    const x = rows[own + X]
    const y = rows[own + Y]
    const vx = rows[own + VX]
    const vy = rows[own + VY]
    const radius = rows[own + RADIUS]
    const widened = radius + 2 * POSITION_NOISE * (Math.abs(x) + Math.abs(y))
    let first = rows[own + HIT_TIME]
    let partner = i
    for (let k = 0; k < count; k++) {
      const j = found[k]
      const follower = next[j]
      found[count] = follower
      count += +(follower !== NOBODY)
      const row = j * ROW
      const lag = now - rows[row + SINCE]
      const otherVx = rows[row + VX]
      const otherVy = rows[row + VY]
      const otherRadius = rows[row + RADIUS]
      const dx = rows[row + X] + otherVx * lag - x
      const dy = rows[row + Y] + otherVy * lag - y
      const dvx = otherVx - vx
      const dvy = otherVy - vy
      const near = GENEROUS * (widened + otherRadius)
      const clearance = (1 - 1e-12) * (dx * dx + dy * dy) - near * near
      const closing = -(dx * dvx + dy * dvy)
      const isOnCourse = +(closing * Math.abs(closing) > (dvx * dvx + dvy * dvy) * clearance)
      // One `if` and not four, since the processor would often guess each of them wrong.
      if (((isOnCourse | +(clearance <= 0)) & +(j !== i) & +(j !== justLeft)) === 0) continue
      const reach = radius + otherRadius
      if (clearance <= 0 && length(dx, dy) - reach <= flights.skin(i, j)) flights.isCrowded = true
      const time = now + timeToHitOrb(dx, dy, dvx, dvy, reach, Math.min(ignored[i], ignored[j]))
      if (!(time < first)) continue
      first = time
      partner = j
    }
    if (partner !== i) {
      flights.setHit(i, first, partner)
      notes[i * NOTES + PARTNER_CHANGES] = notes[partner * NOTES + CHANGES]
    }

    const sideX = +(vx > 0)
    const sideY = 2 + +(vy > 0)
    const leavesX = vx === 0 ? Infinity : now + Math.max(0, (grid.edge(i, sideX) - x) / vx)
    const leavesY = vy === 0 ? Infinity : now + Math.max(0, (grid.edge(i, sideY) - y) / vy)
    notes[i * NOTES + EXIT] = sideX + +(leavesY < leavesX) * (sideY - sideX)
    this.queue.set(i, Math.min(first, leavesX, leavesY))
    return count
  }
}
