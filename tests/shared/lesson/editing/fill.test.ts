import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fill, type Fill } from '../../../../src-shared/lesson/editing/fill.ts'
import { Refusal } from '../../../../src-shared/lesson/editing/refusal.ts'
import { BOX, lessonOf, worstOverlap } from './lesson-of.ts'

const STAR = lessonOf({ G: 2, walls: BOX, orbs: [{ x: 5, y: 3, radius: 0.3, mass: 8 }] })
const GAS: Fill = { kind: 'gas', count: 100, seed: 1, from: { x: 0, y: 0 }, to: { x: 10, y: 6 }, radius: 0.2 }
const added = (request: Partial<Fill>) => fill(STAR, { ...GAS, ...request }).scene.orbs.slice(1)

test('a seed always gives the same orbs, and another seed gives others', () => {
  expect(added({})).toEqual(added({}))
  expect(added({ seed: 2 })).not.toEqual(added({}))
})

test('a gas of 30,000 has no net momentum, and the speeds of a two-dimensional Maxwell gas', () => {
  const orbs = added({ count: 30_000 })
  const mean = (of: (orb: (typeof orbs)[0]) => number) => orbs.reduce((sum, orb) => sum + of(orb), 0) / 30_000
  expect(mean((orb) => orb.vx)).toBeCloseTo(0, 12)
  expect(mean(({ vx, vy }) => Math.hypot(vx, vy)) ** 2 / mean(({ vx, vy }) => vx * vx + vy * vy)).toBeCloseTo(
    Math.PI / 4,
    2,
  )
})

test('a rack of fifteen has thirty contacts', () => {
  const orbs = added({ kind: 'rack', count: 15, from: { x: 7, y: 3 }, to: { x: 8.5, y: 3.4 } })
  const contacts = orbs.flatMap((a, i) =>
    orbs.slice(0, i).filter((b) => Math.abs(Math.hypot(a.x - b.x, a.y - b.y) - 2 * a.radius) < 1e-12),
  )
  expect(contacts).toHaveLength(30)
})

test.each(['ring', 'disc'] as const)('each orb of a %s has the speed of a circle', (kind) => {
  for (const { x, y, vx, vy } of added({ kind, from: { x: 6, y: 3 }, to: { x: 7.5, y: 3 } })) {
    expect(Math.hypot(vx, vy)).toBeCloseTo(Math.sqrt(16 / Math.hypot(x - 5, y - 3)), 6)
    expect(vx * (x - 5) + vy * (y - 3)).toBeCloseTo(0, 10)
  }
})

test('any fill gives as many orbs as asked, clear of each other and the walls, or is refused', () => {
  const tenths = (max: number) => fc.integer({ min: 0, max: 10 * max }).map((n) => n / 10)
  const point = fc.record({ x: tenths(10), y: tenths(6) })
  const kind = fc.constantFrom('gas', 'rack', 'row', 'ring', 'disc')
  const made = new Set()
  const isClear = fc.property(
    fc.record({ kind, count: fc.integer({ min: 1, max: 200 }), seed: fc.nat(99), from: point, to: point }),
    (request) => {
      try {
        const { scene } = fill(STAR, { ...GAS, ...request })
        expect(scene.orbs).toHaveLength(request.count + 1)
        expect(worstOverlap(scene)).toBeLessThan(1e-8)
        made.add(request.kind)
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
      }
    },
  )
  fc.assert(isClear, { seed: 1, numRuns: 400 })
  expect(made.size).toBe(5)
})
