/**
 * A heap is a crowd of touching orbs whose impacts are too many to follow one by one. Its orbs take leapfrog steps:
 * a kick from the field, the impulses of the slow contacts, then a straight drift in which quick impacts are exact.
 */

import type { Books } from '../books.ts'
import type { Grid } from '../calendar/grid.ts'
import { applyImpulse, contactOf, measure, parting, smallerRadius, type Bodies } from '../contact/contact.ts'
import { groupsOf, membersOf } from '../contact/groups.ts'
import { length } from '../orbs.ts'
import type { Laws, Vector } from '../scene.ts'
import type { Bearing } from '../stepper.ts'
import { isSurface } from '../surfaces/surface.ts'
import { SINK } from '../tolerances.ts'
import { slowByDrag, withFriction, type Resisting } from './resistance.ts'
import { bendingAt, mendOverlaps, pressingAt, support, type Load, type Rest } from './resting.ts'
import { heapStep, slowSpeed } from './slow-speed.ts'
import { Stillness } from './stillness.ts'

/** A slow speed that had to be raised keeps this share of itself from one step to the next. */
const EASING = 0.98
/** A slow speed is at least this share of the orb's own speed, which keeps it clear of rounding. */
const LEAST_SLOW = 1e-6
/** An orb leaves after this many steps with nothing near it, or that many in a heap of only a few contacts. */
const [LONE_STEPS, SMALL_STEPS, FEW_CONTACTS] = [2, 64, 8]

/** One heap: near contacts that are joined by their orbs. */
interface Heap {
  rests: Rest[]
  readonly slow: number
  readonly longestStep: number
  /** Whether it touches a wall or a pin. */
  readonly isGrounded: boolean
  readonly mass: number
  /** The greatest acceleration with which its contacts are pressed shut. */
  readonly pressing: number
  /** The share of its pushes that answers a steady load. The rest turn quick contacts round. */
  readonly steadiness: number
}

/** What the heaps need to know of the orbs that are not theirs. */
export interface Outsiders {
  /** Told of each orb next to a heap's. It brings that orb's entry among the bodies up to now. */
  meet(i: number): void
  /** Makes an orb part of the heaps, if they can carry it, and says whether it did. */
  recruit(i: number): boolean
}

export class Heaps {
  members: number[] = []
  readonly isMember: Uint8Array
  /** Each member's slow speed. A contact that closes more slowly than both its orbs' rests, and is not an impact. */
  readonly slow: Float64Array
  /** The least of those, and the longest step that suits every heap. */
  leastSlow = 0
  longestStep = Infinity
  readonly stillness = new Stillness()
  /** Whether friction was still slowing some orb in the last step. */
  isSlipping = false
  /** What each one's slow speed has had to be raised to, when impacts came too thick. */
  private readonly raised: Float64Array
  private readonly calmSteps: Int32Array
  /** Every near contact. Those that one orb found are side by side, from its `firstNear`. */
  private near: Rest[] = []
  private readonly firstNear: Int32Array
  private heaps: Heap[] = []
  /** How long the kick was that the contacts' pushes answered. */
  private duration = 0
  /** While the heaps are at rest: the forces that bear them, and the sizes of the walls' forces added up. */
  private asleep: { walls: Vector; pins: Vector; push: number } | undefined

  constructor(
    private readonly bodies: Bodies,
    private readonly laws: Laws,
  ) {
    this.isMember = new Uint8Array(bodies.count)
    this.slow = new Float64Array(bodies.count)
    this.raised = new Float64Array(bodies.count)
    this.calmSteps = new Int32Array(bodies.count)
    this.firstNear = new Int32Array(bodies.count)
  }

  add(i: number, slow: number, raised: number): void {
    if (!this.isMember[i]) {
      this.members.push(i)
      this.isMember[i] = 1
      this.slow[i] = this.raised[i] = this.calmSteps[i] = 0
    }
    this.raised[i] = Math.max(this.raised[i], raised)
    this.slow[i] = Math.max(this.slow[i], slow, raised, this.leastSlowOf(i))
  }

