import type { Orbs } from '../../orbs.ts'
import type { Laws, Vector } from '../../scene.ts'

type Points = Pick<Orbs, 'x' | 'y' | 'mass'>

/** Between two centres, with the scene's softening. */
export function squaredDistance(
  { x, y }: Points,
  { softening }: Pick<Laws, 'softening'>,
  i: number,
  j: number,
): number {
  const dx = x[j] - x[i]
  const dy = y[j] - y[i]
  return dx * dx + dy * dy + softening * softening
}

/** The acceleration that orb j gives orb i: G m / d², towards j. Orbs with the same centre do not pull. */
export function pullOf(orbs: Points, laws: Pick<Laws, 'G' | 'softening'>, i: number, j: number): Vector {
  const { x, y, mass } = orbs
  const squared = squaredDistance(orbs, laws, i, j)
  const strength = squared > 0 ? (laws.G * mass[j]) / (squared * Math.sqrt(squared)) : 0
  return { x: strength * (x[j] - x[i]), y: strength * (y[j] - y[i]) }
}
