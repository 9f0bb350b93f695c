/**
 * Each pair's pull is either followed exactly, by the Taylor series of an island, or given as kicks. A pair is
 * followed if its pull stands out on one of the two, or is for the moment too quick for kicks.
 */

import type { Books } from '../../books.ts'
import { GONE, length, type Orbs, type Pair } from '../../orbs.ts'
import type { Laws, Vector } from '../../scene.ts'
import { isSurface } from '../../surfaces/surface.ts'
import { SMALL_GROUP } from '../../tolerances.ts'
import { findClosePairs } from './close-pairs.ts'
import { surroundingsOf, type Surroundings } from './standouts.ts'

/** In a step, a pair that is given kicks may turn through this angle. Where contact takes energy anyway, that one. */
const [ANGLE, LOSSY_ANGLE] = [0.02, 0.035]
/** A pair with an orb in a heap cannot be followed. It may be this many times too quick, squared. */
const IN_A_HEAP = 8
/** One close pair may be followed for this many orbs. If there are more, the step is shortened instead. */
const ORBS_FOR_A_PAIR = 16
/** The surroundings are looked at afresh after this many steps. */
const REVIEW_STEPS = 64
/** Impacts are tallied after they have cut short the steps of this many of an island's orbs. */
const TALLY = 256 * SMALL_GROUP
/** An orb that kept its island busy follows no pulls until it has gone this many reviews without an impact. */
const QUIET_REVIEWS = 32

export class Following {
  surroundings: Surroundings
  /** The pairs whose pulls stand out. */
  standing: readonly Pair[] = []
  /** Whether those are all the pairs that pull. */
  isComplete = false
  private stepsSinceReview = 0
  private isStale = true
  private hadHeaps = false
  /** How many more quiet reviews each busy orb has to wait. */
  private readonly busy: Uint8Array
  /** Which orbs were in heaps at the last review. */
  private readonly heaped: Uint8Array
  /** Since the last tally: orbs' steps cut short by impacts, steps that came to their end, and who was hit. */
  private tally = { cutShort: 0, finished: 0, hit: [] as Pair[] }

  constructor(
    private readonly orbs: Orbs,
    private readonly laws: Laws,
  ) {
    this.surroundings = surroundingsOf(orbs, laws)
    this.busy = new Uint8Array(orbs.count)
    this.heaped = new Uint8Array(orbs.count)
  }

  /** Brings `standing` up to date, and says whether it has changed. */
  review(inHeaps: readonly number[], books: Books): boolean {
    const { orbs, busy, heaped } = this
    const hasHeaps = inHeaps.length > 0
    heaped.fill(0)
    for (const i of inHeaps) heaped[i] = 1
    if (++this.stepsSinceReview >= REVIEW_STEPS) {
      this.surroundings = surroundingsOf(orbs, this.laws)
      books.work += 1000 * orbs.count
      for (let i = 0; i < orbs.count; i++) busy[i] = Math.max(0, busy[i] - 1)
      this.stepsSinceReview = 0
      this.isStale = true
    }
    if (!this.isStale && !hasHeaps && !this.hadHeaps) return false
    this.isStale = false
    this.hadHeaps = hasHeaps
    const { firstPuller, pullers, isComplete } = this.surroundings
    const standing: Pair[] = []
    for (let a = 0; a < orbs.count; a++) {
      for (let k = firstPuller[a]; k < firstPuller[a + 1] && this.follows(a); k++) {
        const b = pullers[k]
        const isListed = b < a && this.standsOut(a, b)
        if (!isListed && !heaped[b] && orbs.id[b] !== GONE) standing.push(a < b ? { a, b } : { a: b, b: a })
      }
    }
    this.isComplete = isComplete && !hasHeaps && busy.every((wait) => wait === 0)
    const old = this.standing
    if (
      old.length === standing.length &&
      old.every(({ a, b }, p) => a === standing[p].a && b === standing[p].b)
    )
      return false
    this.standing = standing
    return true
  }

  /** The other pairs that would be too quick for a step this long. There are none to give if the step will not do. */
  closePairs(step: number, drift: Vector): Pair[] | undefined {
    const { orbs, laws, heaped } = this
    const isLossy = laws.contact === 'merge' || (laws.contact === 'bounce' && laws.restitution < 1)
    const pairs: Pair[] = []
    const found = (pair: Pair, excess: number): boolean => {
      const { a, b } = pair
      if (heaped[a] || heaped[b]) return excess <= IN_A_HEAP
      if (this.isStanding(a, b)) return true
      return pairs.push(pair) <= 1 + orbs.count / ORBS_FOR_A_PAIR
    }
    const isDone = findClosePairs(orbs, laws, { step, angle: isLossy ? LOSSY_ANGLE : ANGLE, drift, found })
    return isDone ? pairs.sort((one, other) => one.a - other.a || one.b - other.b) : undefined
  }

  private isStanding(a: number, b: number): boolean {
    return !this.heaped[a] && !this.heaped[b] && (this.standsOut(a, b) || this.standsOut(b, a))
  }

  noteMerge(): void {
    // With no kicks there are no more steps to wait for.
    this.stepsSinceReview += this.isComplete ? REVIEW_STEPS : 1
    this.isStale = true
  }

  noteStep(islandSize: number): void {
    this.tally.finished += islandSize
  }

  /**
   * An impact has cut short the step of an island. A large one that impacts keep busy is better off with kicks, so
   * the orbs round those impacts stop following pulls. Says whether some have.
   */
  noteImpact(pair: Pair, islandSize: number): boolean {
    const { busy, tally } = this
    if (busy[pair.a]) busy[pair.a] = QUIET_REVIEWS
    if (!isSurface(pair.b) && busy[pair.b]) busy[pair.b] = QUIET_REVIEWS
    if (islandSize <= SMALL_GROUP) return false
    tally.hit.push({ a: pair.a, b: isSurface(pair.b) ? pair.a : pair.b })
    tally.cutShort += islandSize
    if (tally.cutShort < TALLY) return false
    this.tally = { cutShort: 0, finished: 0, hit: [] }
    if (16 * tally.cutShort < tally.finished) return false
    for (const hit of tally.hit) this.markBusy(hit)
    return (this.isStale = true)
  }

  /** Marks the lighter of two orbs, and the orbs of its crowd that are not much heavier. */
  private markBusy({ a, b }: Pair): void {
    const { count, x, y, mass } = this.orbs
    const i = Math.abs(mass[a]) < Math.abs(mass[b]) ? a : b
    for (let j = 0; j < count; j++) {
      const isNear = length(x[j] - x[i], y[j] - y[i]) <= this.surroundings.crowd[i]
      if (isNear && Math.abs(mass[j]) <= 100 * Math.abs(mass[i])) this.busy[j] = QUIET_REVIEWS
    }
  }

  private follows(i: number): boolean {
    return !this.busy[i] && !this.heaped[i] && this.orbs.id[i] !== GONE
  }

  private standsOut(puller: number, on: number): boolean {
    const { firstPuller, pullers } = this.surroundings
    for (let k = firstPuller[on]; k < firstPuller[on + 1]; k++)
      if (pullers[k] === puller) return this.follows(on)
    return false
  }
}
