import { give, type Contact } from './contact.ts'
import { DirectSolver } from './direct-solver.ts'
import { islandsOf } from './islands.ts'
import { iterate, type Effort } from './iterative-solver.ts'

/**
 * Sets each contact's `push` to the least that stops every one of them closing, and gives the work done.
 * `rateOf` says how fast a contact would open with no pushes.
 */
export function solvePushes(
  contacts: readonly Contact[],
  mobility: Float64Array,
  rateOf: (contact: Contact) => number,
  effort: Effort & { readonly mostDirect: number },
): number {
  let work = 0
  for (const island of islandsOf(contacts, mobility)) {
    const rates = island.map(rateOf)
    work += 20 * island.length
    if (island.length === 1) {
      island[0].push = Math.max(0, -rates[0] / give(island[0], mobility))
    } else if (island.length <= effort.mostDirect) {
      const solver = new DirectSolver(island, mobility, rates)
      island.forEach((contact, c) => (contact.push = solver.pushes[c]))
      work += 200 + solver.work
    } else {
      work += iterate(island, mobility, rates, effort)
    }
  }
  return work
}
