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
