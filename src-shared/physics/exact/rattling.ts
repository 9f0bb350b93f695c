import type { Contact } from '../contact/contact.ts'
import { membersOf } from '../contact/groups.ts'
import { CHATTER_IN_MACHINE } from '../heap/rattle.ts'
import { heapStep, slowSpeed } from '../heap/slow-speed.ts'
import { length } from '../orbs.ts'
import { isSurface } from '../surfaces/surface.ts'
import { FEW_IN_MACHINE, SINK, SMALL_GROUP } from '../tolerances.ts'
import type { Rattler } from './collide.ts'
import type { FreeMotion } from './free-motion.ts'
import { loose, type Loosened, type State } from './state.ts'

/** Orbs within this share of a radius of each other rattle together. */
const NEAR = 2 * SINK
/** An island has stalled if its step is under this share of a heap's. */
const STALLED = 1e-6

/**
 * Deals with an orb whose impacts come too thick, at about this closing speed. In a small group they are followed to
 * their end, with a wider skin. A large group becomes a heap. Gives any orbs that it leaves in need of new paths.
 */
export function calm(state: State, orb: number, closing: number): Loosened {
  const { bodies, calendar, rattle, laws } = state
  const around = new Set([orb])
  let isByHeap = false
  for (const i of around) {
    isByHeap ||= state.isHeaped(i)
    if (isByHeap || around.size > SMALL_GROUP) break
    for (const j of calendar.touching(i, NEAR)) if (!isSurface(j) && !bodies.pinned[j]) around.add(j)
  }
  const loosened = loose()
  const isSmall =
    !isByHeap &&
    around.size <= SMALL_GROUP &&
    !rattle.isHopeless(orb, state.machinery && around.size <= FEW_IN_MACHINE ? CHATTER_IN_MACHINE : 1)
  if (isSmall || ![...around].every((i) => state.mayHeap(i))) {
    rattle.share(orb, [...around, ...(state.machinery ? (state.islands.of(orb)?.members ?? []) : [])])
    return loosened
  }
  for (const i of around) {
    state.loosen(state.islands.of(i), loosened)
    calendar.bringUp(i)
    rattle.forget(i)
    state.heap(i, slowSpeed(bodies.radius[i], length(laws.field.x, laws.field.y)), 1.5 * closing)
  }
  return loosened
}

/** Orbs that are wedged tight can take steps that are too short to get anywhere. Each of those counts as a rattle. */
export function stallersAmong(
  { bodies, rattle, time }: State,
  bearing: readonly Contact[],
  { strength }: FreeMotion,
  pace = Infinity,
): Rattler[] {
  const orb = bearing.length > 0 ? membersOf(bearing, bodies).find((i) => strength[i] > 0) : undefined
  if (orb === undefined || pace > STALLED * heapStep(bodies.radius[orb], strength[orb], 0)) return []
  return rattle.note(orb, time, 0, strength[orb], 1) ? [{ orb, closing: 0 }] : []
}
