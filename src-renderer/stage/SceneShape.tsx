import type Konva from 'konva'
import { useEffect, useRef, type ReactElement } from 'react'
import { Shape } from 'react-konva'
import { CanvasSurface } from '../../src-shared/draw/canvas-surface.ts'
import { drawnRadius, paintFrame } from '../../src-shared/draw/painter.ts'
import { shownArea, shownViewport } from '../state/camera.ts'
import { currentLesson, useDocument } from '../state/document.ts'
import { shownFrame } from '../state/playback.ts'
import { useWorkspace } from '../state/workspace.ts'
import { colourToken, useTheme } from '../ui/theme.ts'
import { toScreen } from './pointer.ts'

/** Pixels between an orb and the ring that says it is selected. */
const RING_GAP = 4

/** The one shape that holds the whole scene. It redraws itself for each frame, and React never hears of it. */
export function SceneShape(): ReactElement {
  const shape = useRef<Konva.Shape>(null)
  useEffect(() => {
    const redraw = (): void => void shape.current?.getLayer()?.batchDraw()
    const stops = [shownFrame, useDocument, useWorkspace, useTheme].map((store) => store.subscribe(redraw))
    return () => stops.forEach((stop) => stop())
  }, [])
  return <Shape ref={shape} sceneFunc={paint} />
}

function paint({ _context: context }: Konva.Context): void {
  const { width, height } = useWorkspace.getState().stageSize
  const options = { lesson: currentLesson(), area: shownArea(), theme: useTheme.getState().theme }
  paintFrame(new CanvasSurface(context, width, height), shownFrame.getState(), options)
  ringSelected(context)
}

function ringSelected(context: CanvasRenderingContext2D): void {
  const selected = new Set(useWorkspace.getState().selected)
  if (selected.size === 0) return
  const { count, id, x, y, radius } = shownFrame.getState()
  const view = shownViewport()
  const crowd = currentLesson().scene.orbs.length
  context.strokeStyle = colourToken('accent')
  context.lineWidth = 1.5
  for (let i = 0; i < count; i++) {
    if (!selected.has(id[i])) continue
    const centre = toScreen(view, { x: x[i], y: y[i] })
    const pixels = drawnRadius(radius[i], view.pixel, crowd) / view.pixel
    context.beginPath()
    context.arc(centre.x, centre.y, pixels + Math.min(RING_GAP, pixels), 0, 2 * Math.PI)
    context.stroke()
  }
}
