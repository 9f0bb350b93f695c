import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js'
import { Inflate, deflateSync, strToU8 } from 'fflate'
import { hashOf } from '../../random.ts'
import type { Lesson } from '../lesson.ts'
import { LIMITS, megabytes } from '../limits.ts'
import { LessonError, lessonFromFile, type Opened } from './read.ts'
import { withoutMarking } from '../staging.ts'
import { writeLesson } from './write.ts'
import { message, type Message } from '../../words/message.ts'

/** A link is `#v1.LENGTH.CHECKSUM.DATA`. docs/file-format.md describes each part. */
const LINK = /^v1\.(\d{1,9})\.([0-9a-f]{8})\.(.*)$/
/** Deflate expands at most about 1,000-fold, so unpacking this much at a time overshoots the limit by 1 MB at most. */
const SLICE_BYTES = 1024

const DAMAGED = message('lessonLink.damaged')
const LIMIT = { limit: megabytes(LIMITS.linkBytes) }
const TOO_LARGE = message('lessonLink.tooLarge', LIMIT)

/** The `#...` fragment that holds a whole lesson. */
export function lessonToLink(lesson: Lesson): string {
  const bytes = strToU8(writeLesson(withoutMarking(lesson)))
  if (bytes.length > LIMITS.linkBytes) throw new LessonError(message('lessonLink.lessonTooLarge', LIMIT))
  const data = toBase64url(deflateSync(bytes, { level: 9 }))
  return `#v1.${data.length}.${checksum(data)}.${data}`
}

/** The most characters that common chat tools take in one message. Discord's limit is the tightest. */
export const LONGEST_CHAT_LINK = 2000

/** Whether pasted text holds a lesson's link, whole or not. */
export function looksLikeLink(text: string): boolean {
  return /^\s*([^\s#]*#)?v\d+\.\d+\.[0-9a-f]{8}\./.test(text)
}

/** Opens a fragment, with or without its `#` and the address before it. */
export function lessonFromLink(fragment: string): Opened {
  if (fragment.length > 4 * LIMITS.linkBytes) throw new LessonError(TOO_LARGE)
  // Mail programs wrap long lines, and browsers then escape the breaks.
  const text = fragment.slice(fragment.indexOf('#') + 1).replace(/\s|%20|%0[9ad]/gi, '')
  const parts = LINK.exec(text)
  if (!parts) throw new LessonError(whyNotALink(text))
  const length = Number(parts[1])
  // Whatever follows the data, such as a full stop, belongs to the sentence that the link was in.
  const data = parts[3].slice(0, length)
  if (data.length < length) {
    throw new LessonError(message('lessonLink.endMissing', { count: length - data.length }))
  }
  if (length > 2 * LIMITS.linkBytes) throw new LessonError(TOO_LARGE)
  if (checksum(data) !== parts[2]) throw new LessonError(DAMAGED)
  return lessonFromFile(unpack(packedIn(data)))
}

function whyNotALink(text: string): Message {
  if (Number(/^v(\d+)\./.exec(text)?.[1]) > 1) {
    return message('lessonLink.newer')
  }
  if (/^v(1(\.\d*(\.[0-9a-f]*)?)?)?$/.test(text)) return message('lessonLink.cutShort')
  return text.startsWith('v1.') ? DAMAGED : message('lessonLink.notALink')
}

function unpack(packed: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = []
  let size = 0
  const inflate = new Inflate((chunk) => {
    chunks.push(chunk)
    size += chunk.length
  })
  for (let at = 0; at < packed.length; at += SLICE_BYTES) {
    try {
      inflate.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length)
    } catch (error) {
      throw new LessonError(DAMAGED, { cause: error })
    }
    if (size > LIMITS.linkBytes) throw new LessonError(TOO_LARGE)
  }
  const bytes = new Uint8Array(size)
  let filled = 0
  for (const chunk of chunks) {
    bytes.set(chunk, filled)
    filled += chunk.length
  }
  return bytes
}

/** Deflate has no check of its own, so one wrong character could silently change a number. */
function checksum(text: string): string {
  return hashOf(text).toString(16).padStart(8, '0')
}

function packedIn(data: string): Uint8Array {
  try {
    return fromBase64url(data)
  } catch (cause) {
    throw new LessonError(DAMAGED, { cause })
  }
}
