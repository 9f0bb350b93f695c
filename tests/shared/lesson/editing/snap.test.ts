import { expect, test } from 'vitest'
import { snapDirection, snapPlace } from '../../../../src-shared/lesson/editing/snap.ts'
import { BOX, lessonOf } from './lesson-of.ts'

const { scene } = lessonOf({ walls: BOX, orbs: [{ x: 3.17, y: 2.23, vx: 3, vy: 4, radius: 0.4 }] })
const snapped = (x: number, y: number, reach = 0.06) =>
  snapPlace(scene, { x, y, radius: 0.3 }, { reach, grid: 0.5, pixel: 0.012 })

test.each([
  ['the grid', [7.03, 4.46], [7, 4.5]],
  ['a short decimal', [7.2345, 4.2678], [7.23, 4.27]],
  ['another orb’s row', [7.02, 2.26], [7, 2.23]],
  ['touching, in a row', [3.9, 2.2], [3.87, 2.23]],
  ['the floor', [7.2345, 0.33], [7.23, 0.3]],
])('a place snaps to %s', (_, [x, y], expected) => {
  expect([snapped(x, y).x, snapped(x, y).y]).toEqual(expected)
})

test('a place snaps to touching at any angle, and to the line of another orb’s motion', () => {
  const touching = snapped(3.17 - 0.5, 2.23 + 0.52)
  expect(Math.hypot(touching.x - 3.17, touching.y - 2.23)).toBeCloseTo(0.7, 13)
  const ahead = snapped(3.17 + 1.53, 2.23 + 2)
  expect((ahead.y - 2.23) / (ahead.x - 3.17)).toBeCloseTo(4 / 3, 13)
})

test('with snapping off, a place is only shortened', () => {
  expect(snapped(7.031, 2.262, 0)).toEqual({ x: 7.03, y: 2.26, lines: [] })
})

test('an aim snaps level, or straight at an orb ahead of it', () => {
  const along = (x: number, y: number) => snapDirection({ x: 0, y: 0 }, { x, y }, [{ x: 6, y: 8 }], 0.1).along
  expect([along(-2, 0.05), along(1.55, 2)]).toEqual([
    { x: -1, y: 0 },
    { x: 0.6, y: 0.8 },
  ])
  expect(along(-1.55, -2).x).toBeCloseTo(-1.55 / Math.hypot(1.55, 2), 12)
})
