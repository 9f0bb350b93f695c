import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { beforeEach, describe, expect, test } from 'vitest'
import { skia } from '../../../src-main/drawing/node-canvas.ts'
import { OffscreenDisplay } from '../../../src-main/drawing/offscreen-display.ts'
import { Color, Orb, StdDraw } from '../../../src-main/library.ts'
import { Sketchpad } from '../../../src-shared/draw/std-draw/sketchpad.ts'

let display, pad, input
beforeEach(() => {
  display = new OffscreenDisplay()
  const open = display.open.bind(display)
  display.open = (width, height, listener) => ((input = listener), open(width, height))
  pad = new Sketchpad(() => display)
})

/** The box round what is not white on the screen, as left, top, width and height in canvas pixels. */
function inked() {
  pad.pause(0)
  const { width, height } = display.shown
  const { data } = display.shown.getContext('2d').getImageData(0, 0, width, height)
  let [left, top, right, bottom] = [width, height, -1, -1]
  for (let i = 0; i < width * height; i++) {
    if (data[4 * i + 1] > 200) continue
    const [column, row] = [i % width, Math.floor(i / width)]
    ;[left, right] = [Math.min(left, column), Math.max(right, column)]
    ;[top, bottom] = [Math.min(top, row), Math.max(bottom, row)]
  }
  return right < 0 ? undefined : [left, top, right - left + 1, bottom - top + 1].map((pixels) => pixels / 2)
}

describe('mapping', () => {
  test('y is up, and a square takes half its side', () => {
    pad.filledSquare(0.25, 0.25, 0.125)
    expect(inked()).toEqual([64, 320, 128, 128])
  })

  test('the axes are independent, and a new canvas keeps the scale', () => {
    pad.setScale(-5, 5)
    pad.setCanvasSize(1000, 500)
    pad.filledCircle(0, 0, 1)
    expect(inked()).toEqual([400, 200, 200, 100])
  })

  test('a reversed range flips its axis', () => {
    pad.setYscale(1, 0)
    pad.filledRectangle(0.5, 0.25, 0.25, 0.125)
    expect(inked()).toEqual([128, 64, 256, 128])
  })

  test('a point is 512 pen radii wide on any canvas', () => {
    pad.setCanvasSize(200, 200)
    pad.setPenRadius(0.125)
    pad.point(0.5, 0.5)
    expect(inked()).toEqual([68, 68, 64, 64])
  })

  // JDK 17 covers an eighth and a quarter of a pixel with strokes 0 and 0.25 px wide.
  test.each([
    [0, 0.125],
    [0.25 / 512, 0.25],
  ])('a pen of radius %f inks %f of a pixel across its line', (radius, cover) => {
    pad.setPenRadius(radius)
    pad.line(0, 0.5, 1, 0.5)
    pad.pause(0)
    const { data } = display.shown.getContext('2d').getImageData(512, 502, 1, 20)
    const ink = data.filter((_, i) => i % 4 === 1).reduce((sum, green) => sum + 1 - green / 255, 0)
    expect(ink / 2).toBeCloseTo(cover, 1)
  })

  test('a tiny shape becomes one pixel', () => {
    pad.circle(0.5, 0.5, 0)
    expect(inked()).toEqual([256, 256, 1, 1])
  })

  test('an arc runs anticlockwise from three o’clock', () => {
    pad.arc(0.5, 0.5, 0.25, 0, 90)
    expect(inked()).toEqual([255.5, 127.5, 129, 129])
  })

  test('text starts or ends at its x', () => {
    pad.textLeft(0.5, 0.5, 'HHH')
    expect(Math.abs(inked()[0] - 256)).toBeLessThan(3)
    pad.clear()
    pad.textRight(0.5, 0.5, 'HHH')
    const [left, , width] = inked()
    expect(Math.abs(left + width - 256)).toBeLessThan(3)
  })

  test('a picture has its own size, or is stretched to a full width and height', () => {
    const sprite = skia().createCanvas(20, 10)
    sprite.getContext('2d').fillRect(0, 0, 20, 10)
    const file = join(mkdtempSync(join(tmpdir(), 'orblab-')), 'sprite.png')
    writeFileSync(file, sprite.encodeSync('png'))
    pad.picture(0.5, 0.5, file, 90)
    expect(inked()).toEqual([251, 246, 10, 20])
    pad.picture(0.5, 0.5, file, 0.5, 0.25)
    expect(inked()).toEqual([128, 192, 256, 128])
  })
})

