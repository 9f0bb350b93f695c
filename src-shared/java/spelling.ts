import { distance } from 'fastest-levenshtein'
import { message, type Message } from '../words/message.ts'

/** A sentence that offers the nearest known name, or nothing when none is near. */
export function didYouMean(name: string, known: Iterable<string>): Message | undefined {
  let best: string | undefined
  let least = Math.min(3, Math.ceil(name.length / 3))
  for (const other of known) {
    const apart = distance(name.toLowerCase(), other.toLowerCase())
    if (apart < least && other !== name) [best, least] = [other, apart]
  }
  return best === undefined ? undefined : message('java.advice.didYouMean', { name: best })
}
