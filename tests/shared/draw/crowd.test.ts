import { createCanvas } from '@napi-rs/canvas'
import { expect, it } from 'vitest'
import { CanvasSurface } from '../../../src-shared/draw/std-draw/canvas-surface.ts'
import { stampDots } from '../../../src-shared/draw/scene/dots.ts'
import { paintFrame } from '../../../src-shared/draw/scene/painter.ts'
import { Run } from '../../../src-shared/run/run.ts'
import { gas, sceneOf } from '../physics/scenes.ts'

it.each([
  [20.3, 17.8, 1],
  [20.5, 0, 1 / 2],
  [40, 40, 1 / 4],
])('a dot at (%d, %d) covers as much of π r² as is in the picture', (x, y, share) => {
  const pixels = { width: 80, height: 80, data: new Uint8ClampedArray(4 * 80 * 80) }
  stampDots(pixels, { count: 1, x: [x], y: [y], radius: [5], rim: [0], fill: [0xff], outline: [0] }, 2)
  const covered = pixels.data.reduce((sum, level, i) => (i % 4 === 3 ? sum + level / 255 : sum), 0)
  expect(covered / (Math.PI * 100 * share)).toBeCloseTo(1, 1)
})

it('a crowd looks as the canvas itself draws it', () => {
  const scene = sceneOf(gas(700))
  const side = scene.walls.right
  const options = {
    lesson: { scene, view: { grid: true } },
    area: { x: side / 2, y: side / 2, width: side, height: side },
    theme: 'light',
    bare: true,
  }
  const [stamped, filled] = [true, false].map((hasDots) => {
    const context = createCanvas(800, 800).getContext('2d')
    context.scale(2, 2)
    const surface = Object.assign(new CanvasSurface(context, 400, 400), hasDots ? {} : { dots: undefined })
    paintFrame(surface, new Run(scene).frame(), options)
    return context.getImageData(0, 0, 800, 800).data
  })
  const differences = stamped.map((level, i) => Math.abs(level - filled[i]))
  // The two smooth an edge differently, but never by a third of a pixel.
  expect(differences.some((difference) => difference > 0)).toBe(true)
  expect(differences.reduce((most, each) => Math.max(most, each))).toBeLessThan(255 / 3)
  expect(differences.reduce((sum, each) => sum + each) / differences.length).toBeLessThan(1)
})
