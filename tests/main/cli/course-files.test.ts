import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createCanvas, loadImage } from '@napi-rs/canvas'
import { expect, test } from 'vitest'
import { folderWith, orblab } from './orblab.ts'

const ring = (count, row) =>
  Array.from({ length: count }, (_, i) =>
    row(Math.cos((2 * Math.PI * i) / count), Math.sin((2 * Math.PI * i) / count)),
  )
const universe = (radius, rows) => [rows.length, radius, ...rows].join('\n')

/** The exported picture's pixels that are far lighter than a night sky, each as its column and row. */
async function lightPixels(text) {
  const folder = folderWith({ 'world.txt': text })
  expect(orblab(folder, 'export world.txt --out a.png --width 600 --height 600')).toMatchObject({ status: 0 })
  const context = createCanvas(600, 600).getContext('2d')
  context.drawImage(await loadImage(readFileSync(join(folder, 'a.png'))), 0, 0)
  const { data } = context.getImageData(0, 0, 600, 600)
  return Array.from({ length: 600 * 600 }, (_, at) => at).flatMap((at) =>
    data[4 * at + 1] > 120 ? [[at % 600, Math.floor(at / 600)]] : [],
  )
}

test('white bodies on the rim show whole on a dark sky', async () => {
  const light = await lightPixels(
    universe(
      1e6,
      ring(4, (c, s) => `${1e6 * c} ${1e6 * s} 0 0 1e20 255 255 255`),
    ),
  )
  expect(light.length).toBeGreaterThan(2000)
  expect(light.length).toBeLessThan(600 * 600 * 0.05)
  expect(light.filter((place) => Math.min(...place) < 3 || Math.max(...place) > 596)).toEqual([])
})

test('a name that sixty bodies share is written once', async () => {
  const named = (image) =>
    universe(
      2e11,
      ring(60, (c, s) => `${1e11 * c} ${1e11 * s} 0 3e4 1e15 ${image}`),
    )
  const ink = (await lightPixels(named('pebble.gif'))).length - (await lightPixels(named('.gif'))).length
  // One word of 13-pixel type fits in 50 by 13 pixels.
  expect(ink > 50 && ink < 650, `${ink} pixels`).toBe(true)
})

test('a run whose digits hang on rounding says so, and a steady one does not', () => {
  // A ring of equal suns is unstable, as Maxwell showed. A planet's orbit is not.
  const folder = folderWith({
    'ring.txt': universe(
      2e11,
      ring(6, (c, s) => `${1e11 * c} ${1e11 * s} ${-35e3 * s} ${35e3 * c} 1e30 sun.gif`),
    ),
    'planet.txt': universe(2e11, ['0 0 0 0 2e30 sun.gif', '1.5e11 0 0 3e4 6e24 earth.gif']),
  })
  expect(orblab(folder, 'run ring.txt --until 1.578e8')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('chaotic'),
  })
  expect(orblab(folder, 'run ring.txt --until 1e6').stderr).toBe('')
  expect(orblab(folder, 'run planet.txt --until 1.578e8').stderr).toBe('')
  expect(orblab(folder, 'run planet.txt --until 20').stderr).toMatch(/whole steps, and its first is 25000 s/)
})
