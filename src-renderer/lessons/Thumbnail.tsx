import { useEffect, useRef, useState, type ReactElement } from 'react'
import { shelfFor } from '../state/pictures.ts'
import { usePixelRatio } from '../ui/pixel-ratio.ts'
import { useTheme } from '../ui/theme.ts'
import type { Bundled } from './bundled.ts'
import { HEIGHT, paintThumbnail, pathsFor, WIDTH, type Subject } from './thumbnail-picture.ts'

/** Thumbnails are made one at a time, so that a click never waits for more than one. */
let turn = Promise.resolve()

/** A lesson's picture, which is made once it is in view. */
export function Thumbnail({ entry }: { readonly entry: Bundled }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null)
  const [ready, setReady] = useState<Subject>()
  const { theme } = useTheme()
  const ratio = usePixelRatio()
  useEffect(() => {
    const prepare = async (): Promise<void> => {
      await new Promise((resume) => setTimeout(resume))
      if (!canvas.current) return
      const lesson = entry.read()
      const pictures = await shelfFor(lesson)
      setReady({ lesson, pictures })
      void pathsFor(lesson).then((paths) => paths.length > 0 && setReady({ lesson, pictures, paths }))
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
    const context = canvas.current!.getContext('2d')!
    context.setTransform(ratio, 0, 0, ratio, 0, 0)
    paintThumbnail(context, ready, theme)
  }, [ready, theme, ratio])
  return (
    <canvas ref={canvas} width={Math.floor(WIDTH * ratio)} height={Math.floor(HEIGHT * ratio)} aria-hidden />
  )
}
