import type { Contact } from '../contact/contact.ts'
import { groupsOf, membersOf } from '../contact/groups.ts'
import { mergeTouching } from '../contact/merge.ts'
import type { Kicks } from '../forces/gravity/kicks.ts'
import { GONE } from '../orbs.ts'
import { isSurface } from '../surfaces/surface.ts'
import { loose, type State } from './state.ts'

/**
 * Merges the orbs that these contacts join, and gives those of `orbs` that are left. If any pull of theirs was being
 * followed it gives nothing, and ends the leapfrog step, since the pairs have to be chosen afresh.
 */
export function mergeAll(
  state: State,
  orbs: readonly number[],
  contacts: readonly Contact[],
  hasPairs: boolean,
): number[] | undefined {
  const { bodies, laws, books, kicks } = state
  const touching = contacts.filter(({ b }) => !isSurface(b))
  const merging = membersOf(touching, bodies)
  const hasPin = merging.some((i) => bodies.pinned[i])
  const endsStep = kicks !== undefined && (hasPairs || hasPin)
  if (endsStep) {
    const { orbs: loosened } = state.renew()
    state.closeStep()
    for (const i of [...orbs, ...loosened]) state.waiting.push(i)
  } else if (kicks) {
    state.bringAllUp()
  }
  const { calendar } = state
  const addLeads = (sign: number): void => {
    for (const i of merging) {
      const lead = state.leadOf(i)
      bodies.vx[i] += sign * lead.x
      bodies.vy[i] += sign * lead.y
    }
  }
  // A pin that is about to grow may be in any island.
  const loosened = loose()
  for (const island of hasPin ? [...state.islands.all] : []) state.loosen(island, loosened)
  addLeads(1)
  if (kicks)
    for (const group of groupsOf(touching, bodies.inverseMass))
      blendPulls(state, kicks, membersOf(group, bodies))
  mergeTouching(bodies, touching, { time: state.time, laws, books })
  addLeads(-1)
  for (const i of merging) {
    calendar.refile(i)
    if (bodies.pinned[i]) calendar.ignored[i] = Infinity
  }
  if (hasPin) state.weighAgain()
  kicks?.following.noteMerge()
  for (const i of endsStep ? bodies.id.keys() : merging) state.launch(i)
  // A pin foresees nothing itself, so those round one that has grown have to look again.
  const around = merging.flatMap((i) =>
    bodies.pinned[i] && bodies.id[i] !== GONE ? calendar.neighbours(i) : [],
  )
  for (const i of around) calendar.warn(i)
  return endsStep ? undefined : [...orbs, ...loosened.orbs].filter((i) => bodies.id[i] !== GONE)
}

/** A merged orb's acceleration is that of its parts' centre of mass. */
function blendPulls({ bodies: { mass } }: State, kicks: Kicks, orbs: readonly number[]): void {
  const total = orbs.reduce((sum, i) => sum + mass[i], 0)
  for (const rates of [kicks.ax, kicks.ay, kicks.jerkX, kicks.jerkY]) {
    const blend = orbs.reduce((sum, i) => sum + mass[i] * rates[i], 0) / total
    for (const i of orbs) rates[i] = blend
  }
}
