import { expect, test } from 'vitest'
import { checkStep, firstLook } from '../../../src-renderer/state/teaching/step-check.ts'
import { parseLesson } from '../../../src-shared/lesson/files/read.ts'
import { inEnglish } from '../../../src-shared/words/say.ts'

const orbs = [{ name: 'Ball', x: 0, y: 0, vx: 3, vy: 4, radius: 0.1 }]
const scene = { field: { y: -10 }, walls: { bottom: -0.1 }, orbs }
const withStep = (step) => parseLesson({ format: 'orblab', version: 2, scene, steps: [step] }).lesson

test('a first look says that it is not the whole check, which finds a stop that never comes', () => {
  const lesson = withStep({ title: 'Throw it', play: { event: 'rest', orb: 0 } })
  expect(firstLook(lesson, 0)).toEqual({ problems: [], isWhole: false })
  expect(checkStep(lesson, 0).map(inEnglish)).toEqual([
    'Ball does not move and then come to rest within 120 s.',
  ])
})

test('a step that needs no run is checked whole at the first look', () => {
  const { problems, isWhole } = firstLook(withStep({ title: 'Again', reveals: true }), 0)
  expect([problems.map(({ code }) => code), isWhole]).toEqual([['stepCheck.noPrediction'], true])
})
