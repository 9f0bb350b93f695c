import type { Orbs } from '../orbs.ts'
import type { Laws } from '../scene.ts'
import { TERMS, type Paths } from './paths.ts'

// Four series for each pair: the vector between the two, its squared length, and one over its length cubed.
const [DX, DY, SQUARED, CUBED, ROW] = [0, TERMS, 2 * TERMS, 3 * TERMS, 4 * TERMS]
let rows = new Float64Array(0)

/** Mutual gravity through one step, term by term. Each term follows from the terms of the paths before it. */
export class Attraction {
  /** The pairs that get a whole series, as two orbs each. */
  readonly pairs: number[] = []
  /** For each orb, the sizes of all the pulls on it, added up. Errors are judged against it. */
  readonly strength: Float64Array
  /** The acceleration at the start of the step. */
  readonly ax: Float64Array
  readonly ay: Float64Array
  /** Whether some pair has the same centre, and so no pull for now. */
  hasCoincident = false

  /** A pull under the share `faint` of the others on both its orbs is held steady through the step. */
  constructor(
    private readonly orbs: Orbs,
    private readonly laws: Laws,
    private readonly paths: Paths,
    faint: number,
    mostPairs: number,
  ) {
    this.strength = new Float64Array(orbs.count)
    this.ax = new Float64Array(orbs.count)
    this.ay = new Float64Array(orbs.count)
    if (laws.G === 0) return
    this.sumPulls()
    this.choosePairs(faint, mostPairs)
  }

  /** The soonest that a pair could fall together, or fly past, as a first guess at how long a step can be. */
  shortestTime(): number {
    const { vx, vy, mass } = this.orbs
    let fastest = 0
    for (let p = 0; 2 * p < this.pairs.length; p++) {
      const a = this.pairs[2 * p]
      const b = this.pairs[2 * p + 1]
      const dvx = vx[a] - vx[b]
      const dvy = vy[a] - vy[b]
      const falling = this.laws.G * (Math.abs(mass[a]) + Math.abs(mass[b])) * rows[p * ROW + CUBED]
      fastest = Math.max(fastest, falling, (dvx * dvx + dvy * dvy) / rows[p * ROW + SQUARED])
    }
    return 1 / Math.sqrt(fastest)
  }

  /** Adds term k, above 0, of every acceleration. */
  addTerm(k: number, ax: Float64Array, ay: Float64Array): void {
    const { pairs, paths } = this
    const { mass } = this.orbs
    const table = rows
    for (let p = 0, row = 0; p < pairs.length; p += 2, row += ROW) {
      const a = pairs[p]
      const b = pairs[p + 1]
      table[row + DX + k] = paths.x[b * TERMS + k] - paths.x[a * TERMS + k]
      table[row + DY + k] = paths.y[b * TERMS + k] - paths.y[a * TERMS + k]
      let squared = 0
      for (let l = 0; l <= k; l++) {
        squared +=
          table[row + DX + l] * table[row + DX + k - l] + table[row + DY + l] * table[row + DY + k - l]
      }
      table[row + SQUARED + k] = squared
      // If w = s^(−3/2), then s w′ = −(3/2) s′ w. Matching powers of time gives each term of w.
      let cubed = 0
      let pullX = 0
      let pullY = 0
      for (let l = 1; l <= k; l++) {
        const earlier = table[row + CUBED + k - l]
        cubed -= (k + l / 2) * table[row + SQUARED + l] * earlier
        pullX += earlier * table[row + DX + l]
        pullY += earlier * table[row + DY + l]
      }
      cubed /= k * table[row + SQUARED]
      table[row + CUBED + k] = cubed
      pullX = this.laws.G * (pullX + cubed * table[row + DX])
      pullY = this.laws.G * (pullY + cubed * table[row + DY])
      ax[a] += mass[b] * pullX
      ay[a] += mass[b] * pullY
      ax[b] -= mass[a] * pullX
      ay[b] -= mass[a] * pullY
    }
  }

  private sumPulls(): void {
    const { count, x, y, mass, pinned } = this.orbs
    const { carryX, carryY } = this.paths
    const { G, softening } = this.laws
    const { ax, ay, strength } = this
    for (let a = 0; a < count; a++) {
      for (let b = a + 1; b < count; b++) {
        if ((pinned[a] && pinned[b]) || (mass[a] === 0 && mass[b] === 0)) continue
        const dx = x[b] - x[a] + (carryX[b] - carryX[a])
        const dy = y[b] - y[a] + (carryY[b] - carryY[a])
        const squared = dx * dx + dy * dy + softening * softening
        if (squared === 0) {
          this.hasCoincident = true
          continue
        }
        const pull = G / squared
        const perMetre = pull / Math.sqrt(squared)
        strength[a] += pull * Math.abs(mass[b])
        strength[b] += pull * Math.abs(mass[a])
        ax[a] += mass[b] * perMetre * dx
        ay[a] += mass[b] * perMetre * dy
        ax[b] -= mass[a] * perMetre * dx
        ay[b] -= mass[a] * perMetre * dy
      }
    }
  }

  /** Stops at one more than `mostPairs`, which tells the caller that there are too many. */
  private choosePairs(faint: number, mostPairs: number): void {
    const { count, x, y, mass, pinned } = this.orbs
    const { carryX, carryY } = this.paths
    const { G, softening } = this.laws
    const { pairs, strength } = this
    if (rows.length <= mostPairs * ROW) rows = new Float64Array((mostPairs + 1) * ROW)
    for (let a = 0; a < count; a++) {
      for (let b = a + 1; b < count; b++) {
        const dx = x[b] - x[a] + (carryX[b] - carryX[a])
        const dy = y[b] - y[a] + (carryY[b] - carryY[a])
        const squared = dx * dx + dy * dy + softening * softening
        const mattersToA = !pinned[a] && G * Math.abs(mass[b]) > faint * strength[a] * squared
        const mattersToB = !pinned[b] && G * Math.abs(mass[a]) > faint * strength[b] * squared
        if (squared === 0 || !(mattersToA || mattersToB)) continue
        const row = (pairs.length / 2) * ROW
        rows[row + DX] = dx
        rows[row + DY] = dy
        rows[row + SQUARED] = squared
        rows[row + CUBED] = 1 / (squared * Math.sqrt(squared))
        if (pairs.push(a, b) > 2 * mostPairs) return
      }
    }
  }
}
