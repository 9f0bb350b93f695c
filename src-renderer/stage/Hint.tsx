import type { ReactElement } from 'react'
import { usePlayback, type Playback } from '../state/playback.ts'
import { useWorkspace } from '../state/workspace.ts'
import { TOOLS } from './tools/index.ts'

/** One line over the stage: what is wrong with the run, or else how to use the tool. */
export function Hint(): ReactElement {
  const tool = useWorkspace((workspace) => workspace.tool)
  const playing = usePlayback((playback) => playback.playing)
  const trouble = usePlayback(troubleWith)
  const text = trouble ?? (playing ? undefined : TOOLS[tool].hint)
  return (
    <div className="hint" role="status" aria-label="Hint">
      {text && <p className={trouble ? 'caution' : undefined}>{text}</p>}
    </div>
  )
}

function troubleWith({ crashed, halted, slowedTo, replaying }: Playback): string | undefined {
  if (crashed !== undefined)
    return `The simulation stopped: ${crashed}. Your scene is safe. Press Play to start again.`
  if (halted !== undefined) return halted
  if (slowedTo !== undefined) {
    return `This computer cannot keep up, so the clock runs at ${Math.max(1, Math.round(100 * slowedTo))}% of its speed. No accuracy is lost.`
  }
  return replaying ? 'At this time the run still had its earlier settings.' : undefined
}
