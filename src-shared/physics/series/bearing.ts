import { parting, spread, centripetal, type Bodies, type Contact } from '../contact/contact.ts'
import { solvePushes } from '../contact/pushes.ts'
import type { Pulls } from '../forces/gravity/pulls.ts'
import { isSurface } from '../surfaces/surface.ts'

/** The load is followed from contact to contact for this many rounds. After that, all are taken to share it. */
const MOST_ROUNDS = 3
/** A contact that closes by less than this share of the accelerations round it is not being pressed. */
const UNPRESSED = 1e-13

const DIRECTLY = { mostDirect: 64, tolerance: 0, sweeps: 50 }

/**
 * The resting contacts of one group that may bear load, given the accelerations that the orbs would have with nothing
 * touching. Orbs that merely stand side by side on a floor bear none between them, and so need not share an island.
 */
export function loadBearing(
  bodies: Bodies,
  resting: readonly Contact[],
  { ax, ay }: Pick<Pulls, 'ax' | 'ay'>,
  strength: Float64Array,
): readonly Contact[] {
  const rateOf = (contact: Contact): number => parting(contact, ax, ay) + centripetal(contact, bodies)
  const isPressed = (contact: Contact): boolean =>
    rateOf(contact) < -UNPRESSED * (strength[contact.a] + (isSurface(contact.b) ? 0 : strength[contact.b]))
  const bearing = new Set(resting.filter(isPressed))
  for (let round = 0; round < MOST_ROUNDS && bearing.size > 0 && bearing.size < resting.length; round++) {
    const tried = [...bearing]
    solvePushes(tried, bodies.inverseMass, rateOf, DIRECTLY)
    for (const contact of tried) spread(contact, contact.push, bodies.inverseMass, ax, ay)
    for (const contact of resting) if (isPressed(contact)) bearing.add(contact)
    for (const contact of tried) spread(contact, -contact.push, bodies.inverseMass, ax, ay)
    if (bearing.size === tried.length) return tried
  }
  return bearing.size === 0 ? [] : resting
}
