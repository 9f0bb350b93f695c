/** The ruler, the protractor and the mark at the centre of mass. */

import { localised } from '../../../words/decimal-mark.ts'
import type { Anchor, Instruments } from '../../../lesson/view.ts'
import type { Vector } from '../../../physics/scene.ts'
import { centreOf } from '../../../run/centre.ts'
import { placeInFrame, type Frame } from '../../../run/frame.ts'
import { HIDDEN_MARK, isHidden } from '../../../run/hidden.ts'
import { withUnit } from '../../../words/figures.ts'
import { say } from '../../../words/say.ts'
import { scaleFor } from '../scale.ts'
import { STAGE_COLORS } from '../theme.ts'
import { addReading, drawLine, isNear, setInk, type Easel } from './easel.ts'

const DEGREES = 180 / Math.PI
/** In pixels. */
const GRIP = 5
const ARC = 42
const CENTRE_MARK = 8
const MOST_TICKS = 200

export function placeOf(anchor: Anchor, frame: Frame): Vector {
  const i = anchor.orb === undefined ? -1 : placeInFrame(frame, anchor.orb)
  return i < 0 ? anchor : { x: frame.x[i], y: frame.y[i] }
}

export function rulerReading(view: Instruments, ends: readonly Anchor[], frame: Frame): string {
  const [from, to] = ends.map((end) => placeOf(end, frame))
  const hidden = ends.some(
    ({ orb }, end) =>
      orb !== undefined && isHidden(view, { quantity: 'distance', orb, other: ends[1 - end].orb ?? orb }),
  )
  return hidden ? HIDDEN_MARK : withUnit(Math.hypot(to.x - from.x, to.y - from.y), 'm')
}

export function protractorReading(points: readonly Anchor[], frame: Frame): string {
  return `${localised(Math.abs(turnsOf(points, frame).sweep).toFixed(1))}°`
}

/** In degrees: the direction of the first arm, and the shorter turn from it to the second. */
function turnsOf(points: readonly Anchor[], frame: Frame): { from: number; sweep: number } {
  const [one, corner, other] = points.map((point) => placeOf(point, frame))
  const [from, to] = [one, other].map(({ x, y }) => Math.atan2(y - corner.y, x - corner.x) * DEGREES)
  return { from, sweep: ((to - from + 540) % 360) - 180 }
}

export function drawRuler(easel: Easel, ends: readonly Anchor[]): void {
  const { view, frame, lesson, theme } = easel
  const [from, to] = ends.map((end) => placeOf(end, frame))
  const length = Math.hypot(to.x - from.x, to.y - from.y)
  const along = length > 0 ? { x: (to.x - from.x) / length, y: (to.y - from.y) / length } : { x: 1, y: 0 }
  const aside = along.x < 0 ? { x: along.y, y: -along.x } : { x: -along.y, y: along.x }
  const at = (distance: number, pixels: number): Vector => ({
    x: from.x + distance * along.x + pixels * view.pixel * aside.x,
    y: from.y + distance * along.y + pixels * view.pixel * aside.y,
  })
  const color = STAGE_COLORS[theme].text
  setInk(easel, color, 1.5)
  drawLine(easel, from, to)
  const spacing = scaleFor(view.pixel).metres / 10
  setInk(easel, color, 1)
  for (let tick = 1; tick * spacing < length && tick < MOST_TICKS; tick++)
    drawLine(easel, at(tick * spacing, 0), at(tick * spacing, tick % 10 === 0 ? -9 : -4))
  // A grip would hide a small orb that the ruler rides on.
  drawGrips(
    easel,
    [from, to].filter((_, end) => easel.lesson.view.ruler?.[end].orb === undefined),
  )
  addReading(easel, {
    ...at(length / 2, 0),
    radius: 3 * view.pixel,
    name: rulerReading(lesson.view, ends, frame),
    color,
    toward: aside,
  })
}

export function drawProtractor(easel: Easel, points: readonly Anchor[]): void {
  const { pen, view, frame, theme } = easel
  const [one, corner, other] = points.map((point) => placeOf(point, frame))
  if (!isNear(easel, corner)) return
  const { from, sweep } = turnsOf(points, frame)
  const color = STAGE_COLORS[theme].text
  const radius = ARC * view.pixel
  setInk(easel, color, 1.5)
  for (const end of [one, other]) drawLine(easel, corner, end, [6, 5])
  pen.arc(corner.x, corner.y, radius, Math.min(from, from + sweep), Math.max(from, from + sweep))
  drawGrips(easel, [one, corner, other])
  const middle = (from + sweep / 2) / DEGREES
  const toward = { x: Math.cos(middle), y: Math.sin(middle) }
  const place = { x: corner.x + radius * toward.x, y: corner.y + radius * toward.y }
  addReading(easel, {
    ...place,
    radius: 2 * view.pixel,
    name: protractorReading(points, frame),
    color,
    toward,
  })
}

function drawGrips(easel: Easel, places: readonly Vector[]): void {
  const { pen, view, theme } = easel
  for (const { x, y } of places.filter((place) => isNear(easel, place))) {
    pen.setPenColor(STAGE_COLORS[theme].ground)
    pen.filledCircle(x, y, GRIP * view.pixel)
    setInk(easel, STAGE_COLORS[theme].text, 1.5)
    pen.circle(x, y, GRIP * view.pixel)
  }
}

/** The engineer's sign for it: a circle with opposite quarters filled. */
export function drawCentreOfMass(easel: Easel): void {
  const { pen, view, frame, theme, notes } = easel
  const centre = centreOf(frame)
  if (!centre || !isNear(easel, centre)) return
  const { x, y } = centre
  const { ground, text } = STAGE_COLORS[theme]
  const radius = CENTRE_MARK * view.pixel
  pen.setPenColor(ground)
  pen.filledCircle(x, y, radius + 1.5 * view.pixel)
  setInk(easel, text, 1.5)
  pen.circle(x, y, radius)
  for (const start of [0, Math.PI]) {
    const angles = Array.from({ length: 7 }, (_, step) => start + (step * Math.PI) / 12)
    pen.filledPolygon(
      [x, ...angles.map((angle) => x + radius * Math.cos(angle))],
      [y, ...angles.map((angle) => y + radius * Math.sin(angle))],
    )
  }
  easel.obstacles.push({ x, y, radius })
  notes.push(say('drawing.centreOfMass'))
}