  /** Finds the near contacts, and takes in the orbs that are coming to rest on a heap. Gives the work done. */
  findContacts(grid: Grid, outsiders: Outsiders): number {
    const { bodies, members, isMember, slow } = this
    const { x, y, radius, pinned } = bodies
    const near: Rest[] = []
    const isDone = new Uint8Array(bodies.count)
    members.sort((one, other) => one - other)
    for (const a of members) {
      const first = near.length
      isDone[a] = 1
      for (let wall = 0; wall < bodies.surfaces.length; wall++)
        if (bodies.surfaces[wall].gapTo(bodies, a) < SINK * radius[a]) near.push(this.restAt(a, ~wall))
      for (let k = grid.look(a) - 1; k >= 0; k--) {
        const b = grid.found[k]
        if (isDone[b]) continue
        const isOutsider = !isMember[b] && !pinned[b]
        if (isOutsider) outsiders.meet(b)
        const [dx, dy] = [x[a] - x[b], y[a] - y[b]]
        const reach = radius[a] + radius[b] + SINK * Math.min(radius[a], radius[b])
        if (dx * dx + dy * dy >= reach * reach) continue
        const rest = this.restAt(a, b)
        if (isOutsider && Math.abs(parting(rest, bodies.vx, bodies.vy)) > slow[a]) continue
        if (isOutsider && !outsiders.recruit(b)) continue
        if (isOutsider) this.add(b, slow[a], 0)
        near.push(rest)
      }
      this.firstNear[a] = first
    }
    this.near = near
    return 100 * members.length
  }

  /** Mends overlaps, sorts the contacts into heaps, and finds what suits each. Gives the orbs that leave. */
  review(load: Load, books: Books): number[] {
    const { bodies, members, slow, calmSteps, isMember } = this
    mendOverlaps(bodies, this.near, load, this.laws.restitution === 1, books)
    // Mending turns the normals. With speeds along the old ones, a wedged heap would be asked to do the impossible.
    for (const rest of this.near) rest.before = parting(rest, bodies.vx, bodies.vy)
    const calmBefore = calmSteps.slice()
    for (const i of members) {
      this.raised[i] *= EASING
      calmSteps[i] += SMALL_STEPS / LONE_STEPS
    }
    this.heaps = groupsOf(this.near, bodies.inverseMass).flatMap((rests) => {
      const orbs = membersOf(rests, bodies).filter((i) => isMember[i])
      const heap = this.heapOf(rests, orbs, load)
      const waited = rests.length > FEW_CONTACTS ? 0 : 1 + Math.min(...orbs.map((i) => calmBefore[i]))
      // Orbs that are motionless, with nothing pressing on them, have no need of a heap.
      const calm = heap.slow > 0 ? waited : SMALL_STEPS
      for (const i of orbs) {
        calmSteps[i] = calm
        slow[i] = heap.slow
      }
      return calm < SMALL_STEPS ? [heap] : []
    })
    const leaving = members.filter((i) => calmSteps[i] >= SMALL_STEPS)
    for (const i of leaving) isMember[i] = 0
    this.members = members.filter((i) => isMember[i])

    const inField = length(load.field.x, load.field.y)
    this.leastSlow = Infinity
    this.longestStep = this.heaps.reduce((least, heap) => Math.min(least, heap.longestStep), Infinity)
    for (const i of this.members) {
      this.leastSlow = Math.min(this.leastSlow, slow[i])
      this.longestStep = Math.min(this.longestStep, heapStep(bodies.radius[i], inField, slow[i]))
    }
    return leaving
  }

  /** Gives a kick from the field for this long, and then the impulses that the contacts need for the coming step. */
  kick(duration: number, step: number, pulls: Load['pulls'], books: Books, resisting?: Resisting): void {
    const { bodies, laws } = this
    this.isSlipping = false
    if (resisting) slowByDrag(bodies, this.members, duration, resisting.mechanism, books)
    for (const i of this.members) {
      bodies.vx[i] += laws.field.x * duration
      bodies.vy[i] += laws.field.y * duration
    }
    // After a step that was cut short, the kick can be tiny or even backwards.
    const pushing = Math.max(duration, step / 2)
    const growth = this.duration > 0 ? pushing / this.duration : 0
    const uneven = (rest: Rest): number => pressingAt(rest, bodies, laws.field, pulls) * (step - duration)
    for (const heap of this.heaps) {
      const isRest = (rest: Rest): boolean => Math.abs(rest.before) <= heap.slow
      for (const rest of heap.rests) {
        rest.push *= isRest(rest) ? growth : 0
        rest.friction *= isRest(rest) ? growth : 0
      }
      heap.rests = heap.rests.filter(isRest)
      const bear = (): void =>
        support(bodies, heap.rests, { step, slow: heap.slow, restitution: laws.restitution }, uneven, books)
      if (!resisting) bear()
      else if (withFriction(bodies, heap.rests, heap.slow, resisting, books, bear)) this.isSlipping = true
    }
    this.duration = pushing
  }

