import fc from 'fast-check'
import { expect, test } from 'vitest'
import { RunSession, type Move } from '../../../src-renderer/state/playback/run-session.ts'
import { viewingOf } from '../../../src-shared/export/clip.ts'
import { lawsOf } from '../../../src-shared/physics/scene.ts'
import { timeBefore } from '../../../src-shared/run/impact-search.ts'
import { playedScene } from '../../../src-shared/run/viewing.ts'
import { BOX, lessonOf } from '../../shared/run/lesson-of.ts'

/** Its clock leaps, so that every slice is cut short as soon as it can be. */
function sessionOf(scene: object, view: object = {}) {
  const lesson = lessonOf(scene, view)
  let now = 0
  const session = new RunSession(() => (now += 7))
  session.start(playedScene(lesson), lesson.view, false)
  const go = (move: Move) => {
    let report = session.move(move, true)
    while (!report.arrived) report = session.move(move, false)
    return report
  }
  return { lesson, session, go }
}

const DROP = {
  restitution: 0.5,
  field: { y: -10 },
  walls: { bottom: 0 },
  orbs: [{ x: 0, y: 5.5, radius: 0.5 }],
}

test('jumps visit each bounce of a dropped ball, forwards and back', () => {
  const { go } = sessionOf(DROP)
  const next = () => go({ kind: 'nextImpact', time: 100 })
  const reports = [next(), next(), next()]
  // It lands after 1 s at 10 m/s, and each flight is half as long as the one before.
  for (const [index, time] of [1, 2, 2.5].entries()) {
    expect(reports[index].frame.time).toBeCloseTo(time, 12)
    expect(reports[index].frame.vy[0]).toBeCloseTo(5 / 2 ** index, 9)
    expect(reports[2].marks[index]).toBeCloseTo(time, 12)
  }
  const back = go({ kind: 'lastImpact', time: timeBefore(reports[2].impacts!) })
  expect([back.frame, back.impacts]).toEqual([reports[1].frame, reports[1].impacts])
})

test('with no impact to jump to, the run stays where it was', () => {
  const { go } = sessionOf({ orbs: [{ x: 0, y: 0, vx: 1, radius: 1 }] })
  go({ kind: 'seek', time: 3 })
  expect(go({ kind: 'nextImpact', time: 100 })).toMatchObject({ impacts: [], frame: { time: 3 } })
  expect(go({ kind: 'lastImpact', time: 3 })).toMatchObject({ impacts: [], frame: { time: 3 } })
})

test('playing stops at an impact in the middle of a frame, with all the impacts of its instant', () => {
  const orbs = [{ x: -2, y: 0, vx: 1, radius: 0.5 }, ...[0, 1, 2].map((x) => ({ x, y: 0, radius: 0.5 }))]
  const { go } = sessionOf({ orbs }, { overlays: ['trails'] })
  const { frame, impacts } = go({ kind: 'advance', time: 5, toImpact: true })
  expect(frame.time).toBeCloseTo(1, 12)
  expect([impacts!.length, ...frame.vx]).toEqual([3, 0, 0, 0, 1])
  expect(go({ kind: 'advance', time: 5, toImpact: true })).toMatchObject({ frame: { time: 5 } })
})

const VIEWS = [
  { overlays: ['trails', 'impulse'], trail: 1 },
  { overlays: ['strobe'] },
  { overlays: ['trails'], trail: 0.5, drawer: 'compare' },
]
const SCENES = [
  BOX,
  { ...BOX, G: 0.5 },
  { ...BOX, method: 'classroom', fps: 7 },
  { ...BOX, method: 'classroom', classroom: { clock: 'measured' } },
]

test('after any scrubbing, playing and changing of laws, an export gets the stage’s very frame and traces', () => {
  const action = fc.record({
    kind: fc.constantFrom('seek', 'play', 'playToImpact', 'next', 'last', 'change'),
    amount: fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100),
  })
  const property = fc.property(
    fc.constantFrom(...SCENES),
    fc.constantFrom(...VIEWS),
    fc.array(action, { minLength: 3, maxLength: 10 }),
    (scene, view, actions) => {
      const { lesson, session, go } = sessionOf(scene, view)
      let { frame } = go({ kind: 'seek', time: 0 })
      for (const { kind, amount } of actions) {
        const toImpact = kind === 'playToImpact'
        if (kind === 'change') session.changeLaws({ ...lawsOf(playedScene(lesson)), restitution: amount })
        else if (kind === 'seek') ({ frame } = go({ kind, time: 5 * amount }))
        else if (kind === 'next') ({ frame } = go({ kind: 'nextImpact', time: frame.time + 3 }))
        else if (kind === 'last') ({ frame } = go({ kind: 'lastImpact', time: frame.time }))
        else if (frame.laws.classroom.clock === 'measured')
          ({ frame } = go({ kind: 'stepMeasured', seconds: amount / 5, toImpact }))
        else ({ frame } = go({ kind: 'advance', time: frame.time + amount, toImpact }))
      }
      const shown = go({ kind: 'seek', time: frame.time }).frame
      const exported = viewingOf({ lesson, history: session.recording().history })
      exported.seek(shown.time)
      expect(exported.frame()).toEqual(shown)
    },
  )
  fc.assert(property, { seed: 5, numRuns: 120 })
}, 60_000)

test('the ghost is the last run that moved, at the same time', () => {
  const { lesson, session, go } = sessionOf(DROP, { overlays: ['ghost'] })
  go({ kind: 'seek', time: 0.1 })
  for (const y of [-1, -2]) session.start({ ...lesson.scene, field: { x: 0, y } }, lesson.view, true)
  const { frame } = go({ kind: 'seek', time: 0.5 })
  expect([frame.y[0], frame.ghost!.y[0]]).toEqual([5.25, 4.25])
  session.start(lesson.scene, lesson.view, false)
  expect(go({ kind: 'seek', time: 0.5 }).frame.ghost).toBeUndefined()
})
