/**
 * Arithmetic on Taylor series in time. A law is written once, as a formula, and each term of it is worked out when it
 * is first asked for. Term k multiplies (time / unit)^k.
 */

export class Series {
  readonly terms = zeros(0)

  /** Every term beyond `degree` is zero. Make one with `seriesOf`, `constant` or the arithmetic below. */
  constructor(
    readonly degree: number,
    /** Gives term k, and may use the terms before it. */
    private readonly next: ((k: number, terms: readonly number[]) => number) | undefined,
    /** With no `next`, it is p × `one` + q × `other`. That is by far the commonest kind, and is quicker with no call. */
    private readonly one?: Series,
    private readonly p = 0,
    private readonly other?: Series,
    private readonly q = 0,
  ) {}

  /** Its value at the start of the step. */
  get now(): number {
    return this.at(0)
  }

  at(k: number): number {
    return k > this.degree ? 0 : this.upTo(k)[k]
  }

  /** Its terms, at least as far as this one or its last. */
  upTo(order: number): number[] {
    const { terms } = this
    if (terms.length <= order && terms.length <= this.degree) this.extend(Math.min(order, this.degree))
    return terms
  }

  plus(other: Series | number): Series {
    return this.sum(typeof other === 'number' ? constant(other) : other, 1)
  }

  minus(other: Series | number): Series {
    return this.sum(typeof other === 'number' ? constant(other) : other, -1)
  }

  times(other: Series | number): Series {
    if (typeof other !== 'number') {
      if (other.degree === 0) return this.times(other.now)
      return seriesOf((k) => termOfProduct(this.upTo(k), other.upTo(k), k), this.degree + other.degree)
    }
    if (this.degree === 0 || other === 0) return constant(other * this.now)
    return new Series(this.degree, undefined, this, other, undefined, 0)
  }

  isOppositeOf(series: Series): boolean {
    return this.one === series && this.p === -1 && !this.other
  }

  over(divisor: Series): Series {
    return seriesOf(
      (k, terms) => (this.at(k) - termOfProduct(terms, divisor.upTo(k), k)) / divisor.now,
      divisor.degree === 0 ? this.degree : Infinity,
    )
  }

  private sum(other: Series, sign: number): Series {
    const degree = Math.max(this.degree, other.degree)
    return degree === 0
      ? constant(this.now + sign * other.now)
      : new Series(degree, undefined, this, 1, other, sign)
  }

  private extend(order: number): void {
    const { terms, next, p, q } = this
    if (next) {
      while (terms.length <= order) terms.push(next(terms.length, terms))
      return
    }
    const one = this.one!.upTo(order)
    const other = this.other ? this.other.upTo(order) : NONE
    for (let k = terms.length; k <= order; k++)
      terms.push((k < one.length ? p * one[k] : 0) + (k < other.length ? q * other[k] : 0))
  }
}

const NONE = zeros(0)

/** `next` gives term k, and may use the terms before it. */
export function seriesOf(next: (k: number, terms: readonly number[]) => number, degree = Infinity): Series {
  return new Series(degree, next)
}

export function constant(value: number): Series {
  const series = new Series(0, undefined)
  series.terms.push(value)
  return series
}

/** An array that is made to hold fractions from the start. One that began with whole numbers would be copied to take them. */
export function zeros(count: number): number[] {
  const values = [0.5]
  values.pop()
  for (let n = 0; n < count; n++) values.push(0)
  return values
}

/** Term k of the product of two series. Terms that are missing from either count as zero. */
export function termOfProduct(one: readonly number[], other: readonly number[], k: number): number {
  let sum = 0
  const last = Math.min(k, one.length - 1)
  for (let l = Math.max(0, k - other.length + 1); l <= last; l++) sum += one[l] * other[k - l]
  return sum
}

/** The value of a series after `span` units. */
export function valueAt(terms: readonly number[], span: number): number {
  let sum = 0
  for (let k = terms.length - 1; k >= 0; k--) sum = sum * span + terms[k]
  return sum
}

/** Its integral over that span, in the same units. */
export function integralTo(terms: readonly number[], span: number): number {
  let sum = 0
  for (let k = terms.length - 1; k >= 0; k--) sum = sum * span + terms[k] / (k + 1)
  return sum * span
}

/** Its size stays under this for that span. */
export function boundTo(terms: readonly number[], span: number): number {
  let sum = 0
  for (let k = terms.length - 1; k >= 0; k--) sum = sum * span + Math.abs(terms[k])
  return sum
}

/** The size of its rate of change stays under this, for each unit. */
export function rateBoundTo(terms: readonly number[], span: number): number {
  let sum = 0
  for (let k = terms.length - 1; k >= 1; k--) sum = sum * span + k * Math.abs(terms[k])
  return sum
}
