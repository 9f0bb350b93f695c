import { areaFollowing, type Following } from '../draw/scene/camera.ts'
import { CanvasSurface, type Context2D } from '../draw/std-draw/canvas-surface.ts'
import { methodCaption, paintFrame, type PaintOptions } from '../draw/scene/painter.ts'
import { STAGE_COLORS, stageTheme } from '../draw/scene/theme.ts'
import type { Lesson } from '../lesson/lesson.ts'
import { Run, type RunHistory } from '../run/run.ts'
import { playedScene, Viewing, type Recording, type ViewedFrame } from '../run/viewing.ts'
import { message } from '../words/message.ts'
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
  readonly following?: Following
}

export interface RunRequest {
  readonly lesson: Lesson
  /** The changes made while the run played, which the clip repeats. */
  readonly history?: RunHistory
  /** The run that the ghost shows. */
  readonly lastRun?: Recording
}

export interface ClipRequest extends Omit<PictureRequest, 'lesson'>, RunRequest {
  /** The simulated time of the first frame. */
  readonly start: number
  /** How long the clip plays. */
  readonly seconds: number
  /** From 1 to 120. Above `MOST_GIF_FPS` the clip has that rate, and the same length. */
  readonly fps: number
  /** Playback speed. Each second of the clip is `view.pace * speed` simulated seconds. */
  readonly speed: number
}

export interface PictureContext extends Context2D {
  rect(x: number, y: number, width: number, height: number): void
  clip(): void
}

/** Gives the 2D context of a new canvas. */
export type MakeCanvas = (width: number, height: number) => PictureContext

export interface ClipWatcher {
  /** Told the share of the frames done, from 0 to 1. */
  readonly onProgress?: (share: number) => void
  /** Asked between slices of work. The event loop turns between them too, so a worker hears its messages. */
  readonly cancelled?: () => boolean
}

const SLICE_MILLISECONDS = 50

/** A picture of about the stage's width has lines and text of the stage's size. Others are scaled towards that. */
const STAGE_WIDTHS = { least: 480, most: 960 }

export function viewingOf({ lesson, history, lastRun }: RunRequest): Viewing {
  return new Viewing(new Run(playedScene(lesson), history), lesson.view, lastRun)
}

/** Paints one frame just as a clip of this size has it. Methods that are being compared get half each. */
export function paintPicture(context: PictureContext, frame: ViewedFrame, request: PictureRequest): void {
  const { width, height, following, theme } = request
  const ratio = width / Math.min(Math.max(width, STAGE_WIDTHS.least), STAGE_WIDTHS.most)
  const panes = frame.exact ? [frame, frame.exact] : [frame]
  const [wide, high] = [width / ratio / panes.length, height / ratio]
  panes.forEach((pane, index) => {
    context.save()
    context.scale(ratio, ratio)
    context.translate(index * wide, 0)
    context.beginPath()
    context.rect(0, 0, wide, high)
    if (frame.exact) context.clip()
    const surface = new CanvasSurface(context, wide, high)
    const caption = frame.exact && methodCaption(pane.laws.method)
    paintFrame(surface, pane, { ...request, area: areaFollowing(request.area, following, pane), caption })
    if (index > 0)
      surface.line(0, 0, 0, high, STAGE_COLORS[stageTheme(request.lesson.view, theme)].wall, {
        width: 2,
        round: false,
      })
    context.restore()
  })
}

/** A looping GIF made from simulated time, or undefined if it was cancelled. Throws a `ClipError`. */
export async function renderClip(
  request: ClipRequest,
  makeCanvas: MakeCanvas,
  watcher: ClipWatcher = {},
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  checkClip(request)
  const { seconds, width, height, fps } = request
  const context = makeCanvas(width, height)
  const gif = new GifWriter(width, height)
  const frames = gifFrameTimes(seconds, fps)
  const take = (index: number): void =>
    gif.addFrame(context.getImageData(0, 0, width, height).data, frames[index].delay)
  const times = frames.map(({ time }) => time)
  return (await paintClip(request, context, times, take, watcher)) ? gif.finish() : undefined
}

/** Paints the frame at each of a clip's times, in seconds from its start, for `take`. False if it was cancelled. */
export async function paintClip(
  request: ClipRequest,
  context: PictureContext,
  times: readonly number[],
  take: (index: number) => Promise<void> | void,
  { onProgress, cancelled }: ClipWatcher = {},
): Promise<boolean> {
  const { lesson, start, speed } = request
  const viewing = viewingOf(request)
  let sliceEnd = Date.now() + SLICE_MILLISECONDS
  const inSlice = (): boolean => Date.now() < sliceEnd

  for (const [index, time] of times.entries()) {
    const wanted = start + time * lesson.view.pace * speed
    do {
      if (!inSlice()) {
        await new Promise<void>((resume) => setTimeout(resume, 0))
        sliceEnd = Date.now() + SLICE_MILLISECONDS
      }
      if (cancelled?.()) return false
    } while (!viewing.seek(wanted, { keepGoing: inSlice }))
    const { haltReason, time: reached } = viewing.run
    if (haltReason && reached < wanted) throw new ClipError(haltReason)
    paintPicture(context, viewing.frame(), request)
    await take(index)
    onProgress?.((index + 1) / times.length)
  }
  return true
}

function checkClip({ start, seconds, width, height, fps, speed }: ClipRequest): void {
  checkClipSeconds(seconds)
  checkClipSize(width, height)
  if (!(fps >= 1 && fps <= 120)) throw new ClipError(message('clip.badRate', { fps }))
  if (!(speed > 0 && speed < Infinity)) throw new ClipError(message('clip.badSpeed', { speed }))
  checkClipStart(start)
}
