/** Runs a student's program unseen, and reports its frames, its drawing, its orbs and its calls of the watched methods. */

import { message, type Message } from '../../words/message.ts'
import { blankFilm } from '../run/blank-film.ts'
import type { Loaded } from '../run/sketch.ts'
import { runVirtually, type VirtualOptions } from '../run/virtual-run.ts'
import { Halt } from '../runtime/faults.ts'
import type { Surroundings, WatchedMethod } from '../runtime/machine.ts'
import type { JavaObject } from './fields.ts'
import type { Plan } from './plan.ts'

export interface Subject extends Pick<VirtualOptions, 'args' | 'readFile' | 'listFiles'> {
  readonly loaded: Loaded
  readonly plan: Plan
  readonly input?: string
}

export interface Call {
  /** Which of the plan's candidates. */
  readonly candidate: number
  readonly self: unknown
  readonly args: readonly unknown[]
  readonly pair: readonly [JavaObject, JavaObject]
  /** Runs the method, and gives its result. */
  readonly proceed: () => unknown
}

/** What a run has made so far. Runs repeat exactly, so an orb has the same place in its list in each. */
export interface World {
  readonly orbs: Map<string, JavaObject[]>
  /** The candidates' own code. */
  readonly methods: WatchedMethod[]
  /** Each class's static fields. */
  statics: readonly object[]
  frames: number
  /** Why the program failed, if it did. */
  failure?: Message
}

export interface Watcher {
  frame?(world: World): void
  call?(call: Call, world: World): unknown
  drew?(method: string, args: readonly unknown[], world: World): void
}

/** A run ends at the first of these. They count work and not time, so a verdict is the same on every computer. */
const MOST = { frames: 600, seconds: 30, calls: 2_000_000, slices: 1500, orbs: 2000 }

/** Ends the run from inside a watcher. */
export function stop(): never {
  throw new Halt(0)
}

export async function watch(
  { loaded, plan, args, input, readFile, listFiles }: Subject,
  watcher: Watcher,
): Promise<World> {
  const world: World = { orbs: new Map(), methods: [], statics: [], frames: 0 }
  const made = new WeakMap<object, Set<string>>()
  let [calls, slices] = [0, 0]
  const constructed = (kinds: readonly string[], orb: JavaObject): void => {
    // A constructor may call another.
    const known = made.get(orb) ?? made.set(orb, new Set()).get(orb)!
    for (const kind of kinds.filter((each) => !known.has(each))) {
      known.add(kind)
      const list = world.orbs.get(kind) ?? world.orbs.set(kind, []).get(kind)!
      if (list.length < MOST.orbs) list.push(orb)
    }
  }
  const watched: Surroundings['watched'] = (index, method) => {
    const candidate = plan.candidates.at(index)
    if (!candidate)
      return (self, given) => {
        const result = method(self, given)
        constructed(plan.constructors[index - plan.candidates.length], self as JavaObject)
        return result
      }
    world.methods[index] = method
    return (self, given) => {
      if (++calls > MOST.calls) stop()
      const [a, b] = candidate.places.map((place) => (place < 0 ? self : given[place]) as JavaObject)
      const proceed = (): unknown => method(self, given)
      if (!watcher.call || !a || !b || a === b) return proceed()
      return watcher.call({ candidate: index, self, args: given, pair: [a, b], proceed }, world)
    }
  }
  const film = blankFilm(() => ({ width: 1, height: 1 }))
  const unread = input ? [input] : []
  const { failure } = await runVirtually(loaded, {
    args,
    readFile,
    listFiles,
    watched,
    frames: MOST.frames,
    seconds: MOST.seconds,
    film: { ...film, show: () => (world.frames++, watcher.frame?.(world)) },
    started: (statics) => void (world.statics = statics),
    drew: (method, given) => watcher.drew?.(method, given, world),
    between: () => (++slices > MOST.slices ? 'stop' : undefined),
    readInput: () => unread.pop() ?? null,
    write: () => {},
  })
  const at = failure?.trace.at(0)
  return {
    ...world,
    failure:
      failure &&
      message('bounce.programStopped', { why: failure.message, line: at?.line ?? 0, file: at?.file ?? '' }),
  }
}
