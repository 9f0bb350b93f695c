import { contactOf, type Contact } from '../contact/contact.ts'
import { GONE, type Pair } from '../orbs.ts'
import { isSurface } from '../surfaces/surface.ts'
import type { Loosened, State } from './state.ts'

/** Each orb's place, from 1, among those being gathered. It is all zeros between calls. */
let places = new Int32Array(0)

/**
 * Every orb that is joined to the loosened ones, or to the two of a hit, by touching or by an island, and their contacts.
 * It ends those islands. The hit's contact comes first. A pin or an orb of a heap passes nothing on.
 */
export function gather(
  state: State,
  loosened: Loosened,
  hit?: Pair,
): { orbs: number[]; contacts: Contact[] } {
  const { bodies, calendar, islands } = state
  if (places.length < bodies.count) places = new Int32Array(bodies.count)
  const orbs: number[] = []
  const take = (i: number): void => {
    if (i >= 0 && bodies.id[i] !== GONE) places[i] ||= orbs.push(i)
  }
  const endsChain = (i: number): boolean => bodies.pinned[i] === 1 || state.isHeaped(i)
  const touching: Pair[] = hit ? [hit] : []
  for (const { a, b } of [...touching, ...loosened.pairs]) {
    take(a)
    take(b)
  }
  for (let [m, taken] = [0, 0]; ; m++) {
    for (; taken < loosened.orbs.length; taken++)
      if (!state.isHeaped(loosened.orbs[taken])) take(loosened.orbs[taken])
    if (m === orbs.length) break
    const i = orbs[m]
    state.loosen(islands.of(i), loosened)
    calendar.bringUp(i)
    for (const j of endsChain(i) ? [] : calendar.touching(i)) {
      take(j)
      const isHit = (i === hit?.a && j === hit.b) || (j === hit?.a && i === hit.b)
      if (!isHit && (isSurface(j) || places[j] > m || endsChain(j))) touching.push({ a: i, b: j })
    }
  }
  for (const i of orbs) places[i] = 0
  return { orbs, contacts: touching.map(({ a, b }) => contactOf(bodies, a, b)) }
}
