/** More orbs, the same laws. */
import { describe, expect, it } from 'vitest'
import { expectOrbs } from './expect-orbs.ts'
import { deepestOverlap, energyGain, fastest, momentumChange, sum } from './measures.ts'
import { ball, box, EARTH, gas, orbsIn, pile, play, times } from './scenes.ts'

const REAL_G = 6.6743e-11
const RADIUS = 0.04

/** A triangle of touching orbs, with its point up at (5, top). */
const rack = (rows, top, more = {}) =>
  times(rows, (row) =>
    times(row + 1, (k) =>
      ball(5 + (2 * k - row) * RADIUS, top - Math.sqrt(3) * RADIUS * row, 0, 0, { radius: RADIUS, ...more }),
    ),
  ).flat()

describe('an elastic impact among thousands of touching orbs', () => {
  it('clicks through a cradle of 3,000', () => {
    const orbs = [ball(-2, 0, 2), ...times(3000, (i) => ball(i, 0))]
    const end = play({ orbs }, 1)
    expectOrbs(
      end.orbs,
      times(3001, (i) => ({ vx: i === 3000 ? 2 : 0 })),
    )
    expect(end.energy.thermal).toBe(0)
  })

  it('clicks through a slow cradle of 1,000 that stands on a floor', () => {
    const orbs = [ball(-1.01, 0.5, 0.02), ...times(1000, (i) => ball(i, 0.5))]
    const end = play({ field: EARTH, walls: { bottom: 0 }, orbs }, 1)
    expectOrbs(
      end.orbs,
      times(1001, (i) => ({ y: 0.5, vx: i === 1000 ? 0.02 : 0 })),
    )
  })

  it.each([23, 64])('makes no heat when a rack of %d rows is dropped', (rows) => {
    const end = play({ field: EARTH, walls: box(10, 8), orbs: rack(rows, 6) }, 1)
    expect(end.impacts).toBeGreaterThan(end.orbs.length)
    expect(Math.abs(end.energy.thermal)).toBeLessThan(1e-6)
    expect(Math.abs(energyGain(end))).toBeLessThan(1e-6)
  })

  it('keeps its energy in a pile that had settled', () => {
    const { run } = play(pile(300), 6)
    run.changeLaws({ ...run.laws, restitution: 1, field: { x: 3, y: -9.8 } })
    const [start, heat] = [orbsIn(run.frame()), run.ledger().energy.thermal]
    run.seek(8)
    const end = { scene: run.laws, start, orbs: orbsIn(run.frame()) }
    expect(Math.abs(energyGain(end))).toBeLessThan(1e-3)
    expect(Math.abs(run.ledger().energy.thermal - heat)).toBeLessThan(1e-3 * heat)
    expect(deepestOverlap(end)).toBeLessThan(0.04)
  })

  it('keeps its energy when a ball lands on a pile at rest', () => {
    const rows = times(12, (row) =>
      times(20 - (row % 2), (k) => ball(1 + 2 * k + (row % 2), 1 + Math.sqrt(3) * row, 0, 0, { radius: 1 })),
    )
    const dropped = ball(20.3, 30, 0, -30, { radius: 1, mass: 20 })
    const end = play({ field: EARTH, walls: box(40, 200), orbs: [...rows.flat(), dropped] }, 4)
    const thrown = (20 * 30 ** 2) / 2
    expect(Math.abs(end.energy.thermal)).toBeLessThan(1e-3 * thrown)
    expect(Math.abs(end.energy.error)).toBeLessThan(5e-3 * thrown)
    expect(deepestOverlap(end)).toBeLessThan(0.04)
  })

  it('keeps its energy in a row that is wedged between two walls', () => {
    const orbs = times(30, (i) => ball(i + 0.5, 0, i === 0 ? 1 : 0))
    const end = play({ walls: { left: 0, right: 30 }, orbs }, 1)
    expect(end.run.halted).toBeUndefined()
    expect(end.energy.thermal).toBeLessThan(1e-6)
    expect(deepestOverlap(end)).toBeLessThan(0.04)
  })
})

