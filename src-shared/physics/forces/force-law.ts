import type { Orbs, Pair } from '../orbs.ts'
import type { Laws, Vector } from '../scene.ts'
import type { Paths } from '../series/paths.ts'

/** What one source does to each kilogram of an orb. */
export interface Acceleration extends Vector {
  /** The orb that it comes from, by its slot, if it comes from one. */
  readonly from?: number
}

/** A force that has a law of its own. One object gives its size and its energy, so diagrams and the ledger cannot disagree. */
export interface ForceLaw {
  /** What it does to an orb now, source by source. It costs no more than one look at each other orb. */
  on(orbs: Orbs, laws: Laws, i: number): Acceleration[]
  potential(orbs: Orbs, laws: Laws): number
  /** The potential energy that would go if this orb did. */
  potentialOf(orbs: Orbs, laws: Laws, i: number): number
  /** The force through one step of an island. `pairs` are the orbs whose pulls the island follows. */
  series(orbs: Orbs, laws: Laws, paths: Paths, pairs: readonly Pair[]): ForceSeries
}

/** A force as a Taylor series in time. */
export interface ForceSeries {
  /** Each orb's acceleration at the start of the step. */
  readonly ax: Float64Array
  readonly ay: Float64Array
  /** For each orb, the sizes of its parts added up. Errors are judged against it. */
  readonly strength: Float64Array
  /** Whether it changes as the orbs move. If nothing does, every path is a parabola. */
  readonly isCurved: boolean
  /** Whether it acts between the orbs. A pin then withstands it, and the ledger books that. */
  readonly isMutual: boolean
  /** Set when it has no size now and may have one at any moment, so that `shortestTime` cannot be trusted. */
  readonly isUnsettled?: boolean
  /** A time in which it changes noticeably. */
  shortestTime(): number
  /** Adds term k, above 0, of every acceleration. The paths are known up to term k + 1. Under `negligible`, an orb's term does not matter. */
  addTerm(k: number, ax: Float64Array, ay: Float64Array, negligible: Float64Array): void
}
