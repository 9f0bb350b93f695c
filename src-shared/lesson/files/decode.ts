import { LessonError } from '../lesson-error.ts'
import { message, type Message, type MessageCode } from '../../words/message.ts'

// Browsers, workers and Node all have it, but its type comes only with the DOM's or Node's.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array, options?: { stream: boolean }): string }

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
  const encoding = encodingOf(bytes)
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes), warnings: [] }
  } catch (error) {
    if (encoding === 'utf-8') return decodeLegacy(bytes)
    throw new LessonError(message('reader.notText'), { cause: error })
  }
}

/** A lesson starts with an ASCII character, so UTF-16 shows itself by a zero byte even with no byte order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le'
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be'
  return 'utf-8'
}

/** What Notepad calls ANSI. */
function decodeLegacy(bytes: Uint8Array): Decoded {
  // Without `stream`, some versions of Node decode Latin-1 instead, and lose curly quotes and dashes.
  const text = new TextDecoder('windows-1252').decode(bytes, { stream: true })
  return { text, warnings: [message('reader.notUtf8')] }
}
