/** The library's `native` methods for strings and characters. */

import { Fault } from './faults.ts'
import type { Natives } from './math-natives.ts'
import { MOST_MEGABYTES } from './memory.ts'
import { formatDecimal } from './number-text.ts'
import { say } from '../../words/say.ts'

const POSIX = new Map(
  Object.entries({
    Alpha: 'a-zA-Z',
    Digit: '0-9',
    Alnum: 'a-zA-Z0-9',
    Upper: 'A-Z',
    Lower: 'a-z',
    Space: '\\s',
    Punct: '!-\\/:-@\\[-`{-~',
  }),
)
const SPECIFIER = /%(?:(\d+)\$)?([-#+ 0,(<]*)(\d*)(?:\.(\d+))?([^]?)/

/** Java's patterns are mostly JavaScript's. One that would mean something else here is refused. */
function pattern(source: string, flags: string, wrap = (text: string): string => text): RegExp {
  const plain = source
    .replace(/^\(\?i\)/, '')
    .replace(/\[(?:\\.|[^\]\\])*]|\\p\{\w+}/g, (part) => {
      const expanded = part.replace(/\\p\{(\w+)}/g, (whole, name: string) => POSIX.get(name) ?? whole)
      return part[0] === '[' || expanded === part ? expanded : `[${expanded}]`
    })
    .replace(
      /\\[^]/g,
      (escape) =>
        ({ '\\A': '^', '\\Z': '(?=\\n?$)', '\\z': '$', '\\R': '(?:\\r\\n|[\\r\\n])' })[escape] ?? escape,
    )
  if (/\\[QEGhHV]|&&/.test(plain.replaceAll('\\\\', '')))
    throw new Fault('UnsupportedOperationException', say('java.library.pattern', { value: source }))
  try {
    return new RegExp(
      wrap(plain),
      flags + (source.startsWith('(?i)') ? 'i' : '') + (plain.includes('\\p{') ? 'u' : ''),
    )
  } catch {
    throw new Fault('IllegalArgumentException', say('java.library.badPattern', { value: source }))
  }
}

function split(text: string, source: string, limit = 0): string[] {
  const pieces: string[] = []
  let start = 0
  for (const { index, 0: found } of text.matchAll(pattern(source, 'g'))) {
    if (pieces.length === limit - 1) break
    if (index === 0 && found === '') continue
    pieces.push(text.slice(start, index))
    start = index + found.length
  }
  if (pieces.length === 0) return [text]
  pieces.push(text.slice(start))
  while (limit === 0 && pieces.at(-1) === '') pieces.pop()
  return pieces
}

function replacer(flags: string): (text: string, source: string, replacement: string) => string {
  const spelt = (part: string): string => (part === '$0' ? '$&' : part === '\\$' ? '$$' : part[1])
  return (text, source, replacement) =>
    text.replace(pattern(source, flags), replacement.replace(/\\[^]|\$0/g, spelt))
}

function compare(a: string, b: string): number {
  for (let i = 0; i < a.length && i < b.length; i++)
    if (a[i] !== b[i]) return a.charCodeAt(i) - b.charCodeAt(i)
  return a.length - b.length
}

function hash(text: string): number {
  let sum = 0
  for (let i = 0; i < text.length; i++) sum = (Math.imul(sum, 31) + text.charCodeAt(i)) | 0
  return sum
}

function outOfRange(message: string): never {
  throw new Fault('StringIndexOutOfBoundsException', message)
}

function repeat(text: string, count: number): string {
  if (count < 0) throw new Fault('IllegalArgumentException', `count is negative: ${count}`)
  if (text.length * count > MOST_MEGABYTES * 2 ** 19)
    throw new Fault('OutOfMemoryError', 'the string would be too long')
  return text.repeat(count)
}

const asText = (part: string | number): string =>
  typeof part === 'string' ? part : String.fromCodePoint(Math.max(0, part))
const letterTest = (kind: RegExp) => (code: number) => kind.test(asText(code))
const sameLength = (code: number, changed: string): number =>
  changed.length === 1 ? changed.charCodeAt(0) : code

export const TEXT_NATIVES: Natives = {
  'String.length': (text: string) => text.length,
  'String.charAt': (text: string, i: number) =>
    i >>> 0 < text.length ? text.charCodeAt(i) : outOfRange(`String index out of range: ${i}`),
  'String.substring': (text: string, from: number, to: number = text.length) =>
    from >= 0 && from <= to && to <= text.length
      ? text.slice(from, to)
      : outOfRange(`begin ${from}, end ${to}, length ${text.length}`),
  'String.indexOf': (text: string, part: string | number, from?: number) => text.indexOf(asText(part), from),
  'String.lastIndexOf': (text: string, part: string | number, from = Infinity) =>
    from < 0 ? -1 : text.lastIndexOf(asText(part), from),
  'String.startsWith': (text: string, part: string, from = 0) => from >= 0 && text.startsWith(part, from),
  'String.endsWith': (text: string, part: string) => text.endsWith(part),
  'String.toUpperCase': (text: string) => text.toUpperCase(),
  'String.toLowerCase': (text: string) => text.toLowerCase(),
  'String.trim': (text: string) => text.replace(/^[^!-\uffff]+|[^!-\uffff]+$/g, ''),
  'String.stripLeading': (text: string) => text.trimStart(),
  'String.stripTrailing': (text: string) => text.trimEnd(),
  'String.swap': (text: string, old: string, next: string) => text.replaceAll(old, () => next),
  'String.replaceAll': replacer('g'),
  'String.replaceFirst': replacer(''),
  'String.matches': (text: string, source: string) =>
    pattern(source, '', (inner) => `^(?:${inner})$`).test(text),
  'String.split': split,
  'String.repeat': repeat,
  'String.compareTo': compare,
  'String.hashCode': hash,
  'Character.isLetter': letterTest(/\p{L}/u),
  'Character.isDigit': letterTest(/\p{Nd}/u),
  'Character.isUpperCase': letterTest(/\p{Uppercase}/u),
  'Character.isLowerCase': letterTest(/\p{Lowercase}/u),
  'Character.isWhitespace': letterTest(/[^\S\u00a0\ufeff]/),
  'Character.toUpperCase': (code: number) => sameLength(code, asText(code).toUpperCase()),
  'Character.toLowerCase': (code: number) => sameLength(code, asText(code).toLowerCase()),
  // Text, then for each specifier its index, flags, width, precision and conversion, and the text after it.
  'Format.parts': (format: string) => format.split(SPECIFIER).map((part: string | undefined) => part ?? ''),
  'Format.decimal': formatDecimal,
  'Format.evenlyRounded': (size: number, places: number) => {
    const isTie = (size * 2 ** (places + 1)) % 2 === 1
    const cut = size.toFixed(places + 1).slice(0, places > 0 ? -1 : -2)
    return size >= 1e21
      ? formatDecimal(size, 'f', places)
      : isTie && /[02468]$/.test(cut)
        ? cut
        : size.toFixed(places)
  },
  'Matcher.search': (text: string, source: string, from: number, isWhole: boolean) => {
    const compiled = pattern(source, 'dg', (inner) => (isWhole ? `^(?:${inner})$` : inner))
    const places = Object.assign(compiled, { lastIndex: from }).exec(text)?.indices
    return places ? Int32Array.from(places.flatMap((pair: number[] | undefined) => pair ?? [-1, -1])) : null
  },
  'Text.find': (text: string, source: string, from: number) => {
    const found = Object.assign(pattern(source, 'g'), { lastIndex: from }).exec(text)
    return Int32Array.from(found ? [found.index, found.index + found[0].length] : [text.length, text.length])
  },
}
