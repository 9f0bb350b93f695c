import { length, type Orbs } from '../orbs.ts'

/** Accelerations are expanded up to this power of time, and so positions up to two more. */
export const ORDER = 16
/** The room that one series takes. */
export const TERMS = ORDER + 3
/** A machine's step costs more to set up, so it takes more terms and lasts longer. */
export const MACHINE_ORDER = 22
/** The room for any path's series. */
export const MOST_TERMS = MACHINE_ORDER + 3

/** What rounding has dropped from each position and velocity. It is added back at the next step (Kahan). */
export type Carries = Readonly<Record<'x' | 'y' | 'vx' | 'vy', Float64Array>>

export function noCarries(count: number): Carries {
  const zeros = (): Float64Array => new Float64Array(count)
  return { x: zeros(), y: zeros(), vx: zeros(), vy: zeros() }
}

/**
 * Each orb's path from the start of a step, as a Taylor series. Term k of orb i is at `i * TERMS + k`, and
 * multiplies (time / unit)^k. Term 0 is not used: positions are kept in the orbs.
 */
export class Paths {
  readonly x: Float64Array
  readonly y: Float64Array
  readonly carries: Carries
  /** The force of the walls, x then y, and of the pins, x then y: four more series. */
  readonly outside = new Float64Array(4 * TERMS)
  /** A time in which the scene changes noticeably. Measuring in it keeps high powers from overflowing. */
  unit = 1
  /** The highest power in use. It is 2 when every acceleration is constant. */
  degree = 2

  constructor(count: number) {
    this.x = new Float64Array(count * TERMS)
    this.y = new Float64Array(count * TERMS)
    this.carries = noCarries(count)
  }

  begin({ count, vx, vy }: Orbs, unit: number, degree: number): void {
    this.unit = unit
    this.degree = degree
    for (let i = 0; i < count; i++) {
      this.x[i * TERMS + 1] = vx[i] * unit
      this.y[i * TERMS + 1] = vy[i] * unit
    }
  }

  /** Term k of each acceleration gives term k + 2 of each position. */
  integrate(k: number, ax: Float64Array, ay: Float64Array): void {
    const scale = (this.unit * this.unit) / ((k + 1) * (k + 2))
    for (let i = 0; i < ax.length; i++) {
      this.x[i * TERMS + k + 2] = ax[i] * scale
      this.y[i * TERMS + k + 2] = ay[i] * scale
    }
  }

  /** Writes the series of the vector from orb b to orb a. */
  between(orbs: Orbs, a: number, b: number, dx: Float64Array, dy: Float64Array, degree: number): void {
    dx[0] = orbs.x[a] - orbs.x[b] + (this.carries.x[a] - this.carries.x[b])
    dy[0] = orbs.y[a] - orbs.y[b] + (this.carries.y[a] - this.carries.y[b])
    for (let k = 1; k <= degree; k++) {
      dx[k] = this.x[a * TERMS + k] - this.x[b * TERMS + k]
      dy[k] = this.y[a * TERMS + k] - this.y[b * TERMS + k]
    }
  }

  /** An orb's speed stays under this for `span` units. */
  topSpeed(i: number, span: number): number {
    let alongX = 0
    let alongY = 0
    for (let k = this.degree; k >= 1; k--) {
      alongX = alongX * span + k * Math.abs(this.x[i * TERMS + k])
      alongY = alongY * span + k * Math.abs(this.y[i * TERMS + k])
    }
    return length(alongX, alongY) / this.unit
  }

  /** Its acceleration stays under this. */
  topAcceleration(i: number, span: number): number {
    let alongX = 0
    let alongY = 0
    for (let k = this.degree; k >= 2; k--) {
      alongX = alongX * span + k * (k - 1) * Math.abs(this.x[i * TERMS + k])
      alongY = alongY * span + k * (k - 1) * Math.abs(this.y[i * TERMS + k])
    }
    return length(alongX, alongY) / (this.unit * this.unit)
  }

  /** Writes where orb i of `start` is after this long into a slot of `into`, and what rounding drops into `carries`. */
  follow(start: Orbs, i: number, duration: number, into: Orbs, slot: number, carries?: Carries): void {
    const { x, y, unit, carries: carried } = this
    const span = duration / unit
    let bendX = 0
    let bendY = 0
    let gainX = 0
    let gainY = 0
    for (let k = this.degree, at = i * TERMS + k; k >= 2; k--, at--) {
      bendX = bendX * span + x[at]
      bendY = bendY * span + y[at]
      gainX = gainX * span + k * x[at]
      gainY = gainY * span + k * y[at]
    }
    const movedX = start.vx[i] * duration + (bendX * span * span + carried.vx[i] * duration + carried.x[i])
    const movedY = start.vy[i] * duration + (bendY * span * span + carried.vy[i] * duration + carried.y[i])
    const gainedX = (gainX * span) / unit + carried.vx[i]
    const gainedY = (gainY * span) / unit + carried.vy[i]
    into.x[slot] = start.x[i] + movedX
    into.y[slot] = start.y[i] + movedY
    into.vx[slot] = start.vx[i] + gainedX
    into.vy[slot] = start.vy[i] + gainedY
    if (!carries) return
    carries.x[slot] = lostInSum(start.x[i], movedX)
    carries.y[slot] = lostInSum(start.y[i], movedY)
    carries.vx[slot] = lostInSum(start.vx[i], gainedX)
    carries.vy[slot] = lostInSum(start.vy[i], gainedY)
  }

  /** The momentum that one of the `outside` forces gives in this time. */
  impulse(which: number, duration: number): number {
    const span = duration / this.unit
    let sum = 0
    for (let k = this.degree - 2; k >= 0; k--) sum = sum * span + this.outside[which * TERMS + k] / (k + 1)
    return sum * duration
  }
}

/** Exactly what rounding drops from `one + other` (Knuth's two-sum). */
export function lostInSum(one: number, other: number): number {
  const sum = one + other
  const otherPart = sum - one
  return one - (sum - otherPart) + (other - otherPart)
}
