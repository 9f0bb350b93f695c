import { isSurface } from '../surfaces/surface.ts'
import { inverseEffectiveMass, type Contact } from './contact.ts'

/** A contact that adds less than this share of new stiffness only repeats what the others already hold. */
const REDUNDANT = 1e-13
const NEARLY_REDUNDANT = 1e-8
/** A closing rate under this share of the terms that make it up is rounding. */
const ROUNDING = 1e-14

/**
 * Finds, to rounding, the pushes that stop a group of contacts from closing. No contact pulls, and none that
 * is opening pushes. Contacts take up the load one at a time, and let go if their push falls to zero: the
 * dual active-set method of Goldfarb and Idnani (1983).
 */
export class DirectSolver {
  /** The contacts that bear load, by their place in the list. */
  readonly bearing: number[] = []
  readonly pushes: Float64Array
  /** Roughly how many products it took. */
  work = 0
  private readonly size: number
  /** Row c says how a unit push at each contact changes the parting rate of contact c. */
  private readonly response: Float64Array
  /** The Cholesky factor of the bearing contacts' part of `response`. */
  private readonly factor: Float64Array

  constructor(contacts: readonly Contact[], inverseMass: Float64Array) {
    const size = (this.size = contacts.length)
    this.pushes = new Float64Array(size)
    this.factor = new Float64Array(size * size)
    this.response = new Float64Array(size * size)
    for (let c = 0; c < size; c++) {
      this.response[c * size + c] = inverseEffectiveMass(contacts[c], inverseMass)
      for (let d = 0; d < c; d++) {
        this.response[c * size + d] = this.response[d * size + c] = coupling(
          contacts[c],
          contacts[d],
          inverseMass,
        )
      }
    }
  }

  /** `rates` says how fast each contact would open with no pushes. */
  solve(rates: ArrayLike<number>): void {
    const { size } = this
    const settled = new Uint8Array(size)
    for (let round = 0; round < 10 * size; round++) {
      const worst = this.fastestClosing(rates, settled)
      if (worst === undefined) break
      this.takeUp(worst.contact, worst.rate, settled)
    }
  }

  /** Takes every contact to be bearing, without asking whether it would have to pull, unless it nearly repeats others. */
  holdAll(): void {
    const { size, bearing, response } = this
    for (let c = 0; c < size; c++)
      if (this.factorRow(bearing.length, c) > NEARLY_REDUNDANT * response[c * size + c]) bearing.push(c)
  }

  /** Turns the opening rate of each bearing contact, in place, into the push or pull that cancels it. */
  cancel(rates: Float64Array): void {
    const count = this.bearing.length
    this.forward(rates, count)
    this.backward(rates, count)
    for (let k = 0; k < count; k++) rates[k] = -rates[k]
  }

  private fastestClosing(
    rates: ArrayLike<number>,
    settled: Uint8Array,
  ): { contact: number; rate: number } | undefined {
    const { size, response, pushes, bearing } = this
    let worst: { contact: number; rate: number } | undefined
    for (let c = 0; c < size; c++) {
      if (settled[c]) continue
      let rate = rates[c]
      let terms = Math.abs(rate)
      for (const d of bearing) {
        rate += response[c * size + d] * pushes[d]
        terms += response[c * size + d] === 0 ? 0 : Math.abs(response[c * size + d]) * pushes[d]
      }
      if (rate < -ROUNDING * terms && rate < (worst?.rate ?? 0)) worst = { contact: c, rate }
    }
    this.work += size * bearing.length
    return worst
  }

  /** Raises one contact's push until it stops closing, keeping the bearing contacts shut meanwhile. */
  private takeUp(contact: number, closing: number, settled: Uint8Array): void {
    const { size, response, pushes, bearing, factor } = this
    let rate = closing
    settled[contact] = 1
    for (;;) {
      const count = bearing.length
      const stiffness = this.factorRow(count, contact)
      const relief = factor.slice(count * size, count * size + count)
      this.backward(relief, count)
      const isNew = stiffness > REDUNDANT * response[contact * size + contact]
      let rise = isNew ? -rate / stiffness : Infinity
      let letsGo = -1
      const noise = isNew ? 0 : 1e-9 * relief.reduce((most, each) => Math.max(most, Math.abs(each)), 0)
      for (let k = 0; k < count; k++) {
        if (!(relief[k] > noise && pushes[bearing[k]] < rise * relief[k])) continue
        rise = pushes[bearing[k]] / relief[k]
        letsGo = k
      }
      if (rise === Infinity) return
      for (let k = 0; k < count; k++) pushes[bearing[k]] = Math.max(0, pushes[bearing[k]] - rise * relief[k])
      pushes[contact] += rise
      if (letsGo < 0) return void bearing.push(contact)
      if (isNew) rate += rise * stiffness
      const [freed] = bearing.splice(letsGo, 1)
      pushes[freed] = settled[freed] = 0
      for (let k = letsGo; k < bearing.length; k++) this.factorRow(k, bearing[k])
    }
  }

  /** Fills a row of the factor, and gives how much the contact yields once the rows above it are held shut. */
  private factorRow(row: number, contact: number): number {
    const { size, response, bearing } = this
    const entries = this.factor.subarray(row * size, (row + 1) * size)
    for (let k = 0; k < row; k++) entries[k] = response[contact * size + bearing[k]]
    this.forward(entries, row)
    let stiffness = response[contact * size + contact]
    for (let k = 0; k < row; k++) stiffness -= entries[k] * entries[k]
    entries[row] = Math.sqrt(Math.max(stiffness, REDUNDANT * response[contact * size + contact]))
    this.work += row * row
    return stiffness
  }

  private forward(values: Float64Array, count: number): void {
    const { size, factor } = this
    for (let row = 0; row < count; row++) {
      let value = values[row]
      for (let k = 0; k < row; k++) value -= factor[row * size + k] * values[k]
      values[row] = value / factor[row * size + row]
    }
  }

  private backward(values: Float64Array, count: number): void {
    const { size, factor } = this
    for (let row = count - 1; row >= 0; row--) {
      const value = (values[row] /= factor[row * size + row])
      for (let k = 0; k < row; k++) values[k] -= factor[row * size + k] * value
    }
  }
}

/** How a unit push at one contact changes the parting speed of another, through an orb that they share. */
function coupling(one: Contact, other: Contact, inverseMass: Float64Array): number {
  let shared = 0
  if (one.a === other.a) shared += inverseMass[one.a]
  if (one.a === other.b) shared -= inverseMass[one.a]
  if (one.b === other.a) shared -= inverseMass[one.b]
  if (one.b === other.b && !isSurface(one.b)) shared += inverseMass[one.b]
  return shared * (one.nx * other.nx + one.ny * other.ny)
}
