import fc from 'fast-check'
import { expect, test } from 'vitest'
import { settle, wallStop } from '../../../../src-shared/lesson/editing/mend.ts'
import { overlapFinder } from '../../../../src-shared/lesson/editing/overlap.ts'
import { addOrbs } from '../../../../src-shared/lesson/editing/edits.ts'
import { BOX, lessonOf, worstOverlap } from './lesson-of.ts'

const orb = (x: number, y: number, radius = 0.5) => ({ x, y, radius, vx: 0, vy: 0, pinned: false })
const settleLast = (orbs: object[], rest = {}) =>
  settle(lessonOf({ walls: BOX, orbs, ...rest }), [orbs.length - 1]).scene.orbs.at(-1)!
const between = (min: number, max: number) =>
  fc.integer({ min: 100 * min, max: 100 * max }).map((n) => n / 100)
const anyOrb = fc.tuple(between(-1, 11), between(-1, 7), between(0.05, 0.6)).map((values) => orb(...values))

test('an orb is pushed straight out of another, or back into the box', () => {
  expect(settleLast([orb(5, 3), orb(5.3, 3.4)])).toMatchObject({ x: 5.6, y: 3.8 })
  expect(settleLast([orb(-4, 20)])).toMatchObject({ x: 0.5, y: 5.5 })
})

test('an orb dropped between two rests on both', () => {
  expect(settleLast([orb(4.4, 3), orb(5.6, 3), orb(5, 3.1)])).toMatchObject({
    x: expect.closeTo(5, 12),
    y: expect.closeTo(3.8, 12),
  })
})

test('orbs that pass through each other may overlap', () => {
  expect(settleLast([orb(5, 3), orb(5.1, 3)], { contact: 'pass' }).x).toBe(5.1)
})

test('where there is no room, it says so', () => {
  expect(() => settleLast([orb(5, 3, 3), orb(5, 3, 2)])).toThrow(/no room/)
})

test('a wall stops at the first orb', () => {
  const { scene } = lessonOf({ walls: BOX, orbs: [orb(3, 3), orb(7, 3)] })
  expect([wallStop(scene, 'left', 1), wallStop(scene, 'left', 9), wallStop(scene, 'right', -5)]).toEqual([
    1, 2.5, 7.5,
  ])
})

test('however orbs are dropped in, none overlaps', () => {
  const staysClear = fc.property(fc.array(anyOrb, { minLength: 10, maxLength: 25 }), (orbs) => {
    const full = orbs.reduce(
      (lesson, each, i) => settle(addOrbs(lesson, [each]), [i]),
      lessonOf({ walls: BOX }),
    )
    expect(worstOverlap(full.scene)).toBeLessThan(1e-8)
  })
  fc.assert(staysClear, { seed: 1, numRuns: 150 })
})

test('the grid finds the overlaps that trying every pair does', () => {
  const agrees = fc.property(fc.array(anyOrb, { minLength: 60, maxLength: 90 }), anyOrb, (orbs, asked) => {
    const touches = orbs.some(
      ({ x, y, radius }) => Math.hypot(x - asked.x, y - asked.y) < radius + asked.radius - 1e-8,
    )
    expect(overlapFinder(orbs, 1000)(asked) !== undefined).toBe(touches)
  })
  fc.assert(agrees, { seed: 2, numRuns: 300 })
})
