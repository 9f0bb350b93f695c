import type { Books } from '../books.ts'
import type { Vector } from '../scene.ts'
import { isSurface } from '../surfaces/surface.ts'
import { applyImpulse, inverseEffectiveMass, parting, type Bodies, type Contact } from './contact.ts'
import { DirectSolver } from './direct-solver.ts'
import { groupsOf } from './groups.ts'
import { iterate, type Effort } from './iterative-solver.ts'

/** Pushes of up to this many times what their contacts would need alone are too small for rounding to spoil. */
const PLAIN_GEARING = 1000
/** The share by which the energy of larger ones may be out. */
const SOUND = 1e-4

/**
 * Sets each contact's `push` to the least that stops every one of them closing, and gives the work done.
 * `rateOf` says how fast a contact would open with no pushes.
 */
export function solvePushes<Solved extends Contact>(
  contacts: readonly Solved[],
  inverseMass: Float64Array,
  rateOf: (contact: Solved) => number,
  effort: Effort & { readonly mostDirect: number },
): number {
  let work = 0
  for (const group of groupsOf(contacts, inverseMass)) {
    const rates = group.map(rateOf)
    work += 20 * group.length
    if (group.length === 1) {
      group[0].push = Math.max(0, -rates[0] / inverseEffectiveMass(group[0], inverseMass))
      continue
    }
    if (group.length <= effort.mostDirect) {
      const solver = new DirectSolver(group, inverseMass)
      solver.solve(rates)
      work += 200 + solver.work
      group.forEach((contact, c) => (contact.push = solver.pushes[c]))
      if (isSound(group, inverseMass, rates)) continue
      for (const contact of group) contact.push = 0
    }
    work += iterate(group, inverseMass, rates, effort)
  }
  return work
}

/**
 * An almost straight chain between two fixed things can need pushes so large that rounding swamps what they do, and
 * then they could add energy. True pushes do no work against the speeds that they leave, which this checks.
 */
function isSound(contacts: readonly Contact[], inverseMass: Float64Array, rates: readonly number[]): boolean {
  const fastest = rates.reduce((most, rate) => Math.max(most, -rate), 0)
  if (
    contacts.every(
      (contact) => contact.push * inverseEffectiveMass(contact, inverseMass) <= PLAIN_GEARING * fastest,
    )
  )
    return true
  const impulses = new Map<number, Vector>()
  const add = (i: number, x: number, y: number): void => {
    const sum = impulses.get(i) ?? { x: 0, y: 0 }
    impulses.set(i, { x: sum.x + x, y: sum.y + y })
  }
  for (const { a, b, nx, ny, push } of contacts) {
    add(a, push * nx, push * ny)
    if (!isSurface(b)) add(b, -push * nx, -push * ny)
  }
  const given = [...impulses].reduce((sum, [i, { x, y }]) => sum + inverseMass[i] * (x * x + y * y), 0)
  const wanted = contacts.reduce((sum, { push }, c) => sum - push * rates[c], 0)
  return Math.abs(given - wanted) <= SOUND * wanted
}

/** Gives whatever pushes or pulls leave these contacts neither closing nor opening. */
export function keepShut(bodies: Bodies, contacts: readonly Contact[], books: Books): void {
  for (const group of groupsOf(contacts, bodies.inverseMass)) {
    const solver = new DirectSolver(group, bodies.inverseMass)
    solver.holdAll()
    const rates = Float64Array.from(solver.bearing, (c) => parting(group[c], bodies.vx, bodies.vy))
    solver.cancel(rates)
    solver.bearing.forEach((c, k) => applyImpulse(bodies, group[c], rates[k], books))
  }
}
