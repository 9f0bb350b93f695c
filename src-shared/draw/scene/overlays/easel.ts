/** What every overlay draws with. Places are in metres, and widths in pixels. */

import type { Area, Lesson } from '../../../lesson/lesson.ts'
import type { Vector } from '../../../physics/scene.ts'
import type { Centre } from '../../../run/centre.ts'
import type { ViewedFrame } from '../../../run/viewing.ts'
import { Color } from '../../std-draw/color.ts'
import type { NamedDisc } from '../names.ts'
import { orbColor, orbInks, type OrbInks } from '../orb-look.ts'
import type { Disc } from '../orb-shape.ts'
import { PIXEL, type Pen } from '../../std-draw/pen.ts'
import { STAGE_COLORS, type Theme } from '../theme.ts'
import type { Viewport } from '../viewport.ts'

export interface Easel {
  readonly pen: Pen
  readonly view: Viewport
  readonly theme: Theme
  readonly lesson: Pick<Lesson, 'scene' | 'view'>
  readonly frame: ViewedFrame
  /** The centre of mass, while the scene is seen from its frame. */
  readonly observer: Centre | undefined
  /** Readings to be written last, wherever there is room. */
  readonly labels: NamedDisc[]
  /** What readings and names keep clear of if they can. */
  readonly obstacles: Disc[]
  /** Where no more words may go, because other words are there or something will lie over the picture. */
  readonly covered: Area[]
  /** Small print for the corner. */
  readonly notes: string[]
}

/** In pixels. A canvas misplaces what is drawn much further out than this. */
const FAR = 1e6
const BACKING_OPACITY = 0.85

export function faded(color: Color, opacity: number): Color {
  return new Color(color.getRed(), color.getGreen(), color.getBlue(), 255 * Math.max(0, Math.min(1, opacity)))
}

/** Adds a reading to those that are written last. */
export function addReading({ labels, theme }: Easel, reading: NamedDisc): void {
  labels.push({ ...reading, backing: faded(STAGE_COLORS[theme].ground, BACKING_OPACITY) })
}

export function inksOf({ lesson, theme }: Easel, id: number): OrbInks {
  return orbInks(orbColor(lesson.scene.orbs[id] ?? {}, id), theme)
}

/** False too for a point that is not a number, such as that of an orb that has gone. */
export function isNear({ view }: Easel, { x, y }: Vector): boolean {
  return Math.abs(x - view.left) + Math.abs(y - view.top) < FAR * view.pixel
}

export function setInk({ pen }: Easel, color: Color, width: number): void {
  pen.setPenColor(color)
  pen.setPenRadius(width * PIXEL)
}

/** An open line through points. A pen only closes its outlines, so this one goes there and back. */
export function drawPath(easel: Easel, points: readonly Vector[]): void {
  const near = points.filter((point) => isNear(easel, point))
  if (near.length < 2) return
  const both = [...near, ...near.slice(1, -1).toReversed()]
  easel.pen.polygon(
    both.map(({ x }) => x),
    both.map(({ y }) => y),
  )
}

/** `dashes` are the lengths of a dash and of a gap, in pixels. With none the line is whole. */
export function drawLine(easel: Easel, from: Vector, to: Vector, dashes?: readonly [number, number]): void {
  if (!isNear(easel, from) || !isNear(easel, to)) return
  const [dx, dy] = [to.x - from.x, to.y - from.y]
  const length = Math.hypot(dx, dy) / easel.view.pixel
  const [dash, gap] = dashes && length < 4000 ? dashes : [length, 1]
  for (let start = 0; start < length; start += dash + gap) {
    const [a, b] = [start / length, Math.min(1, (start + dash) / length)]
    easel.pen.line(from.x + a * dx, from.y + a * dy, from.x + b * dx, from.y + b * dy)
  }
}

export function drawDashedCircle(easel: Easel, centre: Vector, radius: number): void {
  const pixels = radius / easel.view.pixel
  if (!isNear(easel, centre) || pixels > FAR) return
  const count = Math.max(5, Math.min(60, Math.round(pixels / 1.7)))
  for (let dash = 0; dash < count; dash++)
    easel.pen.arc(centre.x, centre.y, radius, (360 * dash) / count, (360 * (dash + 0.55)) / count)
}
