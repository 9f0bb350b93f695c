/** How long until a gap closes, in closed form. Each gives Infinity for never. */

/** A first look for a hit counts an orb as this much wider, which is far more than the skin. */
export const GENEROUS = 1 + 2e-5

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
  if (acceleration === 0) return speed < 0 ? Math.max(0, gap) / -speed : Infinity
  if (gap <= 0 && speed < 0) return 0
  if (speed >= 0 && acceleration > 0) return Infinity
  const discriminant = speed * speed - 2 * acceleration * gap
  if (speed < 0) return discriminant > 0 ? (2 * gap) / (Math.sqrt(discriminant) - speed) : Infinity
  // An orb that is sunk in the line and too slow to get out hits where it turns back.
  return (speed + Math.sqrt(Math.max(0, discriminant))) / -acceleration
}
