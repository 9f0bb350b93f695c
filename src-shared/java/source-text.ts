import { textOfBytes } from '../text-of-bytes.ts'

/** A source or data file's text, with one kind of line ending. */
export function sourceText(bytes: Uint8Array): string {
  return textOfBytes(bytes).text.replace(/\r\n?/g, '\n')
}
