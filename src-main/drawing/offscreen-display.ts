import { readFileSync, writeFileSync } from 'node:fs'
import { dirname, extname, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Canvas } from '@napi-rs/canvas'
import { IllegalArgumentException } from '../../src-shared/draw/std-draw/argument-checks.ts'
import { CanvasSurface } from '../../src-shared/draw/std-draw/canvas-surface.ts'
import { Color } from '../../src-shared/draw/std-draw/color.ts'
import type { Display } from '../../src-shared/draw/std-draw/display.ts'
import type { Picture, Surface } from '../../src-shared/draw/std-draw/surface.ts'
import { VirtualClock } from '../../src-shared/draw/std-draw/virtual-clock.ts'
import { GifWriter } from '../../src-shared/export/gif-writer.ts'
import { skia } from './node-canvas.ts'

/** StdDraw keeps its canvas at twice the size that it shows. */
export const OVERSAMPLING = 2
/** In pixels. Two canvases of this size take half a gigabyte. */
const GREATEST_SIDE = 4096

const ENCODERS = new Map<string, (shown: Canvas) => Uint8Array>([
  ['.png', (shown) => shown.encodeSync('png')],
  ['.jpg', (shown) => onWhite(shown).encodeSync('jpeg', 92)],
  ['.jpeg', (shown) => onWhite(shown).encodeSync('jpeg', 92)],
  ['.gif', (shown) => stillGif(onWhite(shown))],
  ['.webp', (shown) => shown.encodeSync('webp', 92)],
])

/** StdDraw's display in plain Node: no window and no input, a canvas in memory and a virtual clock. */
export class OffscreenDisplay implements Display {
  readonly clock = new VirtualClock()
  /** What a window would show. */
  shown: Canvas | undefined
  /** How many times that has changed. */
  shows = 0
  readonly #pictures = new Map<string, Picture>()

  open(width: number, height: number): Surface {
    if (Math.max(width, height) > GREATEST_SIDE)
      throw new IllegalArgumentException(`width and height must be at most ${GREATEST_SIDE}`)
    const [hidden, shown] = [0, 1].map(() => skia().createCanvas(OVERSAMPLING * width, OVERSAMPLING * height))
    const context = hidden.getContext('2d')
    context.scale(OVERSAMPLING, OVERSAMPLING)
    const surface = new CanvasSurface(context, width, height)
    const copy = (): void => {
      shown.getContext('2d').clearRect(0, 0, shown.width, shown.height)
      shown.getContext('2d').drawImage(hidden, 0, 0)
    }
    surface.clear(Color.WHITE)
    copy()
    this.shown = shown
    const show = (): void => {
      this.clock.newFrame()
      copy()
      this.shows++
    }
    return Object.assign(surface, { show })
  }

  pause(milliseconds: number): void {
    this.clock.pause(milliseconds)
  }

  save(file: string): void {
    if (file === '') throw new IllegalArgumentException('the file name is empty')
    const extension = extname(file).toLowerCase()
    const encode = ENCODERS.get(extension)
    if (!encode) {
      const fault = extension.length > 1 ? 'an unknown format' : 'no extension'
      throw new IllegalArgumentException(`${file} has ${fault}: use ${[...ENCODERS.keys()].join(', ')}`)
    }
    try {
      if (this.shown) writeFileSync(file, encode(this.shown))
    } catch (cause) {
      throw new IllegalArgumentException(
        `could not write ${file} (${(cause as NodeJS.ErrnoException).code})`,
        { cause },
      )
    }
  }

  picture(file: string): Picture {
    const picture = this.#pictures.get(file) ?? decodePicture(file)
    this.#pictures.set(file, picture)
    return picture
  }
}

/** A copy for formats that have no transparency. */
function onWhite(image: Canvas): Canvas {
  const { width, height } = image
  const canvas = skia().createCanvas(width, height)
  const context = canvas.getContext('2d')
  context.fillStyle = Color.WHITE.css
  context.fillRect(0, 0, width, height)
  context.drawImage(image, 0, 0, width, height)
  return canvas
}

function stillGif(canvas: Canvas): Uint8Array {
  const gif = new GifWriter(canvas.width, canvas.height)
  gif.addFrame(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data, 0)
  return gif.finish()
}

function decodePicture(file: string): Picture {
  const image = new (skia().Image)()
  // It is given bytes and never the name, which the library would fetch if it were a web address.
  image.src = pictureBytes(file)
  if (image.width === 0) throw new IllegalArgumentException(`image ${file} is corrupt, or is not an image`)
  return image
}

/** Looks in the working folder, then beside the program. */
function pictureBytes(file: string): Buffer {
  const paths = file.startsWith('file:')
    ? [fileURLToPath(file)]
    : [file, resolve(dirname(process.argv[1] ?? ''), file)]
  for (const path of paths) {
    try {
      return readFileSync(path)
    } catch {
      continue
    }
  }
  throw new IllegalArgumentException(`image ${file} not found`)
}
