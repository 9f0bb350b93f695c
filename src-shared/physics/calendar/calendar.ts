import type { Books } from '../books.ts'
import { contactOf, skinOf, wallGap, WALLS, type Bodies, type Contact } from '../contact/contact.ts'
import { countBounce, type Instant } from '../contact/impact.ts'
import { GONE, length, type Orbs } from '../orbs.ts'
import type { Vector } from '../scene.ts'
import { SPEED_NOISE } from '../tolerances.ts'
import { Flights } from './flights.ts'
import { ALL_ROUND, type Grid } from './grid.ts'
import { Queue } from './queue.ts'

export interface Rules {
  /** The acceleration of every free orb. */
  readonly field: Vector
  /** Absent when orbs pass through each other. */
  readonly grid: Grid | undefined
  /** Whether orbs that touch at any speed count, as they do when they merge. */
  readonly anyTouch: boolean
  /** Nothing after this time is wanted. */
  readonly horizon: number
  /** A speed of at most half of every orb's `ignored`, and too low to leave a cell before the horizon. */
  readonly creeping: number
}

/**
 * A diary of what each orb will do next: hit something, or cross into another cell. An orb is moved only when
 * something happens to it. Times count from the calendar's own start.
 */
export class Calendar {
  /** How many orbs have been looked at. */
  work = 0
  private readonly flights: Flights
  private readonly queue: Queue
  /** How many impacts each orb has had, and how many its partner had had when their hit was foreseen. */
  private readonly impacts: Int32Array
  private readonly partnerImpacts: Int32Array
  private readonly exit: Uint8Array
  /** The time at which each orb's entry among the bodies was last brought up to date. */
  private readonly written: Float64Array
  /** Each orb's place, from 1, among those being gathered. It is all zeros between calls. */
  private readonly places: Int32Array

  /** An approach no faster than both orbs' `ignored` is not an impact. */
  constructor(
    private readonly bodies: Bodies,
    private readonly rules: Rules,
    readonly ignored: Float64Array,
  ) {
    const { count, vx, vy, pinned } = bodies
    this.flights = new Flights(bodies, rules.field, ignored, rules.anyTouch)
    this.queue = new Queue(count)
    this.impacts = new Int32Array(count)
    this.partnerImpacts = new Int32Array(count)
    this.exit = new Uint8Array(count)
    this.written = new Float64Array(count)
    this.places = new Int32Array(count)
    for (let i = 0; i < count; i++) {
      const noise = SPEED_NOISE * (Math.abs(vx[i]) + Math.abs(vy[i]))
      ignored[i] = pinned[i] ? Infinity : Math.max(ignored[i], noise)
    }
    // Two orbs that only creep cannot have an impact, and a quick orb sees those in its own way.
    for (let i = 0; i < count; i++) if (!(length(vx[i], vy[i]) < rules.creeping)) this.foresee(i)
  }

  get now(): number {
    return this.flights.now
  }

  get next(): number {
    return this.queue.earliest
  }

  /** Goes to the next entry, and says whether it is a hit. Anything else it deals with itself. */
  turnPage(): boolean {
    const { flights } = this
    const i = this.queue.first
    flights.now = this.next
    flights.catchUp(i)
    if (flights.hitTime(i) > flights.now) {
      const exit = this.exit[i]
      this.rules.grid?.move(i, exit)
      this.lookAhead(i, exit, i)
      return false
    }
    const partner = flights.partner[i]
    const hasTurnedAway = partner >= 0 && this.impacts[partner] !== this.partnerImpacts[i]
    if (hasTurnedAway) this.foresee(i)
    return !hasTurnedAway
  }

  /**
   * Nearly every hit in a gas is of two free orbs that touch nothing else. This bounces them and foresees their
   * next. If that shows them to be in a crowd after all, it takes the bounce back and gives the hit's contact.
   */
  bounceIfAlone(restitution: number, books: Books, start: number): Contact | undefined {
    const { flights } = this
    const i = this.queue.first
    const j = flights.partner[i]
    if (j < 0) return this.contact()
    flights.catchUp(j)
    if (!flights.bounce(i, j, restitution)) return this.contact()
    this.impacts[i]++
    this.impacts[j]++
    flights.isCrowded = false
    flights.foreseeWalls(i)
    flights.foreseeWalls(j)
    this.lookAhead(i, ALL_ROUND, j)
    this.lookAhead(j, ALL_ROUND, i)
    if (flights.isCrowded) {
      flights.undoBounce(i, j)
      return this.contactOf(i, j)
    }
    const heat = (flights.push * flights.closing * (1 - restitution)) / 2
    books.thermal += heat
    if (books.onImpact) this.describe(i, j, { time: start + flights.now, restitution, books }, heat)
    else books.impacts++
    return undefined
  }

  /** The contact of the hit that the page has been turned to, with its bodies moved up to now. */
  contact(): Contact {
    return this.contactOf(this.queue.first, this.flights.partner[this.queue.first])
  }

