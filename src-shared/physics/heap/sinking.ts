import { contactOf, parting, type Bodies } from '../contact/contact.ts'
import { SINK } from '../tolerances.ts'

/**
 * How far an orb of a heap may sink into a track before that is an impact. One that rests there is held up once a step.
 * If each graze in between were an impact, an orb that slides round a bend would have them without end.
 */
export function sinkingAllowed(bodies: Bodies, i: number, surface: number, slow: number): number {
  const contact = contactOf(bodies, i, surface)
  const most = SINK * bodies.radius[i]
  const isResting = Math.abs(contact.gap) < most && Math.abs(parting(contact, bodies.vx, bodies.vy)) <= slow
  return isResting ? most : 0
}
