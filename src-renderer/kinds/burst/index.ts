import { Sparkle } from 'lucide-react'
import { gapBetween } from '../../../src-shared/draw/scene/kinds/burst.ts'
import { withId, withThing } from '../../../src-shared/lesson/editing/apparatus/groups.ts'
import { between } from '../../../src-shared/lesson/editing/vectors.ts'
import type { Lesson } from '../../../src-shared/lesson/lesson.ts'
import type { Burst } from '../../../src-shared/physics/apparatus.ts'
import { massOf } from '../../../src-shared/physics/scene.ts'
import { distance } from '../../../src-shared/physics/surfaces/pieces.ts'
import { isHidden } from '../../../src-shared/run/hidden.ts'
import { withUnit } from '../../../src-shared/words/figures.ts'
import { say } from '../../../src-shared/words/say.ts'
import type { Pointer } from '../../stage/pointer.ts'
import { orbAt, shownPlace } from '../../stage/tools/hit.ts'
import type { Tool } from '../../stage/tools/tool.ts'
import { currentLesson } from '../../state/document/document.ts'
import { selectThing, useWorkspace } from '../../state/workspace.ts'
import { apparatusEditor } from '../apparatus/apparatus-editor.tsx'
import { making, offerToAdd, shownDisc } from '../apparatus/gestures.ts'
import { endText } from '../apparatus/words.ts'
import type { Editor } from '../editor.ts'

/** A new burst parts its orbs at about this many radii in a second of watching. */
const PARTING = 10

const burstTool: Tool = {
  label: 'kind.burst',
  icon: Sparkle,
  advice() {
    const { selected } = useWorkspace.getState()
    const offer = offerToAdd(say('tool.joinSelected'), (lesson) =>
      withBurst(lesson, selected[0], selected[1]),
    )
    return { text: say('burstTool.hint'), offer: selected.length === 2 ? offer : undefined }
  },
  hover: (pointer) => ({ cursor: orbAt(pointer) === undefined ? 'not-allowed' : 'crosshair' }),
  press(pressed) {
    const one = orbAt(pressed)
    if (one === undefined) return {}
    // To reach an orb during a run sends it back to its start, so it is still held from where it was seen.
    let reached: { orb: number; isUnder: (pointer: Pointer) => boolean } | undefined
    return making((pointer) => {
      const other = reached?.isUnder(pointer) ? reached.orb : orbAt(pointer)
      if (other !== undefined && other !== one && other !== reached?.orb) {
        const seen = shownPlace(other)
        const within = Math.max(currentLesson().scene.orbs[other].radius, pointer.reach)
        reached = { orb: other, isUnder: (later) => distance(seen, later) <= within }
      }
      return other === undefined || other === one
        ? { marks: () => ({ sketch: [currentLesson().scene.orbs[one], pointer] }) }
        : { change: (lesson) => withBurst(lesson, one, other), marks: () => ({}) }
    })
  },
}

const editor = apparatusEditor(
  'bursts',
  { lines: (burst) => [gapBetween(burst.between.map(shownDisc))], grips: () => [], describe },
  { burst: burstTool },
)

export const burstEditor: Editor = {
  ...editor,
  // Between orbs that touch, the star lies over them and would otherwise be out of reach.
  gripAt(pointer) {
    const index = (currentLesson().scene.bursts ?? []).findIndex(
      (burst) => distance(between(...gapBetween(burst.between.map(shownDisc))), pointer) < 8 * pointer.pixel,
    )
    return index < 0
      ? undefined
      : { cursor: 'pointer', begin: () => ({ click: () => selectThing('bursts', index) }) }
  },
}

function withBurst(first: Lesson, one: number, other: number): Lesson {
  const a = withId(first, one)
  const b = withId(a.lesson, other)
  const { scene, view } = first
  const orbs = [scene.orbs[one], scene.orbs[other]]
  const reducedMass = 1 / orbs.reduce((sum, orb) => sum + 1 / massOf(orb, scene.massRule), 0)
  const speed = (PARTING * Math.max(...orbs.map(({ radius }) => radius))) / view.pace
  const energy = Number(((reducedMass * speed * speed) / 2).toPrecision(1))
  return withThing(b.lesson, 'bursts', { time: view.pace / 2, between: [a.id, b.id], energy })
}

function describe({ name, time, between: [one, other], energy }: Burst, _: number, lesson: Lesson): string {
  return say('narration.burst', {
    name: name || say('kind.burst'),
    one: endText(lesson, one),
    other: endText(lesson, other),
    time: withUnit(time, 's'),
    energy: isHidden(lesson.view, { quantity: 'work' }) ? say('orbField.hidden') : withUnit(energy, 'J'),
  })
}
