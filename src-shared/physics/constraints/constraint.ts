import type { Contact } from '../contact/contact.ts'

/** Adds a force on a constraint's first orb, and its opposite on the other, to term k of the accelerations. */
export type Exert = (forceX: number, forceY: number) => void

/** Something that holds a distance through one step of an island, with just the force that this takes. */
export interface Constraint {
  /** The two things, and the direction in which it acts at the start of the step. */
  readonly contact: Contact
  /** Its force, as a series. `Support` solves for each term. */
  readonly force: Float64Array
  /** Whether that direction turns as the orbs move. */
  readonly isCurved: boolean
  /** The square of the rate at which it turns or soon could, given the sizes of the forces on each kilogram. */
  squaredRate(strength: Float64Array): number
  /**
   * Exerts the part of term k that comes from the earlier terms of the force turning. Gives what the earlier terms of
   * the motion add to term k + 2 of the distance, which the new term of the force has to cancel.
   */
  biasTerm(k: number, exert: Exert): number
  /** Where it can, takes the last rounding out of the orbs' state, and out of a term of their accelerations. */
  seat(): void
  flatten(ax: Float64Array, ay: Float64Array): void
}
