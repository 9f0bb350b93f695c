/** What the pointer does while the scene plays: it takes hold of an orb, cuts a link, or throws in a new orb. */

import type { SceneOrb, Vector } from '../../../src-shared/physics/scene.ts'
import { withThrown } from '../../../src-shared/run/frame.ts'
import { say } from '../../../src-shared/words/say.ts'
import { linkAt } from '../../kinds/link/index.ts'
import { currentLesson, useDocument } from '../../state/document/document.ts'
import { orbInView, restingOrb } from '../../state/editing/orb-actions.ts'
import { cutLink, grasp, lockAgainst, throwIn, type Grasp } from '../../state/playback/hand.ts'
import { shownFrame } from '../../state/playback/playback-state.ts'
import { select } from '../../state/workspace.ts'
import type { Pointer } from '../pointer.ts'
import { anyOrbAt } from './hit.ts'
import type { Gesture, Target } from './tool.ts'

/** A press that lasts this long catches an orb. A shorter one only selects it, and leaves the run alone. */
const CATCH_MS = 160
/** An orb on the move is hard to hit, so the pointer reaches this many times as far. */
const REACH = 2

export function liveTargetAt(pointer: Pointer): Target | undefined {
  if (pointer.shift) return undefined
  const orb = anyOrbAt({ ...pointer, reach: REACH * pointer.reach })
  if (orb !== undefined)
    return { cursor: lockAgainst('hold') ? 'pointer' : 'grab', begin: () => catching(orb, pointer) }
  const link = lockAgainst('cut') ? undefined : linkAt(pointer)
  if (link === undefined || shownFrame.getState().links?.[link]?.isCut) return undefined
  return { cursor: 'crosshair', readout: say('hand.cutHint'), begin: () => ({ click: () => cutLink(link) }) }
}

function catching(orb: number, pressed: Pointer): Gesture {
  const frame = shownFrame.getState()
  const i = frame.id.indexOf(orb)
  const offset = { x: frame.x[i] - pressed.x, y: frame.y[i] - pressed.y }
  const placeFor = ({ x, y }: Vector): Vector => ({ x: x + offset.x, y: y + offset.y })
  let held: Grasp | undefined
  const take = (): Grasp => (held ??= grasp(orb, placeFor(pressed)))
  const mayTake = !lockAgainst('hold') && !withThrown(currentLesson().scene, frame).orbs[orb].pinned
  const timer = mayTake ? setTimeout(take, CATCH_MS) : undefined
  whenLifted(() => {
    clearTimeout(timer)
    held?.release()
  })
  return {
    drag: (pointer) => take().moveTo(placeFor(pointer)),
    click: () => (held || orb >= currentLesson().scene.orbs.length ? undefined : select([orb])),
  }
}

/** The new orb is in the hand until the pointer is lifted. */
export function throwing(pressed: Pointer): Gesture {
  let [place, isLifted]: [Vector, boolean] = [pressed, false]
  let held: Grasp | undefined
  void throwIn(likeTheOthers(restingOrb(pressed))).then((index) => {
    if (index !== undefined && !isLifted) held = grasp(index, place)
  })
  whenLifted(() => {
    isLifted = true
    held?.release()
  })
  return { drag: (pointer) => held?.moveTo((place = pointer)) }
}

/** The keyboard's way to throw one in. */
export function dropInView(): void {
  const { scene } = currentLesson()
  const frame = shownFrame.getState()
  const all = withThrown(scene, frame).orbs
  const orbs = Array.from(frame.id, (id, i) => ({ ...all[id], x: frame.x[i], y: frame.y[i] }))
  void throwIn(likeTheOthers(orbInView({ walls: scene.walls, orbs })))
}

/** Where masses are typed, the rule may give one that suits nothing else in the scene. */
function likeTheOthers(orb: SceneOrb): SceneOrb {
  const { orbs } = currentLesson().scene
  return { ...orb, mass: orbs.find(({ radius, pinned }) => radius === orb.radius && !pinned)?.mass }
}

/** However the press ends: by lifting, by Escape, or by a second finger. */
function whenLifted(then: () => void): void {
  const stop = useDocument.subscribe(({ beforeDrag }) => {
    if (beforeDrag) return
    stop()
    then()
  })
}
