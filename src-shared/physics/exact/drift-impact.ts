import { parting, type Contact } from '../contact/contact.ts'
import { resolveImpact, type Aftermath, type Instant } from '../contact/impact.ts'
import type { Vector } from '../scene.ts'
import { isSurface } from '../surfaces/surface.ts'
import type { State } from './state.ts'

/** Kicks that change a closing speed by under this share in a step cannot spoil an impact's energy. */
const FAINT = 1e-5

/**
 * One impact, of orbs that may be drifting between two kicks. The impulse law is about true velocities. Used on drift
 * velocities it would gain or lose energy.
 */
export function bounceInDrift(state: State, contact: Contact, instant: Instant): Aftermath {
  const { bodies, books } = state
  const { vx, vy } = bodies
  const closing = -parting(contact, vx, vy)
  if (!state.step.isRunning || closing <= contact.slow) return resolveImpact(bodies, [contact], instant)
  const orbs = isSurface(contact.b) ? [contact.a] : [contact.a, contact.b]
  const leads = leadsOf(state, orbs, closing)
  const addLeads = (sign: number): void => {
    for (let k = 0; k < orbs.length; k++) {
      vx[orbs[k]] += sign * leads[k].x
      vy[orbs[k]] += sign * leads[k].y
    }
  }
  const impacts = books.impacts
  addLeads(1)
  resolveImpact(bodies, [contact], instant)
  addLeads(-1)
  // A pair too slow for that to turn it round must still not drift into each other. It is the same impact.
  const { onImpact, impacts: counted } = books
  if (counted > impacts) books.onImpact = undefined
  const aftermath = resolveImpact(bodies, [contact], instant)
  if (counted > impacts) books.impacts = counted
  books.onImpact = onImpact
  return aftermath
}

/**
 * A pull that is foreseen from the last kicks is always a little too weak as two orbs close. Elastic impacts would add
 * that up to a steady loss of energy, so for them it is summed afresh.
 */
function leadsOf(state: State, orbs: readonly number[], closing: number): Vector[] {
  const { bodies, kicks, laws, step, books } = state
  const { mass, radius } = bodies
  const reach = orbs.reduce((sum, i) => sum + radius[i], 0)
  const kick =
    (laws.G * orbs.reduce((sum, i) => sum + mass[i], 0) * (step.middle - step.start)) / (reach * reach)
  if (!kicks || laws.restitution < 1 || laws.contact === 'pass' || kick < FAINT * closing)
    return orbs.map((i) => state.leadOf(i))
  state.bringAllUp()
  books.work += 2 * bodies.count
  return orbs.map((i) => state.leadOf(i, kicks.pullOn(i)))
}
