/** What a gallery card shows of its lesson, from the stage's painter. */

import { areaOf } from '../draw/scene/camera.ts'
import { CanvasSurface, type Context2D } from '../draw/std-draw/canvas-surface.ts'
import { drawNames } from '../draw/scene/names.ts'
import { drawnRadius } from '../draw/scene/drawn-size.ts'
import { orbColor } from '../draw/scene/orb-look.ts'
import { paintFrame } from '../draw/scene/painter.ts'
import { Pen } from '../draw/std-draw/pen.ts'
import type { OrbPictures } from '../draw/pictures/picture-shelf.ts'
import { STAGE_COLORS, stageTheme, type Theme } from '../draw/scene/theme.ts'
import { viewportOf } from '../draw/scene/viewport.ts'
import type { Lesson } from '../lesson/lesson.ts'
import type { ViewedFrame } from '../run/viewing.ts'
import type { Vector } from '../physics/scene.ts'

export const CARD_WIDTH = 320
export const CARD_HEIGHT = 180
/** The share of a close-up that is left clear on each side. */
const MARGIN = 0.22

interface CardContext extends Context2D {
  arc(x: number, y: number, radius: number, from: number, to: number): void
}

/** Where one orb goes. */
interface Path {
  readonly index: number
  readonly points: readonly Vector[]
}

export interface Subject {
  readonly lesson: Lesson
  readonly pictures: OrbPictures
  readonly frame: ViewedFrame
  readonly paths?: readonly Path[]
}

/** From afar, one row of orbs about to collide looks like any other. */
function isRow({ scene: { G, field, orbs } }: Lesson): boolean {
  return G === 0 && field.y === 0 && orbs.every(({ y }) => y === orbs[0].y)
}

function closeUp(lesson: Lesson): Lesson {
  const area = areaOf({ ...lesson, view: { ...lesson.view, area: undefined } }, MARGIN)
  // The fastest orb's arrow spans two fifths of the picture's height.
  const velocity = Math.max(...lesson.scene.orbs.map(({ vx }) => Math.abs(vx))) / 1.6
  return { ...lesson, view: { ...lesson.view, area, arrowScales: { velocity } } }
}

/** The lesson as its card frames it. */
export function framed(lesson: Lesson): Lesson {
  return isRow(lesson) ? closeUp(lesson) : lesson
}

export function paintCard(context: CardContext, subject: Subject, theme: Theme): void {
  const { lesson, pictures, paths = [], frame } = subject
  const surface = new CanvasSurface(context, CARD_WIDTH, CARD_HEIGHT)
  paintFrame(surface, frame, { lesson, area: areaOf(lesson), theme, pictures, bare: true })
  for (const path of paths) trace(context, lesson, path)
  if (isRow(lesson) && frame.time === 0) nameOrbs(surface, lesson, theme)
}

function nameOrbs(surface: CanvasSurface, lesson: Lesson, theme: Theme): void {
  const view = viewportOf(areaOf(lesson), CARD_WIDTH, CARD_HEIGHT)
  const { orbs } = lesson.scene
  const pen = new Pen(surface)
  pen.setXscale(view.left, view.right)
  pen.setYscale(view.bottom, view.top)
  // One picture serves every language, so it shows only the names that are amounts, such as “4 kg”.
  const named = orbs.flatMap(({ x, y, radius, name = '' }) =>
    /^[\d.]+ ?\S{0,3}$/.test(name) ? [{ x, y, radius, name }] : [],
  )
  drawNames(pen, surface, view, named, STAGE_COLORS[stageTheme(lesson.view, theme)].text, orbs)
}

/** Keeps clear of the orbs, so that the line seems to pass behind them. */
function trace(context: CardContext, lesson: Lesson, { index, points }: Path): void {
  const { left, top, pixel } = viewportOf(areaOf(lesson), CARD_WIDTH, CARD_HEIGHT)
  const { orbs } = lesson.scene
  context.save()
  context.beginPath()
  context.rect(0, 0, CARD_WIDTH, CARD_HEIGHT)
  for (const [place, { x, y, radius }] of orbs.entries()) {
    const [column, row, drawn] = [
      (x - left) / pixel,
      (top - y) / pixel,
      drawnRadius(radius, pixel, orbs, place) / pixel,
    ]
    context.moveTo(column + drawn, row)
    context.arc(column, row, drawn, 0, 2 * Math.PI)
  }
  context.clip('evenodd')
  context.beginPath()
  for (const { x, y } of points) context.lineTo((x - left) / pixel, (top - y) / pixel)
  context.strokeStyle = orbColor(orbs[index], index)
  context.lineWidth = 1.25
  context.stroke()
  context.restore()
}
