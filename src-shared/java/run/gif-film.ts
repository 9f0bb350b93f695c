/** Turns what a virtual run shows into a GIF, a frame at a time. */

import { CanvasSurface, type Context2D } from '../../draw/std-draw/canvas-surface.ts'
import { Color } from '../../draw/std-draw/color.ts'
import type { Picture, Surface } from '../../draw/std-draw/surface.ts'
import { checkClipSize, ClipError } from '../../export/clip-error.ts'
import { FramePicker } from '../../export/frame-picker.ts'
import { LEAST_DELAY } from '../../export/gif-timing.ts'
import { GifWriter } from '../../export/gif-writer.ts'
import { message } from '../../words/message.ts'
import type { Film } from './virtual-run.ts'

/** For a clip of one picture, in hundredths of a second. */
const STILL_DELAY = 100

export class GifFilm implements Film {
  /** What went wrong with the clip. The sketch must not be able to catch it. */
  #failure: unknown
  #hidden: { context: Context2D; width: number; height: number } | undefined
  #shown: Uint8ClampedArray | undefined
  #picker = this.#newPicker()
  /** Its delay is known only when the next frame starts. The start is in hundredths of a second. */
  #last: { readonly start: number; readonly pixels: Uint8ClampedArray } | undefined
  #lastDelay = STILL_DELAY
  #gif: GifWriter | undefined

  constructor(
    private readonly makeCanvas: (width: number, height: number) => Context2D,
    readonly picture: (file: string) => Picture,
  ) {}

  open(width: number, height: number): Surface {
    // What was shown before any time passed was only the sketch setting itself up.
    if (!this.#last) [this.#gif, this.#shown, this.#picker] = [undefined, undefined, this.#newPicker()]
    // A GIF has one size, so a later canvas is fitted into the middle of it, and keeps its shape.
    const { width: across, height: down } = this.#gif ?? { width, height }
    const context = this.makeCanvas(across, down)
    const zoom = Math.min(across / width, down / height)
    context.translate(Math.round((across - zoom * width) / 2), Math.round((down - zoom * height) / 2))
    context.scale(zoom, zoom)
    if (across * height !== down * width) {
      context.beginPath()
      context.rect(0, 0, width, height)
      context.clip()
    }
    this.#hidden = { context, width: across, height: down }
    const surface = new CanvasSurface(context, width, height)
    surface.clear(Color.WHITE)
    return surface
  }

  show(): void {
    const { context, width, height } = this.#hidden!
    this.#guard(() => {
      checkClipSize(width, height)
      this.#gif ??= new GifWriter(width, height)
      this.#shown = context.getImageData(0, 0, width, height).data
      this.#picker.change()
    })
  }

  expose(from: number, to: number, isPause: boolean): void {
    if (this.#shown) this.#picker.expose(from, to, isPause)
  }

  /** Throws if the clip cannot be made. */
  check(): void {
    if (this.#failure) throw this.#failure
  }

  /** `wasCut` says that the clip's time ran out before the sketch did. */
  finish(milliseconds: number, wasCut: boolean): Uint8Array<ArrayBuffer> {
    if (wasCut) this.#picker.cut()
    else this.#picker.endAt(milliseconds)
    this.check()
    if (!this.#last || !this.#gif) throw new ClipError(message('java.stop.showedNothing'))
    const { start } = this.#last
    const end = Math.round(milliseconds / 10)
    // A last frame on which no time was spent stays as long as the one before it.
    this.#writeLast(end >= start + LEAST_DELAY ? end : start + (wasCut ? LEAST_DELAY : this.#lastDelay))
    return this.#gif.finish()
  }

  #newPicker(): FramePicker<Uint8ClampedArray> {
    return new FramePicker(
      () => this.#shown!,
      (start, pixels) => {
        this.#guard(() => this.#writeLast(start))
        this.#last = { start, pixels: onWhite(pixels) }
      },
    )
  }

  #writeLast(end: number): void {
    if (!this.#last) return
    this.#lastDelay = Math.min(end - this.#last.start, 0xffff)
    this.#gif?.addFrame(this.#last.pixels, this.#lastDelay)
  }

  #guard(work: () => void): void {
    try {
      if (!this.#failure) work()
    } catch (error) {
      this.#failure = error
    }
  }
}

/** A GIF has no partly clear pixels. */
function onWhite(pixels: Uint8ClampedArray): Uint8ClampedArray {
  for (let alpha = 3; alpha < pixels.length; alpha += 4) {
    if (pixels[alpha] === 255) continue
    for (let i = alpha - 3; i < alpha; i++) pixels[i] = 255 - ((255 - pixels[i]) * pixels[alpha]) / 255
    pixels[alpha] = 255
  }
  return pixels
}
