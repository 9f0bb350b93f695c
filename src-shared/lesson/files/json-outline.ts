/** Finds its way round JSON text without building any values, so that limits can be checked before parsing. */

import { LessonError, type Path, type Remark, onLine, placed } from '../lesson-error.ts'
import { LIMITS, TOO_DEEP, TOO_MANY_ORBS } from '../limits.ts'
import { message } from '../../words/message.ts'

interface Visitor {
  /** An object or list opens at `offset`. `path` leads to it. */
  open?(path: Path, offset: number): void
  /** A key, or an item of a list, starts at `offset`. */
  entry(path: Path, offset: number): void
}

/** Stands in the path of an object until its first key is seen. */
const NO_KEY = ''

/** Takes time in step with the text's length, and survives any text. The path given out is reused. */
function walk(text: string, visitor: Visitor): void {
  const path: (string | number)[] = []
  let entryIsDue = false
  for (let at = 0; at < text.length; at++) {
    if (text.charCodeAt(at) <= 32) continue
    const character = text[at]
    if (character === '/') {
      at = endOfComment(text, at)
    } else if (character === '}' || character === ']') {
      path.pop()
      entryIsDue = false
    } else if (character === ',') {
      entryIsDue = path.length > 0
    } else {
      const end = character === '"' ? endOfString(text, at) : at
      if (entryIsDue) {
        const last = path[path.length - 1]
        path[path.length - 1] = typeof last === 'number' ? last + 1 : keyFrom(text.slice(at + 1, end))
        visitor.entry(path, at)
      }
      entryIsDue = character === '{' || character === '['
      if (entryIsDue) {
        visitor.open?.(path, at)
        path.push(character === '[' ? -1 : NO_KEY)
      }
      at = end
    }
  }
}

function keyFrom(written: string): string {
  if (!written.includes('\\u')) return written
  return written.replace(/\\u([0-9a-f]{4})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
}

function endOfString(text: string, start: number): number {
  let at = start + 1
  while (at < text.length && text[at] !== '"' && text[at] !== '\n') at += text[at] === '\\' ? 2 : 1
  return at
}

function endOfComment(text: string, start: number): number {
  if (text[start + 1] === '*') {
    const end = text.indexOf('*/', start + 2)
    return end < 0 ? text.length : end + 1
  }
  let at = start
  if (text[start + 1] === '/') while (at < text.length && text[at] !== '\n' && text[at] !== '\r') at++
  return at
}

/** Refuses text that is past a limit, and reports up to `most` keys that are given twice. */
export function checkOutline(text: string, most: number): Remark[] {
  const keysAtDepth = Array.from({ length: LIMITS.jsonDepth }, () => new Set<string>())
  const repeats: Remark[] = []
  walk(text, {
    open({ length: depth }, offset) {
      if (depth >= LIMITS.jsonDepth) throw new LessonError(onLine(lineAt(text, offset), TOO_DEEP))
      if (keysAtDepth[depth].size > 0) keysAtDepth[depth].clear()
    },
    entry(path, offset) {
      const last = path[path.length - 1]
      if (typeof last === 'string') {
        const keys = keysAtDepth[path.length - 1]
        if (!keys.has(last)) keys.add(last)
        else if (repeats.length < most) {
          repeats.push({ path: [...path], message: message('reader.repeatedKey') })
        }
      } else if (last >= LIMITS.orbs && path.length === 3 && path[0] === 'scene' && path[1] === 'orbs') {
        throw new LessonError(
          placed({ path: ['scene', 'orbs'], message: TOO_MANY_ORBS }, lineAt(text, offset)),
        )
      }
    },
  })
  return repeats
}

/** The line of each path, or of the nearest thing around it when it is missing from the text. */
export function linesOf(text: string, paths: readonly Path[]): (number | undefined)[] {
  const offsets: (number | undefined)[] = paths.map(() => undefined)
  walk(text, {
    entry(path, offset) {
      for (const [index, wanted] of paths.entries()) {
        if (path.every((step, depth) => step === wanted[depth])) offsets[index] = offset
      }
    },
  })
  return offsets.map((offset) => (offset === undefined ? undefined : lineAt(text, offset)))
}

export function lineAt(text: string, offset: number): number {
  let line = 1
  for (let at = 0; at < offset; at++) {
    if (text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n')) line++
  }
  return line
}
