import type { ReactElement } from 'react'
import { say } from '../../src-shared/words/say.ts'

interface Props {
  /** Why playing would not draw a curve, if it would not. */
  readonly reason: string | false
  readonly isBlank: boolean
}

/** Says why a graph against time has no curve. */
export function PlotNote({ reason, isBlank }: Props): ReactElement | null {
  if (!reason && !isBlank) return null
  return <p className="plot-note soft">{reason || say('graph.blank')}</p>
}
