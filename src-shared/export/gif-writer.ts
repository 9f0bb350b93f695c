import { GIFEncoder, type FrameOptions } from 'gifenc/dist/gifenc.esm.js'
import { message } from '../words/message.ts'
import { ClipError } from './clip-error.ts'
import { changesBetween, type Box, type Changes } from './frame-changes.ts'
import { GifPalette, UNCHANGED } from './gif-palette.ts'

/** The file is held in memory until it is whole, so it needs a bound. */
const MOST_MEGABYTES = 256
/** How often a frame is encoded both whole and as its changes, to see which is smaller. */
const FRAMES_BETWEEN_TRIALS = 50
/** Changes are quicker to encode, so they are sent unless the whole is smaller by more than this share. */
const WORTH_THE_TIME = 0.05

/** Byte offsets in the GIF89a format: of the colour table in the file, and of a later frame's corner in its block. */
const COLOR_TABLE_AT = 13
const CORNER_AT = 9
const TRAILER = 0x3b
const KEEP_LAST_FRAME = 1

/** Makes a looping GIF a frame at a time. It keeps the encoded bytes and one frame, never the clip's pixels. */
export class GifWriter {
  readonly #encoder = GIFEncoder({ auto: false })
  readonly #palette = new GifPalette()
  readonly #blocks: Uint8Array[] = []
  #bytes = 0
  /** The file's own colour table, which goes on growing after the first frame is written. */
  #fileColors: number[][] = []
  #last: Int32Array | undefined
  /** The place in the colour table of each of the last frame's pixels. */
  readonly #screen: Uint8Array
  /** The places that a viewer already shows, or `UNCHANGED` where it may still show an earlier table's colour. */
  readonly #shown: Uint8Array
  #changesAreSmaller = true

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.#screen = new Uint8Array(width * height)
    this.#shown = new Uint8Array(width * height)
  }

  /** Takes over a frame of opaque RGBA pixels, to be shown for `delay` hundredths of a second. */
  addFrame(rgba: Uint8ClampedArray, delay: number): void {
    const frame = new Int32Array(rgba.buffer, rgba.byteOffset, this.width * this.height)
    const options = { delay: 10 * delay, dispose: KEEP_LAST_FRAME }
    const block = this.#last ? this.#laterBlock(frame, this.#last, options) : this.#firstBlock(frame, options)
    this.#last = frame
    this.#blocks.push(block)
    this.#bytes += block.length
    if (this.#bytes > MOST_MEGABYTES * 2 ** 20)
      throw new ClipError(message('clip.tooLarge', { megabytes: MOST_MEGABYTES }))
  }

  finish(): Uint8Array<ArrayBuffer> {
    const file = new Uint8Array(this.#bytes + 1)
    let at = 0
    for (const block of this.#blocks) {
      file.set(block, at)
      at += block.length
    }
    file[at] = TRAILER
    file.set(this.#fileColors.flat(), COLOR_TABLE_AT)
    return file
  }

  #firstBlock(frame: Int32Array, options: FrameOptions): Uint8Array {
    this.#palette.index(frame, [0, frame.length], this.#screen)
    this.#shown.set(this.#screen)
    this.#fileColors = this.#palette.colors
    const roomForColors = Array.from({ length: 256 }, () => [0, 0, 0])
    this.#encoder.writeHeader()
    this.#encoder.writeFrame(this.#screen, this.width, this.height, {
      ...options,
      first: true,
      repeat: 0,
      palette: roomForColors,
    })
    return this.#encoder.bytes()
  }

  #laterBlock(frame: Int32Array, last: Int32Array, timing: FrameOptions): Uint8Array {
    const { stretches, box } = changesBetween(last, frame, this.width)
    const lastColors = this.#palette.colors
    this.#palette.index(frame, stretches, this.#screen)
    const { colors } = this.#palette
    if (colors !== lastColors) this.#shown.fill(UNCHANGED)
    const news = this.#showOnly({ stretches, box })
    const options = { ...timing, palette: colors === this.#fileColors ? undefined : colors }
    const seeThrough = { ...options, transparent: true, transparentIndex: UNCHANGED }
    const whole = (): Uint8Array => this.#encode(this.#allIn(box), box, options)
    const changes = (): Uint8Array => this.#encode(news, box, seeThrough)
    if (this.#blocks.length % FRAMES_BETWEEN_TRIALS !== 1)
      return this.#changesAreSmaller ? changes() : whole()
    const [asChanges, asWhole] = [changes(), whole()]
    this.#changesAreSmaller = (1 - WORTH_THE_TIME) * asChanges.length < asWhole.length
    return this.#changesAreSmaller ? asChanges : asWhole
  }

  #allIn({ left, top, width, height }: Box): Uint8Array {
    const indices = new Uint8Array(width * height)
    for (let row = 0, start = top * this.width + left; row < height; row++, start += this.width)
      indices.set(this.#screen.subarray(start, start + width), row * width)
    return indices
  }

  /** The pixels in the box that a viewer does not show yet, with the rest see-through. They then count as shown. */
  #showOnly({ stretches, box }: Changes): Uint8Array {
    const screen = this.#screen
    const shown = this.#shown
    const indices = new Uint8Array(box.width * box.height).fill(UNCHANGED)
    for (let k = 0; k < stretches.length; k += 2) {
      const row = (stretches[k] / this.width) | 0
      const shift = (row - box.top) * box.width - box.left - row * this.width
      for (let i = stretches[k], end = stretches[k + 1]; i < end; i++)
        if (shown[i] !== screen[i]) indices[i + shift] = shown[i] = screen[i]
    }
    return indices
  }

  #encode(indices: Uint8Array, { left, top, width, height }: Box, options: FrameOptions): Uint8Array {
    this.#encoder.reset()
    this.#encoder.writeFrame(indices, width, height, options)
    const block = this.#encoder.bytes()
    // gifenc puts every frame at the origin.
    block.set([left & 255, left >> 8, top & 255, top >> 8], CORNER_AT)
    return block
  }
}
