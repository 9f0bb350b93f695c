import { createCanvas, loadImage, type Canvas } from '@napi-rs/canvas'

const QUARTERS = ['red', 'lime', 'blue', 'yellow']

/** Red and lime above, blue and yellow below. */
export function quartered(width: number, height: number) {
  const context = createCanvas(width, height).getContext('2d')
  for (const [i, colour] of QUARTERS.entries()) {
    context.fillStyle = colour
    context.fillRect(((i % 2) * width) / 2, ((i >> 1) * height) / 2, width / 2, height / 2)
  }
  return context.canvas
}

/** Rules fine black lines over the middle of a picture. Shrunk well, they blend to an even shade. */
export function ruled(canvas: Canvas) {
  const context = canvas.getContext('2d')
  context.fillStyle = 'black'
  for (let x = 0; x < canvas.width; x += 4) context.fillRect(x, 0.45 * canvas.height, 2, 0.1 * canvas.height)
  return canvas
}

/** The JPEG with an EXIF header that holds only this orientation. */
export function oriented(jpeg: Buffer, orientation: number) {
  const exif = `ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 000${orientation}0000 00000000`
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif.replaceAll(' ', ''), 'hex'), jpeg.subarray(2)])
}

/** What each orientation makes of `quartered`, by the EXIF standard's table of where row 0 and column 0 go. */
export const UPRIGHT = {
  1: 'red lime blue yellow',
  2: 'lime red yellow blue',
  3: 'yellow blue lime red',
  4: 'blue yellow red lime',
  5: 'red blue lime yellow',
  6: 'blue red yellow lime',
  7: 'yellow lime blue red',
  8: 'lime yellow red blue',
}

/** The size of the picture at a `data:` address, and the colours of its quarters in reading order. */
export async function pictureFacts(address: string) {
  const image = await loadImage(address)
  const { width, height } = image
  const context = createCanvas(width, height).getContext('2d')
  context.drawImage(image, 0, 0)
  const names = { '100': 'red', '010': 'lime', '001': 'blue', '110': 'yellow' }
  const quarters = QUARTERS.map((_, i) => {
    const { data } = context.getImageData(((i % 2) / 2 + 0.25) * width, ((i >> 1) / 2 + 0.25) * height, 1, 1)
    return names[Array.from(data.slice(0, 3), (level) => Math.round(level / 255)).join('')]
  })
  return { width, height, quarters: quarters.join(' ') }
}

/** Whether the lines of a `ruled` photo, turned on its side, have blended where they cross its red quarter. */
export async function isSmooth(address: string) {
  const context = createCanvas(512, 512).getContext('2d')
  context.drawImage(await loadImage(address), 0, 0)
  const reds = context.getImageData(270, 20, 1, 200).data.filter((_, i) => i % 4 === 0)
  return reds.every((red) => Math.abs(red - 255 / 2) < 25)
}
