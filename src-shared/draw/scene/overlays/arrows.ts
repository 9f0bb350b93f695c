import { shows, type Arrow, type QuantityId } from '../../../lesson/view.ts'
import type { Impact } from '../../../physics/books.ts'
import type { Force, ForceKind, FreeBody } from '../../../physics/forces/free-body.ts'
import type { Vector } from '../../../physics/scene.ts'
import { isHidden, isImpulseHidden } from '../../../run/hidden.ts'
import { QUANTITIES } from '../../../run/quantities.ts'
import { IMPULSE_LIFE, pickedOrbs } from '../../../run/traces.ts'
import { withUnit } from '../../../words/figures.ts'
import { say } from '../../../words/say.ts'
import { drawnRadius } from '../drawn-size.ts'
import { QUANTITY_COLORS } from '../theme.ts'
import { inView } from '../viewport.ts'
import { arrowScale } from './arrow-scales.ts'
import { addReading, drawLine, faded, setInk, type Easel } from './easel.ts'

/** Each kind has its own width and dashes as well as its colour. The widest is drawn first, so none hides another. */
const LOOKS: Readonly<Record<Arrow, { quantity: QuantityId; width: number; dashes?: [number, number] }>> = {
  momentum: { quantity: 'momentum', width: 6 },
  force: { quantity: 'force', width: 4.5, dashes: [12, 8] },
  velocity: { quantity: 'speed', width: 3.5 },
  acceleration: { quantity: 'acceleration', width: 2.5, dashes: [5, 6] },
  impulse: { quantity: 'impulse', width: 4, dashes: [2, 7] },
}
/** In pixels. */
const SHORTEST = 1.5
const LONGEST = 3000
/** Readings keep clear of points this many pixels apart, along the last stretch of each arrow. */
const SPACING = 10
const MOST_OBSTACLES = 16
/** With more orbs than this, arrows go without their values. */
const MOST_LABELLED = 9
/** Velocities alone are cheap and say something of a crowd, so this many orbs may have them. */
const MOST_VELOCITIES = 400

interface Named extends Vector {
  readonly kind?: ForceKind
}

export function drawArrows(easel: Easel): void {
  const { frame, lesson, observer } = easel
  const { id, vx, vy, mass } = frame
  const times = (by: number, { x, y }: Vector): Vector => ({ x: by * x, y: by * y })
  const velocity = (i: number): Vector => ({ x: vx[i] - (observer?.vx ?? 0), y: vy[i] - (observer?.vy ?? 0) })
  const freeBody = (i: number): FreeBody | undefined => frame.freeBodies?.find((each) => each.id === id[i])
  const vectors: Record<Exclude<Arrow, 'impulse'>, (i: number) => readonly Named[]> = {
    momentum: (i) => [times(mass[i], velocity(i))],
    force: (i) => forceArrows(freeBody(i)?.forces ?? [], !isHidden(lesson.view, { quantity: 'force' })),
    velocity: (i) => [velocity(i)],
    acceleration: (i) => [freeBody(i)?.acceleration ?? []].flat(),
  }
  for (const kind of ['momentum', 'force', 'velocity', 'acceleration'] as const) {
    if (!shows(lesson.view, kind)) continue
    const forAll = kind === 'velocity' && frame.count <= MOST_VELOCITIES
    for (const orb of forAll ? id : pickedOrbs(lesson.scene)) {
      const i = id.indexOf(orb)
      if (i >= 0 && !isHidden(lesson.view, { quantity: LOOKS[kind].quantity, orb }))
        for (const vector of vectors[kind](i)) drawArrow(easel, kind, i, vector, 1)
    }
  }
  if (shows(lesson.view, 'impulse')) drawImpulses(easel)
}

/**
 * The other orbs' pulls are drawn as their sum. Forces are named when there are several. A contact passes on the weight
 * of whatever rests there, so it is left out while any mass is hidden.
 */
