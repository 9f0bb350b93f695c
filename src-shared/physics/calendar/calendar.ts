import { contactOf, skinOf, WALLS, type Bodies, type Contact } from '../contact/contact.ts'
import { GONE, length, type Orbs } from '../orbs.ts'
import type { Vector } from '../scene.ts'
import { SPEED_NOISE } from '../tolerances.ts'
import { OVERHANG, type Grid } from './grid.ts'
import { Queue } from './queue.ts'
import { timeToHitLine, timeToHitOrb, timeToHitPin } from './time-to-hit.ts'

/** The steps from a cell to each neighbour, in the order of `WALLS`. */
const COLUMNS = [-1, 1, 0, 0]
const ROWS = [0, 0, -1, 1]

export interface Flight {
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
 * Orbs in free flight, and a diary of what each will do next: hit something, or cross into another cell.
 * An orb is moved only when something happens to it. Times count from the calendar's own start.
 */
export class Calendar {
  now = 0
  /** How many orbs have been looked at. */
  work = 0
  /** The time at which each orb's position and velocity hold. */
  readonly since: Float64Array
  private readonly queue: Queue
  private readonly hitTime: Float64Array
  /** The orb or wall that each will hit, and how many impacts that orb had had when this was foreseen. */
  private readonly partner: Int32Array
  private readonly partnerImpacts: Int32Array
  private readonly impacts: Int32Array
  private readonly exit: Uint8Array

  /** An approach no faster than both orbs' `ignored` is not an impact. */
  constructor(
    private readonly bodies: Bodies,
    private readonly flight: Flight,
    readonly ignored: Float64Array,
  ) {
    const { count, vx, vy, pinned } = bodies
    this.since = new Float64Array(count)
    this.queue = new Queue(count)
    this.hitTime = new Float64Array(count)
    this.partner = new Int32Array(count)
    this.partnerImpacts = new Int32Array(count)
    this.impacts = new Int32Array(count)
    this.exit = new Uint8Array(count)
    for (let i = 0; i < count; i++) {
      ignored[i] = pinned[i]
        ? Infinity
        : Math.max(ignored[i], SPEED_NOISE * (Math.abs(vx[i]) + Math.abs(vy[i])))
    }
    // Two orbs that only creep cannot have an impact, and a quick orb sees those in its own way.
    for (let i = 0; i < count; i++) if (!(length(vx[i], vy[i]) < flight.creeping)) this.foresee(i)
  }

  get next(): number {
    return this.queue.times[this.queue.first]
  }

  /** Goes to the next entry. If it is an impact, gives every contact that can take part, with their orbs moved up to now. */
  turnPage(): Contact[] | undefined {
    const i = this.queue.first
    this.now = this.next
    this.catchUp(i)
    if (this.hitTime[i] > this.now) {
      const exit = this.exit[i]
      this.flight.grid?.move(i, COLUMNS[exit], ROWS[exit])
      this.foreseeOrbs(i, COLUMNS[exit], ROWS[exit])
      this.enter(i)
      return undefined
    }
    const partner = this.partner[i]
    if (partner >= 0 && this.impacts[partner] !== this.partnerImpacts[i]) {
      this.foresee(i)
      return undefined
    }
    if (partner >= 0) this.catchUp(partner)
    return [contactOf(this.bodies, i, partner)]
  }

  /** Adds everything that touches the first contact, however indirectly. Past `most` it gives up and adds nothing. */
  gather(contacts: Contact[], most: number): void {
    const { bodies } = this
    const { x, y, radius, pinned } = bodies
    const { grid } = this.flight
    const [first] = contacts
    const members = first.b < 0 ? [first.a] : [first.a, first.b]
    let seen: Map<number, number> | undefined
    for (let m = 0; m < members.length; m++) {
      const i = members[m]
      if (pinned[i]) continue
      for (let wall = 0; wall < WALLS.length; wall++) {
        const gap = x[i] * WALLS[wall].nx + y[i] * WALLS[wall].ny - bodies.faces[wall] - radius[i]
        if (gap > radius[i] || (i === first.a && ~wall === first.b)) continue
        if (gap <= skinOf(bodies, i, ~wall)) contacts.push(contactOf(bodies, i, ~wall))
      }
      for (let k = (grid?.look(i) ?? 0) - 1; grid && k >= 0; k--) {
        const j = grid.found[k]
        if (j === i || (i === first.a && j === first.b) || (i === first.b && j === first.a)) continue
        if (!this.touches(i, j)) continue
        seen ??= new Map(members.map((member, place) => [member, place]))
        if (!seen.has(j)) seen.set(j, members.push(j) - 1)
        if (seen.get(j)! < m && !pinned[j]) continue
        this.catchUp(j)
        contacts.push(contactOf(bodies, i, j))
      }
      this.work += 20
      if (contacts.length > most) return void (contacts.length = 1)
    }
  }

  /** Foresees afresh for orbs whose velocity has changed. Those that merged are put in their new cells first. */
  reschedule(members: readonly number[], haveMerged: boolean): void {
    const { id, pinned } = this.bodies
    const { grid } = this.flight
    for (const i of members) {
      if (pinned[i] && !haveMerged) continue
      this.impacts[i]++
      if (!haveMerged) continue
      grid?.remove(i)
      if (id[i] !== GONE) grid?.add(i)
      if (pinned[i]) this.ignored[i] = Infinity
    }
    for (const i of members) this.foresee(i)
    // A pin foresees nothing itself, so those round one that has grown have to look again.
    for (const i of haveMerged && grid
      ? members.filter((member) => pinned[member] && id[member] !== GONE)
      : []) {
      for (const j of grid!.found.slice(0, grid!.look(i))) {
        this.catchUp(j)
        this.foresee(j)
      }
    }
  }

