import { drawnRadius } from '../../../src-shared/draw/orb-look.ts'
import { currentLesson } from '../../state/document.ts'
import { shownFrame } from '../../state/playback.ts'
import type { Pointer } from '../pointer.ts'

/** The orb under the pointer, where it is drawn now, by its place in the scene's list. */
export function orbAt(pointer: Pointer): number | undefined {
  const { count, id, x, y, radius } = shownFrame.getState()
  const crowd = currentLesson().scene.orbs.length
  let found: number | undefined
  let nearest = Infinity
  for (let i = 0; i < count; i++) {
    const distance = Math.hypot(x[i] - pointer.x, y[i] - pointer.y)
    const within = Math.max(drawnRadius(radius[i], pointer.pixel, crowd), pointer.reach)
    if (distance <= within && distance <= nearest) [found, nearest] = [id[i], distance]
  }
  return found
}
