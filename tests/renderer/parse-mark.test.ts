import { expect, test } from 'vitest'
import { parseMark } from '../../src-renderer/lessons/marking-view/parse-mark.ts'

test.each([
  ['2', 3, 2],
  ['2/3', 3, 2],
  ['3 / 3', 3, 3],
  ['1,5/2', 2, 1.5],
  ['1/2', 1, 0.5],
  ['1/1', 1, 1],
])('%s out of %d is a mark of %d', (text, worth, value) => {
  expect(parseMark(text, worth)).toEqual({ value })
})

test.each(['1/2', '8/10', '2/x'])('%s out of 3 is refused', (text) => {
  expect(parseMark(text, 3)).toEqual({ refused: 'This is out of 3. Type the mark as one number.' })
})
