import { writeFile } from 'node:fs/promises'
import { setImmediate } from 'node:timers/promises'
import type { Canvas } from '@napi-rs/canvas'
import { StdDraw } from '../../src-shared/draw/std-draw/std-draw.ts'
import { checkClipSeconds, checkClipSize, ClipError } from '../../src-shared/export/clip-error.ts'
import { FramePicker } from '../../src-shared/export/frame-picker.ts'
import { LEAST_DELAY } from '../../src-shared/export/gif-timing.ts'
import { GifWriter } from '../../src-shared/export/gif-writer.ts'
import { skia } from './node-canvas.ts'
import { OVERSAMPLING, type OffscreenDisplay } from './offscreen-display.ts'

const MOST_MEGABYTES = 512

/** Thrown through a sketch's endless loop when the clip is long enough. */
class TimeIsUp extends Error {}

export async function recordSketch(
  display: OffscreenDisplay,
  file: string,
  seconds: number,
  sketch: () => unknown,
): Promise<void> {
  checkClipSeconds(seconds)
  const { clock } = display
  if (clock.onPass) throw new ClipError('Another clip is being recorded. Put await before recordGif.')
  // Pausing shows whatever was drawn with double buffering off.
  StdDraw.pause(0)
  clock.startAfresh()
  const reel = new Reel(display, Math.round(100 * seconds))
  const began = clock.milliseconds
  clock.onPass = (from, to, isPause) => {
    reel.expose(from - began, to - began, isPause)
    if (to - began >= 1000 * seconds - 1e-6) throw new TimeIsUp()
  }
  try {
    await sketch()
    StdDraw.pause(0)
    reel.endAt(clock.milliseconds - began)
  } catch (error) {
    if (!(error instanceof TimeIsUp)) throw error
  } finally {
    clock.onPass = undefined
  }
  await writeFile(file, await reel.toGif())
}

/**
 * The frames that a sketch showed, with times in hundredths of a second. They wait as PNG text, because the canvas
 * frees raw pixels only when the event loop turns, and a sketch's loop never lets it.
 */
class Reel {
  readonly #frames: { readonly start: number; readonly png: string }[] = []
  readonly #picker = new FramePicker(
    () => this.#snapshot(this.display.shown!),
    (start, png) => this.#keep(start, png),
  )
  #bytes = 0
  #showsSeen: number
  #canvas: Canvas | undefined

  constructor(
    private readonly display: OffscreenDisplay,
    private end: number,
  ) {
    this.#showsSeen = display.shows
  }

  /** The shown image stays in view for this stretch of the clip, in milliseconds. */
  expose(from: number, to: number, isPause: boolean): void {
    this.#catchUp()
    this.#picker.expose(from, Math.min(to, 10 * this.end), isPause)
  }

  /** The sketch ended by itself. */
  endAt(milliseconds: number): void {
    this.#catchUp()
    this.#picker.endAt(milliseconds)
    this.end = Math.max(Math.round(milliseconds / 10), (this.#frames.at(-1)?.start ?? 0) + LEAST_DELAY)
  }

  #catchUp(): void {
    if (this.display.shows !== this.#showsSeen) this.#picker.change()
    this.#showsSeen = this.display.shows
  }

  #keep(start: number, png: string): void {
    if (start + LEAST_DELAY > this.end) return
    this.#frames.push({ start, png })
    this.#bytes += png.length
    if (this.#bytes > MOST_MEGABYTES * 2 ** 20)
      throw new ClipError(
        `The frames would take over ${MOST_MEGABYTES} MB. Make the clip shorter or smaller.`,
      )
  }

  async toGif(): Promise<Uint8Array> {
    this.#picker.cut()
    if (!this.#canvas)
      throw new ClipError('The sketch showed nothing. Call StdDraw.show() after drawing each frame.')
    const { width, height } = this.#canvas
    const context = this.#canvas.getContext('2d')
    const gif = new GifWriter(width, height)
    for (const [index, { start, png }] of this.#frames.entries()) {
      context.clearRect(0, 0, width, height)
      context.drawImage(await skia().loadImage(Buffer.from(png, 'base64')), 0, 0)
      gif.addFrame(
        context.getImageData(0, 0, width, height).data,
        (this.#frames.at(index + 1)?.start ?? this.end) - start,
      )
      await setImmediate()
    }
    return gif.finish()
  }

  /** The clip has the size of the first frame. */
  #snapshot(shown: Canvas): string {
    if (!this.#canvas) {
      checkClipSize(shown.width / OVERSAMPLING, shown.height / OVERSAMPLING)
      this.#canvas = skia().createCanvas(shown.width / OVERSAMPLING, shown.height / OVERSAMPLING)
    }
    const { width, height } = this.#canvas
    const context = this.#canvas.getContext('2d')
    context.clearRect(0, 0, width, height)
    context.fillStyle = 'white'
    context.fillRect(0, 0, width, height)
    context.drawImage(shown, 0, 0, width, height)
    return this.#canvas.toDataURL('image/png').split(',')[1]
  }
}
