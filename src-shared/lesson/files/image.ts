/** The pictures that a lesson holds, each as a `data:` address. */

import { imageDimensionsFromData } from 'image-dimensions'
import { LIMITS, megabytes } from '../limits.ts'
import { message, type Message } from '../../words/message.ts'

// Every page, worker and Node has this, though the language itself does not.
declare function atob(base64: string): string

const ADDRESS = /^data:image\/(png|jpeg|gif);base64,/
const KINDS = ['png', 'jpeg', 'gif']
const A_PICTURE = message('expected.picture')
const PNG_START = [0x89, 0x50, 0x4e, 0x47]
const PNG_END = [0x49, 0x45, 0x4e, 0x44, 0xae, 0x42, 0x60, 0x82]
const JPEG_START = [0xff, 0xd8]
const JPEG_SCAN = 0xda
const JPEG_END = [0xff, 0xd9]

/** What was expected of a picture of this many bytes, if that is too many. */
function imageSizeExpected(bytes: number): Message | undefined {
  return bytes > LIMITS.imageBytes
    ? message('expected.lightPicture', { limit: megabytes(LIMITS.imageBytes), size: megabytes(bytes) })
    : undefined
}

/** What was expected of a picture's file, if it falls short. Only the header is read, so a huge picture costs nothing. */
export function imageExpected(bytes: Uint8Array): Message | undefined {
  const size = imageDimensionsFromData(bytes)
  if (!size || !KINDS.includes(size.type)) return A_PICTURE
  if (Math.max(size.width, size.height) <= LIMITS.imagePixelsASide) return imageSizeExpected(bytes.length)
  return message('expected.smallPicture', {
    limit: LIMITS.imagePixelsASide,
    width: size.width,
    height: size.height,
  })
}

export function imageAddressExpected(address: string): Message | undefined {
  const start = ADDRESS.exec(address)?.[0]
  if (start === undefined) return message('expected.pictureAddress')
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

/** Whether a JPEG or PNG file stops before its end mark. Some browsers draw the part that is there, in silence. */
export function isCutOff(bytes: Uint8Array): boolean {
  const holds = (mark: readonly number[], at: number): boolean =>
    mark.every((byte, i) => bytes[at + i] === byte)
  const lacks = (mark: readonly number[], from: number): boolean => {
    let at = bytes.indexOf(mark[0], from)
    while (at >= 0 && !holds(mark, at)) at = bytes.indexOf(mark[0], at + 1)
    return at < 0
  }
  if (holds(PNG_START, 0)) return lacks(PNG_END, 0)
  if (!holds(JPEG_START, 0)) return false
  // A thumbnail in the header has an end mark of its own, and a phone may put a video after the true one.
  let at = 2
  while (bytes[at] === 0xff && bytes[at + 1] !== JPEG_SCAN && at + 3 < bytes.length)
    at += bytes[at + 1] === 0xff ? 1 : 2 + 256 * bytes[at + 2] + bytes[at + 3]
  return lacks(JPEG_END, at)
}
