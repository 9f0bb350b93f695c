import { challengeOnStage } from '../../lesson/staging.ts'
import type { Area } from '../../lesson/lesson.ts'
import { shows } from '../../lesson/view.ts'
import type { Laws } from '../../physics/scene.ts'
import { centreOf } from '../../run/centre.ts'
import { withThrown } from '../../run/frame.ts'
import type { ViewedFrame } from '../../run/viewing.ts'
import { say } from '../../words/say.ts'
import { drawBackdrop } from './backdrops/index.ts'
import { drawnRadius } from './drawn-size.ts'
import { drawGoal } from './goal.ts'
import { drawThings } from './kinds/index.ts'
import type { Painting } from './kinds/look.ts'
import { drawRoughWalls } from './kinds/track.ts'
import { lettersOf, type Lettering, type Referring } from './letters.ts'
import { drawNames } from './names.ts'
import { orbColor, orbLetter } from './orb-look.ts'
import { drawAxisLines, drawAxisNumbers } from './overlays/axes.ts'
import type { Easel } from './overlays/easel.ts'
import { drawMeasured } from './overlays/measured.ts'
import { drawOverOrbs, drawUnderOrbs } from './overlays/overlays.ts'
import { drawSpeedKey, inksBySpeed } from './overlays/speed-colour.ts'
import { Pen } from '../std-draw/pen.ts'
import type { OrbPictures } from '../pictures/picture-shelf.ts'
import { drawCaption, drawNotes, drawScaleBar } from './small-print.ts'
import type { Surface } from '../std-draw/surface.ts'
import { STAGE_COLORS, stageTheme, type Theme } from './theme.ts'
import { viewportOf } from './viewport.ts'

export { drawnRadius, orbColor, orbLetter, type Theme }

export interface PaintOptions {
  /** Gives the orbs' names, colours and pins, and says which overlays are on. A step on the stage may bring a goal. */
  readonly lesson: Lettering
  /** What must be in the picture. It is widened to the surface's shape. */
  readonly area: Area
  readonly theme: Theme
  /** Without these, orbs that wear a picture are drawn plain. */
  readonly pictures?: OrbPictures
  /** Leaves out names, the scale bar and notes, as a thumbnail should. */
  readonly bare?: boolean
  readonly caption?: string
  /** Whether something beside the picture refers to its orbs, so that they need their letters. */
  readonly referring?: Referring
  /** Leaves out decoration, for a machine that is not keeping up: the grid, a crowd's outlines and the run's past. */
  readonly hurried?: boolean
  /** What will be laid over the picture, such as a card or a handle. Words keep out from under it. */
  readonly covered?: readonly Area[]
}

export function methodCaption(method: Laws['method']): string {
  return say(`drawing.method.${method}`)
}

/** The one painter, for the stage and for every export. It is the loop from class: clear, draw each orb, show. */
export function paintFrame(surface: Surface, frame: ViewedFrame, options: PaintOptions): void {
  const {
    lesson: given,
    area,
    theme: appTheme,
    pictures,
    bare,
    caption,
    referring,
    hurried = false,
  } = options
  if (!(surface.width >= 1 && surface.height >= 1)) return
  const lesson = frame.thrown ? { ...given, scene: withThrown(given.scene, frame) } : given
  const observer = shows(lesson.view, 'centre-frame') ? centreOf(frame) : undefined
  const view = viewportOf(
    observer ? { ...area, x: observer.x, y: observer.y } : area,
    surface.width,
    surface.height,
  )
  const theme = stageTheme(lesson.view, appTheme)
  const colors = STAGE_COLORS[theme]
  const pen = new Pen(surface)
  pen.setXscale(view.left, view.right)
  pen.setYscale(view.bottom, view.top)

  const easel: Easel = {
    pen,
    view,
    theme,
    lesson,
    frame,
    observer,
    labels: [],
    obstacles: [],
    covered: [...(options.covered ?? [])],
    notes: [],
  }
  drawBackdrop(surface, easel, hurried)
  drawRoughWalls(easel)
  const challenge = challengeOnStage(lesson)
  if (challenge) drawGoal(easel, challenge)
  const bySpeed = shows(lesson.view, 'speed-colour') ? inksBySpeed(easel) : undefined
  if (!hurried) drawUnderOrbs(easel)

  const letters = bare ? [] : lettersOf(lesson, referring)
  const painting: Painting = {
    ...easel,
    surface,
    letters,
    pictures,
    hurried,
    bySpeed,
    named: [],
    enlarged: false,
  }
  const hasAxes = !bare && shows(lesson.view, 'axes')
  if (hasAxes) drawAxisLines(easel)
  drawThings(painting)
  if (hasAxes) drawAxisNumbers(surface, easel)
  if (lesson.data && lesson.view.drawer === 'data') drawMeasured(easel, lesson.data)
  drawOverOrbs(easel)

  if (!bare) {
    const bar = hasAxes ? undefined : drawScaleBar(surface, easel)
    if (painting.enlarged) easel.notes.push(say('drawing.enlarged'))
    drawNotes(surface, easel, bar)
    if (bySpeed) drawSpeedKey(easel)
    const named = [...easel.labels, ...painting.named]
    drawNames(pen, surface, view, named, colors.text, easel.obstacles, easel.covered)
    if (caption) drawCaption(surface, easel, caption)
  }
  pen.show()
}
