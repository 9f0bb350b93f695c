import { length, type Orbs } from '../orbs.ts'
import type { Laws } from '../scene.ts'
import type { Paths } from './paths.ts'

const dx = new Float64Array(1)
const dy = new Float64Array(1)

/**
 * Point masses that fall straight together would need ever shorter steps, for ever. When all that is left of a
 * pair's approach is less than `instant`, this puts them at the mirror image of where they are, on the way out.
 * That is where Kepler's orbit takes them. Head on, it sends each back the way it came, as the thinnest
 * ellipse would. Gives whether it did.
 */
export function skipClosePass(
  orbs: Orbs,
  laws: Laws,
  paths: Paths,
  a: number,
  b: number,
  instant: number,
): boolean {
  const { vx, vy, mass, pinned } = orbs
  paths.between(orbs, a, b, dx, dy, 0)
  const [rx, ry, ux, uy] = [dx[0], dy[0], vx[a] - vx[b], vy[a] - vy[b]]
  const distance = length(rx, ry)
  if (rx * ux + ry * uy >= 0 || distance > length(ux, uy) * instant || distance <= laws.softening)
    return false

  const pulling = (pinned[a] ? 0 : mass[b]) + (pinned[b] ? 0 : mass[a])
  const sweep = rx * uy - ry * ux
  // The Laplace–Runge–Lenz vector points along the orbit's axis. With no pull at all, the axis is across the path.
  let axisX = uy * sweep - (laws.G * pulling * rx) / distance
  let axisY = -ux * sweep - (laws.G * pulling * ry) / distance
  if (axisX === 0 && axisY === 0) [axisX, axisY] = [-uy, ux]
  const size = length(axisX, axisY)
  const [nx, ny] = [axisX / size, axisY / size]
  const across = ry * nx - rx * ny
  const along = ux * nx + uy * ny
  const shareOfA = pinned[a] ? 0 : pinned[b] ? 1 : pulling === 0 ? 0.5 : mass[b] / pulling
  for (const [i, share] of [
    [a, shareOfA],
    [b, shareOfA - 1],
  ]) {
    paths.carryX[i] += 2 * share * across * ny
    paths.carryY[i] -= 2 * share * across * nx
    vx[i] -= 2 * share * along * nx
    vy[i] -= 2 * share * along * ny
  }
  return true
}
