import { Hand } from 'lucide-react'
import { say } from '../../../src-shared/words/say.ts'
import { panBy, shownArea } from '../../state/camera.ts'
import type { Pointer } from '../pointer.ts'
import type { Gesture, Tool } from './tool.ts'

export const panTool: Tool = {
  label: 'panTool.name',
  icon: Hand,
  advice: () => ({ text: say('panTool.hint') }),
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
