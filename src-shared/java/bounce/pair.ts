/** Two discs, and the measures of their meeting. */

export interface Disc {
  readonly x: number
  readonly y: number
  readonly vx: number
  readonly vy: number
  readonly radius: number
}

export type Pair = readonly [Disc, Disc]
export type Vector = readonly [number, number]

export const distanceOf = ([a, b]: Pair): number => Math.hypot(b.x - a.x, b.y - a.y)
export const reachOf = ([a, b]: Pair): number => a.radius + b.radius
export const overlapOf = (pair: Pair): number => reachOf(pair) - distanceOf(pair)
export const relativeSpeedOf = ([a, b]: Pair): number => Math.hypot(b.vx - a.vx, b.vy - a.vy)

/** The line of centres, from the first to the second. */
export function normalOf(pair: Pair): Vector {
  const [[a, b], distance] = [pair, distanceOf(pair)]
  return distance > 0 ? [(b.x - a.x) / distance, (b.y - a.y) / distance] : [1, 0]
}

/** How fast they approach along a line. */
export function closingOf(pair: Pair, [nx, ny] = normalOf(pair)): number {
  const [a, b] = pair
  return (a.vx - b.vx) * nx + (a.vy - b.vy) * ny
}

/** Each disc's change of velocity. */
export function kicksOf(before: Pair, after: Pair): [Vector, Vector] {
  const kick = (i: number): Vector => [after[i].vx - before[i].vx, after[i].vy - before[i].vy]
  return [kick(0), kick(1)]
}

/** How long ago an overlapping pair that is approaching first touched. */
export function timeSinceTouch(pair: Pair): number {
  const [speed, distance] = [relativeSpeedOf(pair), distanceOf(pair)]
  const along = closingOf(pair) * distance
  return (Math.sqrt(along ** 2 + speed ** 2 * (reachOf(pair) ** 2 - distance ** 2)) - along) / speed ** 2
}

export function movedOn([a, b]: Pair, time: number): Pair {
  const moved = (disc: Disc): Disc => ({ ...disc, x: disc.x + disc.vx * time, y: disc.y + disc.vy * time })
  return [moved(a), moved(b)]
}

/** The exact bounce. `share` is the second disc's share of the mass, by which the first gives way. */
export function bounced(pair: Pair, share: number, restitution: number): Pair {
  const [nx, ny] = normalOf(pair)
  const overlap = overlapOf(pair)
  if (overlap < -1e-6 * reachOf(pair)) return pair
  const change = (1 + restitution) * Math.max(0, closingOf(pair))
  const pushed = (disc: Disc, part: number): Disc => ({
    x: disc.x + part * overlap * nx,
    y: disc.y + part * overlap * ny,
    vx: disc.vx + part * change * nx,
    vy: disc.vy + part * change * ny,
    radius: disc.radius,
  })
  return [pushed(pair[0], -share), pushed(pair[1], 1 - share)]
}
