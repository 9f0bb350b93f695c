import type { Orbs, Pair } from '../../orbs.ts'
import type { Laws } from '../../scene.ts'

/** Closer than this, squared, two centres are one point and do not pull. It keeps 1 / d³ finite. */
const SAME_POINT = 1e-140

// One row of numbers for each orb, side by side, since the sum reads them all together.
const X = 0
const Y = 1
/** G times the mass. */
const PULL = 2
const AX = 3
const AY = 4
const ROW = 5

export interface Pulls {
  /** Each orb's acceleration. A pinned orb's is what it would have if it were let go. */
  readonly ax: Float64Array
  readonly ay: Float64Array
  readonly potential: number
  readonly work: number
}

/** Sums Newton's law of gravitation, one pair at a time. */
export class PullSum {
  /** G times the potential energy. */
  potential = 0
  work = 0
  private readonly rows: Float64Array

  /** The sum's slots hold the orbs named by `order`, or else all of them as they are. */
  constructor(
    { count, x, y, mass }: Orbs,
    private readonly laws: Pick<Laws, 'G' | 'softening'>,
    private readonly order?: Int32Array,
  ) {
    const rows = (this.rows = new Float64Array(count * ROW))
    for (let slot = 0; slot < count; slot++) {
      const i = order ? order[slot] : slot
      rows[slot * ROW + X] = x[i]
      rows[slot * ROW + Y] = y[i]
      rows[slot * ROW + PULL] = laws.G * mass[i]
    }
  }

  /** Adds the pulls between each slot of one range and each later slot of another. A range leaves out its end. */
  addPairs(from: number, to: number, otherFrom: number, otherTo: number): void {
    const { rows } = this
    const softened = this.laws.softening * this.laws.softening
    const end = otherTo * ROW
    let potential = 0
    for (let own = from * ROW; own < to * ROW; own += ROW) {
      const x = rows[own + X]
      const y = rows[own + Y]
      const ownPull = rows[own + PULL]
      let ax = 0
      let ay = 0
      let depth = 0
      for (let row = Math.max(otherFrom * ROW, own + ROW); row < end; row += ROW) {
        const dx = rows[row + X] - x
        const dy = rows[row + Y] - y
        const pull = rows[row + PULL]
        const squared = dx * dx + dy * dy + softened
        if (squared < SAME_POINT) continue
        // The Java that is made from a scene has these very sums in this order, and must agree to the last digit.
        const nearness = 1 / Math.sqrt(squared)
        const strength = nearness * nearness * nearness
        ax += strength * pull * dx
        ay += strength * pull * dy
        rows[row + AX] -= strength * ownPull * dx
        rows[row + AY] -= strength * ownPull * dy
        depth += pull * nearness
      }
      rows[own + AX] += ax
      rows[own + AY] += ay
      potential -= ownPull * depth
    }
    this.potential += potential
    this.work += ((to - from) * (otherTo - otherFrom)) / 2
  }

  accelerate(slot: number, ax: number, ay: number): void {
    this.rows[slot * ROW + AX] += ax
    this.rows[slot * ROW + AY] += ay
  }

  total(): Pulls {
    const { rows, order, laws, work } = this
    const count = rows.length / ROW
    const [ax, ay] = [new Float64Array(count), new Float64Array(count)]
    for (let slot = 0; slot < count; slot++) {
      const i = order ? order[slot] : slot
      ax[i] = rows[slot * ROW + AX]
      ay[i] = rows[slot * ROW + AY]
    }
    return { ax, ay, potential: laws.G === 0 ? 0 : this.potential / laws.G, work }
  }
}

/** Adds the pull within each of these pairs to the two orbs' accelerations, or with `sign` −1 takes it away. */
export function addPulls(
  { x, y, mass }: Orbs,
  { G, softening }: Pick<Laws, 'G' | 'softening'>,
  pairs: readonly Pair[],
  { ax, ay }: Pick<Pulls, 'ax' | 'ay'>,
  sign: 1 | -1,
): void {
  for (const { a, b } of pairs) {
    const dx = x[b] - x[a]
    const dy = y[b] - y[a]
    const squared = dx * dx + dy * dy + softening * softening
    if (squared < SAME_POINT) continue
    const nearness = 1 / Math.sqrt(squared)
    const strength = sign * nearness * nearness * nearness
    ax[a] += strength * (G * mass[b]) * dx
    ay[a] += strength * (G * mass[b]) * dy
    ax[b] -= strength * (G * mass[a]) * dx
    ay[b] -= strength * (G * mass[a]) * dy
  }
}
