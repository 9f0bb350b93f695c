import type { Orbs, Pair } from '../../orbs.ts'
import type { Laws } from '../../scene.ts'
import { TERMS, type Paths } from '../../series/paths.ts'
import type { ForceSeries } from '../force-law.ts'

// Four series for each pair: the vector between the two, its squared length, and one over its length cubed.
const DX = 0
const DY = TERMS
const SQUARED = 2 * TERMS
const CUBED = 3 * TERMS
const ROW = 4 * TERMS
let rows = new Float64Array(0)

/** Mutual gravity through one step, term by term. Each term follows from the terms of the paths before it. */
export class GravitySeries implements ForceSeries {
  readonly isMutual = true
  /** The pairs that pull, as two orbs each. */
  private readonly pairs: number[] = []
  /** Those that still need more terms, and for how many terms in a row each has been negligible. */
  private readonly live: number[] = []
  private readonly faintTerms: number[] = []
  readonly strength: Float64Array
  readonly ax: Float64Array
  readonly ay: Float64Array
  /** Whether some pair has the same centre, and so no pull for now. */
  isUnsettled = false

  constructor(
    private readonly orbs: Orbs,
    private readonly laws: Laws,
    private readonly paths: Paths,
    pairs: readonly Pair[],
  ) {
    this.strength = new Float64Array(orbs.count)
    this.ax = new Float64Array(orbs.count)
    this.ay = new Float64Array(orbs.count)
    if (rows.length < pairs.length * ROW) rows = new Float64Array(2 * pairs.length * ROW)
    for (const pair of pairs) this.begin(pair)
  }

  get isCurved(): boolean {
    return this.pairs.length > 0
  }

  /** Half of the time in which a pair could fall together or fly past: a faint pull that is about to grow would not show in the last terms. */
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
    return 1 / Math.sqrt(fastest) / 2
  }

  /** A pair is left out of the later terms once two in a row have been negligible. So far stars cost less than near ones. */
  addTerm(k: number, ax: Float64Array, ay: Float64Array, negligible: Float64Array): void {
    const { pairs, paths, live, faintTerms } = this
    const { mass } = this.orbs
    const table = rows
    let kept = 0
    for (let n = 0; n < live.length; n++) {
      const p = live[n]
      const row = p * ROW
      const a = pairs[2 * p]
      const b = pairs[2 * p + 1]
      table[row + DX + k] = paths.x[b * TERMS + k] - paths.x[a * TERMS + k]
      table[row + DY + k] = paths.y[b * TERMS + k] - paths.y[a * TERMS + k]
      // Each product but the middle one comes twice.
      let squared = 0
      let low = row
      let high = row + k
      for (; low < high; low++, high--)
        squared += table[low + DX] * table[high + DX] + table[low + DY] * table[high + DY]
      squared *= 2
      if (low === high) squared += table[low + DX] * table[low + DX] + table[low + DY] * table[low + DY]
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
      const size = Math.abs(pullX) + Math.abs(pullY)
      const isFaint = size * Math.abs(mass[b]) < negligible[a] && size * Math.abs(mass[a]) < negligible[b]
      faintTerms[p] = isFaint ? faintTerms[p] + 1 : 0
      if (faintTerms[p] < 2 || k < 3) live[kept++] = p
    }
    live.length = kept
  }

  /** Works out term 0 of a pair's pull. */
  private begin({ a, b }: Pair): void {
    const { x, y, mass } = this.orbs
    const carry = this.paths.carries
    const { G, softening } = this.laws
    const { ax, ay, strength, pairs } = this
    const dx = x[b] - x[a] + (carry.x[b] - carry.x[a])
    const dy = y[b] - y[a] + (carry.y[b] - carry.y[a])
    const squared = dx * dx + dy * dy + softening * softening
    if (squared === 0) return void (this.isUnsettled = true)
    const pull = G / squared
    const perMetre = pull / Math.sqrt(squared)
    strength[a] += pull * Math.abs(mass[b])
    strength[b] += pull * Math.abs(mass[a])
    ax[a] += mass[b] * perMetre * dx
    ay[a] += mass[b] * perMetre * dy
    ax[b] -= mass[a] * perMetre * dx
    ay[b] -= mass[a] * perMetre * dy
    const row = (pairs.length / 2) * ROW
    rows[row + DX] = dx
    rows[row + DY] = dy
    rows[row + SQUARED] = squared
    rows[row + CUBED] = 1 / (squared * Math.sqrt(squared))
    this.live.push(pairs.length / 2)
    this.faintTerms.push(0)
    pairs.push(a, b)
  }
}
