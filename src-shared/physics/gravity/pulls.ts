import type { Orbs } from '../orbs.ts'
import type { Laws } from '../scene.ts'

/** Closer than this, squared, two centres are one point and do not pull. It keeps 1 / d³ finite. */
const SAME_POINT = 1e-140

/** Sums Newton's law of gravitation, one pair at a time. */
export class Pulls {
  /** Each orb's acceleration. A pinned orb's is what it would have if it were let go. */
  readonly ax: Float64Array
  readonly ay: Float64Array
  /** For each orb, the largest G (m₁ + m₂) / d³ with another: the square of how fast their orbit turns. */
  readonly tide: Float64Array
  potential = 0
  work = 0

  /** No pair pulls with a tide above `mostTide`. A stepper sets it where its step would fling the pair apart. */
  constructor(
    count: number,
    readonly laws: Pick<Laws, 'G' | 'softening'>,
    readonly mostTide = Infinity,
  ) {
    this.ax = new Float64Array(count)
    this.ay = new Float64Array(count)
    this.tide = new Float64Array(count)
  }

  /** Adds the pulls between orb `i` and each orb from `from` up to, but not including, `to`. */
  addRow({ x, y, mass }: Pick<Orbs, 'x' | 'y' | 'mass'>, i: number, from: number, to: number): void {
    const { ax, ay, tide, mostTide } = this
    const { G, softening } = this.laws
    const [ownX, ownY, ownMass] = [x[i], y[i], mass[i]]
    let sumX = 0
    let sumY = 0
    let potential = 0
    let ownTide = tide[i]
    for (let j = from; j < to; j++) {
      const dx = x[j] - ownX
      const dy = y[j] - ownY
      const squared = dx * dx + dy * dy + softening * softening
      if (squared < SAME_POINT) continue
      const nearness = 1 / Math.sqrt(squared)
      let strength = G * nearness * nearness * nearness
      const pairTide = strength * (Math.abs(ownMass) + Math.abs(mass[j]))
      if (pairTide > ownTide) ownTide = pairTide
      if (pairTide > tide[j]) tide[j] = pairTide
      if (pairTide > mostTide) strength *= mostTide / pairTide
      sumX += strength * mass[j] * dx
      sumY += strength * mass[j] * dy
      ax[j] -= strength * ownMass * dx
      ay[j] -= strength * ownMass * dy
      potential += mass[j] * nearness
    }
    ax[i] += sumX
    ay[i] += sumY
    tide[i] = ownTide
    this.potential -= G * ownMass * potential
    this.work += to - from
  }
}
