import type { Books } from '../books.ts'
import { Calendar } from '../calendar/calendar.ts'
import type { Grid } from '../calendar/grid.ts'
import { parting, type Bodies, type Contact } from '../contact/contact.ts'
import { resolveImpact } from '../contact/impact.ts'
import { membersOf } from '../contact/islands.ts'
import { mergeTouching } from '../contact/merge.ts'
import type { Laws, Vector } from '../scene.ts'
import { MOST_FOR_ALL_PAIRS } from '../tolerances.ts'
import type { Accelerations } from './accelerations.ts'

/** An impact on a heap with more touching contacts than this is passed on one contact at a time. */
const MOST_SOLVED_TOGETHER = 16

export interface DriftPlan {
  readonly start: number
  readonly step: number
  readonly grid: Grid | undefined
  readonly accelerations: Accelerations
  /** Which orbs may come to rest, and the speed below which they do not bounce. */
  readonly mayRest: Uint8Array
  readonly slow: number
}

/**
 * The middle of a leapfrog step: the orbs go in straight lines, at the velocity that they truly have half
 * way through, and hit each other at exact times.
 */
export class Drift {
  readonly calendar: Calendar
  /** The slow speed. It is doubled whenever impacts come too thick, which only a collapsing heap makes them. */
  slow: number
  /** The largest acceleration that pressed a bouncing pair together. */
  pressing = 0
  private impactsLeft: number

  constructor(
    private readonly bodies: Bodies,
    private readonly laws: Laws,
    readonly plan: DriftPlan,
  ) {
    const rules = {
      field: { x: 0, y: 0 },
      grid: plan.grid,
      anyTouch: laws.contact === 'merge',
      horizon: plan.step,
      creeping: laws.restitution < 1 && laws.contact !== 'merge' ? plan.slow / 2 : 0,
    }
    this.slow = plan.slow
    this.impactsLeft = this.budget
    const ignored = new Float64Array(bodies.count)
    for (let i = 0; i < bodies.count; i++) ignored[i] = plan.mayRest[i] * plan.slow
    this.calendar = new Calendar(bodies, rules, ignored)
  }

  /** Deals with the calendar's next entry. */
  work(books: Books): undefined {
    const { laws, calendar } = this
    if (calendar.turnPage()) {
      const first = calendar.contact()
      const merges = laws.contact === 'merge' && first.b >= 0
      const most = merges ? Infinity : MOST_SOLVED_TOGETHER
      const contacts = merges || laws.contact === 'bounce' ? calendar.gather(first, most) : [first]
      const members = membersOf(contacts)
      if (merges) this.merge(contacts, members, books)
      else this.bounce(contacts, members, books)
      calendar.reschedule(members, merges)
    }
    books.work += calendar.work + 10
    calendar.work = 0
  }

  /** Turns an orb's drift velocity into its true velocity at a time in the step, or with `sign` −1, back. */
  makeTrue({ vx, vy }: Pick<Bodies, 'vx' | 'vy'>, i: number, elapsed: number, sign = 1): void {
    if (this.bodies.pinned[i]) return
    const { ax, ay, jerkX, jerkY } = this.plan.accelerations
    const lead = sign * (elapsed - this.plan.step / 2)
    vx[i] += (ax[i] + jerkX[i] * elapsed) * lead
    vy[i] += (ay[i] + jerkY[i] * elapsed) * lead
  }

  private get budget(): number {
    return 100 + this.bodies.count / 2
  }