  /** A contact and everything that touches it, however indirectly. Past `most` it gives up, and gives the one. */
  gather(first: Contact, most: number): Contact[] {
    const { bodies, flights, places } = this
    const { grid } = this.rules
    const { a, b } = first
    const members = b < 0 ? [a] : [a, b]
    const pairs: number[] = []
    members.forEach((i, m) => (places[i] = m + 1))
    for (let m = 0; m < members.length && pairs.length / 2 < most; m++) {
      const i = members[m]
      if (bodies.pinned[i]) continue
      this.bringUp(i)
      for (let wall = 0; wall < WALLS.length; wall++) {
        const gap = wallGap(bodies, i, wall)
        if (gap > bodies.radius[i] || (i === a && ~wall === b)) continue
        if (gap <= skinOf(bodies, i, ~wall)) pairs.push(i, ~wall)
      }
      for (let k = (grid?.look(i) ?? 0) - 1; grid && k >= 0; k--) {
        const j = grid.found[k]
        if (j === i || (i === a && j === b) || (i === b && j === a) || !flights.touches(i, j)) continue
        places[j] ||= members.push(j)
        if (places[j] > m || bodies.pinned[j]) pairs.push(i, j)
      }
      this.work += 20
    }
    for (const i of members) places[i] = 0
    const contacts = [first]
    if (pairs.length / 2 >= most) return contacts
    for (let k = 0; k < pairs.length; k += 2) contacts.push(this.contactOf(pairs[k], pairs[k + 1]))
    return contacts
  }

  /** Foresees afresh for bodies whose velocity has changed. Those that merged are put in their new cells first. */
  reschedule(members: readonly number[], haveMerged: boolean): void {
    for (const i of members) {
      if (this.bodies.pinned[i] && !haveMerged) continue
      this.impacts[i]++
      this.flights.launch(i)
      if (haveMerged) this.refile(i)
    }
    for (const i of members) this.foresee(i)
    if (haveMerged) for (const i of members) this.warnOfPin(i)
  }

  /** How long ago an orb's entry among the bodies was true. */
  lagOf(i: number): number {
    return this.flights.now - this.written[i]
  }

  /** Writes every orb's state at a time into the bodies, or into a copy of them slot for slot. */
  moveAll(orbs: Pick<Orbs, 'x' | 'y' | 'vx' | 'vy'>, time: number): void {
    this.flights.write(orbs, 0, this.bodies.count, time)
  }

  private describe(i: number, j: number, instant: Instant, heat: number): void {
    const { before, push } = this.flights
    const ofI = { x: before[0], y: before[1] }
    const ofJ = { x: before[2], y: before[3] }
    const contact = this.contactOf(i, j)
    contact.push = push
    countBounce(this.bodies, contact, instant, i < j ? [ofI, ofJ] : [ofJ, ofI], heat, false)
  }

  private contactOf(i: number, partner: number): Contact {
    this.bringUp(i)
    if (partner >= 0) this.bringUp(partner)
    return contactOf(this.bodies, i, partner)
  }

  private bringUp(i: number): void {
    const { flights } = this
    flights.catchUp(i)
    flights.write(this.bodies, i, i + 1, flights.now)
    this.written[i] = flights.now
  }

  private refile(i: number): void {
    this.rules.grid?.remove(i)
    if (this.bodies.id[i] !== GONE) this.rules.grid?.add(i)
    if (this.bodies.pinned[i]) this.ignored[i] = Infinity
  }

  /** A pin foresees nothing itself, so those round one that has grown have to look again. */
  private warnOfPin(i: number): void {
    const { grid } = this.rules
    if (!grid || !this.bodies.pinned[i] || this.bodies.id[i] === GONE) return
    for (const j of grid.found.slice(0, grid.look(i))) {
      this.flights.catchUp(j)
      this.foresee(j)
    }
  }

  private foresee(i: number): void {
    if (this.bodies.pinned[i] || this.bodies.id[i] === GONE) return this.queue.set(i, Infinity)
    this.flights.foreseeWalls(i)
    this.lookAhead(i, ALL_ROUND, i)
  }

  /** Looks at an orb's neighbours, then queues whichever comes first, its hit or its leaving its cell. */
  private lookAhead(i: number, towards: number, justLeft: number): void {
    const { flights } = this
    const { grid, field, horizon } = this.rules
    const known = flights.hitTime(i)
    let time = known
    if (grid) {
      const count = grid.look(i, towards)
      this.work += 15 + count
      flights.foreseeOrbs(i, grid.found, count, justLeft)
      time = flights.hitTime(i)
      if (time < known) this.partnerImpacts[i] = this.impacts[flights.partner[i]]
      // With no field an orb can only go out by the two sides ahead of it.
      const sides = grid.isLoose[i] ? 0 : field.x === 0 && field.y === 0 ? 2 : 4
      for (let k = 0; k < sides; k++) {
        const side = flights.sideAhead(i, k & 1) ^ (k >> 1)
        const leaves = flights.timeToLeave(i, side, grid)
        if (!(leaves < time)) continue
        time = leaves
        this.exit[i] = side
      }
    }
    this.queue.set(i, time < horizon ? time : Infinity)
  }
}
