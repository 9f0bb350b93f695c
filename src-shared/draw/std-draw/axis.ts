import { checkFinite, IllegalArgumentException } from './argument-checks.ts'

/** The range of user units along one side of the canvas. A reversed range flips that side. */
export class Axis {
  constructor(
    readonly min: number,
    readonly max: number,
  ) {
    checkFinite('min', min)
    checkFinite('max', max)
    if (min === max) throw new IllegalArgumentException('the min and max are the same')
  }

  /** How far along the side a value lies: 0 at `min`, 1 at `max`. */
  shareAt(value: number): number {
    return (value - this.min) / (this.max - this.min)
  }

  valueAt(share: number): number {
    return this.min + share * (this.max - this.min)
  }

  /** The share of the side that a length covers. */
  shareOf(length: number): number {
    return length / Math.abs(this.max - this.min)
  }
}
