import { expect, it } from 'vitest'
import { findClosePairs } from '../../../src-shared/physics/forces/gravity/close-pairs.ts'
import { seeded, times } from './scenes.ts'

it.each([1, 1e6, 1e14])(
  'finds each pair at rest whose tide is too quick, with a stray orb at %d m',
  (stray) => {
    const random = seeded(3)
    const count = 200
    const column = (value) => Float64Array.from(times(count, value))
    const x = column((i) => (i === 7 ? -stray : 10 * random()))
    const y = column(() => 10 * random())
    const mass = column((i) => (i % 50 === 0 ? 100 : 1 + random()))
    const zeros = column(() => 0)
    const orbs = {
      count,
      id: times(count, (i) => i),
      x,
      y,
      mass,
      vx: zeros,
      vy: zeros,
      radius: zeros,
      pinned: zeros,
    }
    const [G, step, angle] = [2, 0.004, 0.02]
    const expected = times(count, (a) =>
      times(a, (b) => b)
        .filter(
          (b) => (G * (mass[a] + mass[b])) / Math.hypot(x[a] - x[b], y[a] - y[b]) ** 3 > (angle / step) ** 2,
        )
        .map((b) => `${b} ${a}`),
    ).flat()
    const pairs = []
    const found = ({ a, b }) => pairs.push(`${a} ${b}`) > 0
    findClosePairs(orbs, { G, softening: 0, contact: 'pass' }, { step, angle, drift: { x: 0, y: 0 }, found })
    expect(expected.length).toBeGreaterThan(100)
    expect(new Set(pairs)).toEqual(new Set(expected))
    expect(pairs).toHaveLength(expected.length)
  },
)
