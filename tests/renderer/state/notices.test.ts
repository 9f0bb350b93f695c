import { expect, test } from 'vitest'
import { notify, reportRefusal, useNotices } from '../../../src-renderer/state/notices.ts'

const shown = () => useNotices.getState().notices.map(({ message }) => message)

test('an edit that succeeds takes away the last refusal, and no other warning', () => {
  reportRefusal('No room.')
  expect(shown()).toEqual(['No room.'])
  reportRefusal(undefined)
  expect(shown()).toEqual([])

  reportRefusal('No room.')
  notify('warning', 'The file is from a later version.')
  reportRefusal(undefined)
  expect(shown()).toEqual(['The file is from a later version.'])
})
