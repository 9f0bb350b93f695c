/** In a scene with apparatus, gives orbs their next paths: free flight, a machine or a heap. */

import { CURVED, STRAIGHT } from '../calendar/flights.ts'
import type { Touching } from '../constraints/touch.ts'
import { contactOf, parting, skinOf, type Contact } from '../contact/contact.ts'
import { groupsOf, membersOf } from '../contact/groups.ts'
import { resolveImpact } from '../contact/impact.ts'
import { CHATTER_IN_MACHINE, ELASTIC } from '../heap/rattle.ts'
import { slowSpeed } from '../heap/slow-speed.ts'
import { Assembly } from '../machine/assembly.ts'
import { buildMachine } from '../machine/build.ts'
import { resolveImpacts } from '../machine/impacts.ts'
import { rideOf, withHolds } from '../machine/riding.ts'
import { length, type Pair } from '../orbs.ts'
import { isSurface } from '../surfaces/surface.ts'
import { FEW_IN_MACHINE, MOST_MACHINE_CONSTRAINTS, MOST_MACHINE_CONTACTS } from '../tolerances.ts'
import type { Machinery } from './machinery.ts'
import { mergeInMachines } from './merge-in-machines.ts'
import { calm } from './rattling.ts'
import { loose, type Loosened, type State } from './state.ts'

/** Orbs that cannot affect any others at this instant. */
interface Cluster {
  readonly members: number[]
  readonly touches: Touching[]
}

/** An orb whose impacts are coming thick, and the closing speed of the last. */
type Rattler = readonly [orb: number, closing: number]

/** `contacts` are all those of `orbs`. One by one, it gives any further orbs that are left in need of paths. */
export function* settleMachines(
  state: State,
  machinery: Machinery,
  orbs: readonly number[],
  contacts: readonly Contact[],
): Generator<Loosened> {
  const { bodies, islands } = state
  for (const i of orbs) islands.dropCarries(i)
  const survivors = mergeInMachines(state, machinery, orbs, contacts)
  if (survivors) return yield loose(survivors)
  const free = orbs.filter((i) => !bodies.pinned[i])
  const rattlers: Rattler[] = []
  for (const cluster of clustersOf(state, machinery, free, touchesOf(state, machinery, free, contacts)))
    if (!state.trouble) settleCluster(state, machinery, cluster, rattlers)
  for (const [orb, closing] of rattlers) yield calm(state, orb, closing)
}

function touchesOf(
  { bodies, laws }: State,
  { passing }: Machinery,
  orbs: readonly number[],
  contacts: readonly Contact[],
): Touching[] {
  const touches: Touching[] = contacts.filter(({ b }) => !isSurface(b)).map(({ a, b }) => ({ a, b }))
  const surfaces = new Map<number, number[]>(orbs.map((i) => [i, []]))
  for (const { a, b } of contacts) if (isSurface(b)) surfaces.get(a)!.push(b)
  for (const [i, touched] of surfaces) {
    const slow = 2 * Math.sqrt(length(laws.field.x, laws.field.y) * skinOf(bodies, i, i))
    const ride = touched.length > 0 ? rideOf(bodies, i, touched, passing.get(i) ?? [], slow) : undefined
    touches.push(...(ride?.touches ?? []))
    if (ride?.passing.length) passing.set(i, ride.passing)
    else passing.delete(i)
  }
  return touches
}

function clustersOf({ bodies }: State, machinery: Machinery, orbs: number[], touches: Touching[]): Cluster[] {
  if (orbs.length === 1) return [{ members: orbs, touches }]
  const isTouch = new Set<Pair>(touches)
  const ties = [...orbs.map((i) => ({ a: i, b: i })), ...touches, ...machinery.tiesAmong(orbs)]
  return groupsOf<Touching>(ties, bodies.inverseMass).map((group) => ({
    members: membersOf(group, bodies)
      .filter((i) => !bodies.pinned[i])
      .sort((one, other) => one - other),
    touches: group.filter((tie) => isTouch.has(tie)),
  }))
}

