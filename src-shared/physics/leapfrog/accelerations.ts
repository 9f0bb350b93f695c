import type { Pulls } from '../gravity/pulls.ts'
import type { Orbs } from '../orbs.ts'
import type { Vector } from '../scene.ts'

/** Each orb's acceleration at the start of a step, and how fast that is changing. */
export interface Accelerations {
  readonly ax: Float64Array
  readonly ay: Float64Array
  readonly jerkX: Float64Array
  readonly jerkY: Float64Array
}

/** `earlier` is from `lastStep` ago, and is absent at the first step. */
export function accelerationsOf(
  { count, pinned }: Orbs,
  pulls: Pulls,
  field: Vector,
  earlier: Pick<Accelerations, 'ax' | 'ay'> | undefined,
  lastStep: number,
): Accelerations {
  const [ax, ay, jerkX, jerkY] = [0, 1, 2, 3].map(() => new Float64Array(count))
  for (let i = 0; i < count; i++) {
    if (pinned[i]) continue
    ax[i] = pulls.ax[i] + field.x
    ay[i] = pulls.ay[i] + field.y
    if (!earlier) continue
    jerkX[i] = (ax[i] - earlier.ax[i]) / lastStep
    jerkY[i] = (ay[i] - earlier.ay[i]) / lastStep
  }
  return { ax, ay, jerkX, jerkY }
}
