/** The law of an impact between two things, along their line of centres. */

/** (1 + e) × reduced mass × closing speed. */
export function impulseOf(closing: number, restitution: number, inverseReducedMass: number): number {
  return ((1 + restitution) * closing) / inverseReducedMass
}

/** The kinetic energy that an impulse takes: ½ × reduced mass × closing speed² × (1 − e²). */
export function heatOf(impulse: number, closing: number, restitution: number): number {
  return (impulse * closing * (1 - restitution)) / 2
}
