import { CanvasSurface, type Context2D } from '../draw/canvas-surface.ts'
import { paintFrame, type PaintOptions } from '../draw/painter.ts'
import type { Lesson } from '../lesson/lesson.ts'
import type { Frame } from '../run/frame.ts'
import { Run, type RunHistory } from '../run/run.ts'
import { checkClipSeconds, checkClipSize, checkClipStart, ClipError } from './clip-error.ts'
import { gifFrameTimes, MOST_GIF_FPS } from './gif-timing.ts'
import { GifWriter } from './gif-writer.ts'

export { ClipError, MOST_GIF_FPS }

// Every page, worker and Node has this, though the language itself does not.
declare function setTimeout(callback: () => void, milliseconds: number): unknown

export interface PictureRequest extends PaintOptions {
  /** In pixels. */
  readonly width: number
  readonly height: number
}

export interface ClipRequest extends PictureRequest {
  readonly lesson: Lesson
  /** The changes made while the run played, which the clip repeats. */
  readonly history?: RunHistory
  /** The simulated time of the first frame. */
  readonly start: number
  /** How long the clip plays. */
  readonly seconds: number
  /** From 1 to 120. Above `MOST_GIF_FPS` the clip has that rate, and the same length. */
  readonly fps: number
  /** Playback speed. Each second of the clip is `view.pace * speed` simulated seconds. */
  readonly speed: number
}

export interface ClipContext extends Context2D {
  getImageData(x: number, y: number, width: number, height: number): { readonly data: Uint8ClampedArray }
}

/** Gives the 2D context of a new canvas. */
export type MakeCanvas = (width: number, height: number) => ClipContext

export interface ClipWatcher {
  /** Told the share of the frames done, from 0 to 1. */
  readonly onProgress?: (share: number) => void
  /** Asked between slices of work. The event loop turns between them too, so a worker hears its messages. */
  readonly cancelled?: () => boolean
}

const SLICE_MILLISECONDS = 50

/** A picture of about the stage's width has lines and text of the stage's size. Others are scaled towards that. */
const STAGE_WIDTHS = { least: 480, most: 960 }

/** Paints one frame just as a clip of this size has it, for a preview or a still. */
export function paintPicture(context: Context2D, frame: Frame, request: PictureRequest): void {
  const { width, height } = request
  const ratio = width / Math.min(Math.max(width, STAGE_WIDTHS.least), STAGE_WIDTHS.most)
  context.save()
  context.scale(ratio, ratio)
  paintFrame(new CanvasSurface(context, width / ratio, height / ratio), frame, request)
  context.restore()
}

/** A looping GIF made from simulated time, or undefined if it was cancelled. Throws a `ClipError`. */
export async function renderClip(
  request: ClipRequest,
  makeCanvas: MakeCanvas,
  { onProgress, cancelled }: ClipWatcher = {},
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  checkClip(request)
  const { lesson, history, start, seconds, width, height, fps, speed } = request
  const run = new Run(lesson.scene, history)
  const context = makeCanvas(width, height)
  const gif = new GifWriter(width, height)
  const frames = gifFrameTimes(seconds, fps)
  let sliceEnd = Date.now() + SLICE_MILLISECONDS
  const inSlice = (): boolean => Date.now() < sliceEnd

  for (const [index, { time, delay }] of frames.entries()) {
    do {
      if (!inSlice()) {
        await new Promise<void>((resume) => setTimeout(resume, 0))
        sliceEnd = Date.now() + SLICE_MILLISECONDS
      }
      if (cancelled?.()) return undefined
    } while (!run.seek(start + time * lesson.view.pace * speed, inSlice))
    if (run.halted !== undefined) throw new ClipError(run.halted)
    paintPicture(context, run.frame(), request)
    gif.addFrame(context.getImageData(0, 0, width, height).data, delay)
    onProgress?.((index + 1) / frames.length)
  }
  return gif.finish()
}

function checkClip({ start, seconds, width, height, fps, speed }: ClipRequest): void {
  checkClipSeconds(seconds)
  checkClipSize(width, height)
  if (!(fps >= 1 && fps <= 120)) throw new ClipError(`The frame rate must be from 1 to 120, not ${fps}.`)
  if (!(speed > 0 && speed < Infinity)) throw new ClipError(`The speed must be more than 0, not ${speed}.`)
  checkClipStart(start)
}
