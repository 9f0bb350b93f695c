/** Actions on orbs that the stage, the inspector and the command table share. */

import { addOrb, deleteOrbs, placeInside, startFrom } from '../../src-shared/lesson/edits.ts'
import type { Scene, Vector } from '../../src-shared/physics/scene.ts'
import { currentLesson, edit } from './document.ts'
import { notify, reportRefusal } from './notices.ts'
import { shownFrame } from './playback.ts'
import { select, useWorkspace } from './workspace.ts'

/** In an empty scene, a new orb's radius is this share of the view's shorter side. */
const FIRST_RADIUS = 0.06
const PLACES_TRIED = 400
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5))

/** Adds an orb at rest and selects it. Gives its place in the list, or nothing if it was refused. */
export function addOrbAt(point: Vector): number | undefined {
  const { scene } = currentLesson()
  const radius = newRadius(scene)
  const refusal = edit((lesson) =>
    addOrb(lesson, { ...placeInside(scene.walls, point, radius), vx: 0, vy: 0, radius, pinned: false }),
  )
  reportRefusal(refusal)
  if (refusal !== undefined) return undefined
  select([scene.orbs.length])
  return scene.orbs.length
}

/** Adds an orb with no pointer: at the first clear place on a spiral out from the middle of the view. */
export function addOrbInView(): void {
  const { scene } = currentLesson()
  const { camera } = useWorkspace.getState()
  const radius = newRadius(scene)
  const spacing = Math.max(radius, camera.height / 50)
  const places = Array.from({ length: PLACES_TRIED }, (_, turn) => {
    const [out, angle] = [spacing * Math.sqrt(turn), turn * GOLDEN_ANGLE]
    return placeInside(
      scene.walls,
      { x: camera.x + out * Math.cos(angle), y: camera.y + out * Math.sin(angle) },
      radius,
    )
  })
  const clear = places.find(({ x, y }) =>
    scene.orbs.every((orb) => Math.hypot(orb.x - x, orb.y - y) > orb.radius + spacing),
  )
  if (clear) addOrbAt(clear)
  else
    notify(
      'warning',
      'There is no clear place for an orb in the middle of the view. Move the view, or delete an orb.',
    )
}

export function selectNextOrb(): void {
  const last = useWorkspace.getState().selected.at(-1) ?? -1
  select([(last + 1) % currentLesson().scene.orbs.length])
}

export function deleteSelected(): void {
  const { selected } = useWorkspace.getState()
  reportRefusal(edit((lesson) => deleteOrbs(lesson, selected)))
}

export function startFromThisMoment(): void {
  const refusal = edit((lesson) => startFrom(lesson, shownFrame.getState()))
  reportRefusal(refusal)
  if (refusal === undefined)
    notify('news', 'The scene now starts from that moment. Undo brings the old start back.')
}

/** A new orb is the size of a middling one already there, so it suits a box and a solar system alike. */
function newRadius({ orbs }: Scene): number {
  if (orbs.length > 0) return Float64Array.from(orbs, (orb) => orb.radius).sort()[(orbs.length - 1) >> 1]
  const { width, height } = useWorkspace.getState().camera
  return Number((FIRST_RADIUS * Math.min(width, height)).toPrecision(1))
}