  /** Moves orbs, the calendar's own or a copy slot for slot, from where they were last seen to where they are at a time. */
  moveAll(orbs: Pick<Orbs, 'x' | 'y' | 'vx' | 'vy'>, time: number): void {
    for (let i = 0; i < this.bodies.count; i++) this.move(orbs, i, time)
  }

  private catchUp(i: number): void {
    this.move(this.bodies, i, this.now)
    this.since[i] = this.now
  }

  private move({ x, y, vx, vy }: Pick<Orbs, 'x' | 'y' | 'vx' | 'vy'>, i: number, time: number): void {
    if (this.bodies.pinned[i]) return
    const { field } = this.flight
    const lag = time - this.since[i]
    x[i] += (vx[i] + (field.x * lag) / 2) * lag
    y[i] += (vy[i] + (field.y * lag) / 2) * lag
    vx[i] += field.x * lag
    vy[i] += field.y * lag
  }

  private touches(i: number, j: number): boolean {
    const { x, y, vx, vy, radius, pinned } = this.bodies
    const { field } = this.flight
    const lag = pinned[j] ? 0 : this.now - this.since[j]
    const dx = x[j] + (vx[j] + (field.x * lag) / 2) * lag - x[i]
    const dy = y[j] + (vy[j] + (field.y * lag) / 2) * lag - y[i]
    const reach = radius[i] + radius[j]
    if (dx * dx + dy * dy > 1.1 * reach * reach) return false
    return length(dx, dy) - reach <= skinOf(this.bodies, i, j)
  }

  private foresee(i: number): void {
    const { id, x, y, vx, vy, radius, pinned, faces } = this.bodies
    const { field } = this.flight
    if (pinned[i] || id[i] === GONE) return this.queue.set(i, Infinity)
    this.hitTime[i] = Infinity
    for (let wall = 0; wall < WALLS.length; wall++) {
      if (faces[wall] === -Infinity) continue
      const { nx, ny } = WALLS[wall]
      const speed = vx[i] * nx + vy[i] * ny
      const acceleration = field.x * nx + field.y * ny
      if (acceleration >= 0 && -speed <= this.ignored[i]) continue
      const time =
        this.now + timeToHitLine(x[i] * nx + y[i] * ny - faces[wall] - radius[i], speed, acceleration)
      if (!(time < this.hitTime[i])) continue
      this.hitTime[i] = time
      this.partner[i] = ~wall
    }
    this.foreseeOrbs(i, 0, 0)
    this.enter(i)
  }

  private foreseeOrbs(i: number, columns: number, rows: number): void {
    const { grid, field, anyTouch } = this.flight
    if (!grid) return
    const { x, y, vx, vy, radius, pinned } = this.bodies
    const { now, since, ignored, hitTime } = this
    const isFalling = field.x !== 0 || field.y !== 0
    const count = grid.look(i, columns, rows)
    this.work += 15 + count
    for (let k = 0; k < count; k++) {
      const j = grid.found[k]
      if (j === i) continue
      const lag = pinned[j] ? 0 : now - since[j]
      const dx = x[j] + (vx[j] + (field.x * lag) / 2) * lag - x[i]
      const dy = y[j] + (vy[j] + (field.y * lag) / 2) * lag - y[i]
      const reach = radius[i] + radius[j]
      let wait: number
      if (anyTouch && this.touches(i, j)) {
        wait = 0
      } else if (isFalling && pinned[j]) {
        const motion = { x: -dx, y: -dy, vx: vx[i], vy: vy[i], ax: field.x, ay: field.y }
        wait = timeToHitPin(motion, reach, skinOf(this.bodies, i, j))
        this.work += 40
      } else {
        const least = anyTouch ? 0 : ignored[i] < ignored[j] ? ignored[i] : ignored[j]
        wait = timeToHitOrb(
          dx,
          dy,
          vx[j] + field.x * lag - vx[i],
          vy[j] + field.y * lag - vy[i],
          reach,
          least,
        )
      }
      if (!(now + wait < hitTime[i])) continue
      hitTime[i] = now + wait
      this.partner[i] = j
      this.partnerImpacts[i] = this.impacts[j]
    }
  }

  /** Puts in the queue whichever comes first, the orb's hit or its leaving its cell. */
  private enter(i: number): void {
    const { grid, field, horizon } = this.flight
    const { x, y, vx, vy } = this.bodies
    let time = this.hitTime[i]
    if (grid && !grid.isLoose[i]) {
      const fromLeft = x[i] - grid.originX - (grid.column[i] - OVERHANG) * grid.size
      const fromBottom = y[i] - grid.originY - (grid.row[i] - OVERHANG) * grid.size
      const across = (1 + 2 * OVERHANG) * grid.size
      for (let exit = 0; exit < WALLS.length; exit++) {
        const { nx, ny } = WALLS[exit]
        const gap = fromLeft * nx + fromBottom * ny + (exit % 2) * across
        const leaves = this.now + timeToHitLine(gap, vx[i] * nx + vy[i] * ny, field.x * nx + field.y * ny)
        if (!(leaves < time)) continue
        time = leaves
        this.exit[i] = exit
      }
    }
    this.queue.set(i, time < horizon ? time : Infinity)
  }
}
