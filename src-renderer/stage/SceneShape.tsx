import type Konva from 'konva'
import { useEffect, useRef, type ReactElement } from 'react'
import { Shape } from 'react-konva'
import { CanvasSurface } from '../../src-shared/draw/std-draw/canvas-surface.ts'
import { drawnRadius, methodCaption, paintFrame } from '../../src-shared/draw/scene/painter.ts'
import { stageTheme } from '../../src-shared/draw/scene/theme.ts'
import { viewportOf, type Viewport } from '../../src-shared/draw/scene/viewport.ts'
import { withThrown, type Frame } from '../../src-shared/run/frame.ts'
import { isComparing } from '../../src-shared/run/viewing.ts'
import { shownArea } from '../state/camera.ts'
import { currentLesson } from '../state/document/document.ts'
import { usePictures } from '../state/pictures.ts'
import { asPainted } from '../state/plain-paper.ts'
import { shownFrame, usePlayback } from '../state/playback/playback-state.ts'
import { stageZoom } from '../state/teaching/player.ts'
import { countSelected, useWorkspace } from '../state/workspace.ts'
import { useTheme } from '../ui/theme.ts'
import { colourToken } from './colour-token.ts'
import { coveredAreas } from './covered.ts'
import { drawEdgeMarkers } from './edge-markers.ts'
import { notePainting, useHurry } from './hurry.ts'
import { toScreen } from './pointer.ts'
import { keepPainted } from './repaint.ts'

/** Pixels between an orb and the ring that says it is selected. */
const RING_GAP = 4
/** With more orbs selected than this, one box goes round them all. */
const MOST_RINGS = 300

/** The one shape that holds the whole scene. It redraws itself for each frame, and React never hears of it. */
export function SceneShape(): ReactElement {
  const shape = useRef<Konva.Shape>(null)
  useEffect(() => keepPainted(shape.current!.getLayer()!), [])
  return <Shape ref={shape} sceneFunc={paint} />
}

function paint({ _context: context }: Konva.Context): void {
  const { width, height } = useWorkspace.getState().stageSize
  const [lesson, frame, area] = [asPainted(), shownFrame.getState(), shownArea()]
  const theme = stageTheme(lesson.view, useTheme.getState().theme)
  const { pictures } = usePictures.getState()
  const caption = isComparing(lesson) ? methodCaption('classroom') : undefined
  const start = performance.now()
  const zoom = stageZoom()
  context.save()
  context.scale(zoom, zoom)
  paintFrame(new CanvasSurface(context, width / zoom, height / zoom), frame, {
    lesson,
    area,
    theme,
    pictures,
    caption,
    referring:
      countSelected() > 0 ? 'letters' : usePlayback.getState().impacts.length > 0 ? 'labels' : undefined,
    hurried: useHurry.getState(),
    covered: coveredAreas(viewportOf(area, width, height)),
  })
  notePainting(performance.now() - start)
  const view = viewportOf(area, width / zoom, height / zoom)
  drawEdgeMarkers(context, view, frame, withThrown(lesson.scene, frame), theme)
  ringSelected(context, view, frame)
  context.restore()
}

function ringSelected(
  context: CanvasRenderingContext2D,
  view: Viewport,
  { count, id, x, y, radius }: Frame,
): void {
  const selected = new Set(useWorkspace.getState().selected)
  if (selected.size === 0) return
  const crowd = currentLesson().scene.orbs
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  context.beginPath()
  for (let i = 0; i < count; i++) {
    if (!selected.has(id[i])) continue
    const centre = toScreen(view, { x: x[i], y: y[i] })
    const pixels = drawnRadius(radius[i], view.pixel, crowd, id[i]) / view.pixel
    const ring = pixels + Math.min(RING_GAP, pixels / 2)
    if (selected.size <= MOST_RINGS) {
      context.moveTo(centre.x + ring, centre.y)
      context.arc(centre.x, centre.y, ring, 0, 2 * Math.PI)
    }
    left = Math.min(left, centre.x - ring)
    right = Math.max(right, centre.x + ring)
    top = Math.min(top, centre.y - ring)
    bottom = Math.max(bottom, centre.y + ring)
  }
  if (selected.size > MOST_RINGS) context.rect(left, top, right - left, bottom - top)
  context.strokeStyle = colourToken('accent')
  context.lineWidth = 1.5
  context.stroke()
}
