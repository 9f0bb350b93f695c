import fc from 'fast-check'
import { expect, test } from 'vitest'
import { LessonError, parseLesson, readLesson } from '../../../src-shared/lesson/files/read.ts'
import { fileInPage, lessonAsPage, pageCarrying } from '../../../src-shared/lesson/files/web-page.ts'

const HTML = '<!doctype html><head><script>"</body>"</script></head><body></body>'
const { lesson } = parseLesson({
  format: 'orblab',
  version: 1,
  title: '</script><b>Zoë',
  scene: { orbs: [] },
})

test('any name and bytes come back from a page, and never add an element to it', () => {
  const property = fc.property(
    fc.string().map((name) => `<!--${name}</script>`),
    fc.uint8Array({ maxLength: 30_000, size: 'max' }),
    (name, bytes) => {
      const page = pageCarrying(HTML, { name, bytes })
      const found = fileInPage(page)
      expect([found.name, Buffer.compare(found.bytes, bytes), page.split('<').length]).toEqual([
        name,
        0,
        HTML.split('<').length + 2,
      ])
    },
  )
  fc.assert(property, { seed: 7, numRuns: 30 })
})

test('a saved page opens as its lesson', () => {
  expect(readLesson(lessonAsPage(HTML, lesson))).toEqual({ lesson, warnings: [], importedFrom: 'web page' })
})

test('a page cut anywhere gives the whole lesson or a named error', () => {
  const page = lessonAsPage(HTML, lesson)
  for (let length = 0; length < page.length; length++) {
    const open = () => readLesson(page.slice(0, length)).lesson
    if (length > page.lastIndexOf('}')) expect(open()).toEqual(lesson)
    else expect(open).toThrow(LessonError)
  }
})
