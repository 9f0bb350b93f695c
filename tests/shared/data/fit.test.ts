import { expect, test } from 'vitest'
import { fit } from '../../../src-shared/data/fit.ts'
import { fitValues } from '../../../src-shared/data/fit-values.ts'
import { studentT95 } from '../../../src-shared/data/least-squares.ts'
import { parseLesson } from '../../../src-shared/lesson/files/read.ts'
import { noise } from './noise.ts'

const sceneOf = (scene) => parseLesson({ format: 'orblab', version: 2, scene }).lesson.scene
const BALL = { id: 'ball', x: 0, y: 5, radius: 0.05, mass: 0.1 }
const FALL = sceneOf({ field: { y: -5 }, orbs: [BALL] })

/** Fits to formulas of time, each sampled with noise. */
function fitted(scene, keys, formulas, { rows = 30, rate = 30, size = 0.003, seed = 1, ...rest } = {}) {
  const times = Array.from({ length: rows }, (_, row) => row / rate)
  const jitter = noise(seed, size)
  const series = Object.entries(formulas).map(([is, at]) => ({
    is,
    values: times.map((t) => at(t) + jitter()),
  }))
  return fit({ scene, orb: 0, keys, mayMoveOrb: true, points: { first: 0, times, series }, ...rest })
}

/** Twice the 95% interval is missed by chance once in some thousands. */
function expectFound(result, truths, share = 0.05) {
  expect(result).toMatchObject({ matches: true })
  truths.forEach((truth, n) => {
    expect(Math.abs(result.values[n].value - truth)).toBeLessThan(2 * result.values[n].uncertainty)
    expect(result.values[n].uncertainty).toBeLessThan(share * truth)
  })
}

test.each([8, 25])('with %i rows, the stated interval holds the true g about 95 times in 100', (rows) => {
  const results = Array.from({ length: 400 }, (_, seed) =>
    fitted(FALL, ['g'], { y: (t) => 1.7 - 0.8 * t - 4.905 * t * t }, { rows, seed, rate: 20 }),
  )
  const covered = results.filter(({ values: [g] }) => Math.abs(g.value - 9.81) <= g.uncertainty).length
  // The count is binomial, with a mean of 380 and a standard deviation of 4.4.
  expect(covered).toBeGreaterThanOrEqual(368)
  expect(covered).toBeLessThanOrEqual(392)
  expect(results.filter(({ matches }) => !matches).length).toBeLessThan(8)
})

test('Student’s t is as the tables have it', () => {
  for (const [freedom, t] of [
    [3, 3.182],
    [5, 2.571],
    [10, 2.228],
    [120, 1.98],
  ])
    expect(studentT95(freedom) / t).toBeCloseTo(1, 2)
})

test('a throw with its own origin, a y that points down and a start that the scene lacks gives g', () => {
  const result = fitted(FALL, ['g'], { x: (t) => 7 - 2 * t, y: (t) => 0.4 - 3 * t + 4.905 * t * t })
  expectFound(result, [9.81])
  expect(result.series).toMatchObject([
    { isTurned: false },
    { isTurned: true, start: expect.closeTo(-0.4, 2) },
  ])
  expect(result.scene.orbs[0]).toMatchObject({
    x: 0,
    y: 5,
    vx: expect.closeTo(-2, 1),
    vy: expect.closeTo(3, 1),
  })
})

test('velocities, speeds and accelerations give g too, even in a scene with no field', () => {
  const still = sceneOf({ orbs: [BALL] })
  expectFound(fitted(still, ['g'], { vy: (t) => 1 - 9.81 * t }, { size: 0.05 }), [9.81])
  expectFound(fitted(FALL, ['g'], { speed: (t) => 1 + 9.81 * t }, { size: 0.05 }), [9.81])
  expectFound(fitted(FALL, ['g'], { ay: () => 9.81 }, { size: 0.2 }), [9.81])
})

test('where the orb may not be moved, the clocks are lined up', () => {
  const result = fitted(FALL, ['g'], { y: (t) => -4.905 * (t + 0.2) ** 2 }, { mayMoveOrb: false })
  expectFound(result, [9.81])
  expect(result.clock).toBeCloseTo(0.2, 2)
  expect(result.scene.orbs).toEqual(FALL.orbs)
})

test('drag and g come from a fall towards terminal speed, and g alone is said not to match', () => {
  const terminal = Math.sqrt((2 * 0.1 * 9.81) / (1.2 * 0.8 * Math.PI * 0.05 ** 2))
  const fall = { y: (t) => (-(terminal ** 2) / 9.81) * Math.log(Math.cosh((9.81 * (t + 0.1)) / terminal)) }
  expectFound(fitted(FALL, ['g', 'drag'], fall, { rows: 60 }), [9.81, 0.8])
  expect(fitted(FALL, ['g'], fall, { rows: 60 }).matches).toBe(false)
})

