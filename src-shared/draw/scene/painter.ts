import type { Area, Lesson } from '../../lesson/lesson.ts'
import { ARROWS, shows } from '../../lesson/view.ts'
import type { Laws } from '../../physics/scene.ts'
import { centreOf } from '../../run/centre.ts'
import type { ViewedFrame } from '../../run/viewing.ts'
import { say } from '../../words/say.ts'
import { drawGrid, drawWalls } from './backdrop.ts'
import { drawCrowd } from './crowd.ts'
import { drawnRadius } from './drawn-size.ts'
import { commonNames, drawNames, MOST_NAMES, type NamedDisc } from './names.ts'
import { FEW_ORBS, orbColor, orbInks, orbLetter } from './orb-look.ts'
import { drawDisc, drawMarks, drawPicture } from './orb-shape.ts'
import type { Easel } from './overlays/easel.ts'
import { drawOverOrbs, drawUnderOrbs } from './overlays/overlays.ts'
import { drawSpeedKey, inksBySpeed } from './overlays/speed-colour.ts'
import { Pen } from '../std-draw/pen.ts'
import type { OrbPictures } from '../pictures/picture-shelf.ts'
import { drawCaption, drawNotes, drawScaleBar } from './small-print.ts'
import type { Surface } from '../std-draw/surface.ts'
import { STAGE_COLORS, stageTheme, type Theme } from './theme.ts'
import { inView, viewportOf } from './viewport.ts'

export { drawnRadius, orbColor, orbLetter, type Theme }

export interface PaintOptions {
  /** Gives the orbs' names, colours and pins, and says which overlays are on. */
  readonly lesson: Pick<Lesson, 'scene' | 'view'>
  /** What must be in the picture. It is widened to the surface's shape. */
  readonly area: Area
  readonly theme: Theme
  /** Without these, orbs that wear a picture are drawn plain. */
  readonly pictures?: OrbPictures
  /** Leaves out names, the scale bar and notes, as a thumbnail should. */
  readonly bare?: boolean
  readonly caption?: string
  /** Leaves out decoration, for a machine that is not keeping up: the grid, a crowd's outlines and the run's past. */
  readonly hurried?: boolean
}

export function methodCaption(method: Laws['method']): string {
  return say(`drawing.method.${method}`)
}

/** The one painter, for the stage and for every export. It is the loop from class: clear, draw each orb, show. */
export function paintFrame(
  surface: Surface,
  frame: ViewedFrame,
  { lesson, area, theme: appTheme, pictures, bare, caption, hurried }: PaintOptions,
): void {
  if (!(surface.width >= 1 && surface.height >= 1)) return
  const observer = shows(lesson.view, 'centre-frame') ? centreOf(frame) : undefined
  const view = viewportOf(
    observer ? { ...area, x: observer.x, y: observer.y } : area,
    surface.width,
    surface.height,
  )
  const theme = stageTheme(lesson.view, appTheme)
  const colors = STAGE_COLORS[theme]
  const { orbs } = lesson.scene
  const pen = new Pen(surface)
  pen.setXscale(view.left, view.right)
  pen.setYscale(view.bottom, view.top)

  pen.clear(colors.ground)
  if (lesson.view.grid && !hurried) drawGrid(pen, view, colors)
  drawWalls(pen, view, frame.laws.walls, colors)

  const easel: Easel = { pen, view, theme, lesson, frame, observer, labels: [], obstacles: [], notes: [] }
  const bySpeed = shows(lesson.view, 'speed-colour') ? inksBySpeed(easel) : undefined
  if (!hurried) drawUnderOrbs(easel)

  const named: NamedDisc[] = []
  const isRepeated = (name: string): boolean =>
    commonNames(orbs).has(name) && named.some((each) => each.name === name)
  const arrowed = ARROWS.some((arrow) => shows(lesson.view, arrow))
  const crowd = drawCrowd(surface, easel, bySpeed, !hurried)
  let { enlarged } = crowd
  for (const i of crowd.others) {
    const id = frame.id[i]
    // A frame can lag a moment behind the deletion of an orb.
    const orb = orbs.at(id)
    const disc = {
      x: frame.x[i],
      y: frame.y[i],
      radius: drawnRadius(frame.radius[i], view.pixel, orbs, id),
    }
    if (!orb || !inView(view, disc.x, disc.y, disc.radius)) continue
    const inks = bySpeed?.(i) ?? orbInks(orbColor(orb, id), theme)
    drawDisc(pen, view, disc, inks)
    const pictured =
      orb.picture !== undefined &&
      !bySpeed &&
      pictures &&
      drawPicture(surface, view, disc, pictures, orb.picture)
    drawMarks(
      pen,
      view,
      disc,
      inks,
      orb.pinned,
      orbs.length <= FEW_ORBS && !pictured ? orbLetter(id) : undefined,
      arrowed,
    )
    if (orb.name && named.length < MOST_NAMES && !isRepeated(orb.name))
      named.push({ ...disc, name: orb.name })
    if (orbs.length <= FEW_ORBS || (orb.name && easel.obstacles.length < 2 * MOST_NAMES))
      easel.obstacles.push(disc)
    enlarged ||= disc.radius > frame.radius[i] + view.pixel / 2
  }

  drawOverOrbs(easel)

  if (!bare) {
    drawNames(pen, surface, view, [...easel.labels, ...named], colors.text, easel.obstacles)
    drawScaleBar(surface, easel)
    if (enlarged) easel.notes.push(say('drawing.enlarged'))
    drawNotes(surface, easel)
    if (bySpeed) drawSpeedKey(easel)
    if (caption) drawCaption(surface, easel, caption)
  }
  pen.show()
}
