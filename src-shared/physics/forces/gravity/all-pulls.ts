import type { Orbs, Pair } from '../../orbs.ts'
import type { Laws } from '../../scene.ts'
import { MOST_FOR_ALL_PAIRS } from '../../tolerances.ts'
import { addPulls, PullSum, type Pulls } from './pulls.ts'
import { treePulls } from './tree-pulls.ts'

/**
 * Every orb's pull on every other, by all pairs or by a tree. A tree needs centres of mass, so no negative masses.
 * The pairs in `except` are left out of the accelerations, but not out of the potential energy.
 */
export function gravityOf(
  orbs: Orbs,
  laws: Laws,
  except: readonly Pair[] = [],
  mostForAllPairs = MOST_FOR_ALL_PAIRS,
): Pulls {
  const { count } = orbs
  if (laws.G !== 0 && count > mostForAllPairs && orbs.mass.every((mass) => mass >= 0))
    return treePulls(orbs, laws, except)
  const sum = new PullSum(orbs, laws)
  if (laws.G !== 0) sum.addPairs(0, count, 0, count)
  const pulls = sum.total()
  addPulls(orbs, laws, except, pulls, -1)
  return pulls
}
