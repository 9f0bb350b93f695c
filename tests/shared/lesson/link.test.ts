import { readFileSync } from 'node:fs'
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { lessonFromLink, lessonToLink } from '../../../src-shared/lesson/files/link.ts'
import { LessonError, parseLesson, readLesson } from '../../../src-shared/lesson/files/read.ts'
import { anyLessonData } from './any-lesson.ts'

const FILE = readFileSync('tests/fixtures/version-1.orblab', 'utf8')
const LINK = readFileSync('tests/fixtures/version-1.link', 'utf8').trim()
const opened = readLesson(FILE)

/** Makes a link as docs/file-format.md says, with none of the app's code. */
function linkHolding(packed: Uint8Array) {
  const data = Buffer.from(packed).toString('base64url')
  let hash = 2166136261n
  for (const byte of Buffer.from(data)) hash = ((hash ^ BigInt(byte)) * 16777619n) % 2n ** 32n
  return `#v1.${data.length}.${hash.toString(16).padStart(8, '0')}.${data}`
}

test('the frozen version 1 link opens whole', () => {
  expect(lessonFromLink(LINK)).toEqual(opened)
})

test('zlib reads our links, and we read links made with zlib', () => {
  const link = lessonToLink(opened.lesson)
  const packed = Buffer.from(link.split('.')[3], 'base64url')
  expect(inflateRawSync(packed).toString()).toBe(FILE)
  expect(link).toBe(linkHolding(packed))
  expect(lessonFromLink(linkHolding(deflateRawSync(FILE)))).toEqual(opened)
})

test('any lesson survives the trip', () => {
  const trip = fc.property(anyLessonData, (data) => {
    const { lesson } = parseLesson(data)
    expect(lessonFromLink(lessonToLink(lesson)).lesson).toEqual(lesson)
  })
  fc.assert(trip, { seed: 3, numRuns: 200 })
})

test('a long lesson, unpacked in many slices, survives too', () => {
  const orbs = Array.from({ length: 5000 }, (_, index) => ({ x: Math.sin(index), y: index, radius: 0.1 }))
  const { lesson } = parseLesson({ format: 'orblab', version: 1, scene: { orbs } })
  expect(lessonFromLink(lessonToLink(lesson)).lesson).toEqual(lesson)
})

test.each([
  ['in a whole address', `file:///C:/Orb%20Lab/index.html${LINK}`],
  ['without its #', LINK.slice(1)],
  ['wrapped by a mail program', LINK.replace(/.{70}/g, '$&\r\n')],
  ['wrapped and then escaped', LINK.replace(/.{70}/g, '$&%0D%0A')],
  ['at the end of a sentence', `${LINK}).`],
])('opens %s', (_, text) => {
  expect(lessonFromLink(text)).toEqual(opened)
})

test('a link cut anywhere says that it is cut short', () => {
  for (let length = 2; length < LINK.length; length++) {
    expect(() => lessonFromLink(LINK.slice(0, length))).toThrow('cut short')
  }
})

test('no changed character goes unnoticed', () => {
  for (let at = LINK.lastIndexOf('.') + 1; at < LINK.length; at++) {
    const changed = LINK.slice(0, at) + (LINK[at] === 'A' ? 'B' : 'A') + LINK.slice(at + 1)
    expect(() => lessonFromLink(changed)).toThrow('changed on its way')
  }
})

test('other fragments are named for what they are', () => {
  expect(() => lessonFromLink('#v2.abc')).toThrow('newer Orb Lab')
  expect(() => lessonFromLink('#top')).toThrow('not an Orb Lab link')
})

test('8 MB is the limit, both ways', () => {
  const padded = (bytes: number) => Buffer.concat([Buffer.from(FILE), Buffer.alloc(bytes, ' ')], bytes)
  expect(lessonFromLink(linkHolding(deflateRawSync(padded(8 * 2 ** 20))))).toEqual(opened)
  expect(() => lessonFromLink(linkHolding(deflateRawSync(padded(8 * 2 ** 20 + 1))))).toThrow('8 MB')
  expect(() => lessonToLink({ ...opened.lesson, title: 'a'.repeat(8 * 2 ** 20) })).toThrow('8 MB')
})

test('unpacking stops at the limit, and never reaches a fault beyond it', () => {
  const packed = deflateRawSync(Buffer.alloc(32 * 2 ** 20))
  expect(() => lessonFromLink(linkHolding(packed.subarray(0, -100)))).toThrow('8 MB')
})

test('any data with a good checksum gives a named error', () => {
  const refused = fc.property(fc.uint8Array({ maxLength: 200 }), (bytes) => {
    expect(() => lessonFromLink(linkHolding(bytes))).toThrow(LessonError)
  })
  fc.assert(refused, { seed: 4, numRuns: 1000 })
})
