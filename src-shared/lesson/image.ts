/** The pictures that a lesson holds, each as a `data:` address. */

import { imageDimensionsFromData } from 'image-dimensions'
import { LIMITS, megabytes } from './limits.ts'

// Every page, worker and Node has this, though the language itself does not.
declare function atob(base64: string): string

const ADDRESS = /^data:image\/(png|jpeg|gif);base64,/
const KINDS = ['png', 'jpeg', 'gif']
const A_PICTURE = 'a PNG, JPEG or GIF picture'

/** What was expected of a picture of this many bytes, if that is too many. */
export function imageSizeExpected(bytes: number): string | undefined {
  return bytes > LIMITS.imageBytes
    ? `a picture of at most ${megabytes(LIMITS.imageBytes)}, not ${megabytes(bytes)}`
    : undefined
}

/** What was expected of a picture's file, if it falls short. Only the header is read, so a huge picture costs nothing. */
export function imageExpected(bytes: Uint8Array): string | undefined {
  const size = imageDimensionsFromData(bytes)
  if (!size || !KINDS.includes(size.type)) return A_PICTURE
  if (Math.max(size.width, size.height) <= LIMITS.imagePixelsASide) return imageSizeExpected(bytes.length)
  return `a picture of at most ${LIMITS.imagePixelsASide} px a side, not ${size.width} by ${size.height}`
}

export function imageAddressExpected(address: string): string | undefined {
  const start = ADDRESS.exec(address)?.[0]
  if (start === undefined) return `${A_PICTURE}, written as "data:image/png;base64,…"`
  try {
    return imageSizeExpected(0.75 * (address.length - start.length) - 2) ?? imageExpected(imageBytes(address))
  } catch {
    return A_PICTURE
  }
}

export function imageBytes(address: string): Uint8Array<ArrayBuffer> {
  const letters = atob(address.slice(address.indexOf(',') + 1))
  return new Uint8Array(letters.length).map((_, i) => letters.charCodeAt(i))
}