  /** Adds what the field and the contacts' forces do in this long to a copy of the bodies. */
  lead(seen: Bodies, lead: number, books: Books): void {
    const { field } = this.laws
    for (const i of this.members) {
      seen.vx[i] += field.x * lead
      seen.vy[i] += field.y * lead
    }
    for (const { rests, isGrounded, steadiness, mass, pressing } of this.heaps) {
      const pushed = rests.filter(({ push }) => push > 0)
      // Pushes along the present normals keep angular momentum. A wedged heap's balance only along the normals that they had.
      const contacts = isGrounded ? pushed : pushed.map(({ a, b }) => contactOf(seen, a, b))
      const { vx, vy } = this.bodies
      const work = pushed.reduce((sum, { push }, c) => sum + push * parting(contacts[c], vx, vy), 0)
      // A force that bears a load does no work. Pushes that would do more than the load does are out of date.
      const ofLoad = (mass * pressing * pressing * Math.abs(lead) * this.duration) / 2
      const share = Math.min(steadiness, work === 0 ? 1 : ofLoad / Math.abs(work))
      pushed.forEach(({ push }, c) =>
        applyImpulse(seen, contacts[c], (share * push * lead) / this.duration, books),
      )
    }
  }

  /** The contacts of these orbs that pushed in the last step, each with its mean force. */
  forcesOn(orbs: ReadonlySet<number>): Bearing[] {
    return this.heaps.flatMap(({ rests }) =>
      rests
        .filter(({ a, b, push }) => push > 0 && (orbs.has(a) || orbs.has(b)))
        .map(({ a, b, push, friction }) => ({
          a,
          b,
          force: push / this.duration,
          friction: friction / this.duration,
        })),
    )
  }

  /** Notes how the walls and the pins share the weight of heaps that are now at rest. */
  sleep(): void {
    const { bodies, laws } = this
    const mass = this.members.reduce((sum, i) => sum + bodies.mass[i], 0)
    const borne = { x: -laws.field.x * mass, y: -laws.field.y * mass }
    const rests = this.heaps.flatMap((heap) => heap.rests)
    const sum = (part: (rest: Rest) => number): number =>
      rests.reduce((total, rest) => total + (isSurface(rest.b) ? rest.push * part(rest) : 0), 0) /
      this.duration
    const hasPins = rests.some(({ b }) => !isSurface(b) && bodies.pinned[b])
    const walls = hasPins ? { x: sum(({ nx }) => nx), y: sum(({ ny }) => ny) } : borne
    this.asleep = {
      walls,
      pins: { x: borne.x - walls.x, y: borne.y - walls.y },
      push: sum(({ b }) => Number(~b < bodies.walls.length)),
    }
  }

  wake(): void {
    this.asleep = undefined
  }

  /** Books what the walls and pins give in this long, if the heaps are asleep. */
  bookSleep(duration: number, books: Books): void {
    if (!this.asleep) return
    const { walls, pins, push } = this.asleep
    books.wallsX += walls.x * duration
    books.wallsY += walls.y * duration
    books.pinsX += pins.x * duration
    books.pinsY += pins.y * duration
    books.wallPush += push * duration
  }

  /** The field presses on a heap only if that stands on something. */
  private heapOf(rests: Rest[], orbs: readonly number[], { field, pulls }: Load): Heap {
    const { bodies } = this
    const isGrounded = rests.some(({ b }) => isSurface(b) || bodies.pinned[b])
    let pressing = isGrounded ? length(field.x, field.y) : 0
    for (const rest of rests)
      pressing = Math.max(pressing, pressingAt(rest, bodies, field, pulls) + bendingAt(rest, bodies))
    const radius = orbs.reduce((least, i) => Math.min(least, bodies.radius[i]), Infinity)
    const natural = slowSpeed(radius, pressing)
    const slow = orbs.reduce((most, i) => Math.max(most, this.raised[i], this.leastSlowOf(i)), natural)
    const mass = orbs.reduce((sum, i) => sum + bodies.mass[i], 0)
    return {
      rests,
      slow,
      isGrounded,
      mass,
      pressing,
      longestStep: heapStep(radius, pressing, slow),
      steadiness: natural / slow || 0,
    }
  }

  private leastSlowOf(i: number): number {
    return LEAST_SLOW * length(this.bodies.vx[i], this.bodies.vy[i])
  }

  /** The contact between two things. One that was near at the last step keeps its push and its allowance. */
  private restAt(a: number, b: number): Rest {
    const { bodies, near } = this
    let known: Rest | undefined
    for (let k = this.firstNear[a]; k < near.length && near[k].a === a; k++)
      if (near[k].b === b) known = near[k]
    const rest = known ?? {
      a,
      b,
      nx: 0,
      ny: 0,
      gap: 0,
      slow: 0,
      push: 0,
      allowance: Infinity,
      before: 0,
      friction: 0,
    }
    measure(bodies, rest)
    if (!known && -rest.gap < 4 * SINK * smallerRadius(bodies, a, b)) rest.allowance = 0
    if (rest.allowance > 0) rest.allowance = Math.min(rest.allowance, Math.max(0, -rest.gap))
    return rest
  }
}
