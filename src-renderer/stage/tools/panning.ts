import { panBy } from '../../state/camera.ts'
import type { Pointer } from '../pointer.ts'
import type { Gesture } from './tool.ts'

/** Keeps the point that was pressed under the pointer. */
export function panning(pressed: Pointer): Gesture {
  return { drag: (pointer) => panBy(pressed.x - pointer.x, pressed.y - pointer.y) }
}
