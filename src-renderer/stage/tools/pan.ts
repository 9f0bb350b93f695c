import { Hand } from 'lucide-react'
import { panBy, shownArea } from '../../state/camera.ts'
import type { Pointer } from '../pointer.ts'
import type { Gesture, Tool } from './tool.ts'

export const panTool: Tool = {
  label: 'Pan',
  icon: Hand,
  advice: () => ({ text: 'Drag to look around, or click a place to centre it. Scroll or pinch to zoom.' }),
  hover: () => ({ cursor: 'grab' }),
  press: (pressed) => ({
    ...panning(pressed),
    click: () => panBy(pressed.x - shownArea().x, pressed.y - shownArea().y),
  }),
}

/** Keeps the point that was pressed under the pointer. */
export function panning(pressed: Pointer): Gesture {
  return { drag: (pointer) => panBy(pressed.x - pointer.x, pressed.y - pointer.y) }
}
