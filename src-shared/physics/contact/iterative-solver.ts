import { give, type Contact } from './contact.ts'

/** When an iteration may stop. */
export interface Effort {
  /** A closing speed that is as good as none. */
  readonly tolerance: number
  readonly sweeps: number
}

// One row of numbers for each contact, side by side, since a sweep reads them all together.
const [NX, NY, MOVES_A, MOVES_B, REDUCED_MASS, RATE, PUSH, CHANGE, DIRECTION, ROW] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8, 9,
]
let rows = new Float64Array(0)
let ends = new Int32Array(0)
/** The change of each orb's velocity so far, x then y. Walls share the slot after the last orb. */
let moved = new Float64Array(0)

/**
 * Finds the pushes that stop a large group of contacts from closing, starting from the pushes they hold.
 * Each sweep mends one contact after another (Gauss–Seidel), then carries on the way that the sweeps have
 * been heading (the nonsmooth conjugate gradient of Silcowitz-Hansen, Niebe and Erleben, 2010).
 * Gives the work done.
 */
export function iterate(
  contacts: readonly Contact[],
  mobility: Float64Array,
  rates: ArrayLike<number>,
  effort: Effort,
): number {
  const count = contacts.length
  load(contacts, mobility, rates)
  let sweeps = 1
  for (let last = Infinity; ; sweeps++) {
    const { size, worst } = sweep(count)
    if (worst <= effort.tolerance || sweeps >= effort.sweeps) break
    carryOn(count, size < last ? size / last : 0)
    last = size
  }
  for (let c = 0; c < count; c++) contacts[c].push = rows[c * ROW + PUSH]
  return 3 * count * sweeps
}

function load(contacts: readonly Contact[], mobility: Float64Array, rates: ArrayLike<number>): void {
  const wall = mobility.length
  if (ends.length < 2 * contacts.length) {
    ends = new Int32Array(4 * contacts.length)
    rows = new Float64Array(2 * contacts.length * ROW)
  }
  if (moved.length < 2 * wall + 2) moved = new Float64Array(2 * wall + 2)
  contacts.forEach((contact, c) => {
    const { a, b } = contact
    const row = c * ROW
    ends[2 * c] = 2 * a
    ends[2 * c + 1] = 2 * (b < 0 ? wall : b)
    rows[row + NX] = contact.nx
    rows[row + NY] = contact.ny
    rows[row + MOVES_A] = mobility[a]
    rows[row + MOVES_B] = b < 0 ? 0 : mobility[b]
    rows[row + REDUCED_MASS] = 1 / give(contact, mobility)
    rows[row + RATE] = rates[c]
    rows[row + PUSH] = rows[row + DIRECTION] = 0
  })
  for (let end = 0; end < 2 * contacts.length; end++) moved[ends[end]] = moved[ends[end] + 1] = 0
  contacts.forEach((contact, c) => addPush(rows, moved, c * ROW, ends[2 * c], ends[2 * c + 1], contact.push))
}

function sweep(count: number): { size: number; worst: number } {
  const [table, speeds, orbs] = [rows, moved, ends]
  let size = 0
  let worst = 0
  for (let c = 0, row = 0; c < count; c++, row += ROW) {
    const a = orbs[2 * c]
    const b = orbs[2 * c + 1]
    const rate =
      table[row + RATE] +
      (speeds[a] - speeds[b]) * table[row + NX] +
      (speeds[a + 1] - speeds[b + 1]) * table[row + NY]
    const wanted = -rate * table[row + REDUCED_MASS]
    const change = wanted > -table[row + PUSH] ? wanted : -table[row + PUSH]
    table[row + CHANGE] = change
    if (change === 0) continue
    addPush(table, speeds, row, a, b, change)
    const speed = change * (table[row + MOVES_A] + table[row + MOVES_B])
    size += change * speed
    if (Math.abs(speed) > worst) worst = Math.abs(speed)
  }
  return { size, worst }
}

function carryOn(count: number, share: number): void {
  const [table, speeds, orbs] = [rows, moved, ends]
  for (let c = 0, row = 0; c < count; c++, row += ROW) {
    const extra = table[row + PUSH] > 0 ? share * table[row + DIRECTION] : 0
    if (extra !== 0) addPush(table, speeds, row, orbs[2 * c], orbs[2 * c + 1], extra)
    table[row + DIRECTION] = extra + table[row + CHANGE]
  }
}

function addPush(
  table: Float64Array,
  speeds: Float64Array,
  row: number,
  a: number,
  b: number,
  push: number,
): void {
  const alongX = push * table[row + NX]
  const alongY = push * table[row + NY]
  table[row + PUSH] += push
  speeds[a] += alongX * table[row + MOVES_A]
  speeds[a + 1] += alongY * table[row + MOVES_A]
  speeds[b] -= alongX * table[row + MOVES_B]
  speeds[b + 1] -= alongY * table[row + MOVES_B]
}
