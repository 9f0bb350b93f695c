import type { Vector } from './scene.ts'

/** What a run has kept and lost, at one time. */
export interface Ledger {
  readonly energy: {
    readonly kinetic: number
    readonly potential: number
    /** What inelastic contact has taken, summed contact by contact. */
    readonly thermal: number
    /** What changes of the laws have put in. */
    readonly added: number
    /** Kinetic + potential + thermal, less what the run began with and was given. Ideally zero. */
    readonly error: number
  }
  readonly momentum: Vector
  /** About the origin, anticlockwise. */
  readonly angularMomentum: number
  /** The momentum given so far by things outside the system. */
  readonly impulse: { readonly walls: Vector; readonly pins: Vector; readonly field: Vector }
}
