/** What the velocities of a pair show, before and after a method has had them. */

import { message, type Message } from '../../words/message.ts'
import type { Meeting } from './attempts.ts'
import {
  closingOf,
  kicksOf,
  movedOn,
  normalOf,
  reachOf,
  relativeSpeedOf,
  timeSinceTouch,
  type Vector,
} from './pair.ts'
import { TOLERANCE } from './positions.ts'
import type { Scale } from './trials.ts'

export interface Exchange {
  /** How much each orb was knocked back along the line of centres. */
  readonly knocks: readonly [number, number]
  readonly sideways: number
  readonly share: number
  readonly restitution: number
}

export function isKicked({ before, after }: Pick<Meeting, 'before' | 'after'>, { speed }: Scale): boolean {
  return Math.hypot(...kicksOf(before, after).flat()) > 1e-5 * speed
}

/** For a pair that was approaching. A method may go back to the moment of touching, and use the line of centres as it was then. */
export function exchangeOf({ before, after }: Meeting): Exchange {
  const kicks = kicksOf(before, after)
  const along = ([nx, ny]: Vector): Exchange => {
    const closing = closingOf(before, [nx, ny])
    const [first, second] = kicks.map(([x, y]) => (x * nx + y * ny) / closing)
    const sideways = Math.hypot(...kicks.map(([x, y]) => x * ny - y * nx)) / relativeSpeedOf(before)
    return {
      knocks: [-first, second],
      sideways,
      share: first / (first - second),
      restitution: second - first - 1,
    }
  }
  const now = along(normalOf(before))
  const then = along(normalOf(movedOn(before, -timeSinceTouch(before))))
  return now.sideways >= TOLERANCE && then.sideways < TOLERANCE ? then : now
}

/** Methods that are sound in themselves, but that the laws of an impact do not fit. */
export function whyNotABounce(
  impacts: readonly Meeting[],
  parting: Meeting | undefined,
  apart: Meeting | undefined,
  scale: Scale,
): Message | undefined {
  const quickens = ({ before, after }: Meeting): number =>
    closingOf(after, normalOf(before)) - closingOf(before)
  if (impacts.some(({ before, after }) => Math.abs(reachOf(after) / reachOf(before) - 1) > TOLERANCE))
    return message('bounce.merges')
  const exchanges = impacts.filter((each) => isKicked(each, scale)).map(exchangeOf)
  const strengths = exchanges.map(({ restitution }) => 1 + restitution)
  const pull = apart && isKicked(apart, scale) ? quickens(apart) / closingOf(apart.before) : 0
  // A bounce with its sign reversed pulls too, by as much at any distance.
  if (pull > 0 && !strengths.every((strength) => Math.abs(strength + pull) < TOLERANCE))
    return message('bounce.pulls')
  const keepsMomentum = exchanges.every(({ share }) => Math.abs(share - exchanges[0].share) < TOLERANCE)
  const isSpring =
    keepsMomentum && Math.min(...strengths) > 0 && Math.max(...strengths) > 1.3 * Math.min(...strengths)
  return isSpring && parting && isKicked(parting, scale) && quickens(parting) < 0
    ? message('bounce.springs')
    : undefined
}
