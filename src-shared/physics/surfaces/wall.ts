import type { Orbs } from '../orbs.ts'
import type { Vector, Walls } from '../scene.ts'
import type { PathSeries, Surface } from './surface.ts'

const NORMALS = { left: { x: 1, y: 0 }, right: { x: -1, y: 0 }, bottom: { x: 0, y: 1 }, top: { x: 0, y: -1 } }

/** One side of the box: a line along an axis, with no ends. */
export class Wall implements Surface {
  readonly exists: boolean
  /** How far along its normal its face is. An open side is at −Infinity. */
  readonly face: number
  private readonly normal: Vector

  constructor(
    readonly name: keyof Walls,
    place: number | undefined,
  ) {
    this.exists = place !== undefined
    this.normal = NORMALS[name]
    this.face = place === undefined ? -Infinity : (this.normal.x + this.normal.y) * place
  }

  gapTo({ x, y, radius }: Orbs, i: number): number {
    return x[i] * this.normal.x + y[i] * this.normal.y - this.face - radius[i]
  }

  normalAt(): Vector {
    return this.normal
  }

  gapSeries({ x, y, degree }: PathSeries, radius: number, gap: Float64Array): number {
    for (let k = 0; k <= degree; k++) gap[k] = x[k] * this.normal.x + y[k] * this.normal.y
    gap[0] = gap[0] - this.face - radius
    return degree
  }

  seat({ x, y, radius }: Orbs, i: number): void {
    if (this.normal.x === 0) y[i] = this.normal.y * (this.face + radius[i])
    else x[i] = this.normal.x * (this.face + radius[i])
  }

  flatten(x: Float64Array, y: Float64Array, i: number): void {
    if (this.normal.x === 0) y[i] = 0
    else x[i] = 0
  }
}

/** Always four, in the order left, right, bottom, top. */
export function wallsOf(walls: Walls): Wall[] {
  return (['left', 'right', 'bottom', 'top'] as const).map((side) => new Wall(side, walls[side]))
}