test('friction comes from a motion sensor on a ramp, and from a block that slides to rest', () => {
  const points = [
    { x: 0, y: 3 },
    { x: 4, y: 0 },
  ]
  const block = { x: 0.8 + 0.06, y: 2.4 + 0.08, radius: 0.1 }
  const ramp = sceneOf({ field: { y: -9.8 }, orbs: [block], tracks: [{ points, friction: 0.9 }] })
  const slide = { 'slope-position': (t) => 2 - 0.3 * t - 4.9 * (0.6 - 0.25 * 0.8) * t * t }
  expectFound(fitted(ramp, ['friction-0'], slide), [0.25])
  const floor = sceneOf({ field: { y: -9.8 }, walls: { bottom: 0 }, orbs: [{ ...BALL, y: 0.05 }] })
  const stop = { x: (t) => 2 * Math.min(t, 2 / 2.94) - 1.47 * Math.min(t, 2 / 2.94) ** 2 }
  expectFound(fitted(floor, ['friction'], stop), [0.3])
  expect(fitted(floor, ['friction', 'g'], stop)).toEqual({ fault: 'tangled', key: 'g' })
})

test.each([2, 40])('stiffness and damping come from ten swings, starting at %i N/m', (stiffness) => {
  const spring = { kind: 'spring', from: { x: 0, y: 6 }, to: 'ball', stiffness }
  const scene = sceneOf({ field: { y: -9.8 }, orbs: [BALL], links: [spring] })
  const swing = { y: (t) => 0.4 + 0.08 * Math.exp(-0.1 * t) * Math.cos(Math.sqrt(120 - 0.01) * t + 2) }
  expectFound(fitted(scene, ['stiffness-0', 'damping'], swing, { rows: 172, size: 0.001 }), [12, 0.02])
})

test('a pendulum gives g, whatever its phase and size', () => {
  const string = { kind: 'string', from: { x: 0, y: 6 }, to: 'ball' }
  const scene = sceneOf({ field: { y: -8 }, orbs: [BALL], links: [string] })
  // At 0.05 rad the period is longer than the small-angle one by θ²/16.
  const swing = { x: (t) => Math.sin(0.05 * Math.cos((Math.sqrt(9.81) / (1 + 0.05 ** 2 / 16)) * t + 1)) }
  expectFound(fitted(scene, ['g'], swing, { rows: 200, size: 0.001 }), [9.81])
})

test('Atwood’s machine gives g from a recording that begins late', () => {
  const over = [
    { x: 0, y: 9 },
    { x: 1, y: 9 },
  ]
  const orbs = [
    { ...BALL, mass: 0.3 },
    { ...BALL, id: 'light', x: 1, mass: 0.2 },
  ]
  const scene = sceneOf({
    field: { y: -8 },
    orbs,
    links: [{ kind: 'string', from: 'ball', to: 'light', over }],
  })
  expectFound(fitted(scene, ['g'], { y: (t) => -0.981 * (t + 0.3) ** 2 }, { size: 0.001 }), [9.81])
})

test('a bounce gives g and restitution, and is said not to match a scene with no floor', () => {
  const [landing, speed] = [Math.sqrt(2 / 9.81), Math.sqrt(2 * 9.81)]
  const y = (t) =>
    t < landing ? 1 - 4.905 * t * t : 0.8 * speed * (t - landing) - 4.905 * (t - landing) ** 2
  const room = sceneOf({ field: { y: -9 }, walls: { bottom: 0 }, orbs: [{ ...BALL, y: 2 }] })
  expectFound(fitted(room, ['g', 'restitution'], { y }), [9.81, 0.8])
  expect(fitted(FALL, ['g'], { y }).matches).toBe(false)
})

test('frames from before the release are said not to match', () => {
  expect(fitted(FALL, ['g'], { y: (t) => -4.905 * Math.max(0, t - 0.15) ** 2 }, { rows: 20 }).matches).toBe(
    false,
  )
})

test('what cannot be fitted is refused with its cause', () => {
  const fall = { y: (t) => -4.905 * t * t }
  const floored = sceneOf({ walls: { bottom: 0, top: 0.2 }, orbs: [{ ...BALL, y: 0.1 }] })
  expect(fitted(floored, ['g'], fall)).toEqual({ fault: 'noMatch' })
  expect(fitted(FALL, ['mass'], fall)).toEqual({ fault: 'noEffect', key: 'mass' })
  expect(fitted(FALL, ['g'], { x: (t) => t })).toEqual({ fault: 'noEffect', key: 'g' })
  expect(fitted(FALL, ['g'], fall, { rows: 5 })).toEqual({ fault: 'tooFew' })
})

test.each([2, 10])('a swing, which fits either way up, is not reversed by its noise (seed %i)', (seed) => {
  const hanging = sceneOf({
    restitution: 0.5,
    field: { y: -9.8 },
    walls: { bottom: 0 },
    orbs: [{ id: 'bob', x: 4, y: 1.8, radius: 0.2, mass: 1 }],
    links: [{ kind: 'spring', from: { x: 4, y: 3 }, to: 'bob', stiffness: 20, length: 1.2 }],
  })
  const { key } = fitValues(hanging, 0).find(({ name }) => name === 'stiffness')
  const y = (t) => 0.42 + 0.08 * Math.exp(-0.05 * t) * Math.cos(Math.sqrt(48) * t + 1)
  const result = fitted(hanging, [key], { y }, { rows: 200, rate: 40, size: 0.001, seed })
  expect(result.values[0].value).toBeCloseTo(48, 0)
  expect(result.series[0].isTurned).toBe(false)
})
