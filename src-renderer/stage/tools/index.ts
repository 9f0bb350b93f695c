import { CirclePlus, MousePointer2 } from 'lucide-react'
import { changeOrb, placeInside } from '../../../src-shared/lesson/edits.ts'
import { currentLesson, edit } from '../../state/document.ts'
import { addOrbAt } from '../../state/orb-actions.ts'
import { select, type ToolId } from '../../state/workspace.ts'
import type { Pointer } from '../pointer.ts'
import { orbAt } from './hit.ts'
import { panning } from './panning.ts'
import type { Gesture, Tool } from './tool.ts'

export const TOOLS: Readonly<Record<ToolId, Tool>> = {
  select: {
    label: 'Select',
    icon: MousePointer2,
    hint: 'Drag an orb to move it. Drag the background to look around, and scroll to zoom.',
    cursor: (pointer) => (orbAt(pointer) === undefined ? 'default' : 'move'),
    press(pointer) {
      const index = orbAt(pointer)
      select(index === undefined ? [] : [index])
      return index === undefined ? panning(pointer) : moving(index)
    },
  },
  add: {
    label: 'Add orb',
    icon: CirclePlus,
    hint: 'Click to add an orb.',
    cursor: () => 'crosshair',
    press(pointer) {
      const index = addOrbAt(pointer)
      return index === undefined ? {} : moving(index)
    },
  },
}

function moving(index: number): Gesture {
  const { walls, orbs } = currentLesson().scene
  const drag = (pointer: Pointer): void =>
    void edit((lesson) => changeOrb(lesson, index, placeInside(walls, pointer, orbs[index].radius)))
  return { drag }
}
