import { expect, test } from 'vitest'
import { drawnRadius } from '../../../src-shared/draw/scene/drawn-size.ts'
import { orbLabel } from '../../../src-shared/draw/scene/orb-label.ts'

const AU = 1.495978707e11
const body = (x: number, radius: number, picture?: string) => ({
  x,
  y: 0,
  vx: 0,
  vy: 0,
  pinned: false,
  radius,
  picture,
})
/** Each orb's drawn radius in pixels, with 1 AU as this many of them. */
const pixels = (orbs: ReturnType<typeof body>[], perAU: number) =>
  orbs.map(({ radius }, index) => drawnRadius(radius, AU / perAU, orbs, index) / (AU / perAU))

test('a moon inside its planet’s enlarged disc hides little of it, and is full size from close by', () => {
  const orbs = [body(0, 7e8), body(AU, 7e7), body(1.02 * AU, 7e6)]
  const [, planet, moon] = pixels(orbs, 150)
  expect((moon / planet) ** 2).toBeLessThan(0.15)
  expect(pixels(orbs, 5000)[2]).toBeGreaterThan(2 * moon)
})

test('a planet’s picture is large enough to see, unless it would cover a neighbour', () => {
  const orbs = [body(0, 7e8, 'sun'), body(AU, 6.4e6, 'earth'), body(1.0026 * AU, 1.7e6)]
  expect(2 * pixels(orbs, 150)[1]).toBeGreaterThan(24)
  const [sun, earth] = pixels(orbs, 25)
  expect(sun + earth).toBeLessThan(25)
})

test('an orb goes by its name, with its letter where the name alone would not do', () => {
  const orbs = ['Sun', undefined, 'Star', 'Star', '1 kg', 'The comet that came in 1066'].map((name) => ({
    name,
  }))
  expect(orbs.map((_, index) => orbLabel(orbs, index))).toEqual([
    'Sun',
    'B',
    'C (Star)',
    'D (Star)',
    'E (1 kg)',
    'The comet that …',
  ])
})
