/** What is known of an orb lies side by side in rows, since fetching it from memory costs more than the sums on it. */

// Its flight.
export const X = 0
export const Y = 1
export const VX = 2
export const VY = 3
/** The time at which the orb had that position and velocity. */
export const SINCE = 4
export const RADIUS = 5
export const INVERSE_MASS = 6
export const HIT_TIME = 7
export const ROW = 8

// The calendar's notes on it.
/** How many times its path has changed, and how many its partner's had when their hit was foreseen. */
export const CHANGES = 0
export const PARTNER_CHANGES = 1
/** The side by which it will leave its cell, and how many cells it has crossed. */
export const EXIT = 2
export const CROSSINGS = 3
export const NOTES = 4
