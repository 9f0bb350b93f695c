/** The pull between far cells, as a Taylor expansion about each one's centre of mass, up to the fourth derivative. */

import type { Cell } from './tree.ts'

/**
 * Adds to both cells' expansions, and gives G times their potential energy. `g` is 1 / d, and each letter after
 * it is one derivative, so `gxy` is ∂²g / ∂x ∂y. Seen from the other cell, the odd derivatives change sign.
 */
export function pullAsWholes(one: Cell, other: Cell, softened: number): number {
  const dx = one.x - other.x
  const dy = one.y - other.y
  const inverse = 1 / (dx * dx + dy * dy + softened)
  const g = Math.sqrt(inverse)
  const first = -g * inverse
  const second = -3 * first * inverse
  const third = -5 * second
  const shareX = inverse * dx * dx
  const shareY = inverse * dy * dy
  const shareXY = inverse * dx * dy
  const gx = first * dx
  const gy = first * dy
  const gxx = first * (1 - 3 * shareX)
  const gxy = -3 * first * shareXY
  const gyy = first * (1 - 3 * shareY)
  const gxxx = (3 * second + third * shareX) * dx
  const gxxy = (second + third * shareX) * dy
  const gxyy = (second + third * shareY) * dx
  const gyyy = (3 * second + third * shareY) * dy
  const gxxxx = 3 * second + third * shareX * (6 - 7 * shareX)
  const gxxxy = third * shareXY * (3 - 7 * shareX)
  const gxxyy = second + third * (shareX + shareY - 7 * shareX * shareY)
  const gxyyy = third * shareXY * (3 - 7 * shareY)
  const gyyyy = 3 * second + third * shareY * (6 - 7 * shareY)
  let potential = -one.mass * other.mass * g
  for (let sign = 1; sign >= -1; sign -= 2) {
    const cell = sign > 0 ? one : other
    const { mass, xx, xy, yy, xxx, xxy, xyy, yyy } = sign > 0 ? other : one
    potential -= cell.mass * (xx * gxx + 2 * xy * gxy + yy * gyy)
    cell.ax +=
      sign * (mass * gx + xx * gxxx + 2 * xy * gxxy + yy * gxyy) -
      (xxx * gxxxx + 3 * (xxy * gxxxy + xyy * gxxyy) + yyy * gxyyy)
    cell.ay +=
      sign * (mass * gy + xx * gxxy + 2 * xy * gxyy + yy * gyyy) -
      (xxx * gxxxy + 3 * (xxy * gxxyy + xyy * gxyyy) + yyy * gyyyy)
    cell.axx += mass * gxx + xx * gxxxx + 2 * xy * gxxxy + yy * gxxyy
    cell.axy += mass * gxy + xx * gxxxy + 2 * xy * gxxyy + yy * gxyyy
    cell.ayy += mass * gyy + xx * gxxyy + 2 * xy * gxyyy + yy * gyyyy
    cell.axxx += sign * mass * gxxx
    cell.axxy += sign * mass * gxxy
    cell.axyy += sign * mass * gxyy
    cell.ayyy += sign * mass * gyyy
    cell.axxxx += mass * gxxxx
    cell.axxxy += mass * gxxxy
    cell.axxyy += mass * gxxyy
    cell.axyyy += mass * gxyyy
    cell.ayyyy += mass * gyyyy
  }
  return potential
}

/** Adds a cell's expansion to that of one of its halves, moved to the half's own centre. */
export function handOn(cell: Cell, half: Cell): void {
  const dx = half.x - cell.x
  const dy = half.y - cell.y
  const axxx = cell.axxx + cell.axxxx * dx + cell.axxxy * dy
  const axxy = cell.axxy + cell.axxxy * dx + cell.axxyy * dy
  const axyy = cell.axyy + cell.axxyy * dx + cell.axyyy * dy
  const ayyy = cell.ayyy + cell.axyyy * dx + cell.ayyyy * dy
  half.ax += pullX(cell, dx, dy)
  half.ay += pullY(cell, dx, dy)
  half.axx += cell.axx + ((cell.axxx + axxx) * dx + (cell.axxy + axxy) * dy) / 2
  half.axy += cell.axy + ((cell.axxy + axxy) * dx + (cell.axyy + axyy) * dy) / 2
  half.ayy += cell.ayy + ((cell.axyy + axyy) * dx + (cell.ayyy + ayyy) * dy) / 2
  half.axxx += axxx
  half.axxy += axxy
  half.axyy += axyy
  half.ayyy += ayyy
  half.axxxx += cell.axxxx
  half.axxxy += cell.axxxy
  half.axxyy += cell.axxyy
  half.axyyy += cell.axyyy
  half.ayyyy += cell.ayyyy
}

/** The acceleration that a cell's expansion gives at (dx, dy) from its centre. */
export function pullX(cell: Cell, dx: number, dy: number): number {
  const { ax, axx, axy, axxx, axxy, axyy, axxxx, axxxy, axxyy, axyyy } = cell
  const alongX = axx + axxy * dy + (dx * (axxx + axxxy * dy + (axxxx * dx) / 3)) / 2
  const alongY = axy + (dy * (axyy + axxyy * dx + (axyyy * dy) / 3)) / 2
  return ax + alongX * dx + alongY * dy
}

export function pullY(cell: Cell, dx: number, dy: number): number {
  const { ay, axy, ayy, axxy, axyy, ayyy, axxxy, axxyy, axyyy, ayyyy } = cell
  const alongX = axy + axyy * dy + (dx * (axxy + axxyy * dy + (axxxy * dx) / 3)) / 2
  const alongY = ayy + (dy * (ayyy + axyyy * dx + (ayyyy * dy) / 3)) / 2
  return ay + alongX * dx + alongY * dy
}
