/**
 * The way for a few orbs: every path is a Taylor series in time, true to rounding. A step ends where the
 * series can no longer be trusted, where a gap closes, or where a resting contact lets go.
 */

import { bookField, type Books } from '../books.ts'
import { bodiesOf, parting, skinOf, sliding, type Bodies, type Contact } from '../contact/contact.ts'
import { resolveImpact } from '../contact/impact.ts'
import { islandsOf, membersOf } from '../contact/islands.ts'
import { mergeTouching } from '../contact/merge.ts'
import { copyOrbs, freeCount, freeMass, hasRunAway, length, withoutGone } from '../orbs.ts'
import type { Laws } from '../scene.ts'
import type { Moment, Outcome, Stepper } from '../stepper.ts'
import { FEW_ORBS, MOST_SERIES_CONTACTS, SOME_ORBS } from '../tolerances.ts'
import { Attraction } from './attraction.ts'
import { skipClosePass } from './close-pass.ts'
import { expand, type Forces } from './expand.ts'
import { lostInSum, Paths } from './paths.ts'
import { Support } from './support.ts'
import { nextTouch, touchingNow } from './touching.ts'

/** The workload is reviewed after this many steps. */
const REVIEW = 256
/** A rattling heap may widen the skin this many times over, so that its smallest hops end sooner. */
const MOST_COARSENESS = 1e6
/** Among many orbs, pulls fainter than this share are held steady through a step: at first, and at most. */
const [FAINTEST, LEAST_FAINT] = [1e-12, 2e-4]
/** An impact that is still closing after this many tries has masses too far apart to be solved. */
const MOST_CRUSHED_STEPS = 8
/** An approach with less than this share of the time so far left to go is over. */
const INSTANT = 1e-10

export class SeriesStepper implements Stepper {
  readonly books: Books
  private bodies: Bodies
  private paths: Paths
  /** When the present step began, and what rounding has dropped from that. */
  private time: number
  private timeCarry = 0
  private duration = 0
  private readonly start: number
  private lastImpact: number
  private coarseness = 1
  private crushedSteps = 0
  private faint = FAINTEST
  private review: { steps: number; cutShort: number; readonly since: number }

  constructor(
    moment: Moment,
    private readonly laws: Laws,
  ) {
    this.books = moment.books
    this.bodies = bodiesOf(moment.orbs, laws)
    this.paths = new Paths(moment.orbs.count)
    this.time = this.start = this.lastImpact = moment.time
    this.review = { steps: 0, cutShort: 0, since: moment.time }
  }

  get due(): number {
    return this.time + (this.timeCarry + this.duration)
  }

  sample(time: number): Moment {
    const moment = { time, orbs: copyOrbs(this.bodies), books: { ...this.books } }
    const elapsed = Math.min(this.duration, time - this.time - this.timeCarry)
    this.paths.follow(moment.orbs, elapsed, false)
    this.bookOutside(moment.books, elapsed)
    return moment
  }

  work(): Outcome | undefined {
    const { laws, books } = this
    this.finishStep()
    const { bodies } = this
    books.work += 1500 + (laws.G === 0 ? freeCount(bodies) : 2 * bodies.count) * bodies.count
    if (hasRunAway(bodies)) return this.stop('runaway')
    if (this.isTooBusy())
      return this.stop(this.review.steps === REVIEW && this.coarseness > 1 ? 'leapfrog' : undefined)
    const touching = touchingNow(bodies, laws.contact !== 'pass', this.coarseness)
    if (laws.contact === 'merge' && touching.some(({ b }) => b >= 0)) return this.merge(touching)

    const mostPairs = (SOME_ORBS * SOME_ORBS) / 2 + 6 * bodies.count
    const attraction = new Attraction(
      bodies,
      laws,
      this.paths,
      bodies.count > SOME_ORBS ? this.faint : 0,
      mostPairs,
    )
    if (attraction.pairs.length > 2 * mostPairs) {
      this.faint *= 100
      return this.faint > LEAST_FAINT ? this.stop() : undefined
    }
    if (laws.contact === 'pass' && this.skipClosePasses(attraction)) return undefined
    const ax = attraction.ax.map((pull, i) => (bodies.pinned[i] ? 0 : pull + laws.field.x))
    const ay = attraction.ay.map((pull, i) => (bodies.pinned[i] ? 0 : pull + laws.field.y))
    const inField = length(laws.field.x, laws.field.y)
    const strength = attraction.strength.map((pull, i) => (bodies.pinned[i] ? 0 : pull + inField))

    const resting = this.collide(touching, strength)
    const isCrushed = resting.some((contact) => -parting(contact, bodies.vx, bodies.vy) > 1000 * contact.slow)
    this.crushedSteps = isCrushed ? this.crushedSteps + 1 : 0
    if (this.crushedSteps > MOST_CRUSHED_STEPS) return this.stop('crushed')
    if (resting.length > MOST_SERIES_CONTACTS) return this.stop()
    const support = resting.length > 0 ? new Support(bodies, this.paths, resting, ax, ay) : undefined
    support?.seat(books, this.coarseness)
    this.planStep({ attraction, support, ax, ay, strength })
    return this.duration >= 0 ? undefined : this.stop('runaway')
  }

  private finishStep(): void {
    const { duration } = this
    if (duration === 0) return
    this.paths.follow(this.bodies, duration, true)
    this.bookOutside(this.books, duration)
    const elapsed = duration + this.timeCarry
    this.timeCarry = lostInSum(this.time, elapsed)
    this.time += elapsed
    this.duration = 0
  }

