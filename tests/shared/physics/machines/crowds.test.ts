import { expect, it } from 'vitest'
import { deepestOverlap } from '../measures.ts'
import { gas, pile, times } from '../scenes.ts'
import { G_EARTH as g, line, onEarth, orb, play } from './written.ts'

const grains = (count) =>
  pile(count, { across: 10 }).orbs.map((each) => ({ ...each, x: each.x - 0.65, y: each.y + 1 }))
const fastest = ({ orbs }) => Math.max(...orbs.map(({ vx, vy }) => Math.hypot(vx, vy)))
const inPlay = ({ energy }) => energy.thermal + energy.kinetic

it('grains come to rest in a rough V, and none gets through it', () => {
  const end = play(
    onEarth({
      restitution: 0.3,
      friction: { kinetic: 0.3 },
      tracks: [
        {
          points: [
            { x: -3, y: 3 },
            { x: 0, y: 0 },
            { x: 3, y: 3 },
          ],
        },
      ],
      orbs: grains(80),
    }),
    5,
  )
  for (const { x, y } of end.orbs) expect((y - Math.abs(x)) / Math.SQRT2).toBeGreaterThan(0.05 * 0.95)
  expect(deepestOverlap({ scene: end.run.scene, orbs: end.orbs })).toBeLessThan(0.025)
  expect(fastest(end)).toBeLessThan(0.02)
  expect(Math.abs(end.energy.error)).toBeLessThan(0.005 * inPlay(end))
})

it('grains all run out of a smooth funnel', () => {
  const tracks = [-1, 1].map((side) => line(1.2 * side, 1.2, 0.2 * side, 0.2))
  const end = play(onEarth({ restitution: 0.3, tracks, orbs: grains(80) }), 5)
  expect(Math.max(...end.orbs.map(({ y }) => y))).toBeLessThan(-1)
  expect(Math.abs(end.energy.error)).toBeLessThan(0.001 * inPlay(end))
})

it('a long row of blocks slides to rest in v² / 2 μ g, though it is a heap', () => {
  const orbs = times(40, (n) => orb(`o${n}`, 0.2 * n, 0.1, { vx: 3 }))
  const end = play(onEarth({ walls: { bottom: 0 }, restitution: 0, friction: { kinetic: 0.25 }, orbs }), 3)
  for (const [n, { x }] of end.orbs.entries()) expect(x - 0.2 * n).toBeCloseTo(9 / (0.5 * g), 2)
  expect(end.energy.thermal / 180).toBeCloseTo(1, 2)
})

it('a train of beads that has become a heap slides round a smooth vessel, and keeps its angular momentum', () => {
  const points = [
    { x: 3, y: 0 },
    { x: -3, y: 0, turn: 180 },
    { x: 3, y: 0, turn: 180 },
  ]
  const orbs = times(60, (n) => {
    const [angle, speed] = [0.0695 * n, 2 - n / 60]
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
    return orb(`o${n}`, 2.9 * cos, 2.9 * sin, { vx: -speed * sin, vy: speed * cos })
  })
  const turning = (all) => all.reduce((sum, { x, y, vx, vy }) => sum + x * vy - y * vx, 0)
  const end = play({ restitution: 0, tracks: [{ points }], orbs }, 10)
  expect(turning(end.orbs) / turning(orbs)).toBeCloseTo(1, 4)
  for (const { x, y } of end.orbs) expect(Math.hypot(x, y)).toBeLessThan(2.9 + 0.025 * 0.2)
  expect(Math.abs(end.energy.error)).toBeLessThan(0.001 * inPlay(end))
  // Sliding is not a string of grazes.
  expect(end.impacts).toBeLessThan(15_000)
})

it('a gas in syrup loses its energy as exp(−2 b t / m), whatever hits what', () => {
  const { walls, orbs } = gas(60)
  const end = play({ walls, orbs: orbs.map((each) => ({ ...each, damping: 0.4 })) }, 2)
  expect(end.impacts).toBeGreaterThan(100)
  expect(end.energy.kinetic).toBeCloseTo(30 * Math.exp(-1.6), 9)
})

it('an orb that passes goes through a gas that bounces', () => {
  const { walls, orbs } = gas(100)
  const end = play({ walls, orbs: [...orbs, orb('ghost', 0.2, 0.5, { vx: 1, contact: 'pass' })] }, 1.5)
  expect(end.orbs.at(-1)).toMatchObject({ x: expect.closeTo(1.7, 12), y: 0.5, vx: 1 })
  expect(end.impacts).toBeGreaterThan(100)
})
