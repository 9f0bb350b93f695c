import { CirclePlus } from 'lucide-react'
import { clearShift } from '../../../src-shared/lesson/editing/mend.ts'
import { snapOrb } from '../../../src-shared/lesson/editing/apparatus/snaps.ts'
import type { Line } from '../../../src-shared/lesson/editing/snap.ts'
import type { SceneOrb } from '../../../src-shared/physics/scene.ts'
import { say } from '../../../src-shared/words/say.ts'
import { currentLesson } from '../../state/document/document.ts'
import { addAndSelect, addOrbInView, restingOrb, withOrb } from '../../state/editing/orb-actions.ts'
import type { Pointer } from '../../stage/pointer.ts'
import { aiming } from './gestures.ts'
import { usePlayback } from '../../state/playback/playback-state.ts'
import { throwing } from '../../stage/tools/live-hand.ts'
import { snappingFor } from '../../stage/tools/snapping.ts'
import type { Tool } from '../../stage/tools/tool.ts'

export const addTool: Tool = {
  label: 'addTool.name',
  icon: CirclePlus,
  advice: () => ({ text: say('addTool.hint'), offer: { label: say('tool.addInView'), take: addOrbInView } }),
  hover(pointer) {
    if (usePlayback.getState().playing) return { cursor: 'crosshair', ghosts: [restingOrb(pointer)] }
    const { orb, lines } = orbFor(pointer)
    const shift = clearShift(currentLesson().scene, [orb])
    if (!shift) return { cursor: 'not-allowed' }
    const ghost = { ...orb, x: orb.x + shift.x, y: orb.y + shift.y }
    return { cursor: 'crosshair', ghosts: [ghost], lines: shift.x === 0 && shift.y === 0 ? lines : [] }
  },
  press(pointer) {
    if (usePlayback.getState().playing) return throwing(pointer)
    const index = addAndSelect((lesson) => withOrb(lesson, orbFor(pointer).orb)).at(0)
    return index === undefined ? {} : aiming(index, pointer)
  },
}

function orbFor(pointer: Pointer): { orb: SceneOrb; lines: readonly Line[] } {
  const orb = restingOrb(pointer)
  const { x, y, lines } = snapOrb(currentLesson().scene, orb, snappingFor(pointer))
  return { orb: { ...orb, x, y }, lines }
}
