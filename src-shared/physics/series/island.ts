/**
 * An island is a group of orbs that rest on each other, or whose pulls on each other are followed exactly. Through one
 * step, every path in it is a Taylor series in time, true to rounding.
 */

import type { Books } from '../books.ts'
import type { Curve } from '../calendar/curves.ts'
import { someBodies, type Bodies, type Contact } from '../contact/contact.ts'
import { FORCE_LAWS } from '../forces/force-laws.ts'
import type { Pulls } from '../forces/gravity/pulls.ts'
import { length, type Orbs, type Pair } from '../orbs.ts'
import { recentre } from '../polynomial.ts'
import type { Laws } from '../scene.ts'
import { isSurface } from '../surfaces/surface.ts'
import { expand } from './expand.ts'
import { Paths, TERMS, type Carries } from './paths.ts'
import { Support } from './support.ts'

/** What ties an island together. Orbs are named by their slots in the world. */
export interface Ties {
  readonly pairs: readonly Pair[]
  readonly resting: readonly Contact[]
  /** How long a step is worth planning, to judge by how soon impacts ended the last ones. */
  readonly pace: number
  /** The pulls that the orbs get as kicks, if there are any. */
  readonly kicks: Pick<Pulls, 'ax' | 'ay'> | undefined
}

interface Makings {
  readonly ties: Ties
  /** Its orbs, and the pins that they rest on or are pulled by. */
  readonly members: readonly number[]
  /** Each orb's place among the members. */
  readonly places: Int32Array
  readonly carries: Carries
}

export class Island {
  readonly members: readonly number[]
  readonly pairs: readonly Pair[]
  /** The contacts that bear load. */
  readonly held: readonly Pair[]
  /**
   * The step ends where the series can no longer be trusted, or where a resting contact lets go. It is Infinity if
   * every path is a straight line.
   */
  readonly end: number
  /** The members as they were at the start of the step. */
  private readonly bodies: Bodies
  private readonly paths: Paths
  private readonly topSpeeds: readonly number[]
  private readonly topAccelerations: readonly number[]

  /** The step begins at `start`, and is not needed beyond `horizon`. */
  constructor(
    world: Bodies,
    { ties: { pairs, resting, pace, kicks }, members, places, carries }: Makings,
    laws: Laws,
    private readonly start: number,
    horizon: number,
    books: Books,
  ) {
    this.members = members
    this.pairs = pairs
    const bodies = (this.bodies = someBodies(world, members))
    const paths = (this.paths = new Paths(members.length))
    members.forEach((i, m) => {
      paths.carries.x[m] = carries.x[i]
      paths.carries.y[m] = carries.y[i]
      paths.carries.vx[m] = carries.vx[i]
      paths.carries.vy[m] = carries.vy[i]
    })
    const inPlaces = (tie: Contact): Contact => ({
      ...tie,
      a: places[tie.a],
      b: isSurface(tie.b) ? tie.b : places[tie.b],
    })

    const followed = pairs.map(({ a, b }) => ({ a: places[a], b: places[b] }))
    const series = Object.values(FORCE_LAWS).map((law) => law.series(bodies, laws, paths, followed))
    const [ax, ay, strength] = (['ax', 'ay', 'strength'] as const).map((part) => {
      const sum = new Float64Array(members.length)
      for (const { [part]: values } of series)
        for (let i = 0; i < sum.length; i++) if (!bodies.pinned[i]) sum[i] += values[i]
      return sum
    })
    const support = resting.length > 0 ? new Support(bodies, paths, resting.map(inPlaces), ax, ay) : undefined
    support?.seat(books, ax, ay)
    this.held = (support?.held ?? []).map(({ a, b }) => ({ a: members[a], b: isSurface(b) ? b : members[b] }))

    const kicked = members.map((i) => (kicks ? length(kicks.ax[i], kicks.ay[i]) : 0))
    const trusted = expand(
      bodies,
      paths,
      { series, support, ax, ay, strength, kicked },
      horizon - start,
      pace,
    )
    const span = Math.min(
      trusted,
      (trusted < Infinity ? support?.firstRelease(strength, trusted) : undefined) ?? Infinity,
    )
    this.end = span < Infinity && span >= (horizon - start) / paths.unit ? horizon : start + span * paths.unit
    this.topSpeeds = members.map((_, m) => (span === Infinity ? 0 : paths.topSpeed(m, span)))
    this.topAccelerations = members.map((_, m) => (span === Infinity ? 0 : paths.topAcceleration(m, span)))
    books.work += 1000 + 100 * members.length + 6 * paths.degree * pairs.length + (support?.work ?? 0)
  }

  /** Writes the state of one member at a time into the world, or into a copy of it. */
  write(place: number, time: number, into: Orbs, carries?: Carries): void {
    this.paths.follow(this.bodies, place, time - this.start, into, this.members[place], carries)
  }

  /** The pace for the next step, if this one ends at this time. */
  paceAt(time: number): number {
    const planned = this.end - this.start
    return time >= this.end ? 4 * planned : Math.max(planned / 2, 4 * (time - this.start))
  }

  topSpeedOf(place: number): number {
    return this.topSpeeds[place]
  }

  topAccelerationOf(place: number): number {
    return this.topAccelerations[place]
  }

  trace(place: number, from: number, duration: number, curve: Curve): void {
    const { paths, bodies } = this
    const degree = (curve.degree = paths.degree)
    for (let k = 1; k <= degree; k++) {
      curve.x[k] = paths.x[place * TERMS + k]
      curve.y[k] = paths.y[place * TERMS + k]
    }
    curve.x[0] = paths.carries.x[place]
    curve.y[0] = paths.carries.y[place]
    if (from !== this.start) {
      recentre(curve.x, degree, (from - this.start) / paths.unit)
      recentre(curve.y, degree, (from - this.start) / paths.unit)
    }
    curve.x[0] += bodies.x[place]
    curve.y[0] += bodies.y[place]
    const stretch = duration / paths.unit
    for (let k = 1, power = stretch; k <= degree; k++, power *= stretch) {
      curve.x[k] *= power
      curve.y[k] *= power
    }
  }

  /** Books the momentum that walls and pins have given it up to a time. */
  bookOutside(books: Books, time: number): void {
    const { paths } = this
    const duration = time - this.start
    const [wallsX, wallsY] = [paths.impulse(0, duration), paths.impulse(1, duration)]
    books.wallsX += wallsX
    books.wallsY += wallsY
    books.wallPush += Math.abs(wallsX) + Math.abs(wallsY)
    books.pinsX += paths.impulse(2, duration)
    books.pinsY += paths.impulse(3, duration)
  }
}
