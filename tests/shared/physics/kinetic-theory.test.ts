import { expect, it } from 'vitest'
import { Run } from '../../../src-shared/run/run.ts'
import { speedOf } from './measures.ts'
import { gas, orbsIn, sceneOf } from './scenes.ts'

// Every disc starts at 1 m/s with 1 kg. In two dimensions the mean kinetic energy is kT.
const KT = 0.5

it('one speed spreads to the two-dimensional Maxwell distribution', () => {
  const run = new Run(sceneOf(gas(2000)))
  const speeds = [3, 4, 5].flatMap((time) => (run.seek(time) ? orbsIn(run.frame()).map(speedOf) : []))
  const gaps = speeds
    .toSorted((a, b) => a - b)
    .map((speed, rank) => Math.abs((rank + 0.5) / speeds.length - (1 - Math.exp(-(speed ** 2) / (2 * KT)))))
  // The Kolmogorov–Smirnov bound at 1%.
  expect(Math.max(...gaps)).toBeLessThan(1.63 / Math.sqrt(6000))
})

it.each([0.05, 0.3])(
  'the pressure at area fraction %d follows Henderson’s hard-disc equation',
  (fraction) => {
    const [count, radius, from, to] = [1600, 0.05, 3, fraction < 0.1 ? 100 : 20]
    const scene = sceneOf(gas(count, { fraction, radius }))
    const run = new Run(scene)
    run.seek(from)
    let impulse = 0
    run.onImpact = (impact) => {
      if (typeof impact.second === 'string') impulse += Math.hypot(impact.impulse.x, impact.impulse.y)
    }
    run.seek(to)
    // A wall acts as if it stood between the discs' centres and their rims.
    const side = scene.walls.right - radius
    const covered = (count * Math.PI * radius ** 2) / side ** 2
    const expected = ((count * KT) / side ** 2) * ((1 + covered ** 2 / 8) / (1 - covered) ** 2)
    expect(Math.abs(impulse / (4 * side * (to - from)) / expected - 1)).toBeLessThan(0.03)
  },
)
