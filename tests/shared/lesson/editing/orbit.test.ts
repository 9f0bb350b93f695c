import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  apart,
  circling,
  fateOf,
  hostAt,
  orbitOf,
  satelliteAt,
  startSolarSystem,
  stopDrift,
  suitableG,
} from '../../../../src-shared/lesson/editing/orbit.ts'
import { addOrbs, changeOrbs } from '../../../../src-shared/lesson/editing/edits.ts'
import type { Lesson } from '../../../../src-shared/lesson/lesson.ts'
import { Run } from '../../../../src-shared/run/run.ts'
import { lessonOf } from './lesson-of.ts'

const AU = 1.495978707e11
const YEAR = 3.15576e7

function click(lesson: Lesson, x: number, y: number, reach = 0) {
  const host = hostAt(lesson.scene, { x, y }, reach)!
  return addOrbs(lesson, [circling(lesson.scene, host, satelliteAt(lesson.scene, host, { x, y }))])
}

/** The least and greatest distance between two orbs over a run, as shares of the first. */
function wander({ scene }: Lesson, a: number, b: number, until: number) {
  const run = new Run(scene)
  const shares = Array.from({ length: 300 }, (_, i) => {
    run.seek((until * i) / 299)
    const { x, y } = run.frame()
    return Math.hypot(x[a] - x[b], y[a] - y[b]) / apart(scene.orbs[a], scene.orbs[b])
  })
  return [Math.min(...shares), Math.max(...shares)]
}

test('a click at 1 AU from the Sun gives the Earth’s speed', () => {
  const { orbs } = click(startSolarSystem(lessonOf({})), AU, 0).scene
  expect(orbs[1].vy / Math.sqrt(1.001)).toBeCloseTo(29_784.7, 0)
})

test.each([{ vx: 3 }, { pinned: true }])(
  'the engine keeps the orbit round a host with %o circular',
  (host) => {
    const lesson = click(lessonOf({ G: 2, orbs: [{ x: 1, y: 1, radius: 0.3, mass: 50, ...host }] }), 4, 5)
    expect(wander(lesson, 0, 1, 30)).toEqual([expect.closeTo(1, 6), expect.closeTo(1, 6)])
  },
)

test('a click anywhere beside a planet gives a moon that stays for ten years', () => {
  const share = fc.integer({ min: 0, max: 1000 }).map((n) => n / 1000)
  const stays = fc.property(share, share, share, (far, near, turn) => {
    const [out, aside, angle] = [(0.6 + far) * AU, (0.01 + 0.12 * near) * AU, 2 * Math.PI * turn]
    const lesson = click(
      click(startSolarSystem(lessonOf({})), out, 0),
      out + aside * Math.cos(angle),
      aside * Math.sin(angle),
      0.14 * AU,
    )
    const [least, most] = wander(lesson, 1, 2, 10 * YEAR)
    expect(least).toBeGreaterThan(0.5)
    expect(most).toBeLessThan(1.4)
  })
  fc.assert(stays, { seed: 1, numRuns: 10 })
})

test('an ellipse has Kepler’s period and eccentricity, and √2 times the circular speed escapes', () => {
  const { scene } = lessonOf({ G: 1 })
  const at = (vy: number) =>
    orbitOf(
      scene,
      { x: 0, y: 0, vx: 0, vy: 0, mass: 1, pinned: true },
      { x: 1, y: 0, vx: 0, vy, radius: 0.01, pinned: false },
    )
  expect(at(Math.sqrt(1.5))).toEqual({
    eccentricity: expect.closeTo(0.5, 12),
    period: expect.closeTo(2 * Math.PI * Math.sqrt(8), 10),
    closest: expect.closeTo(1, 12),
    escapeSpeed: Math.SQRT2,
  })
  expect(at(1.42).period).toBe(Infinity)
})

test('the G on offer makes an orbit last about six seconds', () => {
  const G = suitableG(lessonOf({ orbs: [{ x: 0, y: 0, radius: 0.4, mass: 3 }] }), 2)
  expect(2 * Math.PI * Math.sqrt(8 / (3 * G))).toBeCloseTo(6, 0)
})

test('stopping the drift leaves no momentum', () => {
  const orbs = [
    { x: 0, y: 0, vx: 4, radius: 1, mass: 3 },
    { x: 5, y: 0, vy: 8, radius: 1, mass: 1 },
  ]
  expect(stopDrift(lessonOf({ orbs })).scene.orbs).toMatchObject([
    { vx: 1, vy: -2 },
    { vx: -3, vy: 6 },
  ])
})

test.each([0.31, 0.6])('a moon of a planet of eccentricity %f stays through its closest approaches', (e) => {
  // At its furthest, a planet has √(1 − e) of the circular speed.
  const planet = changeOrbs(click(startSolarSystem(lessonOf({})), AU, 0), [1], ({ vy }) => ({
    vy: vy * Math.sqrt(1 - e),
  }))
  const lesson = click(planet, 1.1 * AU, 0, 0.14 * AU)
  expect(fateOf(lesson.scene, 2, 1)).toBe('held')
  expect(wander(lesson, 1, 2, 10 * YEAR)[1]).toBeLessThan(1.4)
})

test('a moon is not called held once it, or its planet, is thrown on another path', () => {
  const lesson = click(click(startSolarSystem(lessonOf({})), AU, 0), 1.1 * AU, 0, 0.14 * AU)
  const [, planet, moon] = lesson.scene.orbs
  const fate = (index: number, vy: number) => fateOf(changeOrbs(lesson, [index], () => ({ vy })).scene, 2, 1)
  expect(fate(2, moon.vy)).toBe('held')
  expect(fate(2, planet.vy + 1.3 * (moon.vy - planet.vy))).toBe('loose')
  expect(fate(2, planet.vy)).toBe('hits')
  const slowed = changeOrbs(lesson, [1, 2], ({ vy }) => ({ vy: vy - 0.17 * planet.vy }))
  expect(fateOf(slowed.scene, 2, 1)).toBe('loose')
})
