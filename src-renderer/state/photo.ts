/** Reads a picture file of any size and kind, and makes from it one that a lesson can hold. */

import { toBase64 } from '@exodus/bytes/base64.js'
import { imageDimensionsFromData } from 'image-dimensions'
import { cover, LARGEST_PICTURE } from '../../src-shared/draw/pictures/picture-shelf.ts'
import { imageExpected, isCutOff } from '../../src-shared/lesson/files/image.ts'
import { LIMITS, megabytes } from '../../src-shared/lesson/limits.ts'
import { say } from '../../src-shared/words/say.ts'

/** Windows gives some of these no type, so they are known by name too. */
export const PICTURE_FILE = /\.(png|jpe?g|jfif|gif|webp|avif|hei[cf]|bmp|tiff?|svg)$/i

/** In pixels. Even as a PNG of noise, a square of this side is within a lesson's limit. */
const SHRUNK_SIDE = 1400
/** An iPad makes no larger canvas. */
const CANVAS_PIXELS = 16e6
const DAMAGED = 'photo.damaged'

export interface Size {
  readonly width: number
  readonly height: number
}

/** The `data:` address of the upright picture, at the size that `fit` gives for its own. An error's reason is a clause. */
export async function redrawn(file: File, fit: (own: Size) => Size): Promise<string> {
  await wholeBytes(file)
  const address = URL.createObjectURL(file)
  let bitmap: ImageBitmap | undefined
  try {
    // Loading reads only the header, so a picture that is too large costs nothing.
    const image = await loaded(address)
    const pixels = image.width * image.height
    if (pixels > LIMITS.photoPixels)
      throw new Error(
        say('photo.tooManyPixels', { megapixels: Math.ceil(pixels / 1e6), limit: LIMITS.photoPixels / 1e6 }),
      )
    if (file.type === 'image/svg+xml') {
      // A drawing is sharp at any size, and browsers disagree on its own.
      const scale = LARGEST_PICTURE / Math.min(image.width, image.height)
      return encode(resized(image, fit(scaled(image, scale))))
    }
    // A bitmap is decoded without holding up the page.
    bitmap = await createImageBitmap(file).catch((cause: unknown): never => {
      throw new Error(say(DAMAGED), { cause })
    })
    return encode(resized(bitmap, fit(bitmap)))
  } finally {
    bitmap?.close()
    URL.revokeObjectURL(address)
  }
}

/** A sketch draws a picture at its own size, so the file is kept as it is wherever a lesson can hold it. */
export async function wholePicture(file: File): Promise<{ address: string; isShrunk: boolean }> {
  const bytes = await wholeBytes(file)
  if (imageExpected(bytes) === undefined) {
    const { type } = imageDimensionsFromData(bytes)!
    return { address: `data:image/${type};base64,${toBase64(bytes)}`, isShrunk: false }
  }
  let scale = 1
  const address = await redrawn(file, (own) => {
    scale = Math.min(1, SHRUNK_SIDE / Math.max(own.width, own.height))
    return scaled(own, scale)
  })
  return { address, isShrunk: scale < 1 }
}

/** Fills a canvas of this size with the middle of a picture. */
export function resized(picture: CanvasImageSource & Size, size: Size): CanvasRenderingContext2D {
  const scale = Math.max(size.width / picture.width, size.height / picture.height)
  // Firefox and WebKit skip pixels when they shrink by more than half at once, which speckles a photo.
  if (scale < 0.5) {
    const step = Math.min(0.5, Math.sqrt(CANVAS_PIXELS / (picture.width * picture.height)))
    return resized(covered(picture, scaled(picture, step)).canvas, size)
  }
  return covered(picture, size)
}

function covered(picture: CanvasImageSource & Size, size: Size): CanvasRenderingContext2D {
  const context = blankContext(size.width, size.height)
  cover(context, picture)
  return context
}

function scaled({ width, height }: Size, scale: number): Size {
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) }
}

export function blankContext(width: number, height: number): CanvasRenderingContext2D {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!
}

async function wholeBytes(file: File): Promise<Uint8Array> {
  if (file.size > LIMITS.photoBytes)
    throw new Error(
      say('photo.tooManyBytes', { size: megabytes(file.size), limit: megabytes(LIMITS.photoBytes) }),
    )
  const bytes = new Uint8Array(await file.arrayBuffer())
  if (isCutOff(bytes)) throw new Error(say('photo.cutOff'))
  return bytes
}

function loaded(address: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = Object.assign(new Image(), { src: address })
    image.addEventListener('load', () => resolve(image))
    image.addEventListener('error', () => reject(new Error(say(DAMAGED))))
  })
}

/** A photograph is far smaller as a JPEG, which cannot be see-through. */
function encode(context: CanvasRenderingContext2D): string {
  const { canvas } = context
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height)
  // A browser that has run out of memory draws nothing, and says nothing.
  if (data.every((level) => level === 0)) throw new Error(say('photo.blank'))
  const opaque = data.every((level, i) => i % 4 < 3 || level === 255)
  const png = canvas.toDataURL('image/png')
  const jpeg = opaque ? canvas.toDataURL('image/jpeg', 0.88) : png
  return jpeg.length < png.length ? jpeg : png
}
