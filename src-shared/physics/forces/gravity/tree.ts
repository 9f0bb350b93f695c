import type { Orbs } from '../../orbs.ts'

export const MOST_IN_A_LEAF = 8

/** Orbs as gravity sees them. Building a tree reorders them, so that each cell's orbs are side by side. */
export interface Points {
  readonly x: Float64Array
  readonly y: Float64Array
  /** G times the mass, here and in the cells. */
  readonly mass: Float64Array
  /** Which orb each is. */
  readonly order: Int32Array
  /** For each orb, in the first order, a distance within which its pulls must be summed pair by pair. */
  readonly reach: Float64Array
}

export function pointsOf({ count, x, y, mass }: Orbs, G: number): Points {
  const points = {
    x: x.slice(),
    y: y.slice(),
    mass: new Float64Array(count),
    order: new Int32Array(count),
    reach: new Float64Array(count),
  }
  for (let i = 0; i < count; i++) {
    points.mass[i] = G * Math.abs(mass[i])
    points.order[i] = i
  }
  return points
}

/** A group of neighbouring orbs, cut in two through its centre of mass until few are left. */
export class Cell {
  low: Cell | undefined
  high: Cell | undefined
  /** The mass, its centre, and a distance from there that holds every orb. */
  mass = 0
  x = 0
  y = 0
  radius = 0
  /** The greatest mass, and the greatest reach, of any one orb. */
  heaviest = 0
  reach = 0
  /** The second and third moments of mass about that centre, over 2! and 3!. */
  xx = 0
  xy = 0
  yy = 0
  xxx = 0
  xxy = 0
  xyy = 0
  yyy = 0
  /** The acceleration from far cells at the centre, then its first, second and third derivatives. */
  ax = 0
  ay = 0
  axx = 0
  axy = 0
  ayy = 0
  axxx = 0
  axxy = 0
  axyy = 0
  ayyy = 0
  axxxx = 0
  axxxy = 0
  axxyy = 0
  axyyy = 0
  ayyyy = 0

  constructor(
    points: Points,
    readonly from: number,
    readonly to: number,
  ) {
    const isWide = this.weigh(points)
    const along = isWide ? points.x : points.y
    const middle =
      to - from > MOST_IN_A_LEAF ? split(points, from, to, along, isWide ? this.x : this.y) : from
    const isLeaf = middle === from || middle === to
    this.low = isLeaf ? undefined : new Cell(points, from, middle)
    this.high = isLeaf ? undefined : new Cell(points, middle, to)
    if (this.low && this.high) {
      this.heaviest = Math.max(this.low.heaviest, this.high.heaviest)
      this.reach = Math.max(this.low.reach, this.high.reach)
    }
    for (let i = from; isLeaf && i < to; i++) {
      if (points.mass[i] > this.heaviest) this.heaviest = points.mass[i]
      if (points.reach[points.order[i]] > this.reach) this.reach = points.reach[points.order[i]]
    }
  }

  /** Halves a leaf without moving its orbs, which is safe while their pulls are being summed. */
  halve(points: Points): void {
    const middle = (this.from + this.to) >> 1
    this.low = new Cell(points, this.from, middle)
    this.high = new Cell(points, middle, this.to)
  }

  /** Sums the moments, and says whether the orbs spread further along x than along y. */
  private weigh({ x, y, mass }: Points): boolean {
    const { from, to } = this
    let total = 0
    let sumX = 0
    let sumY = 0
    let plainX = 0
    let plainY = 0
    for (let i = from; i < to; i++) {
      total += mass[i]
      sumX += mass[i] * x[i]
      sumY += mass[i] * y[i]
      plainX += x[i]
      plainY += y[i]
    }
    this.mass = total
    const centreX = (this.x = total > 0 ? sumX / total : plainX / (to - from))
    const centreY = (this.y = total > 0 ? sumY / total : plainY / (to - from))
    let xx = 0
    let xy = 0
    let yy = 0
    let xxx = 0
    let xxy = 0
    let xyy = 0
    let yyy = 0
    let furthest = 0
    let wide = 0
    for (let i = from; i < to; i++) {
      const dx = x[i] - centreX
      const dy = y[i] - centreY
      const mxx = mass[i] * dx * dx
      const myy = mass[i] * dy * dy
      xx += mxx
      xy += mass[i] * dx * dy
      yy += myy
      xxx += mxx * dx
      xxy += mxx * dy
      xyy += myy * dx
      yyy += myy * dy
      wide += dx * dx - dy * dy
      if (dx * dx + dy * dy > furthest) furthest = dx * dx + dy * dy
    }
    this.xx = xx / 2
    this.xy = xy / 2
    this.yy = yy / 2
    this.xxx = xxx / 6
    this.xxy = xxy / 6
    this.xyy = xyy / 6
    this.yyy = yyy / 6
    this.radius = Math.sqrt(furthest)
    return wide > 0
  }
}

/** Moves the orbs on the low side of the middle to the front, and gives where the rest begin. */
function split(points: Points, from: number, to: number, along: Float64Array, middle: number): number {
  let low = from
  for (let high = to - 1; low <= high;) {
    if (along[low] < middle) low++
    else if (along[high] >= middle) high--
    else swap(points, low++, high--)
  }
  return low
}

export function swap({ x, y, mass, order }: Points, i: number, j: number): void {
  const oldX = x[i]
  const oldY = y[i]
  const oldMass = mass[i]
  const oldOrder = order[i]
  x[i] = x[j]
  y[i] = y[j]
  mass[i] = mass[j]
  order[i] = order[j]
  x[j] = oldX
  y[j] = oldY
  mass[j] = oldMass
  order[j] = oldOrder
}
