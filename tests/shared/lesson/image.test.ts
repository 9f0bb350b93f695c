import { createCanvas, loadImage } from '@napi-rs/canvas'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { exportPng } from '../../../src-main/drawing/lesson-export.ts'
import { pictureShelf } from '../../../src-shared/draw/pictures/picture-shelf.ts'
import { excerpt, paste } from '../../../src-shared/lesson/editing/copies.ts'
import { deleteOrbs } from '../../../src-shared/lesson/editing/edits.ts'
import { isCutOff } from '../../../src-shared/lesson/files/image.ts'
import { parseLesson } from '../../../src-shared/lesson/files/read.ts'

function plain(colour: string, width = 4, height = 4) {
  const context = createCanvas(width, height).getContext('2d')
  context.fillStyle = colour
  context.fillRect(0, 0, width, height)
  return context.canvas
}

const wearing = (picture: string, images?: object) =>
  parseLesson({ format: 'orblab', version: 1, images, scene: { orbs: [{ x: 0, y: 0, radius: 1, picture }] } })
    .lesson

test.each([
  ['https://example.invalid/cat.png', /images.*a PNG, JPEG or GIF/],
  ['data:image/png;base64,bm90IGEgcGljdHVyZQ==', /a PNG, JPEG or GIF/],
  [plain('red', 4097, 1).toDataURL(), /at most 4096 px a side, not 4097 by 1/],
  [`data:image/png;base64,${'A'.repeat(12e6)}`, /at most 8 MB/],
])('a picture that cannot be used is refused (%#)', (address, reason) => {
  expect(() => wearing('cat', { cat: address })).toThrow(reason)
})

test('a pasted orb keeps its own picture, and a picture goes with its last orb', () => {
  const [red, blue] = [plain('red').toDataURL(), plain('blue').toDataURL()]
  const both = paste(wearing('cat', { cat: red }), excerpt(wearing('cat', { cat: blue }), [0]))
  expect(both.scene.orbs.map((orb) => both.images![orb.picture!])).toEqual([red, blue])
  expect(Object.values(deleteOrbs(both, [0]).images!)).toEqual([blue])
})

test('a large picture is resized once, to about the size shown', () => {
  let canvases = 0
  const shelf = pictureShelf(new Map([['cat', plain('red', 2000, 1500)]]), (width, height) => {
    canvases++
    return createCanvas(width, height).getContext('2d')
  })
  const first = shelf('cat', 50)
  const made = canvases
  expect(first).toMatchObject({ width: 64, height: 64 })
  expect([shelf('cat', 60) === first, canvases]).toEqual([true, made])
})

test.each([
  [wearing('cat', { cat: plain('#ff00ff').toDataURL() }), [255, 0, 255, 255]],
  [wearing('tennis'), [0xcf, 0xe3, 0x3e, 255]],
])('an export shows an orb’s picture (%#)', async (lesson, colour) => {
  const context = createCanvas(640, 360).getContext('2d')
  context.drawImage(await loadImage(await exportPng(lesson)), 0, 0)
  expect([...context.getImageData(320, 180, 1, 1).data]).toEqual(colour)
})

test('a JPEG or PNG is cut off wherever it stops short, whatever comes before or after its picture', () => {
  const [png, jpeg] = [plain('red').toBuffer('image/png'), plain('red').toBuffer('image/jpeg')]
  const length = [(jpeg.length + 2) >> 8, (jpeg.length + 2) & 255]
  const withThumbnail = Buffer.from([0xff, 0xd8, 0xff, 0xff, 0xe1, ...length, ...jpeg, ...jpeg.subarray(2)])
  for (const file of [png, jpeg, withThumbnail]) {
    for (let end = 4; end < file.length; end++) expect(isCutOff(file.subarray(0, end))).toBe(true)
    fc.assert(
      fc.property(fc.uint8Array(), (after) => !isCutOff(Buffer.concat([file, after]))),
      { seed: 1 },
    )
  }
})
