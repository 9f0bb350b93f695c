/** Actions on orbs that the stage, the inspector, the table and the commands share. */

import { settle } from '../../../src-shared/lesson/editing/mend.ts'
import { firstClash, overlapFinder, wallCrossed } from '../../../src-shared/lesson/editing/overlap.ts'
import { Refusal } from '../../../src-shared/lesson/editing/refusal.ts'
import { tidy, toDecimals } from '../../../src-shared/lesson/editing/rounding.ts'
import {
  addOrbs,
  changeOrbs,
  deleteOrbs,
  startFrom,
  type Edit,
} from '../../../src-shared/lesson/editing/edits.ts'
import type { Lesson } from '../../../src-shared/lesson/lesson.ts'
import type { Scene, SceneOrb, Vector } from '../../../src-shared/physics/scene.ts'
import { say } from '../../../src-shared/words/say.ts'
import { shownArea } from '../camera.ts'
import { currentLesson, edit } from '../document/document.ts'
import { explainClash } from './explain-problem.ts'
import { notify, reportRefusal } from '../notices.ts'
import { shownFrame } from '../playback/playback-state.ts'
import { select, useWorkspace } from '../workspace.ts'

/** In an empty scene, a new orb's radius is this share of the view's shorter side. */
const FIRST_RADIUS = 0.06
const PLACES_TRIED = 400
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5))

/** Makes an edit that adds orbs, and selects them. Gives their places in the list: none if it was refused. */
export function addAndSelect(change: Edit): number[] {
  const before = currentLesson().scene.orbs.length
  reportRefusal(edit(change))
  const added = Array.from({ length: currentLesson().scene.orbs.length - before }, (_, i) => before + i)
  if (added.length > 0) select(added)
  return added
}

/** Adds an orb at the nearest clear place to its own. */
export function withOrb(lesson: Lesson, orb: SceneOrb): Lesson {
  return settle(addOrbs(lesson, [orb]), [lesson.scene.orbs.length])
}

export function restingOrb({ x, y }: Vector): SceneOrb {
  return { x, y, vx: 0, vy: 0, radius: newRadius(currentLesson().scene), pinned: false }
}

/** Adds an orb with no pointer: at the first clear place on a spiral out from the middle of the view. */
export function addOrbInView(): void {
  const { scene } = currentLesson()
  const middle = restingOrb(shownArea())
  const spacing = Math.max(middle.radius, shownArea().height / 50)
  const find = overlapFinder(scene.orbs, PLACES_TRIED)
  const places = Array.from({ length: PLACES_TRIED }, (_, turn) => {
    const [out, angle] = [spacing * Math.sqrt(turn), turn * GOLDEN_ANGLE]
    return {
      x: toDecimals(middle.x + out * Math.cos(angle), spacing),
      y: toDecimals(middle.y + out * Math.sin(angle), spacing),
      radius: 1.5 * spacing,
    }
  })
  const { x, y } =
    places.find((place) => !wallCrossed(scene.walls, place) && find(place) === undefined) ?? middle
  addAndSelect((lesson) => withOrb(lesson, { ...middle, x, y }))
}

/**
 * Sets typed values, or gives the reason that it cannot. A typed position is taken at its word, so one that
 * does not fit is refused. One orb that has grown is nudged clear instead.
 */
export function setOrbs(
  indices: readonly number[],
  change: (orb: SceneOrb) => Partial<SceneOrb>,
): string | undefined {
  return edit((lesson) => {
    const changed = changeOrbs(lesson, indices, change)
    const [before, after] = [lesson.scene.orbs, changed.scene.orbs]
    const moved = indices.filter((i) => after[i].x !== before[i].x || after[i].y !== before[i].y)
    const grown = indices.filter((i) => after[i].radius > before[i].radius)
    if (indices.length === 1 && moved.length === 0 && grown.length === 1) return settle(changed, grown)
    const clash = firstClash(changed.scene, [...moved, ...grown])
    if (clash) throw new Refusal(explainClash(changed.scene, clash))
    return changed
  })
}

export function nudgeSelected(by: Vector): void {
  const { selected } = useWorkspace.getState()
  reportRefusal(
    edit((lesson) =>
      settle(
        changeOrbs(lesson, selected, ({ x, y }) => ({ x: tidy(x + by.x), y: tidy(y + by.y) })),
        selected,
      ),
    ),
  )
}

export function selectNextOrb(): void {
  const last = useWorkspace.getState().selected.at(-1) ?? -1
  select([(last + 1) % currentLesson().scene.orbs.length])
}

export function selectAll(): void {
  select([...currentLesson().scene.orbs.keys()])
}

export function toggleSelected(index: number): void {
  const { selected } = useWorkspace.getState()
  select(selected.includes(index) ? selected.filter((other) => other !== index) : [...selected, index])
}

export function deleteSelected(): void {
  takeOrbsAway((lesson) => deleteOrbs(lesson, useWorkspace.getState().selected))
}

/** Makes an edit that takes orbs out of the scene, and says what else in the lesson went with them. */
export function takeOrbsAway(change: Edit): void {
  const before = currentLesson()
  reportRefusal(edit(change))
  const news = alsoChanged(before, currentLesson())
  if (news) notify('news', say('edit.undoable', { news }))
}

/** What else changed in the lesson when orbs left the scene. */
function alsoChanged(before: Lesson, after: Lesson): string {
  const count = (list: readonly unknown[] | undefined): number => list?.length ?? 0
  const lost = (before.steps ?? []).flatMap(({ question, inputs }, index) => [
    question?.measure &&
      !after.steps![index].question?.measure &&
      say('edit.lostAnswer', { number: index + 1 }),
    count(inputs) > count(after.steps![index].inputs) && say('edit.lostBox', { number: index + 1 }),
  ])
  const columns = count(before.trials) - count(after.trials)
  const gone = [...lost, columns > 0 && say('edit.lostColumns', { count: columns })].filter(
    (each) => !!each,
  ) as string[]
  const isCaptured = after.staging && after.steps !== before.steps
  return [isCaptured && say('edit.captured'), gone.length > 0 && say('edit.alsoLost', { things: gone })]
    .filter(Boolean)
    .join(' ')
}

/** Pins them all, or frees them if all are pinned. */
export function pinSelected(): void {
  const { selected } = useWorkspace.getState()
  const pinned = selected.some((index) => !currentLesson().scene.orbs[index].pinned)
  reportRefusal(setOrbs(selected, () => ({ pinned })))
}

export function startFromThisMoment(): void {
  const before = currentLesson()
  const refusal = edit((lesson) => startFrom(lesson, shownFrame.getState()))
  reportRefusal(refusal)
  const news = `${say('edit.newStart')} ${alsoChanged(before, currentLesson())}`.trim()
  if (refusal === undefined) notify('news', say('edit.oldStartUndoable', { news }))
}

/** A new orb is the size of a middling one already there, so it suits a box and a solar system alike. */
export function newRadius({ orbs }: Scene): number {
  if (orbs.length > 0) return Float64Array.from(orbs, (orb) => orb.radius).sort()[orbs.length >> 1]
  const { width, height } = useWorkspace.getState().camera
  return Number((FIRST_RADIUS * Math.min(width, height)).toPrecision(1))
}
