import { describe, expect, it } from 'vitest'
import { gravityOf } from '../../../src-shared/physics/forces/gravity/all-pulls.ts'
import { orbsOf } from '../../../src-shared/physics/orbs.ts'
import reference from '../../fixtures/reference-orbits.json'
import { expectOrbs } from './expect-orbs.ts'
import { apart, deepestOverlap, energyGain, momentumChange, spinChange, sum } from './measures.ts'
import { ball, cloud, disc, exactPull, gas, orbsIn, play, sceneOf, STAR_FIELDS, times } from './scenes.ts'

const point = (mass, x, y, vx, vy) => ball(x, y, vx, vy, { mass, radius: 1e-6 })
const star = { ...point(1, 0, 0, 0, 0), pinned: true }

describe('a few orbs', () => {
  it.each(reference.orbits)('follow $name, as REBOUND does', ({ start, end, until }) => {
    const { orbs } = play({ G: 1, contact: 'pass', orbs: start.map((row) => point(...row)) }, until)
    expectOrbs(
      orbs,
      end.map(([x, y, vx, vy]) => ({ x, y, vx, vy })),
      1e-8,
      1e-6,
    )
  })

  it.each([0.05, 0.5, 1, 1.3])('close ten orbits after a launch at speed %d, at any FPS', (speed) => {
    const period = 2 * Math.PI * (2 - speed ** 2) ** -1.5
    const scene = { G: 1, orbs: [star, point(1e-15, 1, 0, 0, speed)] }
    const { orbs } = play(scene, 10 * period)
    expectOrbs(
      orbs,
      [
        { x: 0, y: 0 },
        { x: 1, y: 0, vx: 0, vy: speed },
      ],
      1e-8,
    )
    for (const fps of [4, 120]) expect(play({ ...scene, fps }, 10 * period).orbs).toEqual(orbs)
  })

  it('fall together and bounce back 100 times', () => {
    const fall = Math.sqrt(2) * (Math.sqrt(0.1 * 0.9) + Math.acos(Math.sqrt(0.1)))
    const small = { radius: 0.1 }
    const end = play({ G: 1, orbs: [ball(-1, 0, 0, 0, small), ball(1, 0, 0, 0, small)] }, 200 * fall)
    expectOrbs(
      end.orbs,
      [
        { x: -1, vx: 0 },
        { x: 1, vx: 0 },
      ],
      1e-7,
    )
    expect(end.impacts).toBe(100)
  })

  it('come back the way they came when point masses meet head on', () => {
    const { orbs } = play(
      { G: 1, contact: 'pass', orbs: [point(1, -1, 0, 0, 0), point(1, 1, 0, 0, 0)] },
      Math.SQRT2 * Math.PI,
    )
    expectOrbs(
      orbs,
      [
        { x: -1, vx: 0 },
        { x: 1, vx: 0 },
      ],
      1e-6,
    )
  })

  it('are as exact in a ring of 300 specks', () => {
    const radii = times(300, (i) => 1 + i / 300)
    const onCircle = (r, angle) => ({ x: r * Math.cos(angle), y: r * Math.sin(angle) })
    const specks = radii.map((r, i) =>
      point(1e-20, ...Object.values(onCircle(r, i)), -Math.sin(i) / r ** 0.5, Math.cos(i) / r ** 0.5),
    )
    expectOrbs(play({ G: 1, orbs: [star, ...specks] }, 10).orbs, [
      {},
      ...radii.map((r, i) => onCircle(r, i + 10 / r ** 1.5)),
    ])
  })
})

describe('many orbs', () => {
  it('keep their energy as a gravitating elastic gas', () => {
    const end = play({ ...gas(100), G: 0.01 }, 60)
    expect(Math.abs(energyGain(end))).toBeLessThan(1e-3)
    expect(deepestOverlap(end)).toBeLessThan(1e-6)
  })

  it.each(['pass', 'bounce'])('keep their books in a disc of 1500, with contact %s', (contact) => {
    const end = play({ ...disc(1500), contact }, 1)
    expect(Math.abs(energyGain(end))).toBeLessThan(1e-4)
    expect(momentumChange(end)).toBeLessThan(1e-12)
    expect(spinChange(end)).toBeLessThan(1e-6)
    expect(deepestOverlap(end)).toBeLessThan(1e-3)
  })

  it('merge from a cloud of 800 down to a few, with their books kept', () => {
    const end = play({ ...cloud(800, { fraction: 0.05 }), G: 0.005, contact: 'merge' }, 40)
    expect(end.orbs.length).toBeLessThan(24)
    expect(sum(end.orbs, (orb) => orb.mass)).toBe(800)
    expect(momentumChange(end)).toBeLessThan(1e-12)
    expect(Math.abs(end.energy.error / end.energy.thermal)).toBeLessThan(0.01)
  })

  it('go on from where they are when G is switched on and off', () => {
    const { run, orbs } = play(gas(150), 1)
    for (const G of [0.01, 0]) {
      const before = orbsIn(run.frame())
      run.changeLaws({ ...run.laws, G })
      expectOrbs(orbsIn(run.frame()), before, 1e-14)
      run.seek(run.time + 1)
    }
    expect(apart(orbs[0], orbsIn(run.frame())[0])).toBeGreaterThan(0)
    expect(Math.abs(run.ledger().energy.error)).toBeLessThan(1e-4 * 75)
  })

  it.each(Object.keys(STAR_FIELDS))('get from the tree what all pairs give, %s', (name) => {
    const scene = sceneOf(STAR_FIELDS[name](3000))
    const { ax, ay } = gravityOf(orbsOf(scene), scene)
    const errors = times(200, (i) => {
      const { x, y } = exactPull(scene.orbs, scene.orbs[i])
      return Math.hypot(ax[i] - x, ay[i] - y) / Math.hypot(x, y)
    })
    expect(sum(errors, (error) => error) / errors.length).toBeLessThan(2e-3)
    const torque = (orb, i) => orb.mass * (orb.x * ay[i] - orb.y * ax[i])
    expect(
      Math.abs(sum(scene.orbs, torque)) / sum(scene.orbs, (orb, i) => Math.abs(torque(orb, i))),
    ).toBeLessThan(1e-13)
    const force = (orb, i) => orb.mass * ax[i]
    expect(
      Math.abs(sum(scene.orbs, force)) / sum(scene.orbs, (orb, i) => Math.abs(force(orb, i))),
    ).toBeLessThan(1e-13)
  })
})
