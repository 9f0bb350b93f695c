/** Every force that has a law of its own, by the name that it has in a free-body diagram. */

import type { Orbs, Pair } from '../orbs.ts'
import type { Laws } from '../scene.ts'
import { field } from './field.ts'
import type { ForceLaw } from './force-law.ts'
import { gravity } from './gravity/gravity.ts'

export type LawName = 'gravity' | 'weight'

export const FORCE_LAWS: Readonly<Record<LawName, ForceLaw>> = { gravity, weight: field }

export function potentialEnergy(orbs: Orbs, laws: Laws): number {
  return Object.values(FORCE_LAWS).reduce((sum, law) => sum + law.potential(orbs, laws), 0)
}

/** One orb's share. A pair's energy belongs to both, so these do not add up. */
export function potentialEnergyOf(orbs: Orbs, laws: Laws, i: number): number {
  return Object.values(FORCE_LAWS).reduce((sum, law) => sum + law.potentialOf(orbs, laws, i), 0)
}

export function tiesOf(orbs: Orbs, laws: Laws): Pair[] {
  return Object.values(FORCE_LAWS).flatMap((law) => law.ties?.(orbs, laws) ?? [])
}

/** Adds the laws that tie orbs together to some accelerations. Each stepper has quicker ways with the field and gravity. */
export function addTyingForces(
  orbs: Orbs,
  laws: Laws,
  which: Iterable<number>,
  ax: Float64Array,
  ay: Float64Array,
): void {
  const tying = Object.values(FORCE_LAWS).filter((law) => law.ties !== undefined)
  for (const i of tying.length > 0 ? which : []) {
    for (const { x, y } of tying.flatMap((law) => law.on(orbs, laws, i))) {
      ax[i] += x
      ay[i] += y
    }
  }
}
