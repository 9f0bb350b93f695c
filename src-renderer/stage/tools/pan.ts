import { Hand } from 'lucide-react'
import { panBy } from '../../state/camera.ts'
import type { Pointer } from '../pointer.ts'
import type { Gesture, Tool } from './tool.ts'

export const panTool: Tool = {
  label: 'Pan',
  icon: Hand,
  advice: () => ({ text: 'Drag to look around. Scroll or pinch to zoom.' }),
  hover: () => ({ cursor: 'grab' }),
  press: panning,
}

/** Keeps the point that was pressed under the pointer. */
export function panning(pressed: Pointer): Gesture {
  return { drag: (pointer) => panBy(pressed.x - pointer.x, pressed.y - pointer.y) }
}
