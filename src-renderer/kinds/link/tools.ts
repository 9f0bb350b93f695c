import type { LucideIcon } from 'lucide-react'
import { withThing } from '../../../src-shared/lesson/editing/apparatus/groups.ts'
import { asKind, usualStiffness } from '../../../src-shared/lesson/editing/apparatus/link-edits.ts'
import { toDecimals } from '../../../src-shared/lesson/editing/rounding.ts'
import type { Lesson } from '../../../src-shared/lesson/lesson.ts'
import type { Link } from '../../../src-shared/physics/apparatus.ts'
import { distance } from '../../../src-shared/physics/surfaces/pieces.ts'
import { say } from '../../../src-shared/words/say.ts'
import type { Advice, Tool } from '../../stage/tools/tool.ts'
import { shownArea } from '../../state/camera.ts'
import { currentLesson } from '../../state/document/document.ts'
import { shownFrame } from '../../state/playback/playback-state.ts'
import { useWorkspace } from '../../state/workspace.ts'
import { making, offerToAdd } from '../apparatus/gestures.ts'
import { RodIcon, SpringIcon, StringIcon } from '../apparatus/icons.ts'
import { linkReading, spotAt, withEndAt, type Spot } from './gestures.ts'

export const LINK_TOOLS = {
  spring: toolFor('spring', SpringIcon),
  rod: toolFor('rod', RodIcon),
  string: toolFor('string', StringIcon),
}

function toolFor(kind: Link['kind'], icon: LucideIcon): Tool {
  return {
    label: `link.kind.${kind}`,
    icon,
    advice: () => ({ text: say('linkTool.hint'), offer: offerFor(kind) }),
    hover: (pointer) => ({
      cursor: 'crosshair',
      ghosts: [ringed(spotAt(pointer, currentLesson().scene.orbs))],
    }),
    press(pressed) {
      const { orbs, links = [] } = currentLesson().scene
      const from = spotAt(pressed, orbs)
      const seen = shownFrame.getState()
      return making((pointer) => {
        const to = spotAt(pointer, [from], seen)
        if ((from.orb ?? to.orb) === undefined || distance(from, to) < pointer.reach)
          return {
            marks: () => ({
              sketch: [from, pointer],
              readout: say(from.orb === undefined ? 'link.needsOrb' : 'linkTool.hint'),
            }),
          }
        return {
          // It runs from its fixed end, as a pendulum does.
          change: (lesson) =>
            to.orb === undefined ? withLink(lesson, kind, to, from) : withLink(lesson, kind, from, to),
          marks: () => ({ lines: to.lines, readout: linkReading(links.length) }),
        }
      })
    },
  }
}

function ringed({ x, y, orb }: Spot): { x: number; y: number; radius: number } {
  return { x, y, radius: orb === undefined ? 0 : currentLesson().scene.orbs[orb].radius }
}

function withLink(
  first: Lesson,
  kind: Link['kind'],
  from: Omit<Spot, 'lines'>,
  to: Omit<Spot, 'lines'>,
): Lesson {
  const start = withEndAt(first, from)
  const { lesson, end } = withEndAt(start.lesson, to)
  const rod: Link = { kind: 'rod', from: start.end, to: end }
  return withThing(lesson, 'links', asKind(lesson.scene, rod, kind, usualStiffness(lesson, rod)))
}

/** Joins two selected orbs, or hangs one from a point above it. */
function offerFor(kind: Link['kind']): Advice['offer'] {
  const { selected } = useWorkspace.getState()
  const { orbs } = currentLesson().scene
  const [one, other] = selected.map((orb) => ({ ...orbs[orb], orb }))
  if (selected.length === 2)
    return offerToAdd(say('tool.joinSelected'), (lesson) => withLink(lesson, kind, one, other))
  if (selected.length !== 1) return undefined
  return offerToAdd(say('tool.hangSelected'), (lesson) => {
    const drop = Math.max(shownArea().height / 4, 2 * one.radius)
    return withLink(lesson, kind, { x: one.x, y: toDecimals(one.y + drop, drop / 5) }, one)
  })
}
