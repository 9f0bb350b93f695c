import type { Frame } from './frame.ts'

export interface Centre {
  readonly x: number
  readonly y: number
  readonly vx: number
  readonly vy: number
}

/** The centre of mass and its velocity, if the orbs have any mass. */
export function centreOf({ count, x, y, vx, vy, mass }: Frame): Centre | undefined {
  let [total, sumX, sumY, sumVx, sumVy] = [0, 0, 0, 0, 0]
  for (let i = 0; i < count; i++) {
    total += mass[i]
    sumX += mass[i] * x[i]
    sumY += mass[i] * y[i]
    sumVx += mass[i] * vx[i]
    sumVy += mass[i] * vy[i]
  }
  return total > 0 ? { x: sumX / total, y: sumY / total, vx: sumVx / total, vy: sumVy / total } : undefined
}
