import type { Orbs } from '../orbs.ts'
import type { Laws } from '../scene.ts'
import { MOST_FOR_ALL_PAIRS } from '../tolerances.ts'
import { Pulls } from './pulls.ts'
import { addTreePulls } from './tree-pulls.ts'

/** Every orb's pull on every other, by all pairs or by a tree. A tree needs centres of mass, so no negative masses. */
export function gravityOf(
  orbs: Orbs,
  laws: Laws,
  mostTide = Infinity,
  mostForAllPairs = MOST_FOR_ALL_PAIRS,
): Pulls {
  const pulls = new Pulls(orbs.count, laws, mostTide)
  if (laws.G === 0) return pulls
  if (orbs.count > mostForAllPairs && orbs.mass.every((mass) => mass >= 0)) addTreePulls(orbs, pulls)
  else for (let i = 0; i < orbs.count; i++) pulls.addRow(orbs, i, i + 1, orbs.count)
  return pulls
}
