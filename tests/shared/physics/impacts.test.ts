import { describe, expect, it } from 'vitest'
import { placeOf } from '../../../src-shared/draw/scene/overlays/instruments.ts'
import { Run } from '../../../src-shared/run/run.ts'
import { expectOrbs } from './expect-orbs.ts'
import { deepestOverlap, energyGain, fastest, momentumChange } from './measures.ts'
import { ball, box, EARTH, gas, play, sceneOf, times } from './scenes.ts'

const cradle = (count) => [ball(-2, 0, 2), ...times(count - 1, (i) => ball(i, 0))]

describe('walls', () => {
  it('keep an orb’s speed for 777 bounces', () => {
    const { orbs, impacts } = play({ walls: box(10), orbs: [ball(5, 5, 3, 4)] }, 1000)
    expectOrbs(orbs, [{ x: 2, y: 9, vx: -3, vy: 4 }], 1e-8)
    expect(impacts).toBe(777)
  })

  it('let a slow orb go', () => {
    const { orbs } = play({ walls: box(10), orbs: [ball(1, 0.6, 0.5, -0.01)] }, 15)
    expectOrbs(orbs, [{ x: 8.5, y: 0.55, vx: 0.5, vy: 0.01 }])
  })

  it('send an orb straight back out of a corner', () => {
    expectOrbs(play({ walls: box(10), orbs: [ball(2, 2, -1, -1)] }, 3).orbs, [{ x: 2, y: 2, vx: 1, vy: 1 }])
  })
})

describe('two orbs', () => {
  const glancing = [ball(0, 0, 2), ball(2, 0.6)]

  it('do not travel on together when slow', () => {
    expectOrbs(play({ orbs: [ball(0, 0, 0.01), ball(1.1, 0)] }, 20).orbs, [
      { x: 0.1, vx: 0 },
      { x: 1.2, vx: 0.01 },
    ])
  })

  it('do not tunnel at 1000 m/s', () => {
    const small = { radius: 0.05 }
    const end = play(
      { walls: box(10, 2), orbs: [ball(1, 1, 1000, 0, small), ball(5, 1, 0, 0, small)] },
      0.016,
    )
    expectOrbs(end.orbs, [
      { x: 2.7, vx: -1000 },
      { x: 5, vx: 0 },
    ])
    expect(end.impacts).toBe(3)
  })

  it('of equal mass part at a right angle', () => {
    expectOrbs(play({ orbs: glancing }, 1.6).orbs, [
      { x: 1.92, y: -0.96, vx: 0.72, vy: -0.96 },
      { x: 3.28, y: 1.56, vx: 1.28, vy: 0.96 },
    ])
  })

  it('slide apart at restitution 0', () => {
    const { orbs, energy } = play({ restitution: 0, orbs: glancing }, 1.6)
    expectOrbs(orbs, [
      { x: 2.56, y: -0.48, vx: 1.36, vy: -0.48 },
      { x: 2.64, y: 1.08, vx: 0.64, vy: 0.48 },
    ])
    expect(energy.thermal).toBeCloseTo(0.64, 12)
  })

  it('of unequal mass lose ½ μ v² (1 − e²)', () => {
    const { orbs, energy } = play(
      { restitution: 0.5, orbs: [ball(0, 0, 2, 0, { mass: 3 }), ball(2, 0, -1)] },
      1,
    )
    expectOrbs(orbs, [{ vx: 0.875 }, { vx: 2.375 }])
    expect(energy.thermal).toBeCloseTo(2.53125, 12)
  })

  it('take their mass from their radius', () => {
    const massRule = { exponent: 2, mass: 1, radius: 0.25 }
    const orbs = [
      { x: 0, y: 0, vx: 2, radius: 0.5 },
      { x: 3, y: 0, radius: 0.25 },
    ]
    expectOrbs(play({ massRule, orbs }, 2).orbs, [
      { vx: 1.2, mass: 4 },
      { vx: 3.2, mass: 1 },
    ])
  })

  it('are left alone if they overlap and are parting', () => {
    const { orbs, impacts } = play({ restitution: 0.5, orbs: [ball(0, 0, -1), ball(0.9, 0, 1)] }, 1)
    expectOrbs(orbs, [{ vx: -1 }, { vx: 1 }])
    expect(impacts).toBe(0)
  })

  it('stay finite with the same centre', () => {
    expect(fastest(play({ G: 1, orbs: [ball(5, 5), ball(5, 5)] }, 2).orbs)).toBeLessThanOrEqual(2)
  })

  it('hit on a graze and miss on a near miss', () => {
    const passing = (y) => play({ orbs: [ball(0, 0, 100), ball(5, y)] }, 0.1)
    expectOrbs(passing(0.999).orbs, [{}, { vx: 0.1999, vy: 99.9 * Math.sqrt(1 - 0.999 ** 2) }], 1e-8)
    expect(passing(1.001).impacts).toBe(0)
  })

  it('meet each other, a wall and each other again within one frame', () => {
    const small = { radius: 0.1 }
    const end = play(
      { walls: { right: 1.1 }, orbs: [ball(0.78, 0, 2, 0, small), ball(0.99, 0, 0, 0, small)] },
      0.1,
    )
    expectOrbs(end.orbs, [
      { x: 0.62, vx: -2 },
      { x: 0.99, vx: 0 },
    ])
    expect(end.impacts).toBe(3)
  })

  it('meet at a size ratio of a million', () => {
    const speck = ball(-2000, 600, 100, 0, { radius: 1e-3 })
    const end = play({ orbs: [ball(0, 0, 0, 0, { radius: 1000 - 1e-3, pinned: true }), speck] }, 20)
    expectOrbs(end.orbs, [{}, { x: -800 - 28 * 8, y: 600 + 96 * 8, vx: -28, vy: 96 }])
  })

  it.each([
    [1, 3],
    [100, 31],
    [1e4, 314],
    [1e6, 3141],
  ])('count the digits of π at a mass ratio of %d', (mass, digits) => {
    const orbs = [ball(1, 0, 0, 0, { radius: 0.1 }), ball(2, 0, -1, 0, { radius: 0.1, mass })]
    const end = play({ walls: { left: 0 }, orbs }, 1e5)
    expect(end.impacts).toBe(digits)
    expect(Math.abs(energyGain(end))).toBeLessThan(1e-10)
  })
})

