/**
 * Puts a trial to the student's method. Where it can, it sets the two orbs up between frames and lets the program call
 * the method itself, so that the program's own tests and arguments count. Otherwise it calls the method directly.
 */

import { Halt, javaFaultOf } from '../runtime/faults.ts'
import type { JavaClass } from '../runtime/objects.ts'
import type { JavaObject } from './fields.ts'
import type { Habits } from './habits.ts'
import type { Orbs } from './orbs.ts'
import { overlapOf, reachOf, type Pair } from './pair.ts'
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
  /** The class of the exception that it threw. */
  thrown?: string
  readonly isDirect: boolean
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
export function isCalledAtTouch({ bounces, meetsOverlaps }: Habits): boolean {
  return bounces > 0 && !meetsOverlaps
}

/** The two objects, in the order of the trial's discs. */
function rolesIn(world: World, { orbs }: Bench, { isSwapped }: Trial): JavaObject[] | undefined {
  const two = orbs.in(world)
  return two && isSwapped && two[0].constructor === two[1].constructor ? two.toReversed() : two
}

/** 'not called' means that the program never gave the method the two, and 'disturbed' that it moved them too much first. */
export async function inProgram(bench: Bench, trial: Trial): Promise<Meeting | 'not called' | 'disturbed'> {
  const { subject, orbs, candidate, habits } = bench
  let objects: JavaObject[] | undefined
  let meeting: Meeting | undefined
  let [frames, wasCalled, isInside] = [0, false, false]
  let caller: JavaObject | undefined
  const finish = (): never => {
    meeting!.later = orbs.read(objects!)
    return stop()
  }
  await watch(subject, {
    frame: (world) => {
      if (meeting) finish()
      if (frames >= FRAMES_TRIED) stop()
      objects = rolesIn(world, bench, trial)
      const place = orbs.places[Math.floor(frames / FRAMES_IN_A_PLACE) % orbs.places.length]
      if (objects) orbs.arrange(objects, pairFor(trial, orbs.scale, place))
      if (objects) frames++
    },
    call: ({ candidate: called, pair, proceed }) => {
      const ours = pair.filter((orb) => objects?.includes(orb)).length
      if (called !== candidate || ours === 0 || isInside) return proceed()
      // No third orb may join in.
      if (ours === 1) return false
      wasCalled = true
      const now = orbs.read(objects!)
      if (meeting) {
        const isMirror = pair[1] === caller && !meeting.between && isSame(now, meeting.after)
        if (!isMirror) return finish()
        meeting.between = now
      } else {
        // A program that predicts its impacts knows nothing of the move, and may be keeping an old appointment.
        const isStale = isCalledAtTouch(habits) && overlapOf(now) > 1e-5 * reachOf(now)
        if (isStale || !isStill(trial, now, orbs.scale)) return false
        meeting = { before: now, after: now, isDirect: false }
        caller = pair[0]
      }
      isInside = true
      const result = record(meeting, proceed, () => orbs.read(objects!))
      isInside = false
      return meeting.thrown ? stop() : result
    },
  })
  return meeting ?? (wasCalled ? 'disturbed' : 'not called')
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
    ...(lacksOwner ? ['the object to call it on'] : []),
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
  const overlap = isCalledAtTouch(habits) ? 1e-9 * orbs.scale.overlap : orbs.scale.overlap
  orbs.arrange(objects, pairFor(trial, { ...orbs.scale, overlap }, orbs.places[0]))
  const [first, second] = trial.isSwapped ? objects.toReversed() : objects
  const at = (place: number, otherwise: unknown): unknown =>
    place === places[0] ? first : place === places[1] ? second : otherwise
  const args = parameters.map((_, place) => at(place, given ? given.args[place] : 1))
  const before = orbs.read(objects)
  const meeting = { before, after: before, isDirect: true }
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

function isSame(one: Pair, other: Pair): boolean {
  return one.every((disc, i) =>
    (['x', 'y', 'vx', 'vy'] as const).every((part) => disc[part] === other[i][part]),
  )
}
