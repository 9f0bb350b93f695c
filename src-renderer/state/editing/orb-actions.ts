/** Actions on orbs that the stage, the inspector, the table and the commands share. */

import { withTypedOrbs } from '../../../src-shared/lesson/editing/typed-orbs.ts'
import { apparatusIn, heldTogether, putDown } from '../../../src-shared/lesson/editing/apparatus/groups.ts'
import { firstClash, overlapFinder, wallCrossed } from '../../../src-shared/lesson/editing/overlap.ts'
import { Refusal } from '../../../src-shared/lesson/editing/refusal.ts'
import { tidy, toDecimals } from '../../../src-shared/lesson/editing/rounding.ts'
import { addOrbs, changeOrbs, startFrom, type Edit } from '../../../src-shared/lesson/editing/edits.ts'
import type { Lesson } from '../../../src-shared/lesson/lesson.ts'
import type { Scene, SceneOrb, Vector } from '../../../src-shared/physics/scene.ts'
import { say } from '../../../src-shared/words/say.ts'
import { shownArea } from '../camera.ts'
import { currentLesson, edit } from '../document/document.ts'
import { explainClash } from './explain-problem.ts'
import { notify, reportRefusal } from '../notices.ts'
import { shownFrame } from '../playback/playback-state.ts'
import { select, useWorkspace } from '../workspace.ts'
import { headingUnder } from '../../../src-shared/lesson/editing/apparatus/seats.ts'
import { scaled } from '../../../src-shared/lesson/editing/vectors.ts'

/** In an empty scene, a new orb's radius is this share of the view's shorter side. */
const FIRST_RADIUS = 0.06
/** Where things fall, it has to fit inside loops and pass pulleys. */
const FIRST_RADIUS_ON_BENCH = 0.04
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
  return putDown(addOrbs(lesson, [orb]), [lesson.scene.orbs.length])
}

export function restingOrb({ x, y }: Vector): SceneOrb {
  return { x, y, vx: 0, vy: 0, radius: newRadius(currentLesson().scene), pinned: false }
}

/** Adds an orb with no pointer: at the first clear place on a spiral out from the middle of the view. */
export function addOrbInView(): void {
  const orb = orbInView(currentLesson().scene)
  addAndSelect((lesson) => withOrb(lesson, orb))
}

/** A new orb, in the clear place that is nearest the middle of the view. */
export function orbInView(scene: Pick<Scene, 'orbs' | 'walls'>): SceneOrb {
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
  return { ...middle, x, y }
}

/**
 * Sets typed values, or gives the reason that it cannot. A typed position is taken at its word, so one that
 * does not fit is refused. One orb that has grown is nudged clear instead.
 */
export function setOrbs(
  indices: readonly number[],
  change: (orb: SceneOrb) => Partial<SceneOrb>,
): string | undefined {
  return edit((lesson) => withoutClash(lesson, withTypedOrbs(lesson, indices, change)))
}

/** Refuses an edit that has moved or swollen an orb into a wall or another orb. */
export function withoutClash(before: Lesson, after: Lesson): Lesson {
  const { orbs } = after.scene
  const changed = [...orbs.keys()].filter((i) => {
    const was = before.scene.orbs.at(i)
    return was && (orbs[i].x !== was.x || orbs[i].y !== was.y || orbs[i].radius > was.radius)
  })
  const clash = firstClash(after.scene, changed)
  if (clash) throw new Refusal(explainClash(after.scene, clash))
  return after
}

/** An orb that is nudged across the slope that it sits on goes along it. */
export function nudgeSelected(by: Vector): void {
  const { selected } = useWorkspace.getState()
  const { tracks, orbs } = currentLesson().scene
  const slope = selected.length === 1 && by.y === 0 ? headingUnder(tracks, orbs[selected[0]]) : undefined
  const step = slope && Math.abs(slope.x) > 0.1 ? scaled(slope, by.x * Math.sign(slope.x)) : by
  const shifted = ({ x, y }: SceneOrb): Vector => ({ x: tidy(x + step.x), y: tidy(y + step.y) })
  const reach = step === by ? 0 : Math.abs(by.x) / 2
  reportRefusal(
    edit((lesson) => heldTogether(lesson, putDown(changeOrbs(lesson, selected, shifted), selected, reach))),
  )
}

export function selectNextOrb(): void {
  const last = useWorkspace.getState().selected.at(-1) ?? -1
  select([(last + 1) % currentLesson().scene.orbs.length])
}

export function selectAll(): void {
  const { scene } = currentLesson()
  select([...scene.orbs.keys()], apparatusIn(scene))
}

export function toggleSelected(index: number): void {
  const { selected, selectedThings } = useWorkspace.getState()
  select(
    selected.includes(index) ? selected.filter((other) => other !== index) : [...selected, index],
    selectedThings,
  )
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
  const lost = (before.steps ?? []).flatMap(({ question, inputs, challenge }, index) => [
    challenge &&
      Object.keys(challenge).length > Object.keys(after.steps![index].challenge ?? {}).length &&
      say('edit.lostGoal', { number: index + 1 }),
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
export function newRadius({ orbs, field }: Scene): number {
  if (orbs.length > 0) return Float64Array.from(orbs, (orb) => orb.radius).sort()[orbs.length >> 1]
  const { width, height } = useWorkspace.getState().camera
  return Number(
    ((field.y === 0 ? FIRST_RADIUS : FIRST_RADIUS_ON_BENCH) * Math.min(width, height)).toPrecision(1),
  )
}
