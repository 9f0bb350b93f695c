import { expect, test } from 'vitest'
import { FrameClock } from '../../../src-renderer/state/playback/frame-clock.ts'

test.each([1, 7, 30, 60, 120])('a 60 Hz screen gives %i frames a second, and loses no time', (fps) => {
  const clock = new FrameClock(0)
  const due = Array.from({ length: 600 }, (_, tick) => clock.tick((tick + 1) / 60, fps)).filter(
    (frame) => frame !== undefined,
  )
  expect(due.reduce((sum, { frames }) => sum + frames, 0)).toBe(10 * fps)
  expect(10 - due.reduce((sum, { elapsed }) => sum + elapsed, 0)).toBeLessThan(0.26 / fps)
})

test('a run does not leap over a sleep', () => {
  expect(new FrameClock(0).tick(3600, 60)?.elapsed).toBe(0.25)
})
