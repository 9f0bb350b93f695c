import fc from 'fast-check'
import { GifReader } from 'omggif'
import { expect, test } from 'vitest'
import { gifFrameTimes } from '../../../src-shared/export/gif-timing.ts'
import { GifWriter } from '../../../src-shared/export/gif-writer.ts'

test('another decoder gets back every frame and delay, and loops', () => {
  const [width, height] = [6, 4]
  const colours = fc.constantFrom([255, 255, 255, 255], [0, 0, 0, 255], [213, 94, 0, 255], [0, 114, 178, 255])
  const frame = fc.array(colours, { minLength: width * height, maxLength: width * height })
  const property = fc.property(fc.array(frame, { minLength: 1, maxLength: 6 }), (frames) => {
    const writer = new GifWriter(width, height)
    frames.forEach((pixels, i) => writer.addFrame(Uint8ClampedArray.from(pixels.flat()), 2 + i))
    const reader = new GifReader(writer.finish())
    expect([reader.numFrames(), reader.loopCount()]).toEqual([frames.length, 0])
    const screen = new Uint8Array(4 * width * height)
    frames.forEach((pixels, i) => {
      reader.decodeAndBlitFrameRGBA(i, screen)
      expect([...screen]).toEqual(pixels.flat())
      expect(reader.frameInfo(i).delay).toBe(2 + i)
    })
  })
  fc.assert(property, { seed: 1, numRuns: 40 })
})

test('a clip lasts as long as asked at every frame rate, with no delay that viewers stretch', () => {
  for (let fps = 1; fps <= 120; fps++) {
    for (const hundredths of [2, 37, 100, 333, 12_000]) {
      const delays = gifFrameTimes(hundredths / 100, fps).map(({ delay }) => delay)
      expect(delays.reduce((sum, delay) => sum + delay)).toBe(hundredths)
      expect(Math.min(...delays)).toBeGreaterThanOrEqual(2)
    }
  }
})

const SIDE = 64

/** Far more colours than a table holds: a ramp of red and green, with `blue` throughout and any `marks` over it. */
function ramp(blue, marks = () => undefined) {
  const pixelAt = (x, y) => marks(x, y) ?? [4 * x, 4 * y, blue]
  const pixels = Array.from({ length: SIDE * SIDE }, (_, i) => [...pixelAt(i % SIDE, (i / SIDE) | 0), 255])
  return Uint8ClampedArray.from(pixels.flat())
}

function replayed(frames) {
  const writer = new GifWriter(SIDE, SIDE)
  for (const frame of frames) writer.addFrame(frame.slice(), 2)
  const reader = new GifReader(writer.finish())
  const screen = new Uint8Array(4 * SIDE * SIDE)
  return frames.map((frame, i) => {
    reader.decodeAndBlitFrameRGBA(i, screen)
    const worst = Math.max(...frame.map((value, k) => Math.abs(value - screen[k])))
    return { worst, hasOwnTable: reader.frameInfo(i).has_local_palette }
  })
}

test('a picture with more colours than fit keeps one table while nothing new shows in it', () => {
  const speckled = (shift) => (x, y) => [4 * x, 4 * y, ((37 * x * y) % 240) + (y < 24 ? shift : 0)]
  const frames = Array.from({ length: 12 }, (_, i) => ramp(0, speckled(i)))
  expect(replayed(frames).filter(({ hasOwnTable }) => hasOwnTable)).toEqual([])
})

test('squares of new colours stay true over such a picture, however often its table is made afresh', () => {
  const square = fc.record({ at: fc.nat(SIDE - 8), colour: fc.tuple(fc.nat(255), fc.nat(255), fc.nat(255)) })
  const frame = fc.tuple(fc.constantFrom(0, 128, 255), square)
  const property = fc.property(fc.array(frame, { minLength: 2, maxLength: 5 }), (given) => {
    const frames = given.map(([blue, { at, colour }]) =>
      ramp(blue, (x, y) => (Math.min(x, y) >= at && Math.max(x, y) < at + 8 ? colour : undefined)),
    )
    // 160 colours spread over the ramp lie about 20 apart.
    for (const { worst } of replayed(frames)) expect(worst).toBeLessThan(32)
  })
  fc.assert(property, { seed: 1, numRuns: 12 })
})