  private bookOutside(books: Books, duration: number): void {
    const [wallsX, wallsY] = [this.paths.impulse(0, duration), this.paths.impulse(1, duration)]
    books.wallsX += wallsX
    books.wallsY += wallsY
    books.wallPush += Math.abs(wallsX) + Math.abs(wallsY)
    books.pinsX += this.paths.impulse(2, duration)
    books.pinsY += this.paths.impulse(3, duration)
    bookField(books, this.laws.field, freeMass(this.bodies), duration)
  }

  private merge(touching: readonly Contact[]): undefined {
    mergeTouching(this.bodies, touching, { time: this.time, laws: this.laws, books: this.books })
    this.bodies = bodiesOf(withoutGone(this.bodies), this.laws)
    this.paths = new Paths(this.bodies.count)
    return undefined
  }

  private skipClosePasses({ pairs }: Attraction): boolean {
    const { bodies, laws, paths, books } = this
    const instant = INSTANT * (this.time - this.start)
    for (let p = 0; p < pairs.length; p += 2) {
      const [a, b] = [pairs[p], pairs[p + 1]]
      const free = bodies.pinned[a] ? b : a
      const [oldVx, oldVy] = [bodies.vx[free], bodies.vy[free]]
      if (!skipClosePass(bodies, laws, paths, a, b, instant)) continue
      const fromPin = (bodies.pinned[a] + bodies.pinned[b]) * bodies.mass[free]
      books.pinsX += fromPin * (bodies.vx[free] - oldVx)
      books.pinsY += fromPin * (bodies.vy[free] - oldVy)
      return true
    }
    return false
  }

  /** Resolves the impacts among these contacts, and gives the contacts that are then at rest. */
  private collide(touching: readonly Contact[], strength: Float64Array): Contact[] {
    const { bodies, books, time } = this
    const impacts = books.impacts
    const resting = islandsOf(touching, bodies.mobility).flatMap((island) => {
      const pressing = island.reduce((most, contact) => Math.max(most, this.pressingAt(contact, strength)), 0)
      // Slower than this, a bounce would hardly rise out of the skin.
      for (const contact of island)
        contact.slow = 2 * Math.sqrt(pressing * skinOf(bodies, contact.a, contact.b, this.coarseness))
      const noise = resolveImpact(bodies, island, { time, restitution: this.laws.restitution, books })
      for (const i of membersOf(island)) this.paths.carryVx[i] = this.paths.carryVy[i] = 0
      return island.filter(
        (contact) => pressing > 0 && parting(contact, bodies.vx, bodies.vy) <= contact.slow + noise,
      )
    })
    if (books.impacts > impacts) this.lastImpact = time
    return resting
  }

  /** The size of the accelerations at a contact. */
  private pressingAt(contact: Contact, strength: Float64Array): number {
    const { a, b } = contact
    if (b < 0) return strength[a]
    const speed = sliding(contact, this.bodies)
    return (
      Math.max(strength[a], strength[b]) + (speed * speed) / (this.bodies.radius[a] + this.bodies.radius[b])
    )
  }

  private planStep(forces: Forces): void {
    const { bodies, paths, coarseness } = this
    const { attraction, support, strength } = forces
    // Where nothing else limits a step, steps double, and so cross any stretch of quiet time in a few.
    const quiet = attraction.hasCoincident ? 0 : Math.max(this.time - this.lastImpact, 0)
    const trusted = expand(bodies, paths, forces, quiet + 64 * this.crossingTime(strength))
    let span = trusted
    if (trusted < Infinity) {
      span = Math.min(span, support?.firstRelease(strength, span) ?? span)
      span = nextTouch({ bodies, paths, support, pairsMeet: this.laws.contact !== 'pass', coarseness }, span)
    }
    this.duration = span * paths.unit
    this.books.work += 100 * attraction.pairs.length + (support?.work ?? 0)
    this.review.steps++
    if (span < trusted) this.review.cutShort++
  }

  /** The shortest time in which some orb moves by its own radius. */
  private crossingTime(strength?: Float64Array): number {
    const { count, vx, vy, radius } = this.bodies
    const inField = length(this.laws.field.x, this.laws.field.y)
    let fastest = 0
    for (let i = 0; i < count; i++) {
      const speed = length(vx[i], vy[i]) + Math.sqrt((strength?.[i] ?? inField) * radius[i])
      fastest = Math.max(fastest, speed / radius[i])
    }
    return 1 / fastest
  }

  /** Many orbs that keep colliding are better off another way. A few that rattle get a wider skin first. */
  private isTooBusy(): boolean {
    const { steps, cutShort, since } = this.review
    if (steps < REVIEW) return false
    if (cutShort > 0.75 * REVIEW && freeCount(this.bodies) > FEW_ORBS) return true
    const isRattling = this.laws.restitution < 1 && this.time - since < this.crossingTime() / 4
    if (isRattling && this.time === since && this.coarseness >= MOST_COARSENESS) return true
    this.coarseness = Math.min(MOST_COARSENESS, Math.max(1, this.coarseness * (isRattling ? 10 : 0.5)))
    this.review = { steps: 0, cutShort: 0, since: this.time }
    return false
  }

  private stop(next: Outcome['next'] = this.laws.G === 0 ? 'calendar' : 'leapfrog'): Outcome {
    return { next, moment: { time: this.time, orbs: copyOrbs(this.bodies), books: this.books } }
  }
}
