import type { Bodies } from '../contact/contact.ts'
import { GONE, type Orbs } from '../orbs.ts'

/** A cell is this much wider than the orbs in it, which leaves room for near contacts and for `OVERHANG`. */
const ROOM = 1.15
/** An orb may stray this share of a cell beyond its own, so that one on a border does not flit to and fro. */
const OVERHANG = 0.02
/** This many orbs may be too big for the cells. Every other orb has to look at each of them. */
const MOST_LOOSE = 24
/** Cells are made smaller while an orb shares its own with this many. */
const CROWDED = 6
/** Cell numbers beyond this would lose their last digits. */
const FURTHEST_CELL = 1e9
const SAMPLES = 64
export const NOBODY = -1
/** For `look`, in place of a side. */
export const ALL_ROUND = 4

/**
 * Square cells over the whole plane, so that an orb need only look at the nine round it.
 * Far cells share a bucket, which costs a few needless looks and no memory.
 */
export class Grid {
  size: number
  /** The orbs that are in no cell, being too big, too far out, too quick or too few to need cells. */
  readonly loose: number[] = []
  readonly isLoose: Uint8Array
  /** Where `look` puts the orbs that it finds. */
  readonly found: Int32Array
  /** The orb that comes after each in its cell. */
  readonly next: Int32Array
  /** The corner of cell zero, x then y, and each orb's column then row. */
  private readonly origin: Float64Array
  private readonly cells: Int32Array
  private readonly head: Int32Array
  private readonly stride: number
  /** The steps to other buckets: three beyond each of the four sides, then all nine. */
  private readonly steps: Int32Array

  constructor(private readonly orbs: Bodies) {
    const { count, x, y } = orbs
    const [left, middleX, right] = quartiles(x)
    const [bottom, middleY, top] = quartiles(y)
    const [width, height] = [right - left, top - bottom]
    const spacing = Math.max(Math.sqrt((4 * width * height) / count), (2 * (width + height)) / count)
    const least = 2 * ROOM * usualRadius(orbs)
    this.size = Math.max(least, 0.9 * spacing)
    this.origin = Float64Array.of(middleX, middleY)
    let buckets = 64
    while (buckets < 2 * count) buckets *= 2
    this.stride = Math.floor(Math.sqrt(buckets) * 1.1) | 1
    const row = (middle: number, along: number): number[] => [middle - along, middle, middle + along]
    const { stride } = this
    const [below, above] = [row(-stride, 1), row(stride, 1)]
    this.steps = Int32Array.from(
      [row(-1, stride), row(1, stride), below, above, below, row(0, 1), above].flat(),
    )
    this.head = new Int32Array(buckets).fill(NOBODY)
    this.next = new Int32Array(count)
    this.cells = new Int32Array(2 * count)
    this.found = new Int32Array(count + 1)
    this.isLoose = new Uint8Array(count)
    this.fill()
    // Orbs that are far off widen the spacing, and must not leave a whole crowd in one cell.
    for (
      let crowding = this.crowding();
      crowding > CROWDED && this.size > least;
      crowding = this.crowding()
    ) {
      this.size = Math.max(least, this.size / Math.sqrt(crowding))
      this.fill()
    }
  }

  /** Puts an orb in the cell where it is. One that passes through the others is in no cell and on no list. */
  add(i: number): void {
    if (this.orbs.passes?.[i]) return void (this.isLoose[i] = 1)
    const column = Math.floor((this.orbs.x[i] - this.origin[0]) / this.size)
    const row = Math.floor((this.orbs.y[i] - this.origin[1]) / this.size)
    const fits =
      this.orbs.count > MOST_LOOSE &&
      2 * ROOM * this.orbs.radius[i] <= this.size &&
      Math.abs(column) + Math.abs(row) < FURTHEST_CELL
    this.isLoose[i] = 0
    if (fits) this.put(i, column, row)
    else this.loosen(i)
  }

  remove(i: number): void {
    if (this.orbs.passes?.[i]) return
    if (this.isLoose[i]) return void this.loose.splice(this.loose.indexOf(i), 1)
    const { head, next } = this
    const bucket = this.bucketOf(this.cells[2 * i], this.cells[2 * i + 1])
    if (head[bucket] === i) return void (head[bucket] = next[i])
    let before = head[bucket]
    while (next[before] !== i) before = next[before]
    next[before] = next[i]
  }

  /** Takes an orb out of the cells. */
  setLoose(i: number): void {
    this.remove(i)
    this.loosen(i)
  }

  /** Where an orb leaves its cell by the left, right, bottom or top side (0 to 3). */
  edge(i: number, side: number): number {
    const axis = side >> 1
    return (
      this.origin[axis] + (this.cells[2 * i + axis] - OVERHANG + (side & 1) * (1 + 2 * OVERHANG)) * this.size
    )
  }

  /** Moves an orb into the next cell on one side. */
  move(i: number, side: number): void {
    this.remove(i)
    this.cells[2 * i + (side >> 1)] += 2 * (side & 1) - 1
    this.put(i, this.cells[2 * i], this.cells[2 * i + 1])
  }

  /**
   * Fills `found` with every orb that might touch this one, itself included, and gives how many. If it has
   * just moved to one side, only the three cells that have come into range are looked in.
   */
  look(i: number, side = ALL_ROUND): number {
    const { next, found, orbs } = this
    let count = 0
    if (this.isLoose[i]) {
      const { passes } = orbs
      for (let j = 0; j < orbs.count && !passes?.[i]; j++)
        if (orbs.id[j] !== GONE && !passes?.[j]) found[count++] = j
      return count
    }
    count = this.findFirsts(i, side)
    for (let k = 0; k < count; k++) {
      const follower = next[found[k]]
      found[count] = follower
      count += +(follower !== NOBODY)
    }
    return count
  }

  /** Begins a `look` for an orb that is in a cell. It finds the loose orbs and each cell's first, and `next` leads to the rest. */
  findFirsts(i: number, side: number): number {
    const { head, found, steps, loose } = this
    const mask = head.length - 1
    const centre = this.bucketOf(this.cells[2 * i], this.cells[2 * i + 1])
    let count = 0
    // Each entry is written first and counted only if it is an orb, which spares the processor a guess.
    for (let k = 3 * side, end = side === ALL_ROUND ? k + 9 : k + 3; k < end; k++) {
      const first = head[(centre + steps[k]) & mask]
      found[count] = first
      count += +(first !== NOBODY)
    }
    for (let k = 0; k < loose.length && side === ALL_ROUND; k++) found[count++] = loose[k]
    return count
  }

  private loosen(i: number): void {
    this.isLoose[i] = 1
    this.next[i] = NOBODY
    this.loose.push(i)
  }

  private fill(): void {
    this.head.fill(NOBODY)
    this.loose.length = 0
    for (let i = 0; i < this.orbs.count; i++) if (this.orbs.id[i] !== GONE) this.add(i)
  }

  /** How many orbs an orb finds in its own cell, on average. */
  private crowding(): number {
    const { head, next } = this
    let pairs = 0
    for (let bucket = 0; bucket < head.length; bucket++) {
      let count = 0
      for (let i = head[bucket]; i !== NOBODY; i = next[i]) count++
      pairs += count * count
    }
    return pairs / this.orbs.count
  }

  private put(i: number, column: number, row: number): void {
    const bucket = this.bucketOf(column, row)
    this.cells[2 * i] = column
    this.cells[2 * i + 1] = row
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
