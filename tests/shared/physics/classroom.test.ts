import { describe, expect, it } from 'vitest'
import { Run } from '../../../src-shared/run/run.ts'
import { expectOrbs } from './expect-orbs.ts'
import { ball, EARTH, orbsIn, play, sceneOf } from './scenes.ts'

const steps = (count, classroom, scene) =>
  play({ method: 'classroom', classroom: { dt: 0.125, ...classroom }, ...scene }, count * 0.125).orbs

describe('an overlap', () => {
  const headOn = { restitution: 0.5, orbs: [ball(0, 0, 2), ball(1.05, 0, -2)] }

  it('is shared by mass', () => {
    const orbs = [ball(0, 0, 2, 0, { mass: 3 }), ball(1.05, 0)]
    expectOrbs(steps(1, {}, { orbs }), [
      { x: 0.2, vx: 1 },
      { x: 1.2, vx: 3 },
    ])
  })

  it('is shared by speed', () => {
    const orbs = [ball(0, 0, 2), ball(1.05, 0, 0, 0, { mass: 3 })]
    expectOrbs(steps(1, { overlap: 'by-speed' }, { orbs }), [
      { x: 0.15, vx: -1 },
      { x: 1.15, vx: 1 },
    ])
  })

  it('makes a pair stick when it is ignored', () => {
    expectOrbs(steps(2, { overlap: 'ignore' }, headOn), [
      { x: 0.125, vx: 0.5 },
      { x: 0.925, vx: -0.5 },
    ])
  })

  it('does not, if a parting pair is skipped', () => {
    expectOrbs(steps(2, { overlap: 'ignore', checkApproach: true }, headOn), [{ vx: -1 }, { vx: 1 }])
  })

  it.each(['by-mass', 'by-speed'])(
    'of two still orbs with one centre puts the earlier on the left, %s',
    (overlap) => {
      expectOrbs(steps(1, { overlap }, { G: 1, orbs: [ball(0, 0), ball(0, 0)] }), [
        { x: -0.5, y: 0 },
        { x: 0.5, y: 0 },
      ])
    },
  )
})

it('puts an orb back against a wall', () => {
  expectOrbs(steps(1, {}, { restitution: 0.5, walls: { right: 1 }, orbs: [ball(0, 0, 8)] }), [
    { x: 0.5, vx: -4 },
  ])
})

it('lets a fast orb tunnel', () => {
  expectOrbs(steps(1, {}, { orbs: [ball(0, 0, 40), ball(2, 0)] }), [{ x: 5, vx: 40 }, { vx: 0 }])
})

it.each([
  ['velocity-first', 36],
  ['position-first', 28],
])('falls by g dt² times a triangular number, %s', (order, triangle) => {
  expectOrbs(steps(8, { order }, { field: EARTH, orbs: [ball(0, 0)] }), [
    { y: (-9.8 * triangle) / 64, vy: -9.8 },
  ])
})

it('spirals out by forward Euler', () => {
  const orbs = [
    ball(0, 0, 0, 0, { radius: 0.01, pinned: true }),
    ball(1, 0, 0, 1, { radius: 0.01, mass: 1e-15 }),
  ]
  expectOrbs(steps(50, { dt: 1 / 64, order: 'position-first' }, { G: 1, orbs }), [
    {},
    { x: 0.8502168709774203, y: -0.8284429673328243, vx: 0.6338847938678156, vy: 0.6521901937306198 },
  ])
})

it('steps by 1 / FPS, in whole steps', () => {
  const { run, orbs } = play({ method: 'classroom', fps: 4, orbs: [ball(0, 0, 1)] }, 0.6)
  expect([run.time, orbs[0].x]).toEqual([0.75, 0.75])
})

it('repeats the steps of a measured clock, with 1/30 s for one that is not positive', () => {
  const scene = sceneOf({
    method: 'classroom',
    classroom: { clock: 'measured' },
    field: { y: -1 },
    orbs: [ball(0, 0)],
  })
  const run = new Run(scene)
  for (const step of [0.5, 0, 0.25]) run.stepMeasured(step)
  expect(run.history.measuredSteps).toEqual([0.5, 1 / 30, 0.25])
  expectOrbs(orbsIn(run.frame()), [{ y: -(0.5 * 0.5 + (0.5 + 1 / 30) / 30 + (0.75 + 1 / 30) * 0.25) }])
  const again = new Run(scene, run.history)
  again.seek(run.time)
  expect(again.frame()).toEqual(run.frame())
})
