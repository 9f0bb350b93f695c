import { length, type Orbs } from '../orbs.ts'

/** A heap is still when no orb is faster than this share of its slow speed. */
const STILL = 1e-3
/** It has to stay so for this many steps, and end them no faster than it began. */
const STILL_STEPS = 30

/** Notices when the orbs of the heaps have come to rest. */
export class Stillness {
  private steps = 0
  private firstShare = 0

  isReached({ vx, vy }: Orbs, members: readonly number[], slow: Float64Array): boolean {
    let share = 0
    for (let m = 0; m < members.length && share <= STILL; m++)
      share = Math.max(share, length(vx[members[m]], vy[members[m]]) / slow[members[m]])
    this.steps = share < STILL ? this.steps + 1 : 0
    if (this.steps === 1) this.firstShare = share
    if (this.steps < STILL_STEPS) return false
    this.steps = 0
    // An orb that is tipping off its perch gains speed. Rounding alone does not.
    return share <= Math.max(this.firstShare, 1e-6 * STILL)
  }
}
