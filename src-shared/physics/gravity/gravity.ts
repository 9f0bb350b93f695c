import type { Orbs } from '../orbs.ts'
import type { Laws } from '../scene.ts'
import { MOST_FOR_ALL_PAIRS } from '../tolerances.ts'
import { NO_TIDES, PullSum, type Pulls } from './pulls.ts'
import { treePulls } from './tree-pulls.ts'

/** Every orb's pull on every other, by all pairs or by a tree. A tree needs centres of mass, so no negative masses. */
export function gravityOf(
  orbs: Orbs,
  laws: Laws,
  tides = NO_TIDES,
  mostForAllPairs = MOST_FOR_ALL_PAIRS,
): Pulls {
  const { count } = orbs
  if (laws.G !== 0 && count > mostForAllPairs && orbs.mass.every((mass) => mass >= 0))
    return treePulls(orbs, laws, tides)
  const sum = new PullSum(orbs, laws, tides)
  if (laws.G !== 0) sum.addPairs(0, count, 0, count)
  return sum.total()
}
