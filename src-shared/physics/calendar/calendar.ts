import type { Books } from '../books.ts'
import { contactOf, skinOf, type Bodies } from '../contact/contact.ts'
import { countBounce, type Instant } from '../contact/impact.ts'
import { heatOf } from '../contact/impulse.ts'
import { GONE, length, type Orbs } from '../orbs.ts'
import type { Laws } from '../scene.ts'
import { isSurface } from '../surfaces/surface.ts'
import { SPEED_NOISE, TIME_NOISE } from '../tolerances.ts'
import { CurvedFlights, PATH_ENDS, type Guide } from './curved-flights.ts'
import { CURVED, FALLING, Flights, STRAIGHT, type Shape } from './flights.ts'
import { ALL_ROUND, Grid } from './grid.ts'
import { Queue } from './queue.ts'
import { CHANGES, CROSSINGS, EXIT, NOTES, PARTNER_CHANGES } from './rows.ts'
import { StraightFlights } from './straight-flights.ts'
import { TrackFlights } from './track-flights.ts'

/** An orb that has crossed this many more cells than there are orbs is cheaper to follow without cells. */
const MANY_CROSSINGS = 1000
/** A crossing on a curve costs as much as this many. */
const CURVED_CROSSING = 50

/**
 * A diary of what each orb will do next: hit something, cross into another cell, or come to the end of its curve.
 * An orb is moved only when something happens to it. Times count from the calendar's own start.
 */
export class Calendar {
  /** How many orbs have been looked at. */
  work = 0
  /** The orb whose entry the page has been turned to. */
  orb = 0
  /** Nothing after this time is wanted. */
  horizon = Infinity
  /** Absent when orbs pass through each other. */
  readonly grid: Grid | undefined
  /** An approach no faster than both orbs' `ignored` is not an impact. */
  readonly ignored: Float64Array
  private readonly flights: Flights
  private readonly curved: CurvedFlights
  private readonly tracks: TrackFlights | undefined
  /** Absent unless the laws are those of a gas. */
  private readonly straight: StraightFlights | undefined
  private readonly queue: Queue
  private readonly notes: Int32Array
  /** The orbs that have been launched and have not looked ahead yet. */
  private launched: number[] = []
  private readonly isLaunched: Uint8Array

  /** Every orb begins in free flight. */
  constructor(
    private readonly bodies: Bodies,
    private readonly laws: Laws,
    guide: Guide,
  ) {
    const { count, vx, vy, pinned } = bodies
    this.grid = laws.contact === 'pass' ? undefined : new Grid(bodies)
    this.ignored = new Float64Array(count)
    this.flights = new Flights(bodies, laws.field, this.ignored, laws.contact === 'merge')
    this.tracks = bodies.tracks.length > 0 ? new TrackFlights(bodies, this.flights, this.ignored) : undefined
    this.curved = new CurvedFlights(bodies, laws, this.flights, guide, this.tracks)
    this.queue = new Queue(count)
    this.notes = new Int32Array(count * NOTES)
    const isGas =
      laws.contact === 'bounce' && laws.G === 0 && laws.field.x === 0 && laws.field.y === 0 && !this.tracks
    this.straight = isGas
      ? new StraightFlights(this.flights, this.grid!, this.queue, this.notes, this.ignored)
      : undefined
    this.isLaunched = new Uint8Array(count)
    for (let i = 0; i < count; i++) {
      this.ignored[i] = pinned[i] ? Infinity : SPEED_NOISE * (Math.abs(vx[i]) + Math.abs(vy[i]))
      this.launch(i, FALLING)
    }
  }

  get now(): number {
    return this.flights.now
  }

  /** It may be moved on to any time up to `next`. */
  set now(time: number) {
    this.flights.now = time
  }

  get next(): number {
    return this.queue.earliest
  }

  /** The orb or wall that `orb` hits. */
  get partner(): number {
    return this.flights.partner[this.orb]
  }

  /** The closing speed of the last bounce that `bounceIfAlone` gave. */
  get closing(): number {
    return this.flights.closing
  }

