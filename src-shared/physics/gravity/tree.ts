const MOST_IN_A_LEAF = 12

/** Orbs as gravity sees them. Building a tree reorders them, so that each cell's orbs are side by side. */
export interface Points {
  readonly x: Float64Array
  readonly y: Float64Array
  readonly mass: Float64Array
  /** Where each came from. */
  readonly place: Int32Array
}

/** A group of neighbouring orbs, split in two across its longer side until few are left. */
export class Cell {
  readonly low: Cell | undefined
  readonly high: Cell | undefined
  mass = 0
  /** The centre of mass, and the furthest that any orb is from it. */
  x = 0
  y = 0
  radius = 0
  /** The second moments of mass about that centre. */
  xx = 0
  xy = 0
  yy = 0
  /** The acceleration from far cells at the centre, then its first and second derivatives. */
  ax = 0
  ay = 0
  axx = 0
  axy = 0
  ayy = 0
  axxx = 0
  axxy = 0
  axyy = 0
  ayyy = 0

  constructor(
    points: Points,
    readonly from: number,
    readonly to: number,
  ) {
    const middle = to - from > MOST_IN_A_LEAF ? split(points, from, to) : from
    const isLeaf = middle === from || middle === to
    this.low = isLeaf ? undefined : new Cell(points, from, middle)
    this.high = isLeaf ? undefined : new Cell(points, middle, to)
    this.weigh(points)
  }

  private weigh({ x, y, mass }: Points): void {
    const { from, to } = this
    let [total, sumX, sumY] = [0, 0, 0]
    for (let i = from; i < to; i++) {
      total += mass[i]
      sumX += mass[i] * x[i]
      sumY += mass[i] * y[i]
    }
    this.mass = total
    const centreX = (this.x = total > 0 ? sumX / total : x[from])
    const centreY = (this.y = total > 0 ? sumY / total : y[from])
    let [xx, xy, yy, furthest] = [0, 0, 0, 0]
    for (let i = from; i < to; i++) {
      const dx = x[i] - centreX
      const dy = y[i] - centreY
      xx += mass[i] * dx * dx
      xy += mass[i] * dx * dy
      yy += mass[i] * dy * dy
      if (dx * dx + dy * dy > furthest) furthest = dx * dx + dy * dy
    }
    this.xx = xx
    this.xy = xy
    this.yy = yy
    this.radius = Math.sqrt(furthest)
  }
}

/** Moves the orbs on the low side of the middle to the front, and gives where the rest begin. */
function split(points: Points, from: number, to: number): number {
  const { x, y } = points
  let [left, right, bottom, top] = [Infinity, -Infinity, Infinity, -Infinity]
  for (let i = from; i < to; i++) {
    if (x[i] < left) left = x[i]
    if (x[i] > right) right = x[i]
    if (y[i] < bottom) bottom = y[i]
    if (y[i] > top) top = y[i]
  }
  const isWide = right - left > top - bottom
  const along = isWide ? x : y
  const middle = isWide ? (left + right) / 2 : (bottom + top) / 2
  let low = from
  for (let high = to - 1; low <= high;) {
    if (along[low] < middle) low++
    else if (along[high] >= middle) high--
    else swap(points, low++, high--)
  }
  return low
}

export function swap({ x, y, mass, place }: Points, i: number, j: number): void {
  const oldX = x[i]
  const oldY = y[i]
  const oldMass = mass[i]
  const oldPlace = place[i]
  x[i] = x[j]
  y[i] = y[j]
  mass[i] = mass[j]
  place[i] = place[j]
  x[j] = oldX
  y[j] = oldY
  mass[j] = oldMass
  place[j] = oldPlace
}
