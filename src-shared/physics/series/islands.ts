import type { Books } from '../books.ts'
import type { Guide } from '../calendar/curved-flights.ts'
import type { Curve } from '../calendar/curves.ts'
import type { Bodies } from '../contact/contact.ts'
import { membersOf } from '../contact/groups.ts'
import type { Orbs, Pair } from '../orbs.ts'
import type { Laws } from '../scene.ts'
import { Island, type Ties } from './island.ts'
import { noCarries, type Carries } from './paths.ts'

const NONE = -1

/** Orbs that go through one step together: an island, or a machine. Each is named by its place among the members. */
export interface Group {
  readonly members: readonly number[]
  /** The pulls that it follows, and the contacts that it keeps shut. */
  readonly pairs: readonly Pair[]
  readonly held: readonly Pair[]
  readonly end: number
  write(place: number, time: number, into: Orbs, carries?: Carries): void
  paceAt(time: number): number
  topSpeedOf(place: number): number
  topAccelerationOf(place: number): number
  trace(place: number, from: number, duration: number, curve: Curve): void
  bookOutside(books: Books, time: number): void
}

/** Every island, and which orb is in which. A pin belongs to none, however many lean on it. */
export class Islands implements Guide {
  readonly carries: Carries
  private readonly list: Group[] = []
  /** Each orb's island, by its place in the list, and its own place among that island's members. */
  private readonly homes: Int32Array
  private readonly places: Int32Array

  constructor(
    private readonly bodies: Bodies,
    private readonly laws: Laws,
  ) {
    this.carries = noCarries(bodies.count)
    this.homes = new Int32Array(bodies.count).fill(NONE)
    this.places = new Int32Array(bodies.count)
  }

  get all(): readonly Group[] {
    return this.list
  }

  of(i: number): Group | undefined {
    return this.homes[i] === NONE ? undefined : this.list[this.homes[i]]
  }

  /** Makes one island of the orbs that these pairs and contacts tie together. */
  add(ties: Ties, now: number, horizon: number, books: Books): Island {
    const { bodies, places, carries, laws } = this
    const members = membersOf([...ties.pairs, ...ties.resting], bodies)
    members.forEach((i, m) => (places[i] = m))
    const makings = { ties, members, places, carries }
    const island = new Island(bodies, makings, laws, now, horizon, books)
    this.file(island, this.list.push(island) - 1)
    this.write(island, now, bodies)
    return island
  }

  adopt(machine: Group): void {
    machine.members.forEach((i, m) => (this.places[i] = m))
    this.file(machine, this.list.push(machine) - 1)
  }

  /** Ends an island's step now, and leaves its orbs' state among the bodies. */
  remove(island: Group, now: number, books: Books): void {
    const { list, bodies } = this
    const home = this.homes[island.members.find((i) => !bodies.pinned[i])!]
    this.write(island, now, bodies, this.carries)
    island.bookOutside(books, now)
    const last = list.pop()!
    if (last !== island) this.file((list[home] = last), home)
    this.file(island, NONE)
  }

  dropCarries(i: number): void {
    const { x, y, vx, vy } = this.carries
    x[i] = y[i] = vx[i] = vy[i] = 0
  }

  /** Writes the state at a time of every orb in an island into the bodies, or into a copy of them. */
  moveAll(orbs: Orbs, time: number): void {
    for (const island of this.list) this.write(island, time, orbs)
  }

  endOf(i: number): number {
    return this.list[this.homes[i]].end
  }

  topSpeedOf(i: number): number {
    return this.list[this.homes[i]].topSpeedOf(this.places[i])
  }

  topAccelerationOf(i: number): number {
    return this.list[this.homes[i]].topAccelerationOf(this.places[i])
  }

  bringUp(i: number, time: number): void {
    this.list[this.homes[i]].write(this.places[i], time, this.bodies)
  }

  trace(i: number, from: number, duration: number, curve: Curve): void {
    this.list[this.homes[i]].trace(this.places[i], from, duration, curve)
  }

  areHeld(i: number, j: number): boolean {
    return this.of(i)?.held.some(({ a, b }) => (a === i && b === j) || (a === j && b === i)) === true
  }

  private write(island: Group, time: number, into: Orbs, carries?: Carries): void {
    const { members } = island
    for (let m = 0; m < members.length; m++)
      if (!into.pinned[members[m]]) island.write(m, time, into, carries)
  }

  private file({ members }: Group, home: number): void {
    for (const i of members) if (!this.bodies.pinned[i]) this.homes[i] = home
  }
}