  /** Goes to the next entry, and says what it is. One that needs nothing from the caller it deals with itself. */
  turnPage(): 'hit' | 'pathEnds' | undefined {
    const { flights } = this
    flights.now = this.next
    const i = (this.orb = this.queue.first)
    flights.catchUp(i)
    if (flights.hitTime(i) > flights.now) return this.cross(i)
    const partner = flights.partner[i]
    if (partner === PATH_ENDS) return 'pathEnds'
    const hasTurnedAway =
      !isSurface(partner) && this.notes[partner * NOTES + CHANGES] !== this.notes[i * NOTES + PARTNER_CHANGES]
    const shapes =
      flights.shapeOf(i) | (isSurface(partner) ? 0 : flights.shapeOf(i) ^ flights.shapeOf(partner))
    const isSure = shapes === FALLING && ~partner < this.bodies.walls.length
    if (!hasTurnedAway && (isSure || !this.curved.isEarly(i, partner, this))) return 'hit'
    this.foresee(i)
    return undefined
  }

  /**
   * Nearly every hit in a gas is of two orbs in free flight that touch nothing else. This bounces them, foresees their
   * next, and says so. If that shows them to be in a crowd after all, it takes the bounce back.
   */
  bounceIfAlone(books: Books, start: number): boolean {
    const { flights } = this
    const { restitution } = this.laws
    const i = this.orb
    const j = flights.partner[i]
    if (isSurface(j) || (flights.shapeOf(i) | flights.shapeOf(j)) !== FALLING) return false
    flights.catchUp(j)
    if (!flights.bounce(i, j, restitution)) return false
    this.notes[i * NOTES + CHANGES]++
    this.notes[j * NOTES + CHANGES]++
    flights.isCrowded = false
    flights.setHit(i, Infinity, i)
    flights.setHit(j, Infinity, j)
    this.lookAhead(i, ALL_ROUND, j)
    this.lookAhead(j, ALL_ROUND, i)
    if (flights.isCrowded) {
      flights.undoBounce(i, j)
      return false
    }
    const heat = heatOf(flights.push, flights.closing, restitution)
    books.thermal += heat
    if (books.onImpact) this.describe(i, j, { time: start + flights.now, restitution, books }, heat)
    else books.impacts++
    return true
  }

  /** Moves an orb's entry among the bodies up to now. */
  bringUp(i: number): void {
    this.curved.bringUp(i)
  }

  /** The orbs and walls that an orb touches, or is within `margin` of its radius of. It brings them up to now. */
  touching(i: number, margin = 0): number[] {
    const { bodies, grid } = this
    const { x, y, radius } = bodies
    const found: number[] = []
    this.bringUp(i)
    for (let wall = 0; wall < bodies.surfaces.length; wall++) {
      const gap = bodies.surfaces[wall].gapTo(bodies, i) - margin * radius[i]
      if (gap < Infinity && gap <= this.skin(i, ~wall)) found.push(~wall)
    }
    for (let k = (grid?.look(i) ?? 0) - 1; grid && k >= 0; k--) {
      const j = grid.found[k]
      this.work++
      if (j === i) continue
      this.bringUp(j)
      const gap = length(x[i] - x[j], y[i] - y[j]) - (radius[i] + radius[j]) - margin * radius[i]
      if (gap <= this.skin(i, j)) found.push(j)
    }
    this.work += 20 + 3 * bodies.tracks.length
    return found
  }

  /** The orbs that are near enough to one to be looked at. */
  neighbours(i: number): number[] {
    return this.grid ? [...this.grid.found.subarray(0, this.grid.look(i))] : []
  }

  /** The widest gap that counts as touching, with what the rounding of the time may have added to it. */
  skin(a: number, b: number): number {
    const { vx, vy } = this.bodies
    const other = isSurface(b) ? a : b
    const speeds = Math.abs(vx[a]) + Math.abs(vy[a]) + Math.abs(vx[other]) + Math.abs(vy[other])
    return skinOf(this.bodies, a, b) + TIME_NOISE * this.now * speeds
  }

  /** Starts an orb on a new path, from its state among the bodies. It looks ahead at the next `update`. */
  launch(i: number, shape: Shape): void {
    this.flights.launch(i, this.bodies.pinned[i] ? STRAIGHT : shape)
    this.notes[i * NOTES + CHANGES]++
    this.warn(i)
  }

  /** Has an orb look ahead afresh at the next `update`, on the path that it has. */
  warn(i: number): void {
    if (!this.isLaunched[i]) this.launched.push(i)
    this.isLaunched[i] = 1
  }

