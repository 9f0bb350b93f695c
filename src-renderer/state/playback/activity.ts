/**
 * The states of playback. It is always in exactly one.
 *
 *     From               On                                            To
 *     any                Play                                          playing (after a restart, if halted or crashed)
 *     any                Step, a new time, Next or Last impact         stepping, seeking, jumping
 *     playing, on a move Pause, or arriving                            paused
 *     playing, jumping   an impact that was waited for                 paused, with its card
 *     seeking            arriving short of a stop that is waited for   playing
 *     any                the run falling short of where it was sent    halted
 *     any                the worker failing                            crashed
 *     any but playing    a restart                                     paused
 */

import type { Impact } from '../../../src-shared/physics/books.ts'
import type { FrameLoop } from './frame-clock.ts'

/** Where playing is to pause by itself, and who is waiting to hear. */
export interface Stop {
  readonly time: number
  readonly atImpact: boolean
  readonly settle: (reached: boolean) => void
}

export type Activity =
  | { readonly is: 'paused'; readonly impacts: readonly Impact[] }
  | { readonly is: 'playing'; readonly loop: FrameLoop; readonly stop?: Stop }
  | { readonly is: 'stepping' }
  | { readonly is: 'seeking'; readonly time: number; readonly stop?: Stop }
  | { readonly is: 'jumping'; readonly to: 'next' | 'last'; readonly stop?: Stop }
  | { readonly is: 'halted'; readonly reason: string }
  | { readonly is: 'crashed'; readonly reason: string }

export const PAUSED: Activity & { is: 'paused' } = { is: 'paused', impacts: [] }

export function stopOf(activity: Activity): Stop | undefined {
  return 'stop' in activity ? activity.stop : undefined
}

/** Whether the run has been sent somewhere, and will rest when it gets there. */
export function isOnAMove({ is }: Activity): boolean {
  return is === 'stepping' || is === 'seeking' || is === 'jumping'
}

/** Ends what a state began and the next does not carry on: its frames, and the wait for its stop. */
export function leave(activity: Activity, next: Activity): void {
  if (activity.is === 'playing' && !(next.is === 'playing' && next.loop === activity.loop))
    activity.loop.end()
  if (stopOf(activity) !== stopOf(next)) stopOf(activity)?.settle(false)
}

/** What the screen makes of a state. */
export interface Facts {
  readonly activity: Activity
  readonly playing: boolean
  /** The time being worked towards, while the `Time` slider is ahead of the run. */
  readonly seekingTo: number | undefined
  /** The impacts of the instant that the run is paused at, which the card shows. */
  readonly impacts: readonly Impact[]
  readonly halted: string | undefined
  readonly crashed: string | undefined
}

export function factsOf(activity: Activity): Facts {
  return {
    activity,
    playing: activity.is === 'playing',
    seekingTo: activity.is === 'seeking' ? activity.time : undefined,
    impacts: activity.is === 'paused' ? activity.impacts : PAUSED.impacts,
    halted: activity.is === 'halted' ? activity.reason : undefined,
    crashed: activity.is === 'crashed' ? activity.reason : undefined,
  }
}
