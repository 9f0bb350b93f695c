import { LessonError } from '../lesson-error.ts'

// Browsers, workers and Node all have it, but its type comes only with the DOM's or Node's.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array, options?: { stream: boolean }): string }

export interface Decoded {
  readonly text: string
  readonly warnings: readonly string[]
}

/** Files that get opened by mistake, by how they begin. */
const OTHER_KINDS: readonly (readonly [start: string, advice: string])[] = [
  ['PK\x03\x04', 'a zip archive or an office document. Unzip it, or save it as plain text'],
  ['{\\rtf', 'rich text. In your editor, choose Make Plain Text or save it as plain text'],
  ['%PDF', 'a PDF'],
  ['GIF8', 'a GIF. Open the .orblab file that it was made from'],
  ['\x89PNG', 'a picture'],
  ['\xff\xd8\xff', 'a picture'],
]

/** A file's text, whichever way an editor saved it. */
export function decodeText(bytes: Uint8Array): Decoded {
  const start = String.fromCharCode(...bytes.subarray(0, 8))
  const other = OTHER_KINDS.find(([signature]) => start.startsWith(signature))
  if (other) throw new LessonError(`This is not an Orb Lab lesson: it is ${other[1]}.`)
  const encoding = encodingOf(bytes)
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes), warnings: [] }
  } catch (error) {
    if (encoding === 'utf-8') return decodeLegacy(bytes)
    throw new LessonError('This file is not text that Orb Lab can read. Save it as UTF-8.', { cause: error })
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
  const warning =
    'The file is not UTF-8, so it was read as Windows (Western) text. Check any accented letters.'
  return { text, warnings: [warning] }
}