it.each([0, 0.5, 0.99])('a rack of 1,540 that lands at restitution %d gains no energy', (restitution) => {
  const end = play({ restitution, field: EARTH, walls: box(10, 8), orbs: rack(55, 3.8, { vy: -6 }) }, 0.05)
  expect(end.energy.thermal).toBeGreaterThan(0)
  expect(Math.abs(energyGain(end, end.energy.thermal))).toBeLessThan(5e-3)
  expect(fastest(end.orbs)).toBeLessThan(40)
})

it.each([1, 2, 3, 4, 5, 6])('a gas at restitution 0 runs on, from seed %d', (seed) => {
  const end = play({ ...gas(40, { fraction: 0.4, seed }), restitution: 0 }, 10)
  expect(end.run.halted).toBeUndefined()
  expect(Math.abs(energyGain(end, end.energy.thermal))).toBeLessThan(1e-3)
  expect(deepestOverlap(end)).toBeLessThan(0.025)
})

// Galileo: with no walls, a uniform field changes nothing between the orbs. A gas with no field has its own look ahead.
it.each([1, 2, 3, 4])('a gas has the same impacts in free fall as with no field, from seed %d', (seed) => {
  const small = gas(400, { fraction: 0.12 * seed, seed }).orbs
  const orbs = [...small, ball(-1, 1, 3, 0, { radius: 0.8, mass: 50 }), ball(1, -0.2, 0, 2, { radius: 0.02 })]
  const [time, restitution] = [0.25, seed % 2 ? 1 : 0.8]
  const floating = play({ orbs, restitution }, time)
  const falling = play({ orbs, restitution, field: { x: 0, y: -2 } }, time)
  expect(floating.impacts).toBeGreaterThan(100)
  expect(floating.impacts).toBe(falling.impacts)
  expectOrbs(
    floating.orbs,
    falling.orbs.map(({ x, y, vx, vy }) => ({ x, y: y + time * time, vx, vy: vy + 2 * time })),
  )
})

it('a heavy ball comes to rest on a pile of light ones', () => {
  const scene = pile(200)
  const end = play({ ...scene, orbs: [...scene.orbs, ball(1.2, 3, 0, 0, { radius: 0.5, mass: 1000 })] }, 6)
  expect(end.run.halted).toBeUndefined()
  expect(deepestOverlap(end)).toBeLessThan(0.04)
  expect(Math.abs(energyGain(end, end.energy.thermal))).toBeLessThan(5e-3)
})

describe('however weak G is', () => {
  it.each([REAL_G, 1e-30])('a gas stays in its box: %d', (G) => {
    const end = play({ ...gas(100, { speed: 3 }), restitution: 0.9, G }, 10)
    expect(deepestOverlap(end)).toBeLessThan(0.025)
    expect(momentumChange(end, end.impulse.walls)).toBeLessThan(1e-9)
  })

  it.each([REAL_G, 1e-30])('a hundred orbs fall freely: %d', (G) => {
    const orbs = times(100, (i) => ball(i % 10, 0.4 + Math.floor(i / 10), 0, 0, { radius: 0.15 }))
    expectOrbs(
      play({ G, field: EARTH, orbs }, 1).orbs,
      orbs.map(({ x, y }) => ({ x, y: y - 4.9, vy: -9.8 })),
    )
  })
})

it('a gas of passing orbs keeps its energy through their close passes', () => {
  const scene = gas(100, { radius: 0.16, fraction: 0.13 })
  const end = play({ ...scene, contact: 'pass', G: 1.6 }, 0.25)
  expect(end.run.halted).toBeUndefined()
  expect(Math.abs(energyGain(end))).toBeLessThan(1e-3)
})

it('a ring merges into a pinned planet, with its mass and its books kept', () => {
  const planet = ball(0, 0, 0, 0, { radius: 1, mass: 100, pinned: true })
  const rocks = times(120, (i) => {
    const [distance, cos, sin] = [2 + i / 60, Math.cos(i), Math.sin(i)]
    return ball(distance * cos, distance * sin, -sin, cos, { radius: 0.02, mass: 0.01 })
  })
  const end = play({ G: 1, contact: 'merge', orbs: [planet, ...rocks] }, 2)
  expect(end.orbs).toHaveLength(1)
  expect(sum(end.orbs, (orb) => orb.mass)).toBeCloseTo(101.2, 9)
  expect(momentumChange(end, end.impulse.pins)).toBeLessThan(1e-9)
  expect(Math.abs(end.energy.error / end.energy.thermal)).toBeLessThan(1e-4)
})
