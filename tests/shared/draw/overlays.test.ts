import fc from 'fast-check'
import { expect, test } from 'vitest'
import { areaOf } from '../../../src-shared/draw/scene/camera.ts'
import { figures, withUnit } from '../../../src-shared/words/figures.ts'
import { paintFrame } from '../../../src-shared/draw/scene/painter.ts'
import type { Surface } from '../../../src-shared/draw/std-draw/surface.ts'
import { viewingOf } from '../../../src-shared/export/clip.ts'
import { OVERLAYS } from '../../../src-shared/lesson/view.ts'
import { BOX, GLANCING } from '../run/lesson-of.ts'
import { mechanicsOf } from '../run/mechanics-of.ts'

const AREA = { x: 0, y: 0, width: 20, height: 20 }

/** What is drawn on a picture of 1,000 pixels a side. With `AREA`, a metre is 50 of them. */
function drawn(scene: object, view: object, time: number, width = 1e3, covered = []) {
  const lesson = mechanicsOf(scene, { area: AREA, grid: false, ...view })
  const viewing = viewingOf({ lesson })
  viewing.seek(time)
  const [texts, discs, shapes, lines]: [string[], number[][], number[][][], number[][]] = [[], [], [], []]
  const places = new Map<string, number[]>()
  const metres = (x: number, y: number) => [+(x / 50 - 10).toFixed(6) + 0, +(10 - y / 50).toFixed(6) + 0]
  const surface: Surface = {
    width,
    height: 1e3,
    clear() {},
    arc() {},
    picture() {},
    textWidth: (text) => 7 * text.length,
    text: (x, y, text) => texts.push(text) && places.set(text, metres(x, y)),
    ellipse: (x, y, _a, _b, _color, stroke) => stroke && discs.push(metres(x, y)),
    line: (xa, ya, xb, yb) => lines.push(metres((xa + xb) / 2, (ya + yb) / 2)),
    polygon: (xs, ys) => shapes.push(xs.map((x, i) => metres(x, ys[i]))),
  }
  paintFrame(surface, viewing.frame(), { lesson, area: areaOf(lesson), theme: 'light', covered })
  return { texts, discs, shapes, lines, places }
}

test('arrows carry their values, and one scale serves all times', () => {
  const view = { overlays: ['velocity', 'momentum', 'impulse'], arrowScales: { velocity: 5 } }
  expect(drawn(GLANCING, view, 1.3).texts).toEqual(
    expect.arrayContaining(['1.58 m/s', '2.30 m/s', '6.31 kg·m/s', '2.30 N·s']),
  )
  // A quarter of the picture is 5 m, so the arrow is as many metres as the speed is metres a second.
  const falling = { field: { y: -2 }, orbs: [{ x: 0, y: 5, radius: 0.2 }] }
  for (const time of [1, 2])
    expect(drawn(falling, { ...view, overlays: ['velocity'] }, time).shapes[0][0]).toEqual([
      0,
      5 - time * time - 2 * time,
    ])
})

test('an arrow that is not along an axis gets its components, unless it is hidden', () => {
  const orbs = [
    { x: 0, y: 0, vx: 3, vy: -4, radius: 0.2 },
    { x: -8, y: 5, vx: 2, radius: 0.2 },
  ]
  const view = { overlays: ['velocity', 'components'], arrowScales: { velocity: 5 } }
  const { texts, shapes } = drawn({ orbs }, view, 0)
  expect(texts.filter((text) => text.includes(':'))).toEqual(['x: 3.00 m/s', 'y: −4.00 m/s'])
  expect(shapes.map(([tip]) => tip)).toEqual(
    expect.arrayContaining([
      [3, 0],
      [0, -4],
    ]),
  )
  expect(drawn({ orbs }, { ...view, hidden: [{ quantity: 'vy' }] }, 0).texts.join()).not.toContain('m/s')
})