function settleCluster(state: State, machinery: Machinery, cluster: Cluster, rattlers: Rattler[]): void {
  const { bodies, calendar, books, time } = state
  const { members, touches } = cluster
  if (
    touches.length === 0 &&
    members.length === 1 &&
    (state.isHeaped(members[0]) || !machinery.isDriven(members[0]))
  )
    return state.launch(members[0])
  if (touches.length > MOST_MACHINE_CONTACTS && members.every((i) => machinery.mayHeap(i)))
    return settleCrowd(state, machinery, cluster)
  const setting = { mechanism: machinery.mechanism, bodies, books, time, now: calendar.now }
  const assembly = new Assembly(setting, members, touches)
  if (assembly.shut.length > MOST_MACHINE_CONSTRAINTS) return void (state.trouble = 'tangled')

  const struck = assembly.shut.filter((each) => -assembly.rateOf(each.row) > assembly.slowAt(each))
  const closing = Math.max(0, ...struck.map((each) => -assembly.rateOf(each.row)))
  const isStale = resolveImpacts(assembly)
  // Beads that stick and slip against each other can end one step after another with no impact. That is rattling too.
  const isLoose = members.length > FEW_IN_MACHINE && members.every((i) => machinery.mayHeap(i))
  if (closing > 0 || isLoose) {
    const isChatter =
      struck.some((each) => each.restitution < 1 || each.friction) ||
      closing < slowSpeed(Math.min(...members.map((i) => bodies.radius[i])), assembly.pressing)
    const weight = !isChatter ? ELASTIC : members.length > 1 || touches.length > 1 ? CHATTER_IN_MACHINE : 1
    const thick = members.filter((i) => state.rattle.note(i, time, closing, assembly.pressing, weight))
    if (thick.length > 0) rattlers.push([thick[0], closing])
  }
  for (const i of members) {
    calendar.ignored[i] = assembly.noise
    state.launch(i)
  }
  if (members.some((i) => state.isHeaped(i))) return settleByHeap(state, machinery, cluster)

  const resting = assembly.resting.flatMap(({ touch }) => (touch ? { ...touch, isJoined: false } : []))
  if (!isStale && resting.length === touches.length) return launch(state, machinery, assembly)
  for (const part of clustersOf(state, machinery, members, withHolds(bodies, resting))) {
    if (part.touches.length > 0 || part.members.some((i) => machinery.isDriven(i)))
      launch(state, machinery, new Assembly(setting, part.members, part.touches))
  }
}

function launch(state: State, machinery: Machinery, assembly: Assembly): void {
  const { members } = assembly
  const passing = members.flatMap((a) => (machinery.passing.get(a) ?? []).map((b) => ({ a, b })))
  const machine = buildMachine(assembly, {
    age: state.time - state.began,
    wallJunctions: machinery.wallJunctions,
    passing,
  })
  if (!machine) return void (state.trouble = 'jammed')
  state.islands.adopt(machine)
  for (const i of members) state.calendar.launch(i, machine.end < Infinity ? CURVED : STRAIGHT)
}

/** A cluster that is too large for a machine bounces as plain orbs do, and what stays in touch becomes a heap. */
function settleCrowd(state: State, machinery: Machinery, { members, touches }: Cluster): void {
  const { bodies, books, time, laws, calendar } = state
  const contacts = touches.map(({ a, b }) => contactOf(bodies, a, b))
  const pressing = length(laws.field.x, laws.field.y)
  for (const contact of contacts) contact.slow = 2 * Math.sqrt(pressing * calendar.skin(contact.a, contact.b))
  const restitution = contacts.reduce(
    (least, { a, b }) =>
      Math.min(least, machinery.mechanism.restitutionAt(a, isSurface(b) ? bodies.surfaces[~b] : b)),
    1,
  )
  const { noise, unfinished } = resolveImpact(bodies, contacts, { time, restitution, books })
  const resting = contacts.filter((contact) => parting(contact, bodies.vx, bodies.vy) <= contact.slow + noise)
  for (const i of members) {
    calendar.ignored[i] = noise
    state.launch(i)
  }
  for (const part of clustersOf(
    state,
    machinery,
    members,
    resting.map(({ a, b }) => ({ a, b })),
  )) {
    const fastest = part.members.reduce((most, i) => Math.max(most, length(bodies.vx[i], bodies.vy[i])), 0)
    const isLoaded =
      pressing > 0 || unfinished > 0 || (fastest > 0 && part.members.some((i) => machinery.isDriven(i)))
    if (part.touches.length <= MOST_MACHINE_CONTACTS && unfinished === 0)
      settleCluster(state, machinery, part, [])
    else if (isLoaded)
      for (const i of part.members) state.heap(i, slowSpeed(bodies.radius[i], pressing), 1.5 * unfinished)
  }
}

/** Orbs that have come to rest against a heap join it. The others go their own ways. */
function settleByHeap(state: State, machinery: Machinery, { members, touches }: Cluster): void {
  const { bodies } = state
  const slowOf = (i: number): number => (state.isHeaped(i) ? state.heaps!.slow[i] : 0)
  const slow = Math.max(...members.map(slowOf))
  const speedOf = ({ a, b }: Touching): number => parting(contactOf(bodies, a, b), bodies.vx, bodies.vy)
  for (const part of clustersOf(
    state,
    machinery,
    members,
    touches.filter((touch) => speedOf(touch) <= slow),
  )) {
    if (!part.members.some((i) => state.isHeaped(i))) settleCluster(state, machinery, part, [])
    else if (!part.members.every((i) => machinery.mayHeap(i))) state.trouble = 'heaped'
    else for (const i of part.members) state.heap(i, slow, 0)
  }
}
