import { length, type Orbs } from '../../orbs.ts'
import type { Pulls } from './pulls.ts'

/**
 * True pulls add up to no torque, and the tree's add up to a little. This takes it out by turning every pull very
 * slightly, about the one point that leaves their sum unchanged. Angular momentum is then kept to rounding.
 */
export function cancelTorque({ count, x, y, mass }: Orbs, { ax, ay }: Pick<Pulls, 'ax' | 'ay'>): void {
  let total = 0
  let sumX = 0
  let sumY = 0
  for (let i = 0; i < count; i++) {
    const force = mass[i] * length(ax[i], ay[i])
    total += force
    sumX += force * x[i]
    sumY += force * y[i]
  }
  const centreX = sumX / total
  const centreY = sumY / total
  let torque = 0
  let leverage = 0
  for (let i = 0; i < count; i++) {
    const dx = x[i] - centreX
    const dy = y[i] - centreY
    torque += mass[i] * (dx * ay[i] - dy * ax[i])
    leverage += mass[i] * length(ax[i], ay[i]) * (dx * dx + dy * dy)
  }
  for (let i = 0; i < count && leverage > 0; i++) {
    const turn = (torque / leverage) * length(ax[i], ay[i])
    ax[i] += turn * (y[i] - centreY)
    ay[i] -= turn * (x[i] - centreX)
  }
}