test('a reading keeps out from under a handle or a card', () => {
  const scene = { orbs: [{ x: 0, y: 0, vx: 3, radius: 0.2 }] }
  const view = { overlays: ['velocity'], arrowScales: { velocity: 5 } }
  // The arrow's tip is at (3, 0), and the box reaches 0.3 m above and below it. A label is 16 pixels high.
  const [, y] = drawn(scene, view, 0, 1e3, [{ x: 0, y: 0, width: 20, height: 0.6 }]).places.get('3.00 m/s')
  expect(Math.abs(y)).toBeGreaterThan(0.3 + 8 / 50)
})

test('a reading stays on the side that its arrow points to, even at the edge of the picture', () => {
  const scene = {
    field: { y: -10 },
    walls: { bottom: 0 },
    friction: { kinetic: 0.5 },
    orbs: [{ id: 'a', x: -8, y: 1, radius: 1, mass: 1 }],
    forces: [{ on: 'a', x: 1 }],
  }
  const { places } = drawn(scene, { freeBody: { orb: 0 } }, 0)
  const [, [x]] = [...places].find(([text]) => text.startsWith('Friction'))
  expect(x).toBeLessThanOrEqual(-8)
})

test('a push that runs out of the picture keeps its reading', () => {
  const scene = { orbs: [{ id: 'a', x: 9, y: 0, radius: 0.2, mass: 1 }], forces: [{ on: 'a', x: 2 }] }
  expect(drawn(scene, {}, 0).texts).toContain('2.00 N')
})

test('a note keeps clear of the numbers of the x axis, wherever that is', () => {
  for (let y = 8; y < 11; y += 0.1) {
    const view = { overlays: ['axes'], area: { ...AREA, y } }
    const { places } = drawn({ orbs: [{ x: 0, y: 5, radius: 0.001 }] }, view, 0)
    const apart = places.get('Small orbs are drawn larger than life')[1] - places.get('x (m)')[1]
    expect(50 * Math.abs(apart)).toBeGreaterThanOrEqual(16)
  }
})

test('the axes are numbered where those numbers are, even with the origin out of the picture', () => {
  const { places, texts } = drawn({ orbs: [] }, { overlays: ['axes'] }, 0)
  expect(texts).toEqual(expect.arrayContaining(['0', '−8', 'x (m)', 'y (m)']))
  expect(places.get('−4')[1]).toBe(-4)
  const far = drawn({ orbs: [] }, { overlays: ['axes'], area: { ...AREA, x: 100 } }, 0)
  expect(far.places.get('104')[0]).toBe(4)
})

test('a reading has a backing, so that no line strikes it out', () => {
  const { texts, shapes } = drawn({ orbs: [] }, { ruler: [0, 3].map((x) => ({ x, y: 0 })) }, 0)
  expect(texts).toContain('3.00 m')
  // Six letters of 7 pixels and a gap of 4, by 16 pixels, over the ruler's middle.
  const [xs, ys] = [0, 1].map((axis) => shapes[0].map((corner) => corner[axis]))
  expect([Math.min(...xs), Math.max(...xs)]).toEqual([1.04, 1.96])
  expect(Math.max(...ys) - Math.min(...ys)).toBeCloseTo(0.32, 6)
})

test('a reading with no room by its tip stays with its own orb', () => {
  const orbs = [
    { x: 0, y: 0, vx: 1.2, radius: 1.2 },
    { x: 1.9, y: 0, vx: 3.2, radius: 0.7 },
  ]
  const { places } = drawn({ orbs }, { overlays: ['velocity'], arrowScales: { velocity: 5 } }, 0)
  expect(Math.abs(places.get('1.20 m/s')![0])).toBeLessThan(0.5)
})

test('a note too long for a narrow picture goes on to a second line', () => {
  // Inside the margin, 160 pixels hold 22 letters of 7.
  const { places } = drawn({ orbs: [{ x: 0, y: 0, radius: 1e-3 }] }, {}, 0, 180)
  expect(places.get('Small orbs are drawn')![1] - places.get('larger than life')![1]).toBeCloseTo(18 / 50)
})

