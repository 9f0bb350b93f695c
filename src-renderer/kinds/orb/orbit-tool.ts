import { Orbit as OrbitIcon } from 'lucide-react'
import { localised } from '../../../src-shared/words/decimal-mark.ts'
import { drawnRadius } from '../../../src-shared/draw/scene/drawn-size.ts'
import {
  apart,
  centreFor,
  circling,
  circularSpeed,
  fateOf,
  hostAt,
  orbitOf,
  satelliteAt,
  startSolarSystem,
  type Centre,
  type Host,
} from '../../../src-shared/lesson/editing/orbit.ts'
import { settle } from '../../../src-shared/lesson/editing/mend.ts'
import { Refusal } from '../../../src-shared/lesson/editing/refusal.ts'
import { snapDirection } from '../../../src-shared/lesson/editing/snap.ts'
import { addOrbs, changeOrbs, setLaws } from '../../../src-shared/lesson/editing/edits.ts'
import type { Lesson } from '../../../src-shared/lesson/lesson.ts'
import type { Scene, SceneOrb, Vector } from '../../../src-shared/physics/scene.ts'
import { message } from '../../../src-shared/words/message.ts'
import { say } from '../../../src-shared/words/say.ts'
import { lookAt, shownArea, shownViewport } from '../../state/camera.ts'
import { currentLesson, edit } from '../../state/document/document.ts'
import { orbName } from '../../state/editing/explain-problem.ts'
import { notify, reportRefusal } from '../../state/notices.ts'
import { addAndSelect } from '../../state/editing/orb-actions.ts'
import { offeredG, tellingOfGravity, withGravity } from '../../state/editing/orbit-actions.ts'
import { shownFrame } from '../../state/playback/playback-state.ts'
import { aim, usePrediction } from '../../state/playback/prediction.ts'
import { currentUnits } from '../../state/units.ts'
import { formatNumber } from '../../ui/numbers.ts'
import { formatQuantity, timeUnit } from '../../ui/quantities.ts'
import { showMarks } from '../../stage/marks.ts'
import { pointerAt, toScreen, type Pointer } from '../../stage/pointer.ts'
import { snappingFor } from '../../stage/tools/snapping.ts'
import type { Advice, Gesture, Tool } from '../../stage/tools/tool.ts'

/** In pixels: how near a planet a click asks for a moon, and how long a drag gives the speed of a circle. */
const MOON_REACH = 28
const CIRCLE_DRAG = 90
/** Long enough for a slow double tap on a smartboard. */
const DOUBLE_CLICK_MS = 1000
/** A G this many times weaker than a suitable one would show no orbit in a lesson's time. */
const FAR_TOO_WEAK = 1e8

export const orbitTool: Tool = {
  label: 'orbitTool.name',
  icon: OrbitIcon,
  advice,
  hover(pointer) {
    const { scene } = currentLesson()
    const host = hostAt(scene, pointer, MOON_REACH * pointer.pixel)
    if (!host || shownFrame.getState().time > 0) return { cursor: 'crosshair' }
    if (isOnStar(scene, host, pointer)) return { cursor: 'not-allowed' }
    const ghost = satelliteAt(scene, host, pointer)
    const { x, y } = centreFor(scene, host, ghost)
    return { cursor: 'crosshair', ghosts: [ghost], circles: [{ x, y, radius: apart({ x, y }, ghost) }] }
  },
  press(pointer) {
    const { scene } = currentLesson()
    const place = toScreen(shownViewport(), pointer)
    const isRepeat =
      lastClick?.scene === scene &&
      performance.now() < lastClick.at + DOUBLE_CLICK_MS &&
      apart(lastClick.place, place) <= pointer.reach / pointer.pixel
    if (isRepeat) return {}
    const clicked = (): void => {
      lastClick = { scene: currentLesson().scene, place, at: performance.now() }
    }
    if (scene.orbs.length === 0) {
      return {
        click() {
          addAndSelect(startSolarSystem)
          clicked()
        },
      }
    }
    const host = hostAt(scene, pointer, MOON_REACH * pointer.pixel)
    if (host && isOnStar(scene, host, pointer))
      return {
        click: () => notify('news', say('orbitTool.onStar', { orb: orbName(scene, host.index) })),
      }
    return { ...launching(pointer), click: clicked }
  },
}

/** Where the last click was on the screen, and the scene that it made. The other half of a double click adds nothing. */
let lastClick: { readonly scene: Scene; readonly place: Vector; readonly at: number } | undefined

/** A click on a planet asks for a moon, but an orbit within the heaviest orb's drawn disc could not be seen. */
function isOnStar({ orbs }: Scene, { index, hillRadius }: Host, pointer: Pointer): boolean {
  const reach = drawnRadius(orbs[index].radius, pointer.pixel, orbs, index)
  return hillRadius === Infinity && apart(orbs[index], pointer) < reach
}

