/** How long until a gap closes, for the three kinds of motion in a uniform field. Each gives Infinity for never. */

import { length } from '../orbs.ts'
import { squaredGap, timeToClose } from '../polynomial.ts'

/**
 * Two orbs with the same acceleration: the second is (dx, dy) from the first, and that changes at (dvx, dvy).
 * An approach no faster than `ignored` does not count.
 */
export function timeToHitOrb(
  dx: number,
  dy: number,
  dvx: number,
  dvy: number,
  reach: number,
  ignored: number,
): number {
  const closing = -(dx * dvx + dy * dvy)
  if (closing <= 0) return Infinity
  const miss = dx * dvy - dy * dvx
  const discriminant = (dvx * dvx + dvy * dvy) * reach * reach - miss * miss
  if (discriminant <= 0) return Infinity
  const squared = dx * dx + dy * dy
  if (squared <= reach * reach) return closing > ignored * Math.sqrt(squared) ? 0 : Infinity
  const root = Math.sqrt(discriminant)
  return root > ignored * reach ? (squared - reach * reach) / (closing + root) : Infinity
}

/** A straight line, `gap` away, that the orb leaves at `speed` and with `acceleration`. */
export function timeToHitLine(gap: number, speed: number, acceleration: number): number {
  if (gap <= 0 && speed < 0) return 0
  if (speed >= 0 && acceleration >= 0) return Infinity
  if (acceleration === 0) return gap / -speed
  const discriminant = speed * speed - 2 * acceleration * gap
  if (speed < 0) return discriminant > 0 ? (2 * gap) / (Math.sqrt(discriminant) - speed) : Infinity
  // An orb that is sunk in the line and too slow to get out hits where it turns back.
  return (speed + Math.sqrt(Math.max(0, discriminant))) / -acceleration
}

const alongX = new Float64Array(3)
const alongY = new Float64Array(3)
const quartic = new Float64Array(5)

/** A falling orb and a pinned one. `motion` is the first's position, velocity and acceleration from the second. */
export function timeToHitPin(
  motion: Readonly<Record<'x' | 'y' | 'vx' | 'vy' | 'ax' | 'ay', number>>,
  reach: number,
  skin: number,
): number {
  const { x, y, vx, vy, ax, ay } = motion
  const [speed, fall] = [length(vx, vy), length(ax, ay)]
  const gone = (speed + Math.sqrt(speed * speed + 2 * fall * (length(x, y) + reach))) / fall
  alongX.set([x, vx * gone, (ax * gone * gone) / 2])
  alongY.set([y, vy * gone, (ay * gone * gone) / 2])
  squaredGap(alongX, alongY, 2, reach, quartic)
  return gone * timeToClose(quartic, 4, 2 * reach * skin, 1)
}