describe('impacts in the same instant', () => {
  it.each([5, 40, 300])('pass along a cradle of %d', (count) => {
    expectOrbs(
      play({ orbs: cradle(count) }, 1).orbs,
      times(count, (i) => ({ vx: i === count - 1 ? 2 : 0 })),
    )
  })

  it('send two out of a cradle for two in', () => {
    const orbs = [ball(-3, 0, 2), ...cradle(4).with(0, ball(-2, 0, 2))]
    expectOrbs(play({ orbs }, 1).orbs, [{ vx: 0 }, { vx: 0 }, { vx: 0 }, { vx: 2 }, { vx: 2 }])
  })

  it.each([5, 40, 300])('leave a cradle of %d moving as one at restitution 0', (count) => {
    expectOrbs(
      play({ restitution: 0, orbs: cradle(count) }, 3).orbs,
      times(count, () => ({ vx: 2 / count })),
    )
  })

  it('split evenly when one orb hits two', () => {
    expectOrbs(play({ orbs: [ball(-3, 0, 1), ball(0, 0.5), ball(0, -0.5)] }, 5).orbs, [
      { vx: -0.2, vy: 0 },
      { vx: 0.6, vy: Math.sqrt(0.12) },
      { vx: 0.6, vy: -Math.sqrt(0.12) },
    ])
  })

  it('break a rack as its own mirror image', () => {
    const rack = times(5, (row) => times(row + 1, (k) => ball(row * Math.sqrt(0.75), k - row / 2)))
    const end = play({ orbs: [...rack.flat(), ball(-3, 0, 5)] }, 2)
    const mirror = times(5, (row) => times(row + 1, (k) => end.orbs[(row * (row + 1)) / 2 + row - k])).flat()
    expectOrbs(end.orbs, [...mirror.map(({ x, y }) => ({ x, y: -y })), { y: 0 }])
    expect(Math.abs(energyGain(end))).toBeLessThan(1e-12)
  })
})

