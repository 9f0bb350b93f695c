/** Which corner of the stage a card goes in. Everything here is in the page's pixels. */

export type Corner = 'low-right' | 'high-right' | 'low-left' | 'high-left'

/** In order of preference. */
export const CORNERS: readonly Corner[] = ['low-right', 'high-right', 'low-left', 'high-left']

export interface Box {
  readonly left: number
  readonly right: number
  readonly top: number
  readonly bottom: number
}

export interface Spot {
  readonly x: number
  readonly y: number
  readonly radius: number
  /** How much it matters that this orb is seen. */
  readonly weight: number
}

/** Room round an orb for its name and its readings. */
const CLEARANCE = 40

/** The corner that hides least. A card that is `placed` stays there for as long as it hides no orb. */
export function clearestCorner(
  boxAt: (corner: Corner) => Box,
  spots: readonly Spot[],
  placed?: Corner,
): Corner {
  if (placed && crowding(boxAt(placed), spots, 0) === 0) return placed
  const costs = CORNERS.map((corner) => crowding(boxAt(corner), spots, CLEARANCE))
  return CORNERS[costs.indexOf(Math.min(...costs))]
}

/** The sum of how far the box reaches into each orb's room, as a share of that room. */
function crowding({ left, right, top, bottom }: Box, spots: readonly Spot[], clearance: number): number {
  return spots.reduce((sum, { x, y, radius, weight }) => {
    const gap = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom))
    return sum + weight * Math.max(0, 1 - gap / (radius + clearance))
  }, 0)
}
