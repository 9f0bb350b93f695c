import { useEffect, useRef, type ReactElement } from 'react'
import { areaOf } from '../../src-shared/draw/camera.ts'
import { CanvasSurface } from '../../src-shared/draw/canvas-surface.ts'
import { paintFrame } from '../../src-shared/draw/painter.ts'
import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import { firstFrame } from '../state/playback.ts'
import { usePixelRatio } from '../ui/pixel-ratio.ts'
import { useTheme } from '../ui/theme.ts'

const WIDTH = 320
const HEIGHT = 180

/** The scene itself, from the stage's painter. */
export function Thumbnail({ lesson }: { readonly lesson: Lesson }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null)
  const { theme } = useTheme()
  const ratio = usePixelRatio()
  useEffect(() => {
    const context = canvas.current!.getContext('2d')!
    context.setTransform(ratio, 0, 0, ratio, 0, 0)
    const options = { lesson, area: areaOf(lesson), theme, bare: true }
    paintFrame(new CanvasSurface(context, WIDTH, HEIGHT), firstFrame(lesson.scene), options)
  }, [lesson, theme, ratio])
  return (
    <canvas ref={canvas} width={Math.floor(WIDTH * ratio)} height={Math.floor(HEIGHT * ratio)} aria-hidden />
  )
}
