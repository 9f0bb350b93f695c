import {
  isSecret,
  newtonsPerPixel,
  pushArrow,
  torqueArc,
  usualForce,
  USUAL_PUSH,
} from '../../../src-shared/draw/scene/kinds/force.ts'
import { thingLabel } from '../../../src-shared/draw/scene/thing-label.ts'
import type { Viewport } from '../../../src-shared/draw/scene/viewport.ts'
import { withId, withThing } from '../../../src-shared/lesson/editing/apparatus/groups.ts'
import { orbWithId } from '../../../src-shared/lesson/editing/apparatus/link-edits.ts'
import { pushOf, vectorOf } from '../../../src-shared/lesson/editing/apparatus/pushes.ts'
import { headingUnder } from '../../../src-shared/lesson/editing/apparatus/seats.ts'
import { snapAngle } from '../../../src-shared/lesson/editing/apparatus/snaps.ts'
import { toDecimals } from '../../../src-shared/lesson/editing/rounding.ts'
import { snapDirection } from '../../../src-shared/lesson/editing/snap.ts'
import { degreesOf, plus, sizeOf } from '../../../src-shared/lesson/editing/vectors.ts'
import type { Lesson } from '../../../src-shared/lesson/lesson.ts'
import type { AppliedForce } from '../../../src-shared/physics/apparatus.ts'
import type { Vector } from '../../../src-shared/physics/scene.ts'
import { distance } from '../../../src-shared/physics/surfaces/pieces.ts'
import type { Frame } from '../../../src-shared/run/frame.ts'
import { withUnit } from '../../../src-shared/words/figures.ts'
import { say } from '../../../src-shared/words/say.ts'
import type { Marks } from '../../stage/marks.ts'
import type { Pointer } from '../../stage/pointer.ts'
import { orbAt, shownPlace } from '../../stage/tools/hit.ts'
import { snappingFor } from '../../stage/tools/snapping.ts'
import type { Gesture, Tool } from '../../stage/tools/tool.ts'
import { currentLesson } from '../../state/document/document.ts'
import { withChange } from '../../state/editing/thing-actions.ts'
import { stageZoom } from '../../state/teaching/player.ts'
import { useWorkspace } from '../../state/workspace.ts'
import { apparatusEditor } from '../apparatus/apparatus-editor.tsx'
import { angleText, making, offerToAdd, reshaping, shownDisc } from '../apparatus/gestures.ts'
import { PushIcon } from '../apparatus/icons.ts'
import type { Grip } from '../apparatus/shape.ts'
import { endText } from '../apparatus/words.ts'
import { heading } from '../orb/describe.ts'

type Push = Pick<AppliedForce, 'x' | 'y'>

const pushTool: Tool = {
  label: 'kind.force',
  icon: PushIcon,
  advice() {
    const { selected } = useWorkspace.getState()
    const usual = (lesson: Lesson): Lesson =>
      withPush(lesson, selected[0], { x: usualForce(lesson, lesson.scene.orbs[selected[0]]) })
    return {
      text: say('pushTool.hint'),
      offer: selected.length === 1 ? offerToAdd(say('tool.pushSelected'), usual) : undefined,
    }
  },
  hover: (pointer) => ({ cursor: orbAt(pointer) === undefined ? 'not-allowed' : 'crosshair' }),
  press(pressed) {
    const [index, first] = [orbAt(pressed), currentLesson()]
    if (index === undefined) return {}
    const scale = first.scene.forces
      ? newtonsPerPixel(first)
      : usualForce(first, first.scene.orbs[index]) / USUAL_PUSH
    const seen = shownPlace(index)
    return making((pointer) => {
      const { push, marks } = aimed(index, seen, scale, pointer)
      return { change: push.x || push.y ? (lesson) => withPush(lesson, index, push) : undefined, marks }
    })
  },
}

export const forceEditor = apparatusEditor(
  'forces',
  { lines, grips, moving: aiming, describe },
  { push: pushTool },
)

function withPush(first: Lesson, index: number, push: Push): Lesson {
  const { lesson, id } = withId(first, index)
  return withThing(lesson, 'forces', { on: id, ...push })
}

/** The push whose arrow runs from where the orb was seen to the pointer. It snaps along the orb's track, and to round angles. */
function aimed(
  index: number,
  seen: Vector,
  scale: number,
  given: Pointer,
): { push: Push; marks: () => Marks } {
  const { scene } = currentLesson()
  const orb = scene.orbs[index]
  const pointer = { ...given, x: given.x + (orb.x - seen.x), y: given.y + (orb.y - seen.y) }
  const snapping = snappingFor(pointer)
  const slope = headingUnder(scene.tracks, orb)
  const line = snapDirection(
    orb,
    pointer,
    slope ? [1, -1].map((way) => plus(orb, slope, way * orb.radius)) : [],
    snapping.reach,
  )
  const along = (!line.snapped && snapAngle(orb, pointer, snapping)) || line.along
  const pixels = Math.max(0, distance(orb, pointer) - orb.radius) / pointer.pixel / stageZoom()
  const size = toDecimals(pixels * scale, 10 * scale)
  const readout = say('push.reading', { size: withUnit(size, 'N'), angle: angleText(degreesOf(along)) })
  return { push: pushOf(size, along), marks: () => ({ lines: line.snapped ? [line] : [], readout }) }
}

function aiming(index: number): Gesture {
  const first = currentLesson()
  const force = first.scene.forces![index]
  if (isSecret(first, force)) return {}
  const orb = orbWithId(first.scene, force.on)
  const seen = shownPlace(orb)
  return reshaping((pointer) => {
    const { push, marks } = aimed(orb, seen, newtonsPerPixel(first), pointer)
    return { change: withChange('forces', index, () => push), marks }
  })
}

function arrowOf(force: AppliedForce, pixel: number): Vector[] {
  return pushArrow(currentLesson(), force, shownDisc(force.on), vectorOf(force), pixel * stageZoom())
}

function lines(force: AppliedForce, { pixel }: Viewport): Vector[][] {
  const twist = force.torque ? [torqueArc(shownDisc(force.on), force.torque, pixel * stageZoom())] : []
  return [arrowOf(force, pixel), ...twist]
}

function grips(force: AppliedForce, index: number, { pixel }: Viewport): Grip[] {
  return isSecret(currentLesson(), force)
    ? []
    : [{ ...arrowOf(force, pixel)[1], look: 'point', begin: () => aiming(index) }]
}

function describe(force: AppliedForce, index: number, lesson: Lesson, { time }: Frame): string {
  const { x = 0, y = 0, torque = 0, start = 0, end = Infinity } = force
  const amount = (value: number, unit: string): string =>
    isSecret(lesson, force) ? say('orbField.hidden') : withUnit(value, unit)
  const parts = [
    ...(x || y || !torque ? [heading(x, y), amount(sizeOf({ x, y }), 'N')] : []),
    ...(torque
      ? [say('narration.torque', { torque: amount(Math.abs(torque), 'N·m'), clockwise: torque < 0 })]
      : []),
  ]
  return say('narration.push', {
    name: thingLabel(lesson.scene, { kind: 'forces', index }),
    orb: endText(lesson, force.on),
    parts: parts.join(', '),
    swings: Boolean(force.frequency),
    when: time < start ? 'later' : time >= end ? 'over' : 'now',
  })
}
