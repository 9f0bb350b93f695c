import { describe, expect, it } from 'vitest'
import { expectOrbs } from './expect-orbs.ts'
import { apart, deepestOverlap, energyGain, fastest, momentumChange, spinChange } from './measures.ts'
import { ball, box, cloud, EARTH, pile, play, seeded, times } from './scenes.ts'

const floor = { field: EARTH, walls: { bottom: 0 } }

describe('a few orbs', () => {
  it.each([0, 0.3, 0.7, 0.99])('settle on the floor and slide on at restitution %d', (restitution) => {
    const { orbs, energy } = play({ ...floor, restitution, orbs: [ball(0, 1.5, 2)] }, 120)
    expectOrbs(orbs, [{ x: 240, vx: 2 }])
    expect(orbs[0]).toMatchObject({ y: 0.5, vy: 0 })
    expect(energy.thermal).toBeCloseTo(9.8, 8)
  })

  it('go on as one after an inelastic collapse', () => {
    const { orbs } = play({ restitution: 0.05, orbs: [ball(-2, 0, 1), ball(0, 0), ball(1.5, 0)] }, 10)
    expectOrbs(
      orbs,
      times(3, (i) => ({ x: 13 / 6 + i, vx: 1 / 3 })),
      1e-4,
    )
  })

  it.each([10, 60])('stand still in a column of %d', (count) => {
    const orbs = times(count, (i) => ball(0.5005, i + 0.5))
    const end = play({ restitution: 0.8, field: EARTH, walls: box(1.001, count + 2), orbs }, 60)
    expectOrbs(end.orbs, orbs)
    expect(end.impulse.walls.y).toBeCloseTo(count * 9.8 * 60, 6)
  })

  it.each([1e3, 1e6])('bear %d kg on 1 kg', (mass) => {
    const { orbs } = play(
      { ...floor, restitution: 0.3, orbs: [ball(0, 0.5), ball(0, 2, 0, 0, { mass })] },
      20,
    )
    expectOrbs(orbs, [
      { y: 0.5, vy: 0 },
      { y: 1.5, vy: 0 },
    ])
  })

  it('leave a dome at two thirds of its height', () => {
    const start = 1e-3
    const dome = ball(0, 0, 0, 0, { radius: 1.5, pinned: true })
    const orbs = [dome, ball(2 * Math.sin(start), 2 * Math.cos(start))]
    const cos = (2 / 3) * Math.cos(start)
    expectOrbs(
      play({ field: EARTH, restitution: 0, orbs }, 6).orbs,
      [{}, { vx: cos * Math.sqrt(9.8 * 2 * cos) }],
      1e-7,
    )
  })

  it('land on a planet and stay', () => {
    const planet = ball(0, 0, 0, 0, { radius: 6.371e6, mass: 5.972e24 })
    const end = play({ G: 6.674e-11, restitution: 0.5, orbs: [planet, ball(0, 6.371e6 + 100)] }, 1000)
    expect(apart(end.orbs[0], end.orbs[1])).toBeCloseTo(6.371e6 + 0.5, 6)
    expect(fastest(end.orbs)).toBeLessThan(1e-6)
  })
})

describe('many orbs', () => {
  it('come to rest in a pile of 500', () => {
    const end = play(pile(500), 20)
    expect(deepestOverlap(end)).toBeLessThan(0.025)
    expect(fastest(end.orbs)).toBeLessThan(0.01)
    expect(energyGain(end)).toBeLessThan(0)
    expect(Math.abs(energyGain(end, end.energy.thermal))).toBeLessThan(0.01)
  })

  it('keep their spin in a clump', () => {
    const end = play({ ...cloud(200), G: 0.005, restitution: 0.5 }, 30)
    expect(deepestOverlap(end)).toBeLessThan(0.025)
    expect(energyGain(end)).toBeLessThan(0)
    expect(momentumChange(end)).toBeLessThan(1e-9)
    expect(spinChange(end)).toBeLessThan(1e-6)
  })

  it('all get through a Galton board', () => {
    const random = seeded(3)
    const peg = (x, y) => ball(x, y, 0, 0, { radius: 0.04, pinned: true })
    const pegs = times(8, (row) => times(11, (k) => peg(0.35 + 0.3 * k + 0.15 * (row % 2), 1.5 + 0.26 * row)))
    const drops = times(60, (i) => ball(1.9 + 0.05 * random(), 4 + 0.15 * i, 0, 0, { radius: 0.05 }))
    const end = play(
      { field: EARTH, restitution: 0.4, walls: box(3.85, 20), orbs: [...drops, ...pegs.flat()] },
      15,
    )
    expect(Math.max(...end.orbs.slice(0, 60).map((orb) => orb.y))).toBeLessThan(0.4)
    expect(deepestOverlap(end)).toBeLessThan(0.025)
    expect(energyGain(end)).toBeLessThan(0)
  })
})
