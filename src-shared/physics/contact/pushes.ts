import type { Books } from '../books.ts'
import { applyImpulse, give, parting, type Bodies, type Contact } from './contact.ts'
import { DirectSolver } from './direct-solver.ts'
import { groupsOf } from './groups.ts'
import { iterate, type Effort } from './iterative-solver.ts'

/**
 * Sets each contact's `push` to the least that stops every one of them closing, and gives the work done.
 * `rateOf` says how fast a contact would open with no pushes.
 */
export function solvePushes<Solved extends Contact>(
  contacts: readonly Solved[],
  mobility: Float64Array,
  rateOf: (contact: Solved) => number,
  effort: Effort & { readonly mostDirect: number },
): number {
  let work = 0
  for (const group of groupsOf(contacts, mobility)) {
    const rates = group.map(rateOf)
    work += 20 * group.length
    if (group.length === 1) {
      group[0].push = Math.max(0, -rates[0] / give(group[0], mobility))
    } else if (group.length <= effort.mostDirect) {
      const solver = new DirectSolver(group, mobility)
      solver.solve(rates)
      group.forEach((contact, c) => (contact.push = solver.pushes[c]))
      work += 200 + solver.work
    } else {
      work += iterate(group, mobility, rates, effort)
    }
  }
  return work
}

/** Gives whatever pushes or pulls leave these contacts neither closing nor opening. */
export function keepShut(bodies: Bodies, contacts: readonly Contact[], books: Books): void {
  for (const group of groupsOf(contacts, bodies.mobility)) {
    const solver = new DirectSolver(group, bodies.mobility)
    solver.holdAll()
    const rates = Float64Array.from(solver.bearing, (c) => parting(group[c], bodies.vx, bodies.vy))
    solver.cancel(rates)
    solver.bearing.forEach((c, k) => applyImpulse(bodies, group[c], rates[k], books))
  }
}
