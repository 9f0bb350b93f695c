/** Decides when the stage is painted again. */

import type Konva from 'konva'
import { KIND_NAMES } from '../../src-shared/lesson/kinds/index.ts'
import { useDocument } from '../state/document/document.ts'
import { usePictures } from '../state/pictures.ts'
import { shownFrame, usePlayback } from '../state/playback/playback-state.ts'
import { useWorkspace } from '../state/workspace.ts'
import { usePlainPaper } from '../state/plain-paper.ts'
import { useTheme } from '../ui/theme.ts'
import { useCovered } from './covered.ts'
import { useHurry } from './hurry.ts'
import { useLessonLanguage } from '../state/teaching/lesson-language.ts'

/**
 * A picture that takes more milliseconds than this sits out the frame in which a slider or Pause is answered,
 * and every second frame while the run cannot keep up.
 */
const HEAVY = 4

/** Paints at most once in each of the screen's frames. Gives a function that stops it. */
export function keepPainted(layer: Konva.Layer): () => void {
  let request: number | undefined
  let cost = 0
  let isAnswering = false
  const givesWay = (): boolean =>
    cost > HEAVY && (isAnswering || usePlayback.getState().slowedTo !== undefined)
  const ask = (): void => void (request ??= requestAnimationFrame(() => take(givesWay())))
  const take = (waits: boolean): void => {
    isAnswering = false
    request = waits ? requestAnimationFrame(() => take(false)) : undefined
    if (waits) return
    const start = performance.now()
    layer.drawScene()
    cost = performance.now() - start
  }
  // Konva asks this way when a handle changes, and would otherwise paint the same frame again. Its own request
  // cannot be put off for a frame, and react-konva makes one even with `autoDrawEnabled` off.
  layer.batchDraw = (): Konva.Layer => {
    ask()
    return layer
  }
  const stops = [
    ...[
      shownFrame,
      useWorkspace,
      useTheme,
      usePictures,
      usePlainPaper,
      useHurry,
      useCovered,
      useLessonLanguage,
    ].map((store) => store.subscribe(ask)),
    usePlayback.subscribe(({ playing }, before) => (isAnswering ||= playing !== before.playing)),
    // An impact's card brings the orbs' letters with it.
    usePlayback.subscribe(({ impacts }, before) => impacts === before.impacts || ask()),
    // A change of the laws shows in the frame that follows it.
    useDocument.subscribe(({ lesson }, { lesson: before }) => {
      const isRebuilt = KIND_NAMES.some((name) => lesson.scene[name] !== before.scene[name])
      const isRestaged = lesson.steps !== before.steps || lesson.staging !== before.staging
      if (isRebuilt || isRestaged || lesson.view !== before.view || lesson.data !== before.data) ask()
      else isAnswering ||= lesson !== before
    }),
  ]
  return () => {
    stops.forEach((stop) => stop())
    if (request !== undefined) cancelAnimationFrame(request)
  }
}
