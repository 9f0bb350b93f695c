import { useEffect, useRef, type ReactElement } from 'react'
import { wholePage } from '../host/whole-page.ts'
import { prefersStillness } from '../ui/preferences.ts'
import { useTheme } from '../ui/theme.ts'
import type { Bundled } from './bundled.ts'

interface Props {
  readonly entry: Bundled
  readonly isMoving: boolean
}

/** A card's picture, which the build made. While the card moves, the painter draws over it. */
export function Thumbnail({ entry, isMoving }: Props): ReactElement {
  const { theme } = useTheme()
  const { light, dark = light } = entry.pictures
  return (
    <div className="thumbnail">
      <img src={theme === 'dark' ? dark : light} alt="" decoding="async" />
      {isMoving && !prefersStillness() && <Moving entry={entry} />}
    </div>
  )
}

function Moving({ entry }: Pick<Props, 'entry'>): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null)
  const { theme } = useTheme()
  useEffect(() => {
    const [stopping, shown] = [new AbortController(), canvas.current!]
    void wholePage
      .then(() => import('./card-motion.ts'))
      .then(({ playCard }) => playCard(entry, shown, theme, stopping.signal))
    return () => stopping.abort()
  }, [entry, theme])
  return <canvas ref={canvas} aria-hidden />
}
