/**
 * Puts a trial to the student's method. Where it can, it sets the two orbs up between frames and lets the program call
 * the method itself, so that the program's own tests and arguments count. Otherwise it calls the method directly.
 */

import { Halt, javaFaultOf } from '../runtime/faults.ts'
import type { JavaClass } from '../runtime/objects.ts'
import type { JavaObject } from './fields.ts'
import type { Habits } from './habits.ts'
import type { Orbs } from './orbs.ts'
import { overlapOf, reachOf, type Pair, type Disc } from './pair.ts'
import { isStill, pairFor, type Trial } from './trials.ts'
import { stop, watch, type Subject, type World } from './watch.ts'

/** What a method did with a pair. */
export interface Meeting {
  readonly before: Pair
  after: Pair
  /** The pair after the first call, when the program called again the other way round. */
  between?: Pair
  /** The pair when the program had finished the frame. */
  later?: Pair
  /** Whether it left the same pair alone the second time, as a method does that bounces once in each contact. */
  remembers?: boolean
  /** The class of the exception that it threw. */
  thrown?: string
  readonly isDirect: boolean
  /** False while only another method has had the pair. */
  isCalled: boolean
}

export interface Bench {
  readonly subject: Subject
  readonly orbs: Orbs
  readonly candidate: number
  readonly habits: Habits
}

/** Some programs show many frames in each round of their loop. */
const FRAMES_TRIED = 60
const FRAMES_IN_A_PLACE = 10

/** Whether the program calls the method only at the instant of touching, as one that predicts its impacts does. */
export function isCalledAtTouch({ subject, habits }: Bench): boolean {
  return (
    (habits.bounces > 0 || subject.plan.predictsImpacts) && !habits.meetsOverlaps && !habits.meetsDistantPairs
  )
}

/** The two objects, in the order of the trial's discs. To change roles, two of one class exchange all that they hold. */
function rolesIn(world: World, { orbs }: Bench, { isSwapped }: Trial): JavaObject[] | undefined {
  const two = orbs.in(world)
  if (!two || !isSwapped || two[0].constructor !== two[1].constructor) return two
  const [first, second] = two.map((orb) => ({ ...orb }))
  return [Object.assign(two[1], first), Object.assign(two[0], second)]
}

/** 'uncalled' means that the program never gave the method the two, and 'disturbed' that it moved them too much first. */
export async function inProgram(
  bench: Bench,
  trial: Trial,
  scale = bench.orbs.scale,
): Promise<Meeting | 'uncalled' | 'disturbed'> {
  const { subject, orbs, candidate } = bench
  let objects: JavaObject[] | undefined
  let meeting: Meeting | undefined
  let [frames, wasCalled, isInside] = [0, false, false]
  let caller: JavaObject | undefined
  const read = (): Pair => orbs.read(objects!)
  const finish = (): never => {
    meeting!.later = read()
    return stop()
  }
  // A program may mend the overlap in a method of its own, before the bounce or after it.
  const besides = (proceed: () => unknown): unknown => {
    const [before, earlier] = [read(), meeting]
    const result = proceed()
    const [from, after] = [meeting?.after ?? before, read()]
    const isMending =
      isSame(from, after, ['vx', 'vy']) && !isSame(from, after) && (!earlier || isSame(before, from))
    if (isMending && meeting) meeting.after = after
    else if (isMending && isStill(trial, before, scale))
      meeting = { before, after, isDirect: false, isCalled: false }
    return result
  }
  await watch(subject, {
    frame: (world) => {
      if (meeting) finish()
      if (frames >= FRAMES_TRIED) stop()
      objects ??= rolesIn(world, bench, trial)
      const place = orbs.places[Math.floor(frames / FRAMES_IN_A_PLACE) % orbs.places.length]
      if (objects) orbs.arrange(objects, pairFor(trial, scale, place))
      if (objects) frames++
    },
    call: ({ candidate: called, pair, proceed }) => {
      const ours = pair.filter((orb) => objects?.includes(orb)).length
      if (ours === 0 || isInside) return proceed()
      if (called !== candidate) return ours === 2 ? besides(proceed) : proceed()
      // No third orb may join in.
      if (ours === 1) return false
      wasCalled = true
      const now = read()
      if (meeting && !isSame(now, meeting.after)) return finish()
      if (meeting?.isCalled) {
        if (pair[1] !== caller || meeting.between) return finish()
        meeting.between = now
      } else if (!meeting) {
        // A program that predicts its impacts knows nothing of the move, and may be keeping an old appointment.
        const isStale = isCalledAtTouch(bench) && overlapOf(now) > 1e-5 * reachOf(now)
        if (isStale || !isStill(trial, now, scale)) return false
        meeting = { before: now, after: now, isDirect: false, isCalled: false }
      }
      ;[meeting.isCalled, caller, isInside] = [true, pair[0], true]
      const result = record(meeting, proceed, read)
      if (trial.kind === 'parting' && !isSame(now, meeting.after, ['vx', 'vy'])) {
        orbs.move(objects!, now)
        const again = { ...meeting }
        record(again, proceed, read)
        meeting.remembers = isSame(now, again.after, ['vx', 'vy'])
        orbs.move(objects!, meeting.after)
      }
      isInside = false
      return meeting.thrown ? stop() : result
    },
  })
  return meeting ?? (wasCalled ? 'disturbed' : 'uncalled')
}

