import type { Vector } from '../physics/scene.ts'

export interface Line {
  readonly slope: number
  readonly intercept: number
  /** The share of the spread in y that the line accounts for. */
  readonly rSquared: number
}

/** The least-squares line. There is none until two points differ in x by more than rounding. */
export function fitLine(points: readonly Vector[]): Line | undefined {
  const sum = (each: (point: Vector) => number): number =>
    points.reduce((total, point) => total + each(point), 0)
  const [meanX, meanY] = [sum(({ x }) => x) / points.length, sum(({ y }) => y) / points.length]
  const xx = sum(({ x }) => (x - meanX) ** 2)
  const yy = sum(({ y }) => (y - meanY) ** 2)
  const xy = sum(({ x, y }) => (x - meanX) * (y - meanY))
  if (!(xx > 1e-20 * meanX ** 2 && xx < Infinity && yy < Infinity)) return undefined
  const slope = xy / xx
  return { slope, intercept: meanY - slope * meanX, rSquared: yy === 0 ? 1 : (slope * xy) / yy }
}
