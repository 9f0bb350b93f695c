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

/** Rounding blurs a time by about this share of itself. How far the orbs go in that widens the skin too. */
export const TIME_NOISE = 1e-15

/** In one step of a heap, whatever presses its orbs together may move them by this share of a radius. */
export const FALL = 0.008

/** In a heap, an orb that approaches too slowly to count as an impact may sink in by this share of a radius. */
export const SINK = 0.025

/** A group of up to this many orbs stays on the Taylor series however often they collide. */
export const SMALL_GROUP = 24

/** A machine's steps are dear. One of more than this many loose orbs is made a heap sooner, if it goes on rattling. */
export const FEW_IN_MACHINE = 4

/** Up to this many contacts in an impact are solved directly, at a cost of their cube. More are iterated. */
export const MOST_DIRECT_CONTACTS = 512

/** Up to this many contacts may bear load in one island. More make a heap. */
export const MOST_SERIES_CONTACTS = 200

/** In a group of over this many orbs, gravity is summed with a tree. Below it, all pairs are as quick, and exact. */
export const MOST_FOR_ALL_PAIRS = 500

/** Two cells of the tree pull as wholes when their radii add up to less than this share of their distance. */
export const TREE_OPENING = 0.44

/** An orb can bear another of up to this many times its mass. Beyond that, rounding hides its push. */
export const MOST_MASS_RATIO = 1e11

/** A run halts at this size of position or speed, well before a product of them could overflow. */
export const RUNAWAY = 1e100

/** Two pieces of track join smoothly if their directions differ by less than this many radians, which is about 0.1°. */
export const SMOOTH_JOIN = 2e-3

/** An orb that starts this share of its radius inside a track is lifted out. One that is deeper is refused. */
export const TRACK_OVERLAP = 0.02

/** A rod or a string that misses its span by this share of its length is made to fit. One that is further out is refused. */
export const LINK_MISFIT = 1e-3

/** Orbs that have more contacts than this between them are a heap and not a machine, if a heap can carry them. */
export const MOST_MACHINE_CONTACTS = 48

/** A machine with more rods, taut strings and contacts than this is too slow to follow. Its cost goes as their cube. */
export const MOST_MACHINE_CONSTRAINTS = 300

/** In a scene with apparatus, every pull between two orbs is followed exactly. This many may attract, and as many be charged. */
export const MOST_PULLING_ORBS = 100