function forceArrows(forces: readonly Force[], showsContacts: boolean): Named[] {
  const pulls = forces.filter(({ kind }) => kind === 'gravity')
  const sum = pulls.reduce((total, { x, y }) => ({ ...total, x: total.x + x, y: total.y + y }), {
    kind: 'gravity',
    x: 0,
    y: 0,
  })
  const others = forces.filter(({ kind }) => kind !== 'gravity' && (showsContacts || kind !== 'normal'))
  const arrows = pulls.length > 0 ? [...others, sum] : others
  return arrows.length > 1 ? arrows : arrows.map(({ x, y }) => ({ x, y }))
}

/** An impulse is given in an instant. Its arrow rides on the orb for a moment, so that it can be seen. */
function drawImpulses(easel: Easel): void {
  const { frame, lesson } = easel
  const ageOf = ({ time }: Impact): number => (frame.time - time) / (IMPULSE_LIFE * lesson.view.pace)
  const recent = (frame.traces?.impacts ?? []).filter((impact) => ageOf(impact) < 1)
  for (const impact of recent) {
    if (isImpulseHidden(lesson.view, impact)) continue
    const { first, second, impulse } = impact
    const opacity = Math.min(1, 2 * (1 - ageOf(impact)))
    const draw = (orb: number, sign: number): void => {
      const i = frame.id.indexOf(orb)
      if (i >= 0) drawArrow(easel, 'impulse', i, { x: sign * impulse.x, y: sign * impulse.y }, opacity)
    }
    draw(first.id, 1)
    if (typeof second !== 'string') draw(second.id, -1)
  }
}

function drawArrow(easel: Easel, kind: Arrow, i: number, vector: Named, opacity: number): void {
  const { pen, view, frame, lesson, theme } = easel
  const { quantity, width: fullWidth, dashes } = LOOKS[kind]
  const size = Math.hypot(vector.x, vector.y)
  const crowded = frame.count > MOST_LABELLED
  const shorterSide = Math.min(view.right - view.left, view.top - view.bottom) / view.pixel
  const length = Math.min(LONGEST, ((shorterSide / 4) * size) / arrowScale(lesson, kind))
  if (!(length >= SHORTEST) || !inView(view, frame.x[i], frame.y[i], length * view.pixel)) return
  const toward = { x: vector.x / size, y: vector.y / size }
  const at = (along: number, aside = 0): Vector => ({
    x: frame.x[i] + (along * toward.x - aside * toward.y) * view.pixel,
    y: frame.y[i] + (along * toward.y + aside * toward.x) * view.pixel,
  })
  const width = crowded ? fullWidth / 2 : fullWidth
  const head = Math.min(length, 6 + 2 * width)
  const color = faded(QUANTITY_COLORS[theme][kind], opacity)
  setInk(easel, color, Math.min(width, head / 2))
  drawLine(easel, at(0), at(length - head), dashes)
  const corners = [at(length), at(length - head, 0.48 * head), at(length - head, -0.48 * head)]
  pen.filledPolygon(
    corners.map(({ x }) => x),
    corners.map(({ y }) => y),
  )
  if (crowded) return
  // The reading goes by the tip, or by the last of the arrow that is in view.
  const shaft = Array.from({ length: Math.ceil(length / SPACING) }, (_, step) =>
    at(length - step * SPACING),
  ).filter(({ x, y }) => inView(view, x, y, 0))
  easel.obstacles.push(
    ...shaft.slice(0, MOST_OBSTACLES).map((point) => ({ ...point, radius: (SPACING / 2) * view.pixel })),
  )
  const reading = withUnit(size, QUANTITIES[quantity].unit)
  addReading(easel, {
    ...(shaft.at(0) ?? at(length)),
    radius: 3 * view.pixel,
    name: vector.kind ? say(`drawing.force.${vector.kind}`, { reading }) : reading,
    color,
    toward,
    owner: {
      ...at(0),
      radius: drawnRadius(frame.radius[i], view.pixel, easel.lesson.scene.orbs, frame.id[i]),
    },
  })
}
