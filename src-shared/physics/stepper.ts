import type { Books } from './books.ts'
import type { Orbs } from './orbs.ts'

/** Everything about a world at one time, however it got there. */
export interface Moment {
  readonly time: number
  readonly orbs: Orbs
  readonly books: Books
}

/** The exact method's three ways of advancing. */
export type Way = 'series' | 'calendar' | 'leapfrog'

/**
 * Moves orbs through time under fixed laws. A stepper is never told what time is wanted: it says when its
 * next piece of work is due, and can be sampled until then. That is why looking never changes a run.
 * Its state is plain data with no closures, so that a checkpoint can copy it.
 */
export interface Stepper {
  readonly books: Books
  readonly due: number
  /** The time of the last whole step, if the orbs can only be seen at whole steps. */
  readonly wholeStep?: number
  /** Does the work that is due. It is always a small piece. */
  work(measuredStep: (index: number) => number): Outcome | undefined
  /** The state at a time from the last piece of work up to `due`. It shares no orbs with the stepper. */
  sample(time: number): Moment
}

/** Why a stepper stops: another way now suits the orbs better, or it cannot go on. */
export interface Outcome {
  readonly next: Way | 'runaway' | 'crushed'
  readonly moment: Moment
}