describe('a field', () => {
  const dropped = { field: EARTH, walls: { bottom: 0 }, orbs: [ball(0, 2.5)] }
  const fall = Math.sqrt(4 / 9.8)

  it('gives an elastic ball its height back after 1000 bounces', () => {
    const { orbs, impacts } = play(dropped, 2000 * fall)
    expectOrbs(orbs, [{ y: 2.5, vy: 0 }], 1e-7)
    expect(impacts).toBe(1000)
  })

  it('gives back e² of the height', () => {
    expectOrbs(play({ ...dropped, restitution: 0.8 }, 1.8 * fall).orbs, [{ y: 1.78, vy: 0 }])
  })
})

describe('merging', () => {
  it('adds mass, momentum and area at the centre of mass', () => {
    const { orbs, energy } = play(
      { contact: 'merge', orbs: [ball(0, 0, 1, 0, { mass: 3 }), ball(2, 0, -1)] },
      1.5,
    )
    expectOrbs(orbs, [{ x: 1.25, y: 0, vx: 0.5, vy: 0, mass: 4, radius: Math.SQRT1_2 }])
    expect(energy.thermal).toBeCloseTo(1.5, 12)
  })

  it('keeps the earlier place in the list', () => {
    const { run } = play({ contact: 'merge', orbs: [ball(0, 0), ball(0, 9), ball(3, 0, -1)] }, 5)
    expect([...run.frame().id]).toEqual([0, 1])
  })

  it.each(['exact', 'classroom'])('goes on as the heavier orb, under the %s method', (method) => {
    const orbs = [
      ball(0, 0, 1, 0, { name: 'Comet' }),
      ball(0, 9),
      ball(3, 0, 0, 0, { mass: 100, name: 'Planet' }),
    ]
    const { run } = play({ contact: 'merge', method, orbs }, 5)
    const frame = run.frame()
    expect([...frame.id]).toEqual([2, 1])
    // The centre of mass of the two starts at 300/101 and moves at 1/101.
    for (const orb of [0, 2]) expect(placeOf({ x: 0, y: 0, orb }, frame).x).toBeCloseTo(305 / 101, 9)
    run.changeLaws({ ...run.laws, restitution: 0.5 })
    expect([...run.frame().mass]).toEqual([101, 1])
  })

  it('takes a gas of 400 down to a few, with its books kept', () => {
    const { orbs, walls } = gas(400, { fraction: 0.05 })
    const end = play({ contact: 'merge', walls, orbs }, 200)
    expect(end.orbs.length).toBeLessThan(10)
    expect(end.orbs.reduce((mass, orb) => mass + orb.mass, 0)).toBe(400)
    expect(Math.abs(energyGain(end, end.energy.thermal))).toBeLessThan(1e-12)
    expect(momentumChange(end, end.impulse.walls)).toBeLessThan(1e-12)
  })
})

it('lets orbs pass through each other but not through walls', () => {
  const { orbs, impacts } = play(
    { contact: 'pass', walls: box(10), orbs: [ball(2, 5, 1), ball(4, 5, 0, 0, { mass: 0 })] },
    8,
  )
  expectOrbs(orbs, [{ x: 9, vx: -1 }, { x: 4 }])
  expect(impacts).toBe(1)
})

it('keeps the energy of an elastic gas for a minute, at any FPS', () => {
  const end = play(gas(200), 60)
  expect(Math.abs(energyGain(end))).toBeLessThan(1e-12)
  expect(deepestOverlap(end)).toBeLessThan(1e-9)
  for (const fps of [4, 120]) expect(play({ ...gas(200), fps }, 60).orbs).toEqual(end.orbs)
})

it('describes each impact with its time, normal, impulse and velocities', () => {
  const run = new Run(sceneOf({ restitution: 0.5, orbs: [ball(0, 0, 2), ball(2, 0.6)] }))
  const impacts = []
  run.onImpact = (impact) => impacts.push(impact)
  run.seek(2)
  const near = (x, y) => ({ x: expect.closeTo(x, 12), y: expect.closeTo(y, 12) })
  expect(impacts).toMatchObject([
    {
      time: expect.closeTo(0.6, 12),
      normal: near(-0.8, -0.6),
      impulse: near(-0.96, -0.72),
      heat: expect.closeTo(0.48, 12),
      first: { id: 0, before: near(2, 0), after: near(1.04, -0.72) },
      second: { id: 1, before: near(0, 0), after: near(0.96, 0.72) },
    },
  ])
})
