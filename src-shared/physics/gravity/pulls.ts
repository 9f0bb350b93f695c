import type { Orbs } from '../orbs.ts'
import type { Laws } from '../scene.ts'

/** Closer than this, squared, two centres are one point and do not pull. It keeps 1 / d³ finite. */
const SAME_POINT = 1e-140

// One row of numbers for each orb, side by side, since the sum reads them all together.
const X = 0
const Y = 1
/** G times the mass. */
const PULL = 2
const AX = 3
const AY = 4
const TIDE = 5
const ROW = 6

/** A pair's tide is G (m₁ + m₂) / d³: the square of how fast their orbit turns. */
export interface Tides {
  /** Weaker tides than this are of no interest, and read as this. */
  readonly least: number
  /** No pair pulls with a stronger tide. A stepper sets it where its step would fling the pair apart. */
  readonly most: number
}

export const NO_TIDES: Tides = { least: Number.MAX_VALUE, most: Infinity }

export interface Pulls {
  /** Each orb's acceleration. A pinned orb's is what it would have if it were let go. */
  readonly ax: Float64Array
  readonly ay: Float64Array
  /** Each orb's strongest tide with another. */
  readonly tide: Float64Array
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
    private readonly tides: Tides,
    private readonly order?: Int32Array,
  ) {
    const rows = (this.rows = new Float64Array(count * ROW))
    for (let slot = 0; slot < count; slot++) {
      const i = order ? order[slot] : slot
      rows[slot * ROW + X] = x[i]
      rows[slot * ROW + Y] = y[i]
      rows[slot * ROW + PULL] = laws.G * mass[i]
      rows[slot * ROW + TIDE] = tides.least
    }
  }

  /** Adds the pulls between each slot of one range and each later slot of another. A range leaves out its end. */
  addPairs(from: number, to: number, otherFrom: number, otherTo: number): void {
    const { rows } = this
    const least = +this.tides.least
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
        const nearness = 1 / Math.sqrt(squared)
        let strength = nearness * nearness * nearness
        const tide = strength * (Math.abs(ownPull) + Math.abs(pull))
        if (!(tide <= least)) {
          if (squared < SAME_POINT) continue
          if (tide > rows[own + TIDE]) rows[own + TIDE] = tide
          if (tide > rows[row + TIDE]) rows[row + TIDE] = tide
          if (tide > this.tides.most) strength *= this.tides.most / tide
        }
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
    const [ax, ay, tide] = [new Float64Array(count), new Float64Array(count), new Float64Array(count)]
    for (let slot = 0; slot < count; slot++) {
      const i = order ? order[slot] : slot
      ax[i] = rows[slot * ROW + AX]
      ay[i] = rows[slot * ROW + AY]
      tide[i] = rows[slot * ROW + TIDE]
    }
    return { ax, ay, tide, potential: laws.G === 0 ? 0 : this.potential / laws.G, work }
  }
}
