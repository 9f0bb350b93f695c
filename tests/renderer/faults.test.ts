import { expect, test } from 'vitest'
import { diagnose, FAULTS } from '../../src-renderer/graphs/faults.ts'
import type { Scene } from '../../src-shared/physics/scene.ts'
import { Run } from '../../src-shared/run/run.ts'

const [STICKING, TUNNELLING, SPIRAL] = FAULTS
const at = (scene: Scene, time: number) => {
  const run = new Run(scene)
  run.seek(time)
  return run.frame()
}
const withOptions = (scene: Scene, options: object) => ({
  ...scene,
  classroom: { ...scene.classroom, ...options },
})

test('orbs stick, until parting pairs are skipped or overlaps are mended', () => {
  const { scene } = STICKING.lesson
  const { x } = at(scene, 3)
  expect(x[1] - x[0]).toBeLessThan(1)
  for (const cure of [{ checkApproach: true }, { overlap: 'by-mass' }, { overlap: 'by-speed' }]) {
    expect(diagnose(STICKING, withOptions(scene, cure))).toBe('cured')
    expect(at(withOptions(scene, cure), 3).vx[1]).toBeCloseTo(0.6, 9)
  }
})

test('an orb tunnels, until the frame rate is any that counts as a cure', () => {
  const { scene } = TUNNELLING.lesson
  expect([...at(scene, 1).vx]).toEqual([4, 0])
  for (let fps = 1; fps <= 120; fps++)
    if (diagnose(TUNNELLING, { ...scene, fps }) === 'cured')
      expect([...at({ ...scene, fps }, 1).vx]).toEqual([0, 4])
})

test('an orbit spirals out, until the velocity is updated first', () => {
  const radius = (scene: Scene) => Math.hypot(at(scene, 2 * Math.PI).x[1], at(scene, 2 * Math.PI).y[1])
  expect(radius(SPIRAL.lesson.scene)).toBeGreaterThan(1.3)
  expect(radius(withOptions(SPIRAL.lesson.scene, { order: 'velocity-first' }))).toBeCloseTo(1, 1)
})

test.each([
  // At 4 m/s a step of 0.25 s leaps 1 m whatever the frame rate, and the orbs touch within 0.4 m.
  [TUNNELLING, 60, { dt: 0.25 }, 'fault'],
  [TUNNELLING, 4, { dt: 0.01 }, 'cured'],
  [TUNNELLING, 4, { dt: 1e-12 }, 'cured'],
  [TUNNELLING, 4, { dt: 0.01, clock: 'measured' }, 'fault'],
  [TUNNELLING, 30, {}, 'cured'],
  [STICKING, 30, { checkApproach: true, dt: 3 }, 'step'],
  [SPIRAL, 30, { order: 'velocity-first' }, 'cured'],
  [SPIRAL, 30, { order: 'velocity-first', dt: 1 }, 'step'],
])('a typed time step has its say in whether a fault is cured: %#', (fault, fps, options, diagnosis) => {
  expect(diagnose(fault, withOptions({ ...fault.lesson.scene, fps }, options))).toBe(diagnosis)
})

test('a scene that cannot be tried in time is not called cured', () => {
  const scene = withOptions({ ...SPIRAL.lesson.scene, G: 1e20 }, { order: 'velocity-first' })
  let looks = 0
  expect(diagnose(SPIRAL, scene, () => ++looks < 100)).toBe('untried')
})
