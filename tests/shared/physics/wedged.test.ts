/** Orbs that are packed so snugly that their contacts can push against each other to no effect. */
import { expect, it } from 'vitest'
import { expectOrbs } from './expect-orbs.ts'
import { deepestOverlap, energyOf, fastest, sum } from './measures.ts'
import { ball, box, EARTH, orbsIn, pile, play, seeded, times } from './scenes.ts'

/** A honeycomb of jostling orbs that just fits its box, with some of them pinned. */
function honeycomb(across, rows, random, pinnedShare) {
  const orbs = times(rows, (row) =>
    times(across - (row % 2), (k) => {
      const pinned = random() < pinnedShare
      const [vx, vy] = times(2, () => (pinned ? 0 : 2 * random() - 1))
      return ball(0.5 + k + (row % 2) / 2, 0.5 + (Math.sqrt(3) / 2) * row, vx, vy, { pinned })
    }),
  )
  return { walls: box(across, 1 + (Math.sqrt(3) / 2) * (rows - 1)), field: EARTH, orbs: orbs.flat() }
}

const gained = ({ scene, start, orbs }) => energyOf(scene, orbs).total - energyOf(scene, start).total
/** The energy that would lift every orb by its radius. */
const lifting = ({ orbs }) => sum(orbs, (orb) => 9.8 * orb.mass * orb.radius)

it.each([0, 0.5, 0.99])('a snug pile among pins gains no energy at restitution %d', (restitution) => {
  for (let seed = 1; seed <= 60; seed++) {
    const scene = honeycomb(3 + (seed % 3), 7, seeded(seed), 0.15)
    const end = play({ ...scene, walls: { ...scene.walls, top: 20 }, restitution }, 0.2)
    expect(end.run.doubt(), `seed ${seed}`).toBeUndefined()
    expect(Math.abs(gained(end) + end.energy.thermal) / lifting(end), `seed ${seed}`).toBeLessThan(0.01)
  }
})

it.each([3, 5])('an elastic honeycomb %d across keeps its energy in a box that it just fits', (across) => {
  const end = play(honeycomb(across, across, seeded(1), 0), 10)
  expect(end.run.doubt()).toBeUndefined()
  expect(Math.abs(gained(end)) / lifting(end)).toBeLessThan(5e-3)
  expect(Math.abs(end.energy.thermal) / lifting(end)).toBeLessThan(1e-3)
  expect(deepestOverlap(end)).toBeLessThan(0.04)
})

it('a stack that slides along the floor as one stops at the wall', () => {
  const end = play(
    { field: { x: 1, y: -9.8 }, walls: box(10), restitution: 0, orbs: [ball(2, 0.5), ball(2, 1.5)] },
    6,
  )
  expectOrbs(end.orbs, [
    { x: 9.5, y: 0.5 },
    { x: 9.5, y: 1.5 },
  ])
})

it('a pile at rest stays at rest when the field is turned off', () => {
  const { run } = play(pile(200), 10)
  const before = orbsIn(run.frame())
  run.changeLaws({ ...run.laws, field: { x: 0, y: 0 } })
  run.seek(13)
  expect(fastest(orbsIn(run.frame()))).toBe(0)
  expect(sum(orbsIn(run.frame()), (orb, i) => Math.abs(orb.y - before[i].y)) / 200).toBeLessThan(1e-3)
})
