import { areaShown } from '../../src-shared/draw/camera.ts'
import { MOST_GIF_FPS, type ClipRequest } from '../../src-shared/export/clip.ts'
import { LIMITS } from '../../src-shared/lesson/limits.ts'
import { shownArea } from '../state/camera.ts'
import { currentLesson } from '../state/document.ts'
import { recording, shownFrame, usePlayback } from '../state/playback.ts'
import { useWorkspace } from '../state/workspace.ts'
import { useTheme } from '../ui/theme.ts'

/** What the dialog asks for. */
export interface ClipSettings {
  readonly seconds: number
  readonly width: number
  readonly height: number
  readonly fps: number
  readonly from: 'start' | 'now'
}

const FIRST_WIDTH = 640
const FIRST_FPS = 25
export const LEAST_SIDE = 16

/** Five seconds, in the shape of the stage. */
export function firstSettings(): ClipSettings {
  const stage = useWorkspace.getState().stageSize
  const height = Math.max(
    LEAST_SIDE,
    Math.min(LIMITS.clipWidth, Math.round((FIRST_WIDTH * stage.height) / stage.width)),
  )
  const fps = Math.min(currentLesson().scene.fps, FIRST_FPS, MOST_GIF_FPS)
  return { seconds: 5, width: FIRST_WIDTH, height, fps, from: 'start' }
}

/** A clip of what the stage shows, at its playback speed, with the changes made while the run played. */
export async function clipRequest({ from, ...settings }: ClipSettings): Promise<ClipRequest> {
  const run = await recording()
  const stage = useWorkspace.getState().stageSize
  return {
    ...settings,
    ...run,
    following: useWorkspace.getState().following,
    area: areaShown(shownArea(), stage.width, stage.height),
    theme: useTheme.getState().theme,
    start: from === 'now' ? shownFrame.getState().time : 0,
    speed: usePlayback.getState().speed,
  }
}
