/** Watches a program run by itself, to see how it uses each method that may be its bounce. */

import type { Orbs } from './orbs.ts'
import { kicksOf, overlapOf, reachOf } from './pair.ts'
import { stop, watch, type Call, type Subject } from './watch.ts'

export interface Habits {
  calls: number
  /** Calls that changed a velocity, with the two touching and with them well apart. */
  bounces: number
  pulls: number
  /** Whether two orbs that it was given were ever overlapping. */
  meetsOverlaps: boolean
  /** Whether it was ever given two that were well apart. */
  meetsDistantPairs: boolean
  /** Whether another candidate calls it to bounce. */
  isInner: boolean
  first?: Call
  /** The places of the arguments that were not the same in every call. */
  readonly varying: Set<number>
}

const [ENOUGH_BOUNCES, MOST_FRAMES, MOST_CALLS] = [12, 300, 200_000]
/** Orbs are well apart when the gap is this share of their radii together, and overlap when they are this far in. */
const [WELL_APART, TRACE] = [0.25, 1e-5]

export async function habitsOf(subject: Subject, orbs: Orbs): Promise<Habits[]> {
  const { candidates } = subject.plan
  const habits = candidates.map((): Habits => ({
    calls: 0,
    bounces: 0,
    pulls: 0,
    meetsOverlaps: false,
    meetsDistantPairs: false,
    isInner: false,
    varying: new Set(),
  }))
  let [depth, calls] = [0, 0]
  await watch(subject, {
    frame: ({ frames }) => {
      if (
        frames > MOST_FRAMES ||
        calls > MOST_CALLS ||
        habits.some(({ bounces }) => bounces > ENOUGH_BOUNCES)
      )
        stop()
    },
    call: (call) => {
      if (candidates[call.candidate].kind !== orbs.kind) return call.proceed()
      const own = habits[call.candidate]
      const before = orbs.read(call.pair)
      const sunk = overlapOf(before) / reachOf(before)
      calls++
      own.calls++
      own.meetsOverlaps ||= sunk > TRACE
      own.meetsDistantPairs ||= sunk < -WELL_APART
      const first = (own.first ??= call)
      call.args.forEach((value, place) => value === first.args[place] || own.varying.add(place))
      depth++
      try {
        return call.proceed()
      } finally {
        depth--
        if (
          kicksOf(before, orbs.read(call.pair))
            .flat()
            .some((change) => change !== 0)
        ) {
          own[sunk < -WELL_APART ? 'pulls' : 'bounces']++
          own.isInner ||= depth > 0
        }
      }
    },
  })
  return habits
}
