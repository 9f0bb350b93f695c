import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseLesson, readLesson } from '../../../src-shared/lesson/files/read.ts'
import { writeLesson } from '../../../src-shared/lesson/files/write.ts'
import { anyLessonData } from './any-lesson.ts'

test('writes one orb a line, in the usual order, with defaults left out', () => {
  const { lesson } = parseLesson({
    scene: {
      orbs: [
        { radius: 0.5, vy: 0, vx: 2, y: 0, x: 2, pinned: false, name: 'The "truck"' },
        { x: 6, y: 0, radius: 0.3 },
      ],
      fps: 60,
      field: { x: 0, y: -9.8 },
      walls: { left: 0 },
      classroom: { clock: 'fixed' },
    },
    version: 1,
    format: 'orblab',
  })
  expect(writeLesson(lesson)).toBe(`{
  "format": "orblab",
  "version": 1,
  "scene": {
    "field": { "y": -9.8 },
    "walls": { "left": 0 },
    "orbs": [
      { "x": 2, "y": 0, "vx": 2, "radius": 0.5, "name": "The \\"truck\\"" },
      { "x": 6, "y": 0, "radius": 0.3 }
    ]
  }
}
`)
})

test('any lesson reopens equal, as strict JSON and by the lenient path', () => {
  const reopens = fc.property(anyLessonData, (data) => {
    const { lesson } = parseLesson(data)
    const text = writeLesson(lesson)
    expect(parseLesson(JSON.parse(text))).toEqual({ lesson, warnings: [] })
    expect(readLesson(Buffer.from(`// a comment\n${text}`))).toEqual({ lesson, warnings: [] })
  })
  fc.assert(reopens, { seed: 1, numRuns: 500 })
})

test('the frozen version 1 file, which sets every key, opens whole and is written back unchanged', () => {
  const text = readFileSync('tests/fixtures/version-1.orblab', 'utf8')
  const { lesson, warnings } = readLesson(text)
  expect(warnings).toEqual([])
  expect(lesson).toMatchObject(JSON.parse(text))
  expect(writeLesson(lesson)).toBe(text)
})
