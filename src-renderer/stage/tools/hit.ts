import { drawnRadius } from '../../../src-shared/draw/scene/drawn-size.ts'
import { SIDES } from '../../../src-shared/lesson/editing/mend.ts'
import type { Vector, Walls } from '../../../src-shared/physics/scene.ts'
import type { Frame } from '../../../src-shared/run/frame.ts'
import { currentLesson } from '../../state/document/document.ts'
import { shownFrame } from '../../state/playback/playback-state.ts'
import type { Pointer } from '../pointer.ts'

/** The orb under the pointer, where it is drawn now, by its place in the scene's list. */
export function orbAt(pointer: Pointer, frame: Frame = shownFrame.getState()): number | undefined {
  const orb = anyOrbAt(pointer, frame)
  return orb !== undefined && isOwn(orb) ? orb : undefined
}

/** An orb that was thrown in is only in the run, so it cannot be selected or edited. */
function isOwn(orb: number): boolean {
  return orb < currentLesson().scene.orbs.length
}

/** As `orbAt`, and it may be one that was thrown in. */
export function anyOrbAt(pointer: Pointer, frame: Frame = shownFrame.getState()): number | undefined {
  const { count, id, x, y, radius } = frame
  const crowd = currentLesson().scene.orbs
  let found: number | undefined
  let nearest = Infinity
  for (let i = 0; i < count; i++) {
    const distance = Math.hypot(x[i] - pointer.x, y[i] - pointer.y)
    const within = Math.max(drawnRadius(radius[i], pointer.pixel, crowd, id[i]), pointer.reach)
    if (distance <= within && distance <= nearest) [found, nearest] = [id[i], distance]
  }
  return found
}

/** Where an orb is drawn now. The first edit of a drag takes it back to where it starts. */
export function shownPlace(orb: number): Vector {
  const { id, x, y } = shownFrame.getState()
  const i = id.indexOf(orb)
  return i < 0 ? currentLesson().scene.orbs[orb] : { x: x[i], y: y[i] }
}

/** The wall whose face is under the pointer. */
export function wallAt(pointer: Pointer): keyof Walls | undefined {
  const { walls } = shownFrame.getState().laws
  const sides = Object.keys(walls) as (keyof Walls)[]
  const beyond = (side: keyof Walls): number =>
    SIDES[side].outward * (pointer[SIDES[side].axis] - walls[side]!)
  return sides.some((side) => beyond(side) > pointer.reach)
    ? undefined
    : sides.find((side) => beyond(side) >= -pointer.reach)
}

/** The orbs whose centres are now in the box between two corners. */
export function orbsBetween(a: Vector, b: Vector): number[] {
  const { id, x, y } = shownFrame.getState()
  return Array.from(id).filter(
    (orb, i) => isOwn(orb) && (x[i] - a.x) * (x[i] - b.x) <= 0 && (y[i] - a.y) * (y[i] - b.y) <= 0,
  )
}
