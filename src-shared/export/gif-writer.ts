import { GIFEncoder, type FrameOptions } from 'gifenc/dist/gifenc.esm.js'
import { ClipError } from './clip-error.ts'
import { changedBox, type Box } from './frame-changes.ts'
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
  #last: Uint32Array | undefined
  #changesAreSmaller = true

  constructor(
    readonly width: number,
    readonly height: number,
  ) {}

  /** Takes over a frame of opaque RGBA pixels, to be shown for `delay` hundredths of a second. */
  addFrame(rgba: Uint8ClampedArray, delay: number): void {
    const frame = new Uint32Array(rgba.buffer, rgba.byteOffset, this.width * this.height)
    const options = { delay: 10 * delay, dispose: KEEP_LAST_FRAME }
    const block = this.#last ? this.#laterBlock(frame, this.#last, options) : this.#firstBlock(frame, options)
    this.#last = frame
    this.#blocks.push(block)
    this.#bytes += block.length
    if (this.#bytes > MOST_MEGABYTES * 2 ** 20)
      throw new ClipError(
        `The clip would be over ${MOST_MEGABYTES} MB. Make it shorter or smaller, or lower its frame rate.`,
      )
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

  #firstBlock(frame: Uint32Array, options: FrameOptions): Uint8Array {
    const indices = new Uint8Array(frame.length)
    const { width, height } = this
    this.#palette.index({ pixels: frame, width }, { left: 0, top: 0, width, height }, undefined, indices)
    this.#fileColors = this.#palette.colors
    const roomForColors = Array.from({ length: 256 }, () => [0, 0, 0])
    this.#encoder.writeHeader()
    this.#encoder.writeFrame(indices, width, height, {
      ...options,
      first: true,
      repeat: 0,
      palette: roomForColors,
    })
    return this.#encoder.bytes()
  }

  #laterBlock(frame: Uint32Array, last: Uint32Array, timing: FrameOptions): Uint8Array {
    const picture = { pixels: frame, width: this.width }
    const box = changedBox(picture, last)
    const indices = new Uint8Array(box.width * box.height)
    const encode = (since: Uint32Array | undefined): Uint8Array => {
      this.#palette.index(picture, box, since, indices)
      const { colors } = this.#palette
      const palette = colors === this.#fileColors ? undefined : colors
      return this.#encode(indices, box, {
        ...timing,
        palette,
        transparent: since !== undefined,
        transparentIndex: UNCHANGED,
      })
    }
    const whole = (): Uint8Array => encode(undefined)
    const changes = (): Uint8Array => encode(last)
    if (this.#blocks.length % FRAMES_BETWEEN_TRIALS !== 1)
      return this.#changesAreSmaller ? changes() : whole()
    const [asChanges, asWhole] = [changes(), whole()]
    this.#changesAreSmaller = (1 - WORTH_THE_TIME) * asChanges.length < asWhole.length
    return this.#changesAreSmaller ? asChanges : asWhole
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
