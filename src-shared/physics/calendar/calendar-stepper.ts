/** The way for many orbs with no mutual gravity: exact lines and parabolas from one impact to the next. */

import { bookField, type Books } from '../books.ts'
import { bodiesOf, parting, skinOf, type Bodies, type Contact } from '../contact/contact.ts'
import { resolveImpact } from '../contact/impact.ts'
import { membersOf } from '../contact/islands.ts'
import { mergeTouching } from '../contact/merge.ts'
import { copyOrbs, freeCount, freeMass, hasRunAway, length, withoutGone } from '../orbs.ts'
import type { Laws } from '../scene.ts'
import type { Moment, Outcome, Stepper } from '../stepper.ts'
import { FEW_ORBS } from '../tolerances.ts'
import { Calendar } from './calendar.ts'
import { Grid } from './grid.ts'

/** After this much work for each orb, a new calendar is begun, with its clock at zero and cells that fit again. */
const WORK_IN_A_LEG = 4000
/** Below restitution 1, a leg that takes under this share of the time to move one radius is a collapse. */
const COLLAPSING = 0.05

/** A stretch of the run under one calendar. */
interface Leg {
  readonly start: number
  readonly bodies: Bodies
  readonly calendar: Calendar
  readonly workLimit: number
}

export class CalendarStepper implements Stepper {
  readonly books: Books
  private leg: Leg
  /** The free mass, and the time in the leg up to which the field's impulse on it has been booked. */
  private falling = { mass: 0, since: 0 }

  constructor(
    moment: Moment,
    private readonly laws: Laws,
  ) {
    this.books = moment.books
    this.leg = this.begin(moment)
  }

  get due(): number {
    return this.leg.start + this.leg.calendar.next
  }

  sample(time: number): Moment {
    return { ...this.momentAt(time - this.leg.start), time }
  }

  work(): Outcome | undefined {
    const { laws, books } = this
    const { start, calendar, workLimit } = this.leg
    if (calendar.turnPage()) {
      const isBouncy = laws.contact === 'bounce'
      const contact = isBouncy ? calendar.bounceIfAlone(laws.restitution, books, start) : calendar.contact()
      if (contact && this.isComingToRest(contact))
        return { next: 'leapfrog', moment: this.momentAt(calendar.now) }
      if (contact) this.collide(contact)
    }
    books.work += calendar.work + 10
    calendar.work = 0
    return books.work > workLimit ? this.endLeg() : undefined
  }

  private collide(first: Contact): void {
    const { laws, books } = this
    const { start, bodies, calendar } = this.leg
    const time = start + calendar.now
    const merges = laws.contact === 'merge' && first.b >= 0
    const contacts = merges || laws.contact === 'bounce' ? calendar.gather(first, Infinity) : [first]
    const members = membersOf(contacts)
    if (merges) {
      const wasPinned = members.some((i) => bodies.pinned[i])
      mergeTouching(bodies, contacts, { time, laws, books })
      if (wasPinned) this.weighAgain()
    } else {
      const noise = resolveImpact(bodies, contacts, { time, restitution: laws.restitution, books })
      for (const i of members) if (!bodies.pinned[i]) calendar.ignored[i] = noise
    }
    calendar.reschedule(members, merges)
  }

  private begin({ time, orbs }: Moment): Leg {
    const { contact, field } = this.laws
    const bodies = bodiesOf(orbs, this.laws)
    const grid = contact === 'pass' ? undefined : new Grid(bodies)
    const rules = { field, grid, anyTouch: contact === 'merge', horizon: Infinity, creeping: 0 }
    const calendar = new Calendar(bodies, rules, new Float64Array(bodies.count))
    this.falling = { mass: freeMass(bodies), since: 0 }
    return {
      start: time,
      bodies,
      calendar,
      workLimit: this.books.work + WORK_IN_A_LEG * (bodies.count + 100),
    }
  }

  private endLeg(): Outcome | undefined {
    const elapsed = this.leg.calendar.now
    const moment = this.momentAt(elapsed)
    if (hasRunAway(moment.orbs)) return { next: 'runaway', moment }
    if (this.laws.contact === 'merge' && freeCount(moment.orbs) <= FEW_ORBS) return { next: 'series', moment }
    if (this.laws.restitution < 1 && elapsed * crossingRate(moment) < COLLAPSING)
      return { next: 'leapfrog', moment }
    Object.assign(this.books, moment.books)
    this.leg = this.begin(moment)
    return undefined
  }

  /** Whether the field presses this orb to a wall or pin so slowly that it would bounce without end. */
  private isComingToRest(contact: Contact): boolean {
    const { bodies } = this.leg
    const { field, restitution } = this.laws
    const { a, b, nx, ny } = contact
    if (b >= 0 && this.laws.contact === 'merge') return false
    const falls = b < 0 ? 1 : bodies.pinned[b] - bodies.pinned[a]
    const pressing = -falls * (field.x * nx + field.y * ny)
    const rebound = restitution * parting(contact, bodies.vx, bodies.vy)
    return pressing > 0 && rebound * rebound <= 8 * pressing * skinOf(bodies, a, b)
  }

  private weighAgain(): void {
    const { bodies, calendar } = this.leg
    bookField(this.books, this.laws.field, this.falling.mass, calendar.now - this.falling.since)
    this.falling = { mass: freeMass(bodies), since: calendar.now }
  }

  private momentAt(elapsed: number): Moment {
    const { start, bodies, calendar } = this.leg
    const moved = copyOrbs(bodies)
    calendar.moveAll(moved, elapsed)
    const books = { ...this.books }
    bookField(books, this.laws.field, this.falling.mass, elapsed - this.falling.since)
    return { time: start + elapsed, orbs: withoutGone(moved), books }
  }
}

/** How many times a second the average orb moves by its own radius. */
function crossingRate({ orbs }: Moment): number {
  return (
    orbs.radius.reduce((sum, radius, i) => sum + length(orbs.vx[i], orbs.vy[i]) / radius, 0) / freeCount(orbs)
  )
}
