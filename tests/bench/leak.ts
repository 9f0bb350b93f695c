import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { RunSession } from '../../src-renderer/state/playback/run-session.ts'
import { gas, sceneOf } from '../shared/physics/scenes.ts'
import { inBrowser, linkTo, press } from './browser.ts'
import { report } from './race.ts'

const VIEW = { pace: 1, grid: true, overlays: ['trails', 'velocity'] }

/** The worker's side plays every frame of an hour. The page's side cannot be hurried, so it gets a minute and a half. */
export async function leak() {
  setFlagsFromString('--expose-gc')
  const collect = runInNewContext('gc')
  const session = new RunSession()
  session.start(sceneOf(gas(30)), VIEW, false)
  const [worker, checkpoints] = [{}, {}]
  for (let frame = 1; frame <= 60 * 3600; frame++) {
    const move = { kind: 'advance', time: frame / 60 }
    for (let isNew = true; !session.move(move, isNew).arrived;) isNew = false
    if (frame % (60 * 900) !== 0) continue
    collect()
    const { heapUsed, arrayBuffers } = process.memoryUsage()
    const when = `${frame / 3600} min`
    checkpoints[when] = session.viewing.run.checkpointBytes / 1e6
    worker[when] = (heapUsed + arrayBuffers) / 1e6 - checkpoints[when]
  }

  const page = {}
  await inBrowser((visit) =>
    visit(linkTo(gas(30), { view: VIEW }), async (tab) => {
      const tools = await tab.context().newCDPSession(tab)
      await press(tab, 'Play')
      for (const seconds of [30, 60, 90]) {
        await tab.waitForTimeout(30_000)
        await tab.evaluate('pictures.length = 0')
        await tools.send('HeapProfiler.collectGarbage')
        page[`${seconds} s`] = (await tools.send('Runtime.getHeapUsage')).usedSize / 1e6
      }
    }),
  )
  report(
    'Live memory in MB, playing 30 orbs with trails',
    { checkpoints, 'rest of the worker': worker, page },
    '(aim: no growth but the checkpoints’, which stop at 25)',
  )
}
