import { expose } from 'comlink'
import { readFileSync } from 'node:fs'
import { beforeAll, expect, test, vi } from 'vitest'
import { trialChart } from '../../../src-renderer/graphs/trial-chart.ts'
import { openLesson } from '../../../src-renderer/state/document/document.ts'
import { connectPlayback } from '../../../src-renderer/state/playback/follow-lesson.ts'
import { recording, restart, seek } from '../../../src-renderer/state/playback/playback.ts'
import { usePlayback } from '../../../src-renderer/state/playback/playback-state.ts'
import { RunSession } from '../../../src-renderer/state/playback/run-session.ts'
import { openStep } from '../../../src-renderer/state/teaching/player.ts'
import { readLesson } from '../../../src-shared/lesson/files/read.ts'
import { columnKey } from '../../../src-shared/lesson/work.ts'

vi.mock('../../../src-renderer/state/playback/run-worker.ts?script', () => ({
  default: function () {
    const { port1, port2 } = new MessageChannel()
    expose(new RunSession(), port2)
    return Object.assign(port1, { terminate: () => port1.close() })
  },
}))

beforeAll(connectPlayback)

const bundled = (name: string) => readLesson(readFileSync(`assets/lessons/${name}.orblab`)).lesson

async function runAWhile() {
  seek(0.5)
  await vi.waitFor(() => expect(usePlayback.getState().time).toBe(0.5))
}

test('a step with a scene of its own has no ghost until it has been run', async () => {
  openLesson(bundled('20-hit-the-target'))
  openStep(1, false)
  await runAWhile()
  openStep(2, false)
  expect((await recording()).lastRun).toBeUndefined()
  await runAWhile()
  restart()
  expect((await recording()).lastRun).toBeDefined()
})

test('a plot counts the trials that have no value for one of its axes', () => {
  const lesson = bundled('22-force-mass-acceleration')
  const [push, mass, acceleration] = lesson.trials.map(columnKey)
  const trials = [push, mass, mass].map((known) => ({ values: { [known]: 4, [acceleration]: 2 } }))
  expect(trialChart({ ...lesson, work: { trials } }, 'light').leftOff).toBe(2)
})
