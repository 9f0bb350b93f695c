import { readdirSync, readFileSync } from 'node:fs'
import { afterEach, expect, test, vi } from 'vitest'
import { targetSeries } from '../../../src-renderer/graphs/target-chart.ts'
import { forAResult } from '../../../src-renderer/state/deadline.ts'
import { lessonFromFile } from '../../../src-shared/lesson/files/read.ts'
import { measuredAnswer } from '../../../src-shared/run/answers.ts'
import { challengeProblems } from '../../../src-shared/run/challenge-check.ts'

afterEach(() => vi.restoreAllMocks())

test.each(readdirSync('assets/lessons'))('the slowest computer finds every result of %s', (file) => {
  let now = 0
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 60_000))
  const { lesson } = lessonFromFile(readFileSync(`assets/lessons/${file}`, 'utf8'))
  const cutShort = lesson.steps!.filter(({ question, quotes = [], challenge }, index) => {
    const works = [
      ...[question ?? {}, ...quotes].map((asked) => (inTime) => measuredAnswer(lesson, index, asked, inTime)),
      (inTime) => challengeProblems(lesson, index, inTime),
    ]
    const target = targetSeries(lesson, index)
    if (target && target.times.at(-1)! < 0.999 * challenge!.within!) return true
    return works.some((work) => {
      const inTime = forAResult(3000)
      work(inTime)
      return !inTime()
    })
  })
  expect(cutShort.map(({ title }) => title)).toEqual([])
})

test('work that never ends is given up', () => {
  const inTime = forAResult(0)
  expect(Array.from({ length: 10_000 }, inTime).at(-1)).toBe(false)
})
