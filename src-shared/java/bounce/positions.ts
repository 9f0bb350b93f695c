/** Holds where a method leaves two orbs to the overlap that they had. */

import { message, type Message } from '../../words/message.ts'
import type { Meeting } from './attempts.ts'
import { figure } from './masses.ts'
import {
  closingOf,
  distanceOf,
  movedOn,
  normalOf,
  overlapOf,
  reachOf,
  timeSinceTouch,
  type Disc,
  type Pair,
} from './pair.ts'
import type { Scale } from './trials.ts'

/** As a share of a speed or a length. It allows for floats, and for a small number added to a divisor. */
export const TOLERANCE = 2e-3

export function positionFault({ before, after }: Meeting, { clearance, step }: Scale): Message | undefined {
  const overlap = Math.max(0, overlapOf(before))
  const strayed = (from: Pair): number =>
    Math.max(...from.map((disc, i) => Math.hypot(after[i].x - disc.x, after[i].y - disc.y)))
  // A method may back the orbs up to where they touched, and may then play that time again.
  const since = closingOf(before) > 0 ? timeSinceTouch(before) : 0
  const [a, b] = movedOn(before, -since)
  const replayed = movedOn(
    [
      { ...after[0], x: a.x, y: a.y },
      { ...after[1], x: b.x, y: b.y },
    ],
    since,
  )
  if (since > 0 && Math.min(strayed([a, b]), strayed(replayed)) < Math.min(clearance / 2, overlap / 10))
    return undefined
  const moved = strayed(before)
  const aFrame = step * Math.max(...[...before, ...after].map(({ vx, vy }) => Math.hypot(vx, vy)))
  if (moved > overlap + clearance + aFrame)
    return message('bounce.movedTooFar', { moved: figure(moved), overlap: figure(overlap) })
  if (distanceOf(before) === 0) return undefined
  const [nx, ny] = normalOf(before)
  const gained = (after[1].x - after[0].x) * nx + (after[1].y - after[0].y) * ny - distanceOf(before)
  if (gained < -TOLERANCE * reachOf(before) && gained < -moved / 2) return message('bounce.pushedIn')
  const isAStep = before.every((disc, i) => [disc, after[i]].some((each) => movesAlong(each, disc, after[i])))
  return moved > overlap / 5 && gained < moved / 10 && !isAStep ? message('bounce.pushedAside') : undefined
}

function movesAlong({ vx, vy }: Disc, from: Disc, to: Disc): boolean {
  const [dx, dy] = [to.x - from.x, to.y - from.y]
  return Math.abs(dx * vy - dy * vx) <= TOLERANCE * Math.hypot(dx, dy) * Math.hypot(vx, vy)
}
