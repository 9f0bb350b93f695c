/** Newton's law of gravitation. `series.ts` has it as a Taylor series, and `pulls.ts` and the tree sum it quickly for a crowd. */

import { GONE, type Orbs } from '../../orbs.ts'
import type { Laws } from '../../scene.ts'
import type { Acceleration, ForceLaw } from '../force-law.ts'
import { gravityOf } from './all-pulls.ts'
import { pullOf, squaredDistance } from './newton.ts'
import { GravitySeries } from './series.ts'

/** Up to this many orbs the potential energy is summed over all pairs, with no tree error. */
const MOST_SUMMED_EXACTLY = 5000
/** Among more orbs than this, one orb's pulls are given as their sum. */
const MOST_NAMED = 200

function on(orbs: Orbs, laws: Laws, i: number): Acceleration[] {
  const named: Acceleration[] = []
  const sum = { x: 0, y: 0 }
  for (let j = 0; laws.G !== 0 && j < orbs.count; j++) {
    if (j === i) continue
    const pull = pullOf(orbs, laws, i, j)
    sum.x += pull.x
    sum.y += pull.y
    if (orbs.count <= MOST_NAMED) named.push({ ...pull, from: j })
  }
  return laws.G === 0 || orbs.count <= MOST_NAMED ? named : [sum]
}

function potentialOf(orbs: Orbs, laws: Laws, i: number): number {
  let depth = 0
  for (let j = 0; laws.G !== 0 && j < orbs.count; j++) {
    const squared = j === i || orbs.id[j] === GONE ? 0 : squaredDistance(orbs, laws, i, j)
    if (squared > 0) depth += orbs.mass[j] / Math.sqrt(squared)
  }
  return -orbs.mass[i] * (laws.G * depth)
}

/** Its potential energy is zero at infinite distance. */
export const gravity: ForceLaw = {
  on,
  potential: (orbs, laws) => (laws.G === 0 ? 0 : gravityOf(orbs, laws, [], MOST_SUMMED_EXACTLY).potential),
  potentialOf,
  series: (orbs, laws, paths, pairs) => new GravitySeries(orbs, laws, paths, pairs),
}