/** The parameters whose values the check cannot supply, since the program works them out for each pair or never gives them. */
export function unknownParameters({ subject, candidate, habits }: Bench): string[] {
  const { parameters, places, isStatic } = subject.plan.candidates[candidate]
  const isKnown = (place: number): boolean =>
    places.includes(place) ||
    parameters[place].isRestitution ||
    (habits.calls > 1 && !habits.varying.has(place))
  const lacksOwner = !isStatic && !places.includes(-1) && !habits.first
  return [
    ...(lacksOwner ? ['this'] : []),
    ...parameters.filter((_, place) => !isKnown(place)).map(({ name }) => name),
  ]
}

export async function directly(bench: Bench, trial: Trial): Promise<Meeting | undefined> {
  const { subject, orbs, candidate, habits } = bench
  if (unknownParameters(bench).length > 0) return undefined
  // What was called in an earlier run belongs to that run, so the program goes as far as its first call again.
  let given: { self: unknown; args: readonly unknown[] } | undefined
  const { parameters, places } = subject.plan.candidates[candidate]
  const needsCall = habits.first !== undefined && parameters.length > 1
  const world = await watch(subject, {
    frame: (now) => orbs.in(now) && !needsCall && stop(),
    call: (call, now) => {
      if (call.candidate === candidate) given = call
      return given && orbs.in(now) ? stop() : call.proceed()
    },
  })
  const objects = rolesIn(world, bench, trial)
  if (!objects) return undefined
  const overlap = isCalledAtTouch(bench) ? 1e-9 * orbs.scale.overlap : orbs.scale.overlap
  orbs.arrange(objects, pairFor(trial, { ...orbs.scale, overlap }, orbs.places[0]))
  const [first, second] = trial.isSwapped ? objects.toReversed() : objects
  const at = (place: number, otherwise: unknown): unknown =>
    place === places[0] ? first : place === places[1] ? second : otherwise
  const args = parameters.map((_, place) => at(place, given ? given.args[place] : 1))
  const before = orbs.read(objects)
  const meeting = { before, after: before, isDirect: true, isCalled: true }
  try {
    record(
      meeting,
      () => world.methods[candidate](at(-1, given?.self), args),
      () => orbs.read(objects),
    )
  } catch {
    return undefined
  }
  return meeting
}

function record(meeting: Meeting, call: () => unknown, read: () => Pair): unknown {
  try {
    const result = call()
    meeting.after = read()
    return result
  } catch (thrown) {
    if (thrown instanceof Halt) throw thrown
    const name =
      thrown instanceof Error ? javaFaultOf(thrown)[0] : (Object(thrown).constructor as JavaClass).javaName
    meeting.thrown = name.replace(/^.*\./, '')
    return undefined
  }
}

function isSame(one: Pair, other: Pair, parts: readonly (keyof Disc)[] = ['x', 'y', 'vx', 'vy']): boolean {
  return one.every((disc, i) => parts.every((part) => Object.is(disc[part], other[i][part])))
}