test('a hidden mass has no momentum arrow', () => {
  const { texts } = drawn(GLANCING, { overlays: ['momentum'], hidden: [{ quantity: 'mass', orb: 0 }] }, 2)
  expect(texts.filter((text) => text.endsWith('kg·m/s'))).toEqual(['2.30 kg·m/s'])
})

test('a trail is the same at any FPS, and has the corner of a bounce', () => {
  const scene = { walls: { right: 2 }, orbs: [{ x: 0.013, y: 0, vx: 1, vy: 1, radius: 0.5 }] }
  const [slow, fast] = [1, 120].map((fps) => drawn({ ...scene, fps }, { overlays: ['trails'] }, 3).shapes)
  expect(slow).toEqual(fast)
  expect(slow.flat()).toContainEqual([1.5, 1.487])
})

test('strobe flashes of a fall are spaced as the squares', () => {
  const scene = { field: { y: -2 }, orbs: [{ x: 0, y: 0, radius: 0.2 }] }
  expect(drawn(scene, { overlays: ['strobe'], interval: 1 }, 3.1).discs).toEqual(
    [0, -1, -4, -9].map((y) => [0, y]),
  )
})

test('the flashes of a crate are square', () => {
  const scene = { orbs: [{ x: 0, y: 0, vx: 3, radius: 1, shape: 'crate' }] }
  expect(drawn(scene, { overlays: ['strobe'], interval: 1 }, 1.5).shapes).toContainEqual([
    [2, -1],
    [4, -1],
    [4, 1],
    [2, 1],
  ])
})

test('a name is clear of a tilted block’s corner, and of the string that an orb hangs on', () => {
  const orbs = [
    { x: -5, y: 0, radius: 2, shape: 'block', inertia: 0.5, angle: Math.PI / 4, name: 'Block' },
    { id: 'bob', x: 5, y: 0, radius: 1, name: 'Bob' },
  ]
  const { places } = drawn({ orbs, links: [{ kind: 'string', from: { x: 5, y: 6 }, to: 'bob' }] }, {}, 0)
  expect(places.get('Block')![1]).toBeGreaterThan(2 * Math.SQRT2)
  expect(places.get('Bob')![1]).toBeLessThan(-1)
})

test('from the centre of mass, speeds are relative to it', () => {
  const { texts } = drawn(GLANCING, { overlays: ['velocity', 'centre-frame'] }, 1)
  expect(texts).toEqual(expect.arrayContaining(['0.400 m/s', '1.60 m/s']))
})

test('swept areas are equal, and the empty focus is 2ae from the star', () => {
  // a = 2 and e = 0.5. Each area is half of r v Δt.
  const orbs = [
    { x: 0, y: 0, radius: 0.1, mass: 6, pinned: true },
    { x: 1, y: 0, vy: 3, radius: 0.1 },
  ]
  const { texts, lines } = drawn({ G: 1, orbs }, { overlays: ['foci', 'areas'], interval: 1 }, 5.5)
  expect(texts.filter((text) => text.endsWith('m²'))).toEqual(['1.50 m²', '1.50 m²', '1.50 m²'])
  expect(lines).toContainEqual([-2, 0])
})

test('the ruler and the protractor ride on orbs', () => {
  const [truck, car] = [0, 1].map((orb) => ({ x: 0, y: 0, orb }))
  const { texts } = drawn(GLANCING, { ruler: [truck, car], protractor: [{ x: 9, y: 0 }, truck, car] }, 1.2)
  expect(texts).toEqual(expect.arrayContaining(['1.15 m', '36.9°']))
})

