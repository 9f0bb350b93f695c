/** Drag opposes the velocity. Its size is ½ ρ C π r² v², plus the orb's own `damping` × v. */

import { SPHERE_DRAG } from '../constants.ts'
import type { Motion } from '../machine/motion.ts'
import type { Mechanism } from '../mechanism.ts'
import { seriesOf } from '../series/series.ts'
import { SPEED_NOISE } from '../tolerances.ts'

/** The force is −(linear + quadratic × speed) × velocity. */
export function dragOn(mechanism: Mechanism, i: number): { linear: number; quadratic: number } {
  const { damping = 0, dragCoefficient = SPHERE_DRAG } = mechanism.traitsOf(i)
  const radius = mechanism.orbs.radius[i]
  return {
    linear: damping,
    quadratic: ((mechanism.laws.air ?? 0) * dragCoefficient * Math.PI * radius * radius) / 2,
  }
}

export function addDrag(motion: Motion): void {
  // An orb that others hold still moves by their rounding. The speed of that would be too rough a series to follow.
  const noise = seriesOf(
    (k) => SPEED_NOISE * motion.velocities.reduce((most, each) => Math.max(most, Math.abs(each.at(k))), 0),
  )
  for (const orb of motion.members) {
    const { linear, quadratic } = dragOn(motion.mechanism, orb)
    if ((linear === 0 && quadratic === 0) || motion.orbs.pinned[orb]) continue
    const { velocity } = motion.of(orb)
    const speed = velocity.size(noise)
    // Speed is not smooth at zero, so a step ends there.
    if (quadratic > 0) motion.guards.push({ value: speed, noise: 0, isRough: true })
    const resistance = speed.times(quadratic).plus(linear)
    const force = velocity.times(resistance.times(-1))
    motion.changesWithin(motion.orbs.mass[orb] / resistance.now)
    motion.loads.push({ orb, kind: 'drag', force })
    motion.heating.push(force.dot(velocity).times(-1))
  }
}
