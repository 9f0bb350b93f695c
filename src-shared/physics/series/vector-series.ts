import { length } from '../orbs.ts'
import type { Vector } from '../scene.ts'
import { constant, seriesOf, type Series } from './series.ts'

/** A term that is under this share of the next one is what rounding has left of zero. */
const VANISHING = 1e-12

/** A vector whose two components are Taylor series. */
export class VectorSeries {
  constructor(
    readonly x: Series,
    readonly y: Series,
  ) {}

  get now(): Vector {
    return { x: this.x.now, y: this.y.now }
  }

  get sizeNow(): number {
    return length(this.x.now, this.y.now)
  }

  plus(other: VectorSeries): VectorSeries {
    return new VectorSeries(this.x.plus(other.x), this.y.plus(other.y))
  }

  minus(other: VectorSeries): VectorSeries {
    return new VectorSeries(this.x.minus(other.x), this.y.minus(other.y))
  }

  times(factor: Series | number): VectorSeries {
    return new VectorSeries(this.x.times(factor), this.y.times(factor))
  }

  over(divisor: Series): VectorSeries {
    return new VectorSeries(this.x.over(divisor), this.y.over(divisor))
  }

  dot(other: VectorSeries): Series {
    return this.x.times(other.x).plus(this.y.times(other.y))
  }

  /** Turned clockwise through a right angle. */
  clockwise(): VectorSeries {
    return new VectorSeries(this.y, this.x.times(-1))
  }

  /**
   * Its length. Both components must be constant, or neither. From zero, that grows as the first term that does not vanish. A length that falls to zero comes out
   * negative afterwards, so the step has to end there. Until it has grown, a term that is no more than that of `noise` vanishes too.
   */
  size(noise?: Series): Series {
    const { x, y } = this
    let first = 0
    const leading = (k: number): number => {
      const size = length(x.at(k), y.at(k))
      return noise && size <= noise.at(k) ? 0 : size
    }
    const next = (k: number, terms: readonly number[]): number => {
      if (k === 0) return leading(0)
      if (first === k - 1 && terms[first] <= VANISHING * length(x.at(k), y.at(k))) first = k
      if (first === k) return leading(k)
      const xs = x.upTo(k)
      const ys = y.upTo(k)
      let squared = 0
      for (let l = first, m = k; l <= k; l++, m--) {
        squared += xs[l] * xs[m] + ys[l] * ys[m]
        if (l > first && l < k) squared -= terms[l] * terms[m]
      }
      return squared / (2 * terms[first])
    }
    return seriesOf(next, Math.max(x.degree, y.degree) === 0 ? 0 : Infinity)
  }
}

export function fixedVector({ x, y }: Vector): VectorSeries {
  return new VectorSeries(constant(x), constant(y))
}
