import { MousePointer2 } from 'lucide-react'
import { apart } from '../../../src-shared/lesson/editing/orbit.ts'
import type { Vector } from '../../../src-shared/physics/scene.ts'
import { say } from '../../../src-shared/words/say.ts'
import { shownViewport } from '../../state/camera.ts'
import { toggleSelected } from '../../state/editing/orb-actions.ts'
import { currentLesson } from '../../state/document/document.ts'
import { usePlayback } from '../../state/playback/playback-state.ts'
import { select, useWorkspace } from '../../state/workspace.ts'
import { handlePlaces } from '../handle-places.ts'
import { showMarks } from '../marks.ts'
import type { Pointer } from '../pointer.ts'
import { aiming, moving, movingWall, resizing } from './gestures.ts'
import { orbAt, orbsBetween, wallAt } from './hit.ts'
import type { Gesture, Tool } from './tool.ts'

export const selectTool: Tool = {
  label: 'selectTool.name',
  icon: MousePointer2,
  advice: () => ({ text: hint() }),
  hover: (pointer) => ({ cursor: targetAt(pointer).cursor }),
  press: (pointer) => targetAt(pointer).begin(),
}

function hint(): string {
  const { selected } = useWorkspace.getState()
  if (currentLesson().scene.orbs.length === 0) return say('selectTool.noOrbs')
  if (selected.length === 0) return say('selectTool.noneSelected')
  if (selected.length > 1) return say('selectTool.severalSelected')
  const { arrow, resize } = handlePlaces(selected[0], shownViewport().pixel)
  return say('selectTool.oneSelected', { aims: Boolean(arrow), resizes: Boolean(resize) })
}

/** What is under the pointer: a handle, an orb, a wall or the background. */
function targetAt(pointer: Pointer): { readonly cursor: string; begin(): Gesture } {
  const { selected } = useWorkspace.getState()
  const { playing, time } = usePlayback.getState()
  if (selected.length === 1 && !playing && time === 0) {
    const [index] = selected
    const { arrow, resize } = handlePlaces(index, pointer.pixel)
    const isOn = (handle: Vector | undefined, reach: number): boolean =>
      handle !== undefined && apart(handle, pointer) <= reach
    if (isOn(arrow?.to, pointer.reach + 3 * pointer.pixel))
      return { cursor: 'grab', begin: () => aiming(index, pointer) }
    if (isOn(resize, pointer.reach)) return { cursor: 'nesw-resize', begin: () => resizing(index, pointer) }
  }
  const orb = orbAt(pointer)
  if (orb !== undefined) return { cursor: 'move', begin: () => holding(orb, pointer) }
  const wall = wallAt(pointer)
  if (wall)
    return {
      cursor: wall === 'left' || wall === 'right' ? 'ew-resize' : 'ns-resize',
      begin: () => movingWall(wall),
    }
  return { cursor: 'default', begin: () => boxing(pointer) }
}

function holding(index: number, pressed: Pointer): Gesture {
  if (pressed.shift) return { click: () => toggleSelected(index) }
  if (!useWorkspace.getState().selected.includes(index)) select([index])
  return { ...moving(index, useWorkspace.getState().selected, pressed), click: () => select([index]) }
}

function boxing(pressed: Pointer): Gesture {
  const kept = pressed.shift ? useWorkspace.getState().selected : []
  return {
    click: () => select(kept),
    drag(pointer) {
      select([...new Set([...kept, ...orbsBetween(pressed, pointer)])])
      showMarks({ box: [pressed, pointer] })
    },
  }
}
