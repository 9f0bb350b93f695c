import { useEffect, useRef, useState, type ReactElement } from 'react'
import { areaOf } from '../../src-shared/draw/camera.ts'
import { CanvasSurface } from '../../src-shared/draw/canvas-surface.ts'
import { FEW_ORBS } from '../../src-shared/draw/orb-look.ts'
import { drawnRadius, orbColor, paintFrame } from '../../src-shared/draw/painter.ts'
import type { OrbPictures } from '../../src-shared/draw/picture-shelf.ts'
import { viewportOf } from '../../src-shared/draw/viewport.ts'
import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import type { Path } from '../state/paths.ts'
import { shelfFor } from '../state/pictures.ts'
import { firstFrame } from '../state/playback-state.ts'
import { pathsOf } from '../state/prediction.ts'
import { usePixelRatio } from '../ui/pixel-ratio.ts'
import { useTheme } from '../ui/theme.ts'
import type { Bundled } from './bundled.ts'

const WIDTH = 320
const HEIGHT = 180
/** Orbits are traced for this many seconds of watching. */
const TRACED = 24

/** Thumbnails are made one at a time, so that a click never waits for more than one. */
let turn = Promise.resolve()

/**
 * The scene itself, from the stage's painter, once it is in view.
 * A few dots say little of an orbit, so the engine traces those.
 */
export function Thumbnail({ entry }: { readonly entry: Bundled }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null)
  const [ready, setReady] = useState<{ lesson: Lesson; pictures: OrbPictures; paths?: Path[] }>()
  const { theme } = useTheme()
  const ratio = usePixelRatio()
  useEffect(() => {
    const prepare = async (): Promise<void> => {
      await new Promise((resume) => setTimeout(resume))
      if (!canvas.current) return
      const lesson = entry.read()
      const pictures = await shelfFor(lesson)
      setReady({ lesson, pictures })
      void orbitsOf(lesson).then((paths) => paths.length > 0 && setReady({ lesson, pictures, paths }))
    }
    const observer = new IntersectionObserver((sightings) => {
      if (!sightings.some((sighting) => sighting.isIntersecting)) return
      observer.disconnect()
      turn = turn.then(prepare)
    })
    observer.observe(canvas.current!)
    return () => observer.disconnect()
  }, [entry])
  useEffect(() => {
    if (!ready) return
    const { lesson, pictures, paths = [] } = ready
    const context = canvas.current!.getContext('2d')!
    context.setTransform(ratio, 0, 0, ratio, 0, 0)
    const options = { lesson, area: areaOf(lesson), theme, pictures, bare: true }
    paintFrame(new CanvasSurface(context, WIDTH, HEIGHT), firstFrame(lesson.scene), options)
    for (const path of paths) trace(context, lesson, path)
  }, [ready, theme, ratio])
  return (
    <canvas ref={canvas} width={Math.floor(WIDTH * ratio)} height={Math.floor(HEIGHT * ratio)} aria-hidden />
  )
}

async function orbitsOf({ scene, view }: Lesson): Promise<Path[]> {
  if (scene.G === 0 || scene.orbs.length > FEW_ORBS) return []
  return pathsOf({ scene, indices: [...scene.orbs.keys()], seconds: TRACED * view.pace, milliseconds: 500 })
}

/** Keeps clear of the orbs, so that the line seems to pass behind them. */
function trace(context: CanvasRenderingContext2D, lesson: Lesson, { index, points }: Path): void {
  const { left, top, pixel } = viewportOf(areaOf(lesson), WIDTH, HEIGHT)
  const { orbs } = lesson.scene
  context.save()
  context.beginPath()
  context.rect(0, 0, WIDTH, HEIGHT)
  for (const { x, y, radius } of orbs) {
    const [column, row, drawn] = [(x - left) / pixel, (top - y) / pixel, drawnRadius(radius, pixel) / pixel]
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