  /** An orb on a straight line that is slower than `creeping` need not look ahead: quicker ones will see it. */
  update(creeping = 0): void {
    const { launched, flights } = this
    const { vx, vy } = this.bodies
    for (const i of launched) {
      this.isLaunched[i] = 0
      flights.catchUp(i)
      const isCreeping = creeping > 0 && this.ignored[i] >= 2 * creeping && length(vx[i], vy[i]) < creeping
      if (isCreeping && flights.shapeOf(i) === STRAIGHT) this.queue.set(i, Infinity)
      else this.foresee(i)
    }
    if (launched.length > 0) this.launched = []
  }

  /** Puts an orb in the cell where it is, after it has been moved or has grown. */
  refile(i: number): void {
    this.grid?.remove(i)
    if (this.bodies.id[i] !== GONE) this.grid?.add(i)
  }

  /** Writes the state at a time of every orb that is not on a curve into the bodies, or into a copy of them. */
  moveAll(orbs: Pick<Orbs, 'x' | 'y' | 'vx' | 'vy'>, time: number): void {
    this.flights.write(orbs, 0, this.bodies.count, time)
  }

  private cross(i: number): undefined {
    const { grid } = this
    this.notes[i * NOTES + CROSSINGS] += this.flights.shapeOf(i) === CURVED ? CURVED_CROSSING : 1
    if (this.notes[i * NOTES + CROSSINGS] > MANY_CROSSINGS + this.bodies.count) {
      grid?.setLoose(i)
      this.foresee(i)
    } else {
      grid?.move(i, this.notes[i * NOTES + EXIT])
      this.lookAhead(i, this.notes[i * NOTES + EXIT], i)
    }
    return undefined
  }

  private describe(i: number, j: number, instant: Instant, heat: number): void {
    const { before, push } = this.flights
    const ofI = { x: before[0], y: before[1] }
    const ofJ = { x: before[2], y: before[3] }
    this.bringUp(i)
    this.bringUp(j)
    const contact = contactOf(this.bodies, i, j)
    contact.push = push
    countBounce(this.bodies, contact, instant, i < j ? [ofI, ofJ] : [ofJ, ofI], heat, false)
  }

  private foresee(i: number): void {
    if (this.bodies.pinned[i] || this.bodies.id[i] === GONE) return this.queue.set(i, Infinity)
    if (this.flights.shapeOf(i) === CURVED) this.curved.foreseeWalls(i)
    else this.flights.setHit(i, Infinity, i)
    this.lookAhead(i, ALL_ROUND, i)
  }

  /** Looks at an orb's neighbours, then queues whichever comes first, its hit or its leaving its cell. */
  private lookAhead(i: number, towards: number, justLeft: number): void {
    if (this.straight?.suits(i)) this.work += 15 + this.straight.lookAhead(i, towards, justLeft)
    else this.lookAheadOnAnyPath(i, towards, justLeft)
  }

  private lookAheadOnAnyPath(i: number, towards: number, justLeft: number): void {
    const { flights, grid, notes } = this
    const isCurved = flights.shapeOf(i) === CURVED
    // An orb in a cell that is well clear of the walls will cross into another before it can hit one.
    if (!isCurved && (!grid || grid.isLoose[i] || flights.isNearWall(i, 1.1 * grid.size)))
      flights.foreseeWalls(i)
    const known = flights.hitTime(i)
    let time = known
    if (grid) {
      const count = grid.look(i, towards)
      this.work += 15 + count
      if (isCurved) this.curved.setAside(grid.found, count)
      else flights.foreseeOrbs(i, grid.found, count, justLeft)
      if (flights.unlike.length > 0) this.work += this.curved.foreseeUnlike(i, this.horizon)
      time = flights.hitTime(i)
      if (time < known) notes[i * NOTES + PARTNER_CHANGES] = notes[flights.partner[i] * NOTES + CHANGES]
      if (!grid.isLoose[i]) {
        time = isCurved ? this.curved.timeToLeave(i, grid, time) : flights.timeToLeave(i, grid, time)
        notes[i * NOTES + EXIT] = flights.exit
      }
    }
    if (this.tracks && !isCurved) time = this.tracks.foresee(i, time)
    this.queue.set(i, time < this.horizon ? time : Infinity)
  }
}
