/** Gives orbs their next paths: free flight, an island or a heap, by what each group of them is doing now. */

import { CURVED, STRAIGHT } from '../calendar/flights.ts'
import type { Contact } from '../contact/contact.ts'
import { groupsOf } from '../contact/groups.ts'
import type { Pair } from '../orbs.ts'
import { skipClosePass } from '../forces/gravity/close-pass.ts'
import { isSurface } from '../surfaces/surface.ts'
import { collide, type Rattler } from './collide.ts'
import { freeMotionOf } from './free-motion.ts'
import { gather } from './gather.ts'
import { mergeAll } from './merging.ts'
import { calm, stallersAmong } from './rattling.ts'
import { settleMachines } from './settle-machines.ts'
import { loose, type Loosened, type State } from './state.ts'

/** An approach with less than this share of the time so far left to go is over. */
const INSTANT = 1e-10

/** Takes in all that touches the loosened orbs, or the two of a hit, resolves any impact, and starts them on their paths. */
export function settle(state: State, loosened: Loosened, hit?: Pair): void {
  const { bodies, laws, books, islands, kicks, machinery } = state
  const { orbs, contacts } = gather(state, loosened, hit)
  if (machinery && !machinery.arePlain(orbs, contacts)) {
    for (const left of settleMachines(state, machinery, orbs, contacts)) settle(state, left)
    return
  }
  const { pairs } = loosened
  if (hit && kicks?.following.noteImpact(hit, pairs.length === 0 ? 0 : orbs.length)) state.endStepWithin(0)
  if (laws.contact === 'merge' && contacts.some(({ b }) => !isSurface(b))) {
    const survivors = mergeAll(state, orbs, contacts, pairs.length > 0)
    return survivors && settle(state, loose(survivors))
  }
  const instant = INSTANT * (state.time - state.began)
  if (laws.contact === 'pass')
    for (const pair of pairs) skipClosePass(bodies, laws, islands.carries, pair, instant, books)

  const rattlers: Rattler[] = []
  let bearing: Contact[] = []
  if (contacts.length > 0) {
    const motion = freeMotionOf(state, orbs, pairs)
    bearing = groupsOf(contacts, bodies.inverseMass).flatMap((group) =>
      collide(state, group, motion, hit && group[0] === contacts[0] ? rattlers : undefined),
    )
    if (!hit) rattlers.push(...stallersAmong(state, bearing, motion, loosened.pace))
  }
  formIslands(state, loosened, bearing)
  for (const i of orbs) if (!islands.of(i)) islands.dropCarries(i)
  for (const { orb, closing } of rattlers) settle(state, calm(state, orb, closing))
}

function formIslands(state: State, { pairs, pace = Infinity }: Loosened, bearing: readonly Contact[]): void {
  const { bodies, calendar, islands, kicks, books } = state
  const followed = pairs.filter(({ a, b }) => !state.isHeaped(a) && !state.isHeaped(b))
  // An orb that has just joined a heap cannot be in an island, so its followed pulls have to go over to kicks.
  if (followed.length < pairs.length) state.endStepWithin(0)
  for (const group of groupsOf<Pair | Contact>([...followed, ...bearing], bodies.inverseMass)) {
    const resting = group.filter((tie) => 'gap' in tie)
    const ties = { pairs: group.slice(0, group.length - resting.length), resting, pace, kicks }
    const { members, end } = islands.add(ties, calendar.now, calendar.horizon, books)
    for (const i of members) if (!bodies.pinned[i]) calendar.launch(i, end < Infinity ? CURVED : STRAIGHT)
  }
}
