/**
 * The way for many orbs that attract each other or rest on each other. Each step is a kick from all the
 * forces, then the impulses of the resting contacts, then a straight drift with impacts at exact times.
 */

import { bookField, type Books } from '../books.ts'
import { Grid } from '../calendar/grid.ts'
import { applyImpulse, bodiesOf, contactOf, parting, weightOf, type Bodies } from '../contact/contact.ts'
import { gravityOf } from '../gravity/gravity.ts'
import { copyOrbs, freeCount, freeMass, GONE, hasRunAway, length, withoutGone } from '../orbs.ts'
import type { Laws } from '../scene.ts'
import type { Moment, Outcome, Stepper } from '../stepper.ts'
import { SOME_ORBS } from '../tolerances.ts'
import { accelerationsOf, type Accelerations } from './accelerations.ts'
import { Drift } from './drift.ts'
import { mendOverlaps, nearContacts, support, type Rest } from './resting.ts'
import { Sleep, Stillness } from './sleep.ts'
import {
  coastingLimit,
  contactLimit,
  gravityLimit,
  SINK,
  smallRadius,
  StepLadder,
  tidesAfter,
} from './step-length.ts'

/** With no mutual gravity, the exact calendar takes over again after this many steps with nothing resting. */
const CALM_STEPS = 100
/** Overlaps under this share of a radius are left. Mending every last one keeps a pile from settling. */
const SLOP = 4e-3

export class LeapfrogStepper implements Stepper {
  readonly books: Books
  private bodies: Bodies
  private readonly start: number
  private readonly ladder = new StepLadder()
  private radius: number
  private drift: Drift | undefined
  /** Every near contact, and those of them that are slow enough to rest. */
  private near: Rest[] = []
  private rests: Rest[] = []
  /** How long the last kick was, and the force that the pins gave in it. */
  private kick = { duration: 0, pinsX: 0, pinsY: 0 }
  private calmSteps = 0
  private readonly stillness = new Stillness()
  private sleep: Sleep | undefined

  constructor(
    moment: Moment,
    private readonly laws: Laws,
  ) {
    this.books = moment.books
    this.bodies = bodiesOf(moment.orbs, laws)
    this.start = moment.time
    this.radius = smallRadius(moment.orbs)
  }

  get due(): number {
    const { drift } = this
    if (this.sleep) return Infinity
    return drift ? drift.plan.start + Math.min(drift.plan.step, drift.calendar.next) : this.start
  }

  sample(time: number): Moment {
    const { bodies, drift, kick } = this
    if (this.sleep) return this.sleep.sample(time)
    const books = { ...this.books }
    if (!drift) return { time, orbs: copyOrbs(bodies), books }
    const elapsed = time - drift.plan.start
    const lead = elapsed - drift.plan.step / 2
    const seen = { ...bodies, ...copyOrbs(bodies) }
    drift.calendar.moveAll(seen, elapsed)
    for (let i = 0; i < bodies.count; i++) drift.makeTrue(seen, i, elapsed)
    for (const rest of this.rests) {
      if (rest.push === 0 || bodies.id[rest.a] === GONE) continue
      applyImpulse(seen, contactOf(seen, rest.a, rest.b), (rest.push * lead) / kick.duration, books)
    }
    this.bookOutside(books, lead)
    // The pulls between free orbs cancel, so whatever their change adds up to is the pins' doing.
    const { jerkX, jerkY } = drift.plan.accelerations
    for (let i = 0, hasPins = bodies.pinned.includes(1); hasPins && i < bodies.count; i++) {
      if (bodies.id[i] === GONE) continue
      books.pinsX += bodies.mass[i] * jerkX[i] * elapsed * lead
      books.pinsY += bodies.mass[i] * jerkY[i] * elapsed * lead
    }
    return { time, orbs: withoutGone(seen), books }
  }

  work(): Outcome | undefined {
    const { drift, laws } = this
    if (!drift) return this.beginStep(this.start)
    if (drift.calendar.next < drift.plan.step) return drift.work(this.books)
    const end = drift.plan.start + drift.plan.step
    const hasMerged = laws.contact === 'merge' && this.bodies.id.includes(GONE)
    if (hasMerged && freeCount(withoutGone(this.bodies)) <= SOME_ORBS)
      return { next: 'series', moment: this.sample(end) }
    if (laws.G === 0 && this.calmSteps >= CALM_STEPS) return { next: 'calendar', moment: this.sample(end) }
    if (hasRunAway(this.bodies)) return { next: 'runaway', moment: this.sample(end) }
    if (laws.G === 0 && this.stillness.isReached(this.bodies, drift.slow)) return this.fallAsleep(end)
    drift.calendar.moveAll(this.bodies, drift.plan.step)
    return this.beginStep(end, drift)
  }

  private fallAsleep(time: number): undefined {
    const force = { x: 0, y: 0 }
    for (const rest of this.rests.filter(({ b }) => b < 0)) {
      const size = (rest.push * weightOf(rest, this.bodies)) / this.kick.duration
      force.x += size * rest.nx
      force.y += size * rest.ny
    }
    this.sleep = new Sleep(this.sample(time), this.laws.field, force)
    return undefined
  }