/** A press puts a new orb in a circular orbit. A drag then takes over its velocity, relative to what it goes round. */
function launching(pressed: Pointer): Gesture {
  const lesson = withGravity(currentLesson())
  const { scene } = lesson
  const host = hostAt(scene, pressed, MOON_REACH * pressed.pixel)
  const launch = (): Lesson => {
    if (!host) throw new Refusal(message('orbitTool.noMass'))
    const placed = settle(addOrbs(lesson, [satelliteAt(scene, host, pressed)]), [scene.orbs.length])
    return changeOrbs(placed, [scene.orbs.length], (orb) => circling(scene, host, orb))
  }
  const index = tellingOfGravity(() => addAndSelect(launch)).at(0)
  if (!host || index === undefined) return {}

  const orb = currentLesson().scene.orbs[index]
  const centre = centreFor(scene, host, orb)
  const circle = orbitOf(scene, centre, orb)
  const unit = circularSpeed(scene, centre, apart(centre, orb), orb.mass!) / (CIRCLE_DRAG * pressed.pixel)
  const tangents = [1, -1].map((turn) => ({
    x: pressed.x - turn * (orb.y - centre.y),
    y: pressed.y + turn * (orb.x - centre.x),
  }))
  aim({ index, seenFrom: host.index, seconds: circle.period })
  return {
    drag(pointer) {
      const { along } = snapDirection(pressed, pointer, tangents, snappingFor(pointer).reach)
      const length = apart(pressed, pointer)
      const velocity = { vx: centre.vx + unit * length * along.x, vy: centre.vy + unit * length * along.y }
      const refusal = edit((edited) => changeOrbs(edited, [index], () => velocity))
      const thrown = { ...orb, ...velocity }
      const to: Vector = { x: orb.x + length * along.x, y: orb.y + length * along.y }
      showMarks({
        arrow: { from: orb, to, label: formatQuantity(unit * length, currentUnits().speed) },
        readout: refusal ?? describe(scene, host, centre, thrown),
      })
      aim({
        index,
        seenFrom: host.index,
        seconds: Math.min(orbitOf(scene, centre, thrown).period, 8 * circle.period),
      })
    },
  }
}

function describe(scene: Scene, host: Host, centre: Centre, orb: SceneOrb): string {
  const { period, eccentricity, closest, escapeSpeed } = orbitOf(scene, centre, orb)
  const values = {
    host: orbName(scene, host.index),
    escape: formatQuantity(escapeSpeed, currentUnits().speed),
    eccentricity: localised(eccentricity.toFixed(2)),
  }
  if (period === Infinity) return say('orbitTool.escapes', values)
  const crash = scene.contact !== 'pass' && closest < scene.orbs[host.index].radius + orb.radius
  if (!crash && fateOf(currentLesson().scene, scene.orbs.length, host.index) === 'loose')
    return say('orbitTool.mayBeLost', values)
  return say(crash ? 'orbitTool.hits' : 'orbitTool.orbits', {
    ...values,
    period: formatQuantity(period, timeUnit(period)),
  })
}

function advice(): Advice {
  const lesson = currentLesson()
  const { orbs, G, walls, field } = lesson.scene
  const setting = (laws: Partial<Scene>) => (): void => reportRefusal(edit((edited) => setLaws(edited, laws)))
  if (orbs.length === 0)
    return {
      text: say('orbitTool.startHint'),
      offer: { label: say('tool.addInView'), take: () => void addAndSelect(startSolarSystem) },
    }
  const suited = offeredG(lesson)
  if (G * FAR_TOO_WEAK < suited) {
    const text = G === 0 ? say('orbitTool.gravityOff') : say('orbitTool.gravityWeak')
    return {
      text,
      offer: {
        label: say(G === 0 ? 'orbitTool.firstSetG' : 'orbitTool.setG', { G: formatNumber(suited) }),
        take: setting({ G: suited }),
      },
    }
  }
  if (Object.keys(walls).length > 0 || field.x !== 0 || field.y !== 0) {
    return {
      text: say('orbitTool.mayBeSpoiled'),
      offer: { label: say('orbitTool.removeSpoilers'), take: setting({ walls: {}, field: { x: 0, y: 0 } }) },
    }
  }
  const { index, seenFrom } = usePrediction.getState().aimed ?? {}
  if (index !== undefined && seenFrom !== undefined && index < orbs.length) {
    const distance = apart(orbs[index], orbs[seenFrom])
    if (distance < MOON_REACH * shownViewport().pixel) {
      const text = say(`orbitTool.fate.${fateOf(lesson.scene, index, seenFrom)}`, {
        orb: orbName(lesson.scene, index),
        host: orbName(lesson.scene, seenFrom),
      })
      return {
        text,
        offer: { label: say('orbitTool.lookCloser'), take: () => lookAt(seenFrom, 5 * distance) },
      }
    }
  }
  return { text: say('orbitTool.hint'), offer: { label: say('tool.addInView'), take: launchInView } }
}

/** Puts a planet halfway across the widest gap between the orbits that are in view. */
function launchInView(): void {
  const { orbs } = currentLesson().scene
  const view = shownViewport()
  const middle = shownArea()
  const edge = Math.min(middle.width, middle.height) / 2
  const radii = [
    0,
    ...orbs.map((orb) => apart(orb, middle)).filter((radius) => radius < edge),
    edge,
  ].toSorted((a, b) => a - b)
  const gaps = radii.slice(1).map((outer, n) => ({ width: outer - radii[n], radius: (outer + radii[n]) / 2 }))
  const { radius } = gaps.reduce((widest, gap) => (gap.width > widest.width ? gap : widest))
  const place = toScreen(view, { x: middle.x + radius, y: middle.y })
  launching(pointerAt(view, place, { shiftKey: false, altKey: false }))
}