describe('buffering', () => {
  test('the screen changes only on show, and the hidden canvas persists', () => {
    pad.enableDoubleBuffering()
    pad.filledSquare(0.25, 0.5, 0.125)
    expect(inked()).toBeUndefined()
    pad.show()
    pad.filledSquare(0.75, 0.5, 0.125)
    pad.show()
    expect(inked()).toEqual([64, 192, 384, 128])
  })

  test('show with a time pauses and turns buffering on', () => {
    pad.show(30)
    pad.filledSquare(0.5, 0.5, 0.25)
    expect([display.clock.milliseconds, inked()]).toEqual([30, undefined])
  })

  test('clear goes to white, not to the last colour', () => {
    pad.clear(StdDraw.BLACK)
    pad.clear()
    expect([inked(), pad.getBackgroundColor()]).toEqual([undefined, Color.WHITE])
  })

  test('save writes at double size', () => {
    const file = join(mkdtempSync(join(tmpdir(), 'orblab-')), 'shown.png')
    pad.save(file)
    expect(readFileSync(file).readUInt32BE(16)).toBe(1024)
  })
})

test('the mouse is read in the scale of its event, and keys queue', () => {
  pad.setScale(0, 8)
  pad.clear()
  input.pointer(128, 128, true)
  pad.setScale()
  input.key(65, true)
  input.typed('a')
  input.typed('b')
  expect([pad.mouseX(), pad.mouseY(), pad.isMousePressed(), pad.isKeyPressed(65)]).toEqual([2, 6, true, true])
  expect([pad.nextKeyTyped(), pad.nextKeyTyped(), pad.hasNextKeyTyped()]).toEqual(['a', 'b', false])
  expect(() => pad.nextKeyTyped()).toThrow(expect.objectContaining({ name: 'NoSuchElementException' }))
})

test.each([
  ['x is NaN', () => pad.point(NaN, 0)],
  ['y1 is infinite', () => pad.line(0, 0, 0, Infinity)],
  ['radius negative', () => pad.circle(0, 0, -1)],
  ['time negative', () => pad.pause(-1)],
  ['color is null', () => pad.setPenColor(null)],
  ['text is null', () => pad.text(0, 0, null)],
  ['the same', () => pad.setXscale(1, 1)],
  ['width must be positive', () => pad.setCanvasSize(0, 1)],
  ['green must be between 0 and 255', () => pad.setPenColor(0, 256, 0)],
  ['same length', () => pad.polygon([0], [])],
  ['missing.png not found', () => pad.picture(0, 0, 'missing.png')],
  ['no extension', () => pad.save('picture')],
])('refuses with "%s"', (message, call) => {
  expect(call).toThrow(
    expect.objectContaining({ name: 'IllegalArgumentException', message: expect.stringContaining(message) }),
  )
})

test('has the 27 colours, with Java’s values', () => {
  expect(Object.values(StdDraw).filter((value) => value instanceof Color)).toHaveLength(27)
  expect([StdDraw.GREEN, StdDraw.ORANGE, StdDraw.TRANSPARENT].map(String)).toEqual([
    '#00ff00',
    '#ffc800',
    '#00000000',
  ])
})

test('orbs bounce with radius as mass, and a parting pair is left alone', () => {
  const [big, small] = [new Orb(0, 0, 1, 0, 3), new Orb(4, 0, 0, 0, 1)]
  big.bounceOff(small)
  big.bounceOff(small)
  expect([big.vx, small.vx]).toEqual([(3 - 1) / 4, (2 * 3) / 4])
})
