/** What happens here does not depend on what is far away. */
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { expectOrbs } from './expect-orbs.ts'
import { apart } from './measures.ts'
import { ball, EARTH, gas, pile, play, seeded, times } from './scenes.ts'

const REAL_G = 6.6743e-11
const small = { radius: 0.1 }
const onFloor = (x, vx = 0, more = {}) => ball(x, 0.1, vx, 0, { ...small, ...more })
const far = (orbs) => orbs.map((orb) => ({ ...orb, x: orb.x + 1e5 }))

/** Far-off orbs that rest, rattle in a heap or fly about. */
const BYSTANDERS = {
  resting: (count) => times(count, (i) => onFloor(1e5 + i)),
  piling: (count) => far(pile(count).orbs),
  flying: (count) => far(gas(count).orbs),
}

describe.each([0, REAL_G])('with G at %d, beside orbs at rest', (G) => {
  it.each([0, 22, 23, 62, 63, 64, 499, 1500])('an elastic pair on a floor swaps speeds: %d', (count) => {
    const orbs = [onFloor(0, 0.15), onFloor(0.3), ...BYSTANDERS.resting(count)]
    const end = play({ G, field: EARTH, walls: { bottom: 0 }, orbs }, 2)
    expectOrbs(
      end.orbs.slice(0, 2),
      [
        { x: 0.1, y: 0.1, vx: 0 },
        { x: 0.5, y: 0.1, vx: 0.15 },
      ],
      1e-7,
    )
    expect(end.energy.thermal).toBeLessThan(1e-9)
  })

  it.each([23, 70])('two blocks count to π: %d', (count) => {
    const orbs = [onFloor(1), onFloor(2, -1, { mass: 1e4 }), ...BYSTANDERS.resting(count)]
    expect(play({ G, field: EARTH, walls: { left: 0, bottom: 0 }, orbs }, 20).impacts).toBe(314)
  })
})

it('a few orbs do the same beside any crowd', () => {
  const cases = fc.record({
    seed: fc.nat(1e6),
    few: fc.constantFrom(2, 5, 10),
    restitution: fc.constantFrom(0, 0.5, 0.9, 1),
    G: fc.constantFrom(0, 0, REAL_G, 1e-3),
    field: fc.constantFrom({}, EARTH),
    crowd: fc.constantFrom(...Object.keys(BYSTANDERS)),
    count: fc.constantFrom(30, 70, 200, 520),
  })
  const property = ({ seed, few, crowd, count, ...laws }) => {
    const random = seeded(seed)
    const place = (i) => [
      0.3 + 0.4 * (i % 3) + 0.1 * random(),
      0.2 + 0.4 * Math.floor(i / 3) + 0.1 * random(),
    ]
    const orbs = times(few, (i) =>
      ball(...place(i), -2 * random(), -random(), { ...small, mass: 1 + random() }),
    )
    const scene = { ...laws, walls: { left: 0, bottom: 0 } }
    const alone = play({ ...scene, orbs }, 0.7).orbs
    const watched = play({ ...scene, orbs: [...orbs, ...BYSTANDERS[crowd](count)] }, 0.7).orbs
    expectOrbs(watched.slice(0, few), alone, 1e-6)
  }
  fc.assert(fc.property(cases, property), { seed: 13, numRuns: 20, endOnFailure: true })
})

describe('far dust', () => {
  const [SUN, AU, DAY] = [1.989e30, 1.496e11, 86_400]
  const circling = (distance, angle, round, more) => {
    const speed = Math.sqrt((REAL_G * round) / distance)
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
    return ball(distance * cos, distance * sin, -speed * sin, speed * cos, more)
  }
  const sun = ball(0, 0, 0, 0, { radius: 7e8, mass: SUN })
  const mercury = circling(0.387 * AU, 2, SUN, { radius: 2.4e6, mass: 3.3e23 })
  const earth = circling(AU, 0, SUN, { radius: 6.4e6, mass: 5.97e24 })
  const aroundEarth = circling(3.84e8, 0, 5.97e24, { radius: 1.7e6, mass: 7.35e22 })
  const moon = { ...aroundEarth, x: earth.x + aroundEarth.x, vy: earth.vy + aroundEarth.vy }
  const dust = (count, mass) =>
    times(count, (i) => circling((40 + (10 * i) / count) * AU, 2.399963 * i, SUN, { radius: 1e5, mass }))

  it.each([
    [61, 1e12],
    [497, 1e12],
    [1496, 1e12],
    [1497, 1e12],
    [3000, 1e12],
    [1497, 1e20],
  ])('leaves Mercury, the Earth and the Moon on their orbits: %d specks of %d kg', (count, mass) => {
    const planets = [sun, mercury, earth, moon]
    const alone = play({ G: REAL_G, orbs: planets }, 60 * DAY).orbs
    const dusty = play({ G: REAL_G, orbs: [...planets, ...dust(count, mass)] }, 60 * DAY).orbs
    expectOrbs(dusty.slice(0, 4), alone, 100)
    // The Moon's distance swings by a few hundredths, as the Sun tugs at it.
    expect(apart(dusty[2], dusty[3]) / 3.84e8).toBeCloseTo(1, 1)
  })

  it('stays on its own circles', () => {
    const specks = dust(2000, 1e12)
    const end = play({ G: REAL_G, orbs: [sun, ...specks] }, 3e9)
    const turned = (speck) =>
      Math.atan2(speck.y, speck.x) + 3e9 * Math.sqrt((REAL_G * SUN) / apart(speck, sun) ** 3)
    const wanted = specks.map((speck) => circling(apart(speck, sun), turned(speck), SUN))
    expectOrbs(
      end.orbs.slice(1),
      wanted.map(({ x, y }) => ({ x, y })),
      1e-8 * 45 * AU,
    )
  })
})

it('a binary star keeps its orbit beside a far cluster of its equals', () => {
  const pair = [ball(-1, 0, 0, -0.5, small), ball(1, 0, 0, 0.5, small)]
  const cluster = gas(600, { radius: 1, fraction: 0.002, speed: 0.3 }).orbs.map((orb) => ({
    ...orb,
    x: orb.x + 1e6,
  }))
  const end = play({ G: 1, orbs: [...pair, ...cluster] }, 4 * Math.PI)
  expectOrbs(end.orbs.slice(0, 2), pair, 1e-6)
})