  private bounce(contacts: Contact[], members: readonly number[], books: Books): void {
    const { bodies, calendar } = this
    const { mayRest, accelerations, start } = this.plan
    const instant = { time: start + calendar.now, restitution: this.laws.restitution, books }
    const [first] = contacts
    if (mayRest[first.a] && (first.b < 0 || mayRest[first.b])) {
      this.pressing = Math.max(this.pressing, -parting(first, accelerations.ax, accelerations.ay))
      if (--this.impactsLeft < 0) this.raiseSlow(-parting(first, bodies.vx, bodies.vy))
    }
    for (const contact of contacts) {
      const least = Math.min(
        calendar.ignored[contact.a],
        contact.b < 0 ? Infinity : calendar.ignored[contact.b],
      )
      contact.slow = least / 2
    }
    // The impulse law is about true velocities. Used on drift velocities it would gain or lose energy.
    const impacts = books.impacts
    const leads = members.map((i) => this.leadOf(i, books))
    const addLeads = (sign: number): void =>
      members.forEach((i, m) => {
        bodies.vx[i] += sign * leads[m].x
        bodies.vy[i] += sign * leads[m].y
      })
    addLeads(1)
    resolveImpact(bodies, contacts, instant)
    addLeads(-1)
    // A pair too slow for that to turn it round must still not drift into each other.
    const { onImpact, impacts: counted } = books
    if (counted > impacts) books.onImpact = undefined
    const noise = resolveImpact(bodies, contacts, instant)
    if (counted > impacts) books.impacts = counted
    books.onImpact = onImpact
    for (const i of members)
      if (!bodies.pinned[i]) calendar.ignored[i] = Math.max(noise, mayRest[i] * this.slow)
  }

  /** How far an orb's true velocity is ahead of its drift velocity. Among few enough orbs, its pull is summed afresh. */
  private leadOf(i: number, books: Books): Vector {
    const { bodies, laws, calendar } = this
    const { now } = calendar
    const { ax, ay, jerkX, jerkY } = this.plan.accelerations
    const lead = bodies.pinned[i] ? 0 : now - this.plan.step / 2
    // Where impacts take energy anyway, the last digits of the pull matter less.
    if (
      laws.G === 0 ||
      bodies.count > MOST_FOR_ALL_PAIRS ||
      laws.contact !== 'bounce' ||
      laws.restitution < 1
    ) {
      return { x: (ax[i] + jerkX[i] * now) * lead, y: (ay[i] + jerkY[i] * now) * lead }
    }
    const { count, x, y, vx, vy, mass } = bodies
    const softened = laws.softening * laws.softening
    let pullX = 0
    let pullY = 0
    for (let j = 0; j < count; j++) {
      const lag = calendar.lagOf(j)
      const dx = x[j] + vx[j] * lag - x[i]
      const dy = y[j] + vy[j] * lag - y[i]
      const squared = dx * dx + dy * dy + softened
      const strength = squared > 0 ? mass[j] / (squared * Math.sqrt(squared)) : 0
      pullX += strength * dx
      pullY += strength * dy
    }
    books.work += count
    return { x: (laws.G * pullX + laws.field.x) * lead, y: (laws.G * pullY + laws.field.y) * lead }
  }

  private raiseSlow(closing: number): void {
    const { ignored } = this.calendar
    this.slow = Math.max(1.5 * this.slow, Math.min(closing, this.slow || closing))
    this.impactsLeft = this.budget
    this.plan.mayRest.forEach((may, i) => (ignored[i] = Math.max(ignored[i], may * this.slow)))
  }

  private merge(contacts: Contact[], members: readonly number[], books: Books): void {
    const { bodies, laws, calendar } = this
    const { accelerations, start } = this.plan
    // The merged orb's acceleration is that of its parts' centre of mass.
    const total = members.reduce((sum, i) => sum + bodies.mass[i], 0)
    const isPinned = members.some((i) => bodies.pinned[i])
    const rates = Object.values(accelerations) as Float64Array[]
    const blended = rates.map((rate) =>
      isPinned ? 0 : members.reduce((sum, i) => sum + bodies.mass[i] * rate[i], 0) / total,
    )
    for (const i of members) this.makeTrue(bodies, i, calendar.now)
    const lagOf = (i: number): number => calendar.lagOf(i)
    mergeTouching(bodies, contacts, { time: start + calendar.now, laws, books, lagOf })
    for (const i of members) {
      rates.forEach((rate, k) => (rate[i] = blended[k]))
      this.makeTrue(bodies, i, calendar.now, -1)
    }
  }
}
