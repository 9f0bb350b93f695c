/** The drags that make a link and move its ends and pulleys. */

import { withId } from '../../../src-shared/lesson/editing/apparatus/groups.ts'
import {
  placeOfEnd,
  slackOf,
  spanOf,
  withRoute,
} from '../../../src-shared/lesson/editing/apparatus/link-edits.ts'
import { snapPoint } from '../../../src-shared/lesson/editing/apparatus/snaps.ts'
import { Refusal } from '../../../src-shared/lesson/editing/refusal.ts'
import type { Line } from '../../../src-shared/lesson/editing/snap.ts'
import type { Lesson } from '../../../src-shared/lesson/lesson.ts'
import { routeOf, type Link, type LinkEnd } from '../../../src-shared/physics/apparatus.ts'
import type { Vector } from '../../../src-shared/physics/scene.ts'
import { distance } from '../../../src-shared/physics/surfaces/pieces.ts'
import type { Frame } from '../../../src-shared/run/frame.ts'
import { isHidden } from '../../../src-shared/run/hidden.ts'
import { message } from '../../../src-shared/words/message.ts'
import { say } from '../../../src-shared/words/say.ts'
import type { Pointer } from '../../stage/pointer.ts'
import { orbAt } from '../../stage/tools/hit.ts'
import { snappingFor } from '../../stage/tools/snapping.ts'
import type { Gesture } from '../../stage/tools/tool.ts'
import { currentLesson } from '../../state/document/document.ts'
import { shownFrame } from '../../state/playback/playback-state.ts'
import { lengthText, reshaping } from '../apparatus/gestures.ts'
import { changeThings } from '../../../src-shared/lesson/editing/edits.ts'

/** Where an end is wanted: at an orb, by its place in the list, or else at a fixed point. */
export interface Spot extends Vector {
  readonly orb?: number
  readonly lines: readonly Line[]
}

/** A drag sends a run back to its start, so an orb is also found where it was `seen` when the drag began. */
export function spotAt(pointer: Pointer, guides: readonly Vector[], seen?: Frame): Spot {
  const { scene } = currentLesson()
  const orb = orbAt(pointer) ?? (seen && orbAt(pointer, seen))
  if (orb === undefined) return snapPoint(scene, pointer, guides, snappingFor(pointer))
  return { x: scene.orbs[orb].x, y: scene.orbs[orb].y, orb, lines: [] }
}

export function withEndAt(
  lesson: Lesson,
  { x, y, orb }: Omit<Spot, 'lines'>,
): { lesson: Lesson; end: LinkEnd } {
  if (orb === undefined) return { lesson, end: { x, y } }
  const named = withId(lesson, orb)
  return { lesson: named.lesson, end: named.id }
}

export function linkReading(index: number): string {
  const { scene, view } = currentLesson()
  const link = scene.links![index]
  const stretch = -slackOf(scene, link)
  if (link.kind === 'spring' && stretch !== 0 && !isHidden(view, { quantity: 'stretch', link: index }))
    return say('link.stretchReading', { stretch: lengthText(stretch) })
  return say('link.lengthReading', { length: lengthText(spanOf(scene, link)) })
}

/** Moves the end or pulley at place n of a link's route or, with `isNew`, puts a pulley in there. */
export function movingEnd(index: number, n: number, isNew = false): Gesture {
  const { scene } = currentLesson()
  const link = scene.links![index]
  const route = routeOf(link)
  const neighbours = [route[n - 1], route[isNew ? n : n + 1]].flatMap((end) =>
    end ? placeOfEnd(scene, end) : [],
  )
  const seen = shownFrame.getState()
  return reshaping((pointer) => {
    const spot = spotAt(pointer, neighbours, seen)
    const change = (first: Lesson): Lesson => {
      const { lesson, end } = withEndAt(first, spot)
      // A pulley that is dropped on its neighbour is taken out.
      const isOnNeighbour = neighbours.some((each) => distance(each, spot) < pointer.reach)
      if (isOnNeighbour && neighbours.length < 2) throw new Refusal(message('link.sameEnds'))
      const changed = route.toSpliced(n, isNew ? 0 : 1, ...(isOnNeighbour ? [] : [end]))
      return changeThings(lesson, 'links', [index], () => withOrb(withRoute(link, changed)))
    }
    return { change, marks: () => ({ lines: spot.lines, readout: linkReading(index) }) }
  })
}

function withOrb(link: Link): Link {
  if (routeOf(link).some((end) => typeof end === 'string')) return link
  throw new Refusal(message('link.needsOrb'))
}
