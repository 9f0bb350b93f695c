import { LessonError } from '../lesson-error.ts'
import { message, type Message, type MessageCode } from '../../words/message.ts'
import { textOfBytes } from '../../text-of-bytes.ts'

export interface Decoded {
  readonly text: string
  readonly warnings: readonly Message[]
}

/** Files that get opened by mistake, by how they begin. */
const OTHER_KINDS: readonly (readonly [start: string, advice: MessageCode])[] = [
  ['PK\x03\x04', 'reader.isZip'],
  ['{\\rtf', 'reader.isRichText'],
  ['%PDF', 'reader.isPdf'],
  ['GIF8', 'reader.isGif'],
  ['\x89PNG', 'reader.isPicture'],
  ['\xff\xd8\xff', 'reader.isPicture'],
]

/** A file's text, whichever way an editor saved it. */
export function decodeText(bytes: Uint8Array): Decoded {
  const start = String.fromCharCode(...bytes.subarray(0, 8))
  const other = OTHER_KINDS.find(([signature]) => start.startsWith(signature))
  if (other) throw new LessonError(message(other[1]))
  const { text, failedAs } = textOfBytes(bytes)
  if (failedAs && failedAs !== 'utf-8') throw new LessonError(message('reader.notText'))
  return { text, warnings: failedAs ? [message('reader.notUtf8')] : [] }
}
