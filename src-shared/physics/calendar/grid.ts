import { GONE, type Orbs } from '../orbs.ts'

/** A cell is this much wider than the orbs in it, which leaves room for near contacts and for `OVERHANG`. */
const ROOM = 1.15
/** An orb may stray this share of a cell beyond its own, so that one on a border does not flit to and fro. */
export const OVERHANG = 0.02
/** This many orbs may be too big for the cells. Every other orb has to look at each of them. */
const MOST_LOOSE = 24
/** Cell numbers beyond this would lose their last digits. */
const FURTHEST_CELL = 1e9
const SAMPLES = 64
const NOBODY = -1

/**
 * Square cells over the whole plane, so that an orb need only look at the nine round it.
 * Far cells share a bucket, which costs a few needless looks and no memory.
 */
export class Grid {
  readonly size: number
  readonly column: Int32Array
  readonly row: Int32Array
  /** The orbs that are in no cell, being too big or too far out. */
  readonly loose: number[] = []
  readonly isLoose: Uint8Array
  /** Where `look` puts the orbs that it finds. */
  readonly found: Int32Array
  readonly originX: number
  readonly originY: number
  private readonly head: Int32Array
  private readonly next: Int32Array
  private readonly stride: number

  constructor(private readonly orbs: Orbs) {
    const { count, x, y } = orbs
    const [left, middleX, right] = quartiles(x)
    const [bottom, middleY, top] = quartiles(y)
    const [width, height] = [right - left, top - bottom]
    const spacing = Math.max(Math.sqrt((4 * width * height) / count), (2 * (width + height)) / count)
    this.size = Math.max(2 * ROOM * usualRadius(orbs), 0.9 * spacing)
    this.originX = middleX
    this.originY = middleY
    let buckets = 64
    while (buckets < 2 * count) buckets *= 2
    this.stride = Math.floor(Math.sqrt(buckets) * 1.1) | 1
    this.head = new Int32Array(buckets).fill(NOBODY)
    this.next = new Int32Array(count)
    this.column = new Int32Array(count)
    this.row = new Int32Array(count)
    this.found = new Int32Array(count)
    this.isLoose = new Uint8Array(count)
    for (let i = 0; i < count; i++) this.add(i)
  }

  /** Puts an orb in the cell where it is. */
  add(i: number): void {
    const column = Math.floor((this.orbs.x[i] - this.originX) / this.size)
    const row = Math.floor((this.orbs.y[i] - this.originY) / this.size)
    const fits =
      2 * ROOM * this.orbs.radius[i] <= this.size && Math.abs(column) + Math.abs(row) < FURTHEST_CELL
    this.isLoose[i] = fits ? 0 : 1
    if (fits) this.put(i, column, row)
    else this.loose.push(i)
  }

  remove(i: number): void {
    if (this.isLoose[i]) return void this.loose.splice(this.loose.indexOf(i), 1)
    const { head, next } = this
    const bucket = this.bucketOf(this.column[i], this.row[i])
    if (head[bucket] === i) return void (head[bucket] = next[i])
    let before = head[bucket]
    while (next[before] !== i) before = next[before]
    next[before] = next[i]
  }

  move(i: number, columns: number, rows: number): void {
    this.remove(i)
    this.put(i, this.column[i] + columns, this.row[i] + rows)
  }

  /**
   * Fills `found` with every orb that might touch this one, itself included, and gives how many. If it has
   * just moved by a column or a row, only the three cells that have come into range are looked in.
   */
  look(i: number, columns = 0, rows = 0): number {
    const { head, next, found, orbs } = this
    let count = 0
    if (this.isLoose[i]) {
      for (let j = 0; j < orbs.count; j++) if (orbs.id[j] !== GONE) found[count++] = j
      return count
    }
    for (let row = rows || -1; row <= (rows || 1); row++) {
      for (let column = columns || -1; column <= (columns || 1); column++) {
        const bucket = this.bucketOf(this.column[i] + column, this.row[i] + row)
        for (let j = head[bucket]; j !== NOBODY; j = next[j]) found[count++] = j
      }
    }
    if (columns === 0 && rows === 0) for (const j of this.loose) found[count++] = j
    return count
  }

  private put(i: number, column: number, row: number): void {
    const bucket = this.bucketOf(column, row)
    this.column[i] = column
    this.row[i] = row
    this.next[i] = this.head[bucket]
    this.head[bucket] = i
  }

  private bucketOf(column: number, row: number): number {
    return (column + Math.imul(row, this.stride)) & (this.head.length - 1)
  }
}

/** Taken from a sample, and blind to the few orbs that have flown far off. */
function quartiles(values: Float64Array): number[] {
  const size = Math.min(SAMPLES, values.length)
  const sample = new Float64Array(size).map((_, k) => values[Math.floor((k * values.length) / size)]).sort()
  return [1, 2, 3].map((quarter) => sample[Math.floor((quarter * size) / 4)] ?? 0)
}

/** The largest radius, once a few giants are set aside. */
function usualRadius({ count, radius }: Orbs): number {
  const mostLoose = Math.min(MOST_LOOSE, count / 8)
  let usual = radius.reduce((most, each) => Math.max(most, each), 0)
  for (;;) {
    let larger = 0
    let smaller = 0
    for (let i = 0; i < count; i++) {
      if (radius[i] > usual / 1.5) larger++
      else if (radius[i] > smaller) smaller = radius[i]
    }
    if (larger > mostLoose || smaller === 0) return usual
    usual = smaller
  }
}
