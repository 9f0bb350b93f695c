import { length, type Orbs } from '../orbs.ts'

/** Accelerations are expanded up to this power of time, and so positions up to two more. */
export const ORDER = 16
/** The room that one series takes. */
export const TERMS = ORDER + 3

/**
 * Each orb's path from the start of a step, as a Taylor series. Term k of orb i is at `i * TERMS + k`, and
 * multiplies (time / unit)^k. Term 0 is not used: positions are kept in the orbs.
 */
export class Paths {
  readonly x: Float64Array
  readonly y: Float64Array
  /** What rounding has dropped from each position and velocity. It is added back at the next step (Kahan). */
  readonly carryX: Float64Array
  readonly carryY: Float64Array
  readonly carryVx: Float64Array
  readonly carryVy: Float64Array
  /** The force of the walls, x then y, and of the pins, x then y: four more series. */
  readonly outside = new Float64Array(4 * TERMS)
  /** A time in which the scene changes noticeably. Measuring in it keeps high powers from overflowing. */
  unit = 1
  /** The highest power in use. It is 2 when every acceleration is constant. */
  degree = 2

  constructor(count: number) {
    this.x = new Float64Array(count * TERMS)
    this.y = new Float64Array(count * TERMS)
    this.carryX = new Float64Array(count)
    this.carryY = new Float64Array(count)
    this.carryVx = new Float64Array(count)
    this.carryVy = new Float64Array(count)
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
    dx[0] = orbs.x[a] - orbs.x[b] + (this.carryX[a] - this.carryX[b])
    dy[0] = orbs.y[a] - orbs.y[b] + (this.carryY[a] - this.carryY[b])
    for (let k = 1; k <= degree; k++) {
      dx[k] = this.x[a * TERMS + k] - this.x[b * TERMS + k]
      dy[k] = this.y[a * TERMS + k] - this.y[b * TERMS + k]
    }
  }

  /** An orb gets no further than this from where it starts, within `span` units. */
  reach(i: number, span: number): number {
    let alongX = 0
    let alongY = 0
    for (let k = this.degree; k >= 1; k--) {
      alongX = (alongX + Math.abs(this.x[i * TERMS + k])) * span
      alongY = (alongY + Math.abs(this.y[i * TERMS + k])) * span
    }
    return length(alongX, alongY)
  }

  /** Moves orbs along their paths. With `keepCarry`, these are the world's own orbs and not a copy to look at. */
  follow(orbs: Orbs, duration: number, keepCarry: boolean): void {
    this.followAxis(this.x, orbs.x, orbs.vx, this.carryX, this.carryVx, duration, keepCarry)
    this.followAxis(this.y, orbs.y, orbs.vy, this.carryY, this.carryVy, duration, keepCarry)
  }

  /** The momentum that one of the `outside` forces gives in this time. */
  impulse(which: number, duration: number): number {
    const span = duration / this.unit
    let sum = 0
    for (let k = this.degree - 2; k >= 0; k--) sum = sum * span + this.outside[which * TERMS + k] / (k + 1)
    return sum * duration
  }

  private followAxis(
    terms: Float64Array,
    place: Float64Array,
    speed: Float64Array,
    placeCarry: Float64Array,
    speedCarry: Float64Array,
    duration: number,
    keepCarry: boolean,
  ): void {
    const span = duration / this.unit
    for (let i = 0; i < place.length; i++) {
      let bend = 0
      let gain = 0
      for (let k = this.degree; k >= 2; k--) {
        bend = bend * span + terms[i * TERMS + k]
        gain = gain * span + k * terms[i * TERMS + k]
      }
      const moved = speed[i] * duration + (bend * span * span + speedCarry[i] * duration + placeCarry[i])
      const gained = (gain * span) / this.unit + speedCarry[i]
      if (keepCarry) {
        placeCarry[i] = lostInSum(place[i], moved)
        speedCarry[i] = lostInSum(speed[i], gained)
      }
      place[i] += moved
      speed[i] += gained
    }
  }
}

/** Exactly what rounding drops from `one + other` (Knuth's two-sum). */
export function lostInSum(one: number, other: number): number {
  const sum = one + other
  const otherPart = sum - one
  return one - (sum - otherPart) + (other - otherPart)
}
