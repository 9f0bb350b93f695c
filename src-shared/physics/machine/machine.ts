/**
 * A machine is an island of orbs that are tied together by links, forces or resting contact. Through one step every
 * path in it is a Taylor series in time, true to rounding. It holds only numbers, so that a checkpoint can copy it.
 */

import type { Source } from '../apparatus.ts'
import type { Books } from '../books.ts'
import type { Curve } from '../calendar/curves.ts'
import type { ForceKind } from '../forces/force-kind.ts'
import { length, type Orbs, type Pair } from '../orbs.ts'
import { recentre } from '../polynomial.ts'
import type { Vector } from '../scene.ts'
import type { Group } from '../series/islands.ts'
import { boundTo, integralTo, rateBoundTo, valueAt } from '../series/series.ts'

export type Terms = readonly number[]

/** The books that a machine adds to as it goes. */
export type Tally = keyof Pick<
  Books,
  'thermal' | 'externalWork' | 'wallsX' | 'wallsY' | 'wallPush' | 'pinsX' | 'pinsY' | 'othersX' | 'othersY'
>

/** The force of a constraint on one orb: a size times a direction. */
export interface Reaction {
  readonly orb: number
  readonly kind: ForceKind
  /** The orb or the surface that it touches, or the link. */
  readonly other: number | undefined
  readonly source: Source | undefined
  readonly size: Terms
  readonly x: Terms
  readonly y: Terms
}

export interface Step {
  /** By the calendar's clock, and by the run's. */
  readonly start: number
  readonly time: number
  readonly unit: number
  /** In units. It is Infinity for a machine at rest. */
  readonly span: number
  /** For each member. Only one that can turn has `spin` and `angle`. */
  readonly paths: readonly { x: Terms; y: Terms; vx: Terms; vy: Terms; spin?: Terms; angle?: Terms }[]
  readonly rates: readonly (readonly [Tally, Terms])[]
  readonly reactions: readonly Reaction[]
}

export class Machine implements Group {
  readonly pairs: readonly Pair[] = []
  readonly end: number
  private readonly topSpeeds: readonly number[]
  private readonly topAccelerations: readonly number[]

  /** `held` are the contacts that need no watching through this step. */
  constructor(
    readonly members: readonly number[],
    readonly held: readonly Pair[],
    private readonly step: Step,
  ) {
    const { start, span, unit, paths } = step
    const topOf = (bound: typeof boundTo, per: number): number[] =>
      paths.map(({ vx, vy }) => (span === Infinity ? 0 : length(bound(vx, span), bound(vy, span)) / per))
    this.end = start + span * unit
    this.topSpeeds = topOf(boundTo, 1)
    this.topAccelerations = topOf(rateBoundTo, unit)
  }

  write(place: number, time: number, into: Orbs): void {
    const { x, y, vx, vy, spin, angle } = this.step.paths[place]
    const [i, span] = [this.members[place], this.spanTo(time)]
    into.x[i] = valueAt(x, span)
    into.y[i] = valueAt(y, span)
    into.vx[i] = valueAt(vx, span)
    into.vy[i] = valueAt(vy, span)
    if (!spin || !angle || !into.rotation) return
    into.rotation.spin[into.id[i]] = valueAt(spin, span)
    into.rotation.angle[into.id[i]] = valueAt(angle, span)
    into.rotation.since[into.id[i]] = this.step.time + (time - this.step.start)
  }

  paceAt(): number {
    return 0
  }

  topSpeedOf(place: number): number {
    return this.topSpeeds[place]
  }

  topAccelerationOf(place: number): number {
    return this.topAccelerations[place]
  }

  trace(place: number, from: number, duration: number, curve: Curve): void {
    const { paths, start, unit } = this.step
    const degree = (curve.degree = paths[place].x.length - 1)
    const { x, y } = paths[place]
    for (let k = 0; k <= degree; k++) {
      curve.x[k] = x[k]
      curve.y[k] = y[k]
    }
    if (from !== start) {
      recentre(curve.x, degree, (from - start) / unit)
      recentre(curve.y, degree, (from - start) / unit)
    }
    for (let k = 1, power = duration / unit; k <= degree; k++, power *= duration / unit) {
      curve.x[k] *= power
      curve.y[k] *= power
    }
  }

  bookOutside(books: Books, time: number): void {
    for (const [tally, terms] of this.step.rates)
      books[tally] += integralTo(terms, this.spanTo(time)) * this.step.unit
  }

  /** The forces of its constraints at a time, with the size of each along its own direction. */
  reactionsAt(
    time: number,
  ): (Pick<Reaction, 'orb' | 'kind' | 'other' | 'source'> & Vector & { size: number })[] {
    const span = this.spanTo(time)
    return this.step.reactions.map(({ orb, kind, other, source, size: terms, x, y }) => {
      const size = valueAt(terms, span)
      return {
        orb,
        kind,
        other,
        source,
        size,
        x: size * valueAt(x, span) + 0,
        y: size * valueAt(y, span) + 0,
      }
    })
  }

  /** At its end it has run its whole span, even if that is too short for the clock to show. */
  private spanTo(time: number): number {
    const { start, unit, span } = this.step
    return time >= this.end ? span : (time - start) / unit
  }
}