  private beginStep(start: number, last?: Drift): undefined {
    const { laws, books } = this
    const earlier = last && this.dropMerged(last.plan.accelerations)
    const { bodies, radius } = this
    const grid = laws.contact === 'pass' ? undefined : new Grid(bodies)
    const mayRest = this.findContacts(laws.contact === 'bounce' ? grid : undefined, last)
    const lastStep = last?.plan.step ?? 0

    const pulls = gravityOf(bodies, laws, tidesAfter(lastStep, bodies.count, laws))
    const accelerations = accelerationsOf(bodies, pulls, laws.field, earlier, lastStep)
    const { ax, ay } = accelerations

    const hasGround = bodies.faces.some(Number.isFinite) || bodies.pinned.includes(1)
    let pressing = Math.max(hasGround ? length(laws.field.x, laws.field.y) : 0, last?.pressing ?? 0)
    for (const rest of this.near) pressing = Math.max(pressing, -parting(rest, ax, ay))
    const raised = 0.98 * (last?.slow ?? 0)
    let limit = contactLimit(radius, pressing, raised)
    if (laws.G !== 0) limit = Math.min(limit, gravityLimit(pulls, laws))
    if (laws.G === 0 && pressing === 0) limit = Math.min(limit, coastingLimit(bodies, radius))
    // With no speed and no force, any step will do.
    const step = this.ladder.fit(limit < Infinity ? limit : Math.max(lastStep * 4, 1))
    // Slower than this, a bounce would be over within a few steps.
    const slow = Math.max(raised, 2 * pressing * step)

    this.chooseRests(slow, mayRest, last === undefined)
    const duration = (lastStep + step) / 2
    for (const rest of this.rests) rest.push *= last ? duration / this.kick.duration : 0
    this.kick = { duration, pinsX: 0, pinsY: 0 }
    for (let i = 0; i < bodies.count; i++) {
      bodies.vx[i] += ax[i] * duration
      bodies.vy[i] += ay[i] * duration
      this.kick.pinsX -= bodies.pinned[i] * bodies.mass[i] * pulls.ax[i]
      this.kick.pinsY -= bodies.pinned[i] * bodies.mass[i] * pulls.ay[i]
    }
    this.bookOutside(books, duration)
    support(bodies, this.rests, { step, slow, isFirst: last === undefined }, books)
    this.calmSteps = this.rests.length > 0 ? 0 : this.calmSteps + 1
    books.work += 3000 + 100 * bodies.count + pulls.work
    this.drift = new Drift(bodies, laws, {
      start,
      step,
      grid,
      accelerations,
      mayRest,
      slow,
    })
    return undefined
  }

  /** Closes up the slots of merged orbs, in the orbs and in the last step's accelerations. */
  private dropMerged(accelerations: Accelerations): Pick<Accelerations, 'ax' | 'ay'> {
    const { id } = this.bodies
    if (this.laws.contact !== 'merge' || !id.includes(GONE)) return accelerations
    const stays = (_: number, i: number): boolean => id[i] !== GONE
    this.bodies = bodiesOf(withoutGone(this.bodies), this.laws)
    this.radius = smallRadius(this.bodies)
    let count = 0
    const slot = id.map((each) => (each === GONE ? GONE : count++))
    // Orbs that merge rest only on walls, so only the first of each contact needs its new slot.
    this.near = this.rests = this.rests
      .map((rest) => ({ ...rest, a: slot[rest.a] }))
      .filter(({ a }) => a !== GONE)
    return { ax: accelerations.ax.filter(stays), ay: accelerations.ay.filter(stays) }
  }

  /** Finds the near contacts and mends their overlaps. Gives which orbs may rest: at restitution 1, only those that already do. */
  private findContacts(grid: Grid | undefined, last: Drift | undefined): Uint8Array {
    const { bodies, radius } = this
    const mayRest =
      last && this.laws.restitution === 1 ? this.restingOrbs() : new Uint8Array(bodies.count).fill(1)
    const near = nearContacts(bodies, grid, SINK * radius, mayRest, this.near)
    if (!last) for (const rest of near) rest.allowance = rest.gap < -2 * SINK * radius ? -rest.gap : 0
    mendOverlaps(bodies, near, SLOP * radius, SINK * radius)
    this.near = near
    return mayRest
  }

  private chooseRests(slow: number, mayRest: Uint8Array, isFirst: boolean): void {
    const { vx, vy } = this.bodies
    const beginsElastic = isFirst && this.laws.restitution === 1
    for (const rest of this.near) rest.before = parting(rest, vx, vy)
    const isRest = ({ before }: Rest): boolean =>
      beginsElastic ? Math.abs(before) <= slow / 4 : -before <= slow
    for (const rest of this.near) if (!isRest(rest)) rest.push = 0
    this.rests = this.near.filter(isRest)
    if (beginsElastic) mayRest.set(this.restingOrbs())
  }

  private restingOrbs(): Uint8Array {
    const resting = this.bodies.pinned.slice()
    for (const { a, b } of this.rests) resting[a] = resting[Math.max(a, b)] = 1
    return resting
  }

  private bookOutside(books: Books, duration: number): void {
    books.pinsX += this.kick.pinsX * duration
    books.pinsY += this.kick.pinsY * duration
    bookField(books, this.laws.field, freeMass(this.bodies), duration)
  }
}
