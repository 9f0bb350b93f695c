/** Keeps "Adding a kind" true: a spring is added here as one force law, and nothing else in the engine is touched. */

import { expect, it } from 'vitest'
import { FORCE_LAWS } from '../../../src-shared/physics/forces/force-laws.ts'
import { TERMS } from '../../../src-shared/physics/series/paths.ts'
import { Run } from '../../../src-shared/run/run.ts'
import { ball, EARTH, sceneOf } from './scenes.ts'

const STIFFNESS = 6
/** Between the scene's first two orbs, with no length of its own. */
const otherEnd = (orbs, i) => (orbs.id[i] > 1 ? -1 : orbs.id.indexOf(1 - orbs.id[i]))
const energy = ({ x, y }, i, j) => (STIFFNESS * ((x[j] - x[i]) ** 2 + (y[j] - y[i]) ** 2)) / 2

FORCE_LAWS.spring = {
  on(orbs, _, i) {
    const [{ x, y, mass }, j] = [orbs, otherEnd(orbs, i)]
    return j < 0
      ? []
      : [{ from: j, x: (STIFFNESS * (x[j] - x[i])) / mass[i], y: (STIFFNESS * (y[j] - y[i])) / mass[i] }]
  },
  potential: (orbs) => energy(orbs, 0, 1),
  potentialOf: (orbs, _, i) => (otherEnd(orbs, i) < 0 ? 0 : energy(orbs, 0, 1)),
  ties: () => [{ a: 0, b: 1 }],
  series(orbs, laws, paths) {
    const ends = [...orbs.id.keys()].filter((i) => otherEnd(orbs, i) >= 0)
    const atStart = (read) =>
      Float64Array.from(orbs.id, (_, i) => (ends.includes(i) ? read(this.on(orbs, laws, i)[0]) : 0))
    return {
      ax: atStart(({ x }) => x),
      ay: atStart(({ y }) => y),
      strength: atStart(({ x, y }) => Math.hypot(x, y)),
      isCurved: ends.length > 0,
      isMutual: true,
      shortestTime: () => Math.min(...ends.map((i) => Math.sqrt(orbs.mass[i] / STIFFNESS))),
      addTerm(k, ax, ay) {
        for (const i of ends) {
          const [own, other] = [i * TERMS + k, otherEnd(orbs, i) * TERMS + k]
          ax[i] += (STIFFNESS * (paths.x[other] - paths.x[own])) / orbs.mass[i]
          ay[i] += (STIFFNESS * (paths.y[other] - paths.y[own])) / orbs.mass[i]
        }
      },
    }
  },
}

const small = (x, y, vx, vy, more) => ball(x, y, vx, vy, { radius: 0.1, ...more })

it('an orb on a spring follows the closed form, keeps the ledger and rewinds', () => {
  const run = new Run(
    sceneOf({
      orbs: [small(0, 0, 0, 0, { pinned: true }), small(3, 0, 0, 2, { mass: 1.5 }), small(50, 0, 1)],
    }),
  )
  for (const time of [100, 7]) {
    run.seek(time)
    const { x, y, freeBodies } = run.frame([1])
    expect([x[1], y[1], x[2]]).toEqual(
      [3 * Math.cos(2 * time), Math.sin(2 * time), 50 + time].map((value) => expect.closeTo(value, 10)),
    )
    expect(freeBodies[0].forces).toMatchObject([
      { kind: 'spring', from: 0, x: expect.closeTo(-6 * x[1], 10) },
    ])
    expect(run.ledger().energy.error).toBeCloseTo(0, 10)
  }
})

it('a spring takes part of the weight off a floor', () => {
  const orbs = [small(0, 1.1, 0, 0, { pinned: true }), small(0.5, 0.1, 0, 0, { mass: 1.5 })]
  const run = new Run(sceneOf({ field: EARTH, walls: { bottom: 0 }, orbs }))
  run.seek(3)
  const { x, freeBodies } = run.frame([1])
  expect(x[1]).toBeCloseTo(0.5 * Math.cos(6), 10)
  expect(freeBodies[0].forces.at(-1)).toMatchObject({ kind: 'normal', y: expect.closeTo(1.5 * 9.8 - 6, 10) })
})

it('the classroom method feels it too', () => {
  const orbs = [small(0, 0, 0, 0, { pinned: true }), small(3, 0, 0, 0, { mass: 1.5 })]
  const run = new Run(sceneOf({ method: 'classroom', classroom: { dt: 0.1 }, orbs }))
  run.seek(0.1)
  expect(run.frame().vx[1]).toBeCloseTo(-4 * 3 * 0.1, 12)
})
