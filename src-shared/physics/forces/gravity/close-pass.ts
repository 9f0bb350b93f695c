import type { Books } from '../../books.ts'
import { length, type Orbs, type Pair } from '../../orbs.ts'
import type { Laws } from '../../scene.ts'
import type { Carries } from '../../series/paths.ts'

/**
 * Point masses that fall straight together would need ever shorter steps, for ever. When all that is left of a
 * pair's approach is less than `instant`, this puts them at the mirror image of where they are, on the way out.
 * That is where Kepler's orbit takes them. Head on, it sends each back the way it came, as the thinnest
 * ellipse would. Gives whether it did.
 */
export function skipClosePass(
  orbs: Orbs,
  laws: Laws,
  carries: Carries,
  { a, b }: Pair,
  instant: number,
  books: Books,
): boolean {
  const { x, y, vx, vy, mass, pinned } = orbs
  const rx = x[a] - x[b] + (carries.x[a] - carries.x[b])
  const ry = y[a] - y[b] + (carries.y[a] - carries.y[b])
  const ux = vx[a] - vx[b]
  const uy = vy[a] - vy[b]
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
    carries.x[i] += 2 * share * across * ny
    carries.y[i] -= 2 * share * across * nx
    vx[i] -= 2 * share * along * nx
    vy[i] -= 2 * share * along * ny
    books.pinsX -= (pinned[a] + pinned[b]) * mass[i] * 2 * share * along * nx
    books.pinsY -= (pinned[a] + pinned[b]) * mass[i] * 2 * share * along * ny
  }
  return true
}
