/** Puts a ready-made part into a scene, at a size that suits the view and where it fits. */

import { routeOf } from '../../../physics/apparatus.ts'
import { sceneProblem } from '../../../physics/scene-problem.ts'
import { lawsOf, type Vector } from '../../../physics/scene.ts'
import { message } from '../../../words/message.ts'
import type { Area, Lesson } from '../../lesson.ts'
import { paste } from '../copies.ts'
import { setLaws, setView } from '../edits.ts'
import { Refusal } from '../refusal.ts'
import { tidy, toMultiple } from '../rounding.ts'
import { sizeOf } from '../vectors.ts'
import { apparatusIn } from './groups.ts'
import { partFor, WEIGHTLESS, type Part, type PartName } from './parts.ts'

export const EARTH_G = 9.8
/** In seconds of watching: the least and the most time that falling by one unit may take. */
const QUICKEST = 0.1
const SLOWEST = 0.8
const USUAL_BEAT = 0.35

/** `place` is where its middle is wanted, and `area` is what the stage shows. Most parts switch on gravity if it is off. */
export function withPart(lesson: Lesson, name: PartName, place: Vector, area: Area): Lesson {
  const { left = -Infinity, right = Infinity, bottom = -Infinity, top = Infinity } = lesson.scene.walls
  const unit = roundBelow(
    Math.min(area.height / 4.5, area.width / 8, (top - bottom) / 3.5, (right - left) / 7),
  )
  const ready = WEIGHTLESS.includes(name) ? lesson : withGravity(lesson, unit)
  const { scene, view } = ready
  const g = Math.max(0, -scene.field.y)
  const scale = { unit, g, beat: g > 0 ? Math.sqrt(unit / g) : USUAL_BEAT * view.pace }
  const { low, high } = extentOf(partFor(name, { ...scale, isGrounded: false }))
  const within = (wanted: number, least: number, most: number): number =>
    tidy(Math.max(least, Math.min(most, toMultiple(wanted, unit / 10))))
  const across = within(place.x - (low.x + high.x) / 2, left - low.x + unit / 5, right - high.x - unit / 5)
  const ground = Math.min(place.y - high.y / 2, area.y + area.height / 2 - high.y - unit / 2)
  const up = ground < bottom + 0.6 * unit ? bottom : within(ground, bottom, top - high.y)
  const part = partFor(name, { ...scale, isGrounded: up === bottom })
  const source = {
    ...ready,
    images: undefined,
    view: { ...view, hidden: undefined },
    scene: { ...lawsOf(scene), ...part },
  }
  const placed = paste(ready, source, across, up)
  // The usual message would name the orb, which may be the part's own and so not be on the stage.
  if (sceneProblem(placed.scene)?.message.code === 'apparatus.trackThroughOrb')
    throw new Refusal(message('refusal.noRoomForPart'))
  return placed
}

/** The Earth's, with a pace to suit it if the scene is empty. Among other things, it is as strong as suits their pace. */
function withGravity(lesson: Lesson, unit: number): Lesson {
  const { scene, view } = lesson
  const g = sizeOf(scene.field) || EARTH_G
  const pulled = (y: number): Lesson =>
    sizeOf(scene.field) > 0 ? lesson : setLaws(lesson, { field: { x: 0, y } })
  const beat = Math.sqrt(unit / g)
  if (beat > QUICKEST * view.pace && beat < SLOWEST * view.pace) return pulled(-g)
  const isEmpty = scene.orbs.length === 0 && apparatusIn(scene).length === 0
  return isEmpty
    ? setView(pulled(-g), { pace: Number((beat / USUAL_BEAT).toPrecision(1)) })
    : pulled(-roundBelow(unit / (USUAL_BEAT * view.pace) ** 2))
}

/** The greatest of 1, 2 or 5 times a power of ten that is no more than this. */
function roundBelow(value: number): number {
  const [mantissa, exponent] = value.toExponential(6).split('e').map(Number)
  return Number(`${[5, 2].find((digit) => digit <= mantissa) ?? 1}e${exponent}`)
}

function extentOf({ orbs, tracks = [], links = [] }: Part): { low: Vector; high: Vector } {
  const points = [
    ...orbs.flatMap(({ x, y, radius }) => [-radius, radius].map((out) => ({ x: x + out, y: y + out }))),
    ...tracks.flatMap((track) => track.points),
    ...links.flatMap(routeOf).filter((end) => typeof end !== 'string'),
  ]
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)]
  return { low: { x: Math.min(...xs), y: 0 }, high: { x: Math.max(...xs), y: Math.max(...ys) } }
}
