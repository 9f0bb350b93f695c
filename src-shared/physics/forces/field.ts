import { length, type Orbs } from '../orbs.ts'
import type { Laws } from '../scene.ts'
import type { ForceLaw } from './force-law.ts'

function potentialOf({ mass, x, y }: Orbs, { field }: Laws, i: number): number {
  return -mass[i] * (field.x * x[i] + field.y * y[i])
}

/** Weight: the same acceleration for every orb, everywhere. Its potential energy is zero at the origin. */
export const field: ForceLaw = {
  on: (_, laws) => (laws.field.x === 0 && laws.field.y === 0 ? [] : [laws.field]),
  potential: (orbs, laws) => orbs.mass.reduce((sum, _, i) => sum + potentialOf(orbs, laws, i), 0),
  potentialOf,
  series: ({ count }, { field: { x, y } }) => ({
    ax: new Float64Array(count).fill(x),
    ay: new Float64Array(count).fill(y),
    strength: new Float64Array(count).fill(length(x, y)),
    isCurved: false,
    isMutual: false,
    shortestTime: () => Infinity,
    addTerm: () => {},
  }),
}
