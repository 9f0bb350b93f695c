import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { expectOrbs } from './expect-orbs.ts'
import { apart, deepestOverlap, energyGain, momentumChange, spinChange } from './measures.ts'
import { ball, box, play, seeded } from './scenes.ts'

const SIDE = 10

/** Orbs of mixed sizes and masses that touch nothing at the start. */
function scatter(seed, count, pins = 0) {
  const random = seeded(seed)
  const orbs = []
  while (orbs.length < count) {
    const radius = (0.5 + 1.5 * random() ** 2) / Math.sqrt(count + 4)
    const place = () => radius + (SIDE - 2 * radius) * random()
    const more = { radius, mass: 10 ** (2 * random() - 1), pinned: orbs.length < pins }
    const orb = ball(place(), place(), 4 * random() - 2, 4 * random() - 2, more)
    if (orbs.every((other) => apart(orb, other) > orb.radius + other.radius)) orbs.push(orb)
  }
  return orbs
}

const anyScene = (counts) =>
  fc
    .record({
      seed: fc.nat(1e6),
      count: fc.constantFrom(...counts),
      pins: fc.constantFrom(0, 0, 1),
      restitution: fc.constantFrom(1, 1, 0.9, 0.5, 0),
      G: fc.constantFrom(0, 0, 0.1),
      field: fc.constantFrom({}, {}, { y: -9.8 }, { x: 1, y: -2 }),
      contact: fc.constantFrom('bounce', 'bounce', 'bounce', 'merge'),
    })
    .map(({ seed, count, pins, ...laws }) => ({
      ...laws,
      walls: box(SIDE),
      orbs: scatter(seed, count, pins),
    }))

const check = (scenes, numRuns, test) =>
  fc.assert(fc.property(scenes, test), { seed: 2026, numRuns, endOnFailure: true })

describe.each([
  { name: 'a few orbs', counts: [2, 5, 12], runs: 60, error: 1e-8, overlap: 1e-5 },
  { name: 'many orbs', counts: [80], runs: 8, error: 1e-2, overlap: 0.025 },
])('in any scene of $name', ({ counts, runs, error, overlap }) => {
  it('the books balance, and nothing overlaps or escapes', () => {
    check(anyScene(counts), runs, (scene) => {
      const end = play(scene, 3)
      const { walls, pins, field } = end.impulse
      const given = { x: walls.x + pins.x + field.x, y: walls.y + pins.y + field.y }
      expect(end.run.halted).toBeUndefined()
      expect(momentumChange(end, given)).toBeLessThan(1e-9)
      expect(end.energy.thermal).toBeGreaterThanOrEqual(-1e-9)
      if (scene.contact === 'merge') return
      expect(Math.abs(energyGain(end, end.energy.thermal))).toBeLessThan(error)
      expect(deepestOverlap(end)).toBeLessThan(overlap)
    })
  })

  it('angular momentum is kept when nothing outside acts', () => {
    check(anyScene(counts), runs / 2, ({ G, restitution, orbs }) => {
      const free = orbs.map((orb) => ({ ...orb, pinned: false }))
      expect(spinChange(play({ G, restitution, orbs: free }, 3))).toBeLessThan(1e-9)
    })
  })
})

describe('the same scene', () => {
  const UNTIL = 1
  const scenes = anyScene([2, 5, 12, 30])
  const motion = ({ x, y, vx, vy }) => ({ x, y, vx, vy })
  const bouncing = scenes.map((scene) => ({ ...scene, contact: 'bounce' }))

  it('turned, gives the same answer turned', () => {
    const [cos, sin] = [Math.cos(1), Math.sin(1)]
    const turn = ({ x = 0, y = 0, vx = 0, vy = 0, ...rest }) => ({
      ...rest,
      x: x * cos - y * sin,
      y: x * sin + y * cos,
      vx: vx * cos - vy * sin,
      vy: vx * sin + vy * cos,
    })
    check(scenes, 20, ({ walls: _, ...scene }) => {
      const { x, y } = turn(scene.field)
      const turned = play({ ...scene, field: { x, y }, orbs: scene.orbs.map(turn) }, UNTIL)
      expectOrbs(turned.orbs, play(scene, UNTIL).orbs.map(turn).map(motion), 1e-7)
    })
  })

  it('moved, gives the same answer moved', () => {
    const move = (orb) => ({ ...orb, x: orb.x + 100, y: orb.y - 30 })
    check(scenes, 20, (scene) => {
      const walls = { left: 100, right: 100 + SIDE, bottom: -30, top: SIDE - 30 }
      const moved = play({ ...scene, walls, orbs: scene.orbs.map(move) }, UNTIL)
      expectOrbs(moved.orbs, play(scene, UNTIL).orbs.map(move).map(motion), 1e-6)
    })
  })

  it('listed backwards, gives the same answer', () => {
    check(bouncing, 20, (scene) => {
      const backwards = play({ ...scene, orbs: scene.orbs.toReversed() }, UNTIL)
      expectOrbs(backwards.orbs.toReversed(), play(scene, UNTIL).orbs.map(motion), 1e-7)
    })
  })

  /** The scene in other units, played, and put back into the first ones. */
  function inUnits(scene, metre, second, kilogram) {
    const convert = (orb, length, time, mass) => ({
      ...orb,
      x: orb.x * length,
      y: orb.y * length,
      radius: orb.radius * length,
      vx: (orb.vx * length) / time,
      vy: (orb.vy * length) / time,
      mass: orb.mass * mass,
    })
    const { x = 0, y = 0 } = scene.field
    const scaled = {
      ...scene,
      G: (scene.G * metre * metre * metre) / (second * second * kilogram),
      field: { x: (x * metre) / (second * second), y: (y * metre) / (second * second) },
      walls: box(SIDE * metre),
      orbs: scene.orbs.map((orb) => convert(orb, metre, second, kilogram)),
    }
    return play(scaled, UNTIL * second).orbs.map((orb) => convert(orb, 1 / metre, 1 / second, 1 / kilogram))
  }

  it.each([
    ['nanometres and picoseconds', 1e-9, 1e-12, 1e-26],
    ['astronomical units and years', 1.496e11, 3.156e7, 2e30],
  ])('in %s, gives the same answer', (_, ...units) => {
    check(scenes, 20, (scene) =>
      expectOrbs(inUnits(scene, ...units), play(scene, UNTIL).orbs.map(motion), 1e-7),
    )
  })

  // Scaling by powers of two changes no digit, so even chaos cannot hide a tolerance that has a unit.
  it('of many orbs, scaled by powers of two, gives the very same digits', () => {
    check(anyScene([80]), 12, (scene) => {
      expectOrbs(inUnits(scene, 2 ** -30, 2 ** -40, 2 ** -84), play(scene, UNTIL).orbs.map(motion), 0)
    })
  })
})
