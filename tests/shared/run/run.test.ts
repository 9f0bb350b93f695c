import { describe, expect, it } from 'vitest'
import { Run } from '../../../src-shared/run/run.ts'
import { ball, box, cloud, disc, EARTH, gas, pile, play, sceneOf, times } from '../physics/scenes.ts'

const SCENES = {
  'a few orbs in orbit': [disc(12), 60],
  'a gas': [gas(500), 25],
  'a falling pile': [pile(120), 1],
  'a merging cloud': [{ ...cloud(600, { fraction: 0.05 }), G: 0.005, contact: 'merge' }, 2],
  'the classroom method': [{ ...gas(200), method: 'classroom', restitution: 0 }, 4],
}

describe.each(Object.entries(SCENES))('%s', (_, [written, until]) => {
  it('is the same bit for bit when sampled, listened to, interrupted and rewound', () => {
    const straight = play(written, until)
    const run = new Run(sceneOf(written))
    run.onImpact = () => {}
    for (const time of times(37, (i) => (until * i) / 37)) {
      while (!run.seek(time, () => false)) run.frame()
    }
    run.seek(until)
    expect(run.checkpointBytes).toBeGreaterThan(0)
    for (const share of [0.9, 1, 0.3, 1]) {
      run.seek(share * until)
      if (share === 1)
        expect([run.frame(), run.ledger()]).toEqual([straight.run.frame(), straight.run.ledger()])
    }
  })
})

it('repeats changes of law after a rewind, and from its history', () => {
  const run = new Run(sceneOf(gas(100)))
  for (const change of [{ restitution: 0 }, { G: 0.01 }, { G: 0, field: { x: 0, y: -1 } }]) {
    run.seek(run.time + 0.5)
    run.changeLaws({ ...run.laws, ...change })
  }
  run.seek(2)
  const end = run.frame()
  run.seek(0.25)
  expect(run.laws.restitution).toBe(1)
  for (const each of [run, new Run(run.scene, run.history)]) {
    each.seek(2)
    expect(each.frame()).toEqual(end)
  }
})

it('books what a change of law puts in', () => {
  const { run } = play({ orbs: [ball(0, 2)] }, 1)
  run.changeLaws({ ...run.laws, field: { x: 0, y: -10 } })
  run.seek(1.5)
  expect(run.ledger().energy).toMatchObject({
    kinetic: expect.closeTo(12.5, 12),
    added: 20,
    error: expect.closeTo(0, 12),
  })
})

it('can be stopped in the middle of endless work', () => {
  const run = new Run(sceneOf(gas(1000)))
  let slices = 0
  expect(run.seek(1e9, () => ++slices < 3)).toBe(false)
  expect(run.time).toBeLessThan(1)
})

describe('an impossible scene', () => {
  it.each([
    [{ walls: box(0.9), orbs: [ball(0.45, 0.45)] }, /orbs\[0\]\.radius.*cannot fit between walls/s],
    [{ walls: box(2), orbs: times(5, () => ball(1, 1)) }, /5 orbs cannot fit in this box/],
    [{ orbs: [ball(0, 0, 0, 0, { mass: 0 })] }, /orbs\[0\]\.mass.*more than 0/s],
  ])('is refused with its place: %#', (scene, message) => {
    expect(() => new Run(sceneOf(scene))).toThrow(message)
  })

  it('halts with a reason when an orb runs away', () => {
    const { run, orbs } = play(
      { method: 'classroom', classroom: { dt: 1e30 }, field: { x: 1e50 }, orbs: [ball(0, 0)] },
      1e32,
    )
    expect(run.halted).toMatch(/too far away or too fast/)
    expect(orbs[0].x).toBe(0)
  })

  it('keeps an orb that exactly fills its box from bouncing for ever', () => {
    const { orbs, energy } = play({ field: EARTH, walls: { left: 0, right: 1 }, orbs: [ball(0.5, 0, 3)] }, 1)
    expect(orbs[0]).toMatchObject({ x: 0.5, vx: 0, vy: expect.closeTo(-9.8, 12) })
    expect(energy.thermal).toBeCloseTo(4.5, 9)
  })
})
