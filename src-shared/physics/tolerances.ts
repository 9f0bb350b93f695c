/**
 * The engine's tolerances. Scenes range from nanometres to the solar system, so each one is a pure
 * number: a share of some length, speed or count that the scene itself supplies.
 */

/**
 * Orbs closer than this share of the smaller radius are touching. Smaller, and a cradle set at an angle
 * stops counting as one; larger, and impacts that only nearly coincide are solved as one.
 */
export const SKIN = 1e-11

/** Rounding blurs a position by about this share of its distance from the origin. It widens the skin. */
export const POSITION_NOISE = 2e-15

/** A closing speed under this share of the speeds around it is rounding, and gets no bounce. */
export const SPEED_NOISE = 1e-12

/** The last term of a Taylor step, as a share of the acceleration. Larger lets orbits drift. */
export const SERIES_ERROR = 1e-15

/** Up to this many free orbs always get the Taylor series, however often they collide. */
export const FEW_ORBS = 24

/** Up to this many get it while impacts are rare, with the pull of every pair. A step costs its square. */
export const SOME_ORBS = 64

/** Up to this many get it if most pairs barely pull on each other, as in a ring round a planet. */
export const MOST_LIGHT_ORBS = 1500

/** Up to this many contacts in an impact are solved directly, at a cost of their cube. More are iterated. */
export const MOST_DIRECT_CONTACTS = 512

/** Up to this many contacts may rest within a Taylor step. */
export const MOST_SERIES_CONTACTS = 200

/** Above this many orbs, gravity is summed with a tree. Below it, all pairs are as quick, and exact. */
export const MOST_FOR_ALL_PAIRS = 500

/** Two cells of the tree pull as wholes when their radii add up to less than this share of their distance. */
export const TREE_OPENING = 0.44

/** A run halts at this size of position or speed, well before a product of them could overflow. */
export const RUNAWAY = 1e100
