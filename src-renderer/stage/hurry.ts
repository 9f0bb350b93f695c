/** Decides when the stage gives up its decoration, so that the orbs keep moving smoothly. */

import { create } from 'zustand'
import { usePlayback } from '../state/playback/playback-state.ts'

/** Milliseconds that painting may take: most of a 60 Hz frame, or less when the run itself needs the processor. */
const BUDGET = { usual: 12, whenSlowed: 4 }
/** One slow frame, such as the first, proves nothing. */
const SLOW_FRAMES = 20

/** It lasts until the next pause, since the frames that it makes quick would otherwise end it at once. */
export const useHurry = create<boolean>(() => false)

let slowFrames = 0

usePlayback.subscribe(({ playing }) => {
  if (playing) return
  slowFrames = 0
  useHurry.setState(false, true)
})

export function notePainting(milliseconds: number): void {
  const { playing, slowedTo } = usePlayback.getState()
  const isSlow = playing && milliseconds > (slowedTo === undefined ? BUDGET.usual : BUDGET.whenSlowed)
  slowFrames = Math.max(0, slowFrames + (isSlow ? 1 : -1))
  if (slowFrames >= SLOW_FRAMES) useHurry.setState(true, true)
}
