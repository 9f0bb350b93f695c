import { orbWithId } from '../../../lesson/editing/apparatus/link-edits.ts'
import { plus, scaled, sizeOf, unit } from '../../../lesson/editing/vectors.ts'
import { vectorOf } from '../../../lesson/editing/apparatus/pushes.ts'
import type { Lesson } from '../../../lesson/lesson.ts'
import { shows } from '../../../lesson/view.ts'
import type { AppliedForce } from '../../../physics/apparatus.ts'
import { massOf, type SceneOrb, type Vector } from '../../../physics/scene.ts'
import { directionAt } from '../../../physics/trigonometry.ts'
import { isHidden } from '../../../run/hidden.ts'
import { withUnit } from '../../../words/figures.ts'
import type { Disc } from '../orb-shape.ts'
import { addReading } from '../overlays/easel.ts'
import { QUANTITY_COLORS } from '../theme.ts'
import { inView } from '../viewport.ts'
import type { Look, Painting } from './look.ts'
import { arrow, discAt, stroke } from './strokes.ts'
import { translated } from '../../../words/lesson-words.ts'

/** In pixels: the arrow of a usual force, and the least and the most for a scene's largest. */
export const USUAL_PUSH = 100
const SHORTEST = 24
const LONGEST = 260
/** In pixels: from an orb's rim to a torque's arrow. */
const TORQUE_GAP = 11

type Setting = Pick<Lesson, 'scene' | 'view'>

export const forceLook: Look<AppliedForce> = {
  draw: (forces, painting) => forces.forEach((force) => drawForce(painting, force)),
  corners: () => [],
}

/** About the orb's weight or, with no field, enough to move it a few of its own widths in a second of watching. */
export function usualForce({ scene, view }: Setting, orb: SceneOrb): number {
  const acceleration = sizeOf(scene.field) || (5 * orb.radius) / view.pace ** 2
  return Number((Math.abs(massOf(orb, scene.massRule)) * acceleration).toPrecision(1)) || 1
}

/** All of a scene's pushes share one scale. It changes only by halves and doubles, to keep the largest in sight. */
export function newtonsPerPixel(setting: Setting): number {
  const { orbs, forces = [] } = setting.scene
  const usual =
    Math.max(...forces.map(({ on }) => usualForce(setting, orbs[orbWithId({ orbs }, on)]))) / USUAL_PUSH
  const longest = Math.max(...forces.map((force) => sizeOf(vectorOf(force)))) / usual
  if (longest > LONGEST) return usual * 2 ** Math.ceil(Math.log2(longest / LONGEST))
  return longest > 0 && longest < SHORTEST ? usual / 2 ** Math.ceil(Math.log2(SHORTEST / longest)) : usual
}

export function isSecret({ scene, view }: Setting, { on }: AppliedForce): boolean {
  return isHidden(view, { quantity: 'applied-force', orb: orbWithId(scene, on) })
}

/** The tail and the tip of a push's arrow, which starts at its orb's rim. The length of a hidden one says nothing. */
export function pushArrow(
  setting: Setting,
  force: AppliedForce,
  disc: Disc,
  push: Vector,
  pixel: number,
): [Vector, Vector] {
  const tail = plus(disc, unit(push), disc.radius)
  const length = isSecret(setting, force) ? USUAL_PUSH / 2 : sizeOf(push) / newtonsPerPixel(setting)
  return [tail, plus(tail, unit(push), length * pixel)]
}

/** The line of a torque's arrow, over the top of its orb. */
export function torqueArc(disc: Disc, torque: number, pixel: number): Vector[] {
  return Array.from({ length: 17 }, (_, n) =>
    plus(disc, directionAt(0.25 + (Math.sign(torque) * (n - 8)) / 44), disc.radius + TORQUE_GAP * pixel),
  )
}

function drawForce(painting: Painting, force: AppliedForce): void {
  const { lesson, frame, view, theme } = painting
  const { start = 0, end = Infinity, frequency = 0, torque = 0 } = force
  if (frame.time < start || frame.time >= end) return
  const disc = discAt(lesson.scene, frame, force.on, view.pixel)
  const share = directionAt(frequency * frame.time).x
  const color = QUANTITY_COLORS[theme].force
  const label = (at: Vector, toward: Vector, reading: string): void => {
    const name = [translated(force.name), !isSecret(lesson, force) && reading].filter(Boolean).join(' ')
    if (name && inView(view, at.x, at.y, 0))
      addReading(painting, { ...at, radius: 4 * view.pixel, name, color, toward })
  }
  const push = scaled(vectorOf(force), share)
  // The overlay draws every force on an orb to one scale, this among them.
  const isOverlaid =
    shows(lesson.view, 'force') || lesson.view.freeBody?.orb === orbWithId(lesson.scene, force.on)
  if (sizeOf(push) > 0 && !isOverlaid) {
    const [tail, tip] = pushArrow(lesson, force, disc, push, view.pixel)
    arrow(painting, tail, tip, color, 4)
    // The reading goes by the tip, or by the last of the arrow that is in view.
    const shaft = [0, 0.2, 0.4, 0.6, 0.8, 1].map((back) => plus(tip, plus(tail, tip, -1), back))
    label(shaft.find(({ x, y }) => inView(view, x, y, 0)) ?? tip, unit(push), withUnit(sizeOf(push), 'N'))
  }
  if (torque * share !== 0) {
    const arc = torqueArc(disc, torque * share, view.pixel)
    stroke(painting, arc.slice(0, -1), color, 3)
    arrow(painting, arc[15], plus(arc[15], unit(plus(arc[16], arc[15], -1)), 11 * view.pixel), color, 3)
    label(arc[8], { x: 0, y: 1 }, withUnit(Math.abs(torque * share), 'N·m'))
  }
}