test('every overlay draws any scene at any zoom, and a crowd gets only a few', () => {
  const scenes = [
    BOX,
    { ...BOX, G: 3, contact: 'merge' },
    { orbs: [] },
    { G: 1, contact: 'pass', orbs: [0, -1, 1].map((mass) => ({ x: 0, y: 0, radius: 1, mass })) },
  ]
  const far = [
    { x: 1e40, y: 0, orb: 9 },
    { x: 0, y: 0, orb: 0 },
    { x: 0, y: 0 },
  ]
  const property = fc.property(
    fc.constantFrom(...scenes),
    fc.subarray([...OVERLAYS]),
    fc.integer({ min: -15, max: 25 }),
    fc.nat(3),
    (scene, overlays, zoom, time) => {
      const area = { x: 1, y: 1, width: 10 ** zoom, height: 10 ** zoom }
      expect(
        drawn(scene, { overlays, area, ruler: far.slice(0, 2), protractor: far }, time).texts.join(),
      ).not.toMatch(/NaN|Infinity/)
    },
  )
  fc.assert(property, { seed: 5, numRuns: 150 })
  const orbs = Array.from({ length: 2500 }, (_, i) => ({
    x: (i % 50) / 5,
    y: Math.floor(i / 50) / 5,
    vx: 1,
    radius: 0.02,
  }))
  const { shapes, lines } = drawn({ orbs }, { overlays: OVERLAYS }, 0.1)
  expect(shapes.length + lines.length).toBeLessThan(150)
})

test('figures have three digits, a true minus and a unit that suits', () => {
  expect([-0.5, 0, 999.6, 1234, 2e30, 0.4875 - 1e-15].map((value) => figures(value))).toEqual([
    '−0.500',
    '0.00',
    '1000',
    '1230',
    '2.00e30',
    '0.488',
  ])
  expect([withUnit(1.496e11, 'm'), withUnit(3.156e7, 's'), withUnit(29780, 'm/s')]).toEqual([
    '1.00 AU',
    '365 days',
    '29.8 km/s',
  ])
})

test('a resting ball shows its weight and the normal force, unless that would give a hidden mass away', () => {
  const orbs = [
    { x: 0, y: 0.5, radius: 0.5, mass: 2 },
    { x: 0, y: 1.5, radius: 0.5, mass: 3 },
  ]
  const newtons = (scene, view) =>
    drawn(
      { field: { y: -10 }, walls: { bottom: 0 }, ...scene },
      { overlays: ['force'], ...view },
      1,
    ).texts.filter((text) => text.endsWith(' N'))
  expect(newtons({ orbs: [orbs[0]] })).toEqual(['Weight 20.0 N', 'Normal 20.0 N'])
  expect(newtons({ orbs }, { hidden: [{ quantity: 'mass', orb: 1 }] })).toEqual(['Weight 20.0 N'])
})

test('a note is clear of the scale bar at any width, even where a floor has lifted the bar', () => {
  for (let width = 240; width <= 900; width += 15)
    for (const lift of [undefined, 18, 25]) {
      const floor = lift && ((lift - 500) * 20) / width
      const scene = { walls: { bottom: floor }, orbs: [{ x: 0, y: 0, radius: 1e-3, name: 'Dot' }] }
      const { places } = drawn(scene, { overlays: ['centre-frame'] }, 0, width)
      const boxes = [...places].map(([text, [x, y]]) => ({ text, x: 50 * x, y: 50 * y }))
      const bar = boxes.find(({ text }) => /^\d+ m$/.test(text))
      // The bar is under its label, and a metre of it is a twentieth of the width.
      const half = (parseInt(bar.text) * width) / 40
      const notes = boxes.filter(({ text }) => text !== bar.text && text !== 'Dot')
      expect(notes.length).toBeGreaterThan(0)
      for (const { text, x, y } of notes)
        expect(Math.abs(x - bar.x) > half + 3.5 * text.length || y - bar.y >= 18, `${width}: ${text}`).toBe(
          true,
        )
    }
})
