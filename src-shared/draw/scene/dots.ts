/** Thousands of small discs, written straight into pixels. A canvas takes far longer to fill each. */

/** Discs in a surface's pixels. Colours are opaque, as 0xBBGGRR, which is how a picture's bytes lie. */
export interface Dots {
  readonly count: number
  readonly x: Float32Array
  readonly y: Float32Array
  readonly radius: Float32Array
  /** How wide the outline is, inside the radius. */
  readonly rim: Float32Array
  readonly fill: Int32Array
  readonly outline: Int32Array
}

export interface Pixels {
  readonly width: number
  readonly height: number
  readonly data: Uint8ClampedArray
}

const OPAQUE = 0xff000000 | 0
const RED_AND_BLUE = 0xff00ff
const GREEN = 0xff00

/** The edges of the box that holds every dot, with a pixel to spare. */
export function boundsOf({ count, x, y, radius }: Dots): Record<'left' | 'top' | 'right' | 'bottom', number> {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity }
  for (let i = 0; i < count; i++) {
    const reach = radius[i] + 1
    if (x[i] - reach < bounds.left) bounds.left = x[i] - reach
    if (y[i] - reach < bounds.top) bounds.top = y[i] - reach
    if (x[i] + reach > bounds.right) bounds.right = x[i] + reach
    if (y[i] + reach > bounds.bottom) bounds.bottom = y[i] + reach
  }
  return bounds
}

/**
 * `ratio` is how many of the picture's pixels make one of the surface's, and `corner` is where the picture starts,
 * in its own pixels. Edges are smoothed over one pixel.
 */
export function stampDots(
  { width, height, data }: Pixels,
  dots: Dots,
  ratio: number,
  corner = { x: 0, y: 0 },
): void {
  const pixels = new Int32Array(data.buffer, data.byteOffset, width * height)
  for (let i = 0; i < dots.count; i++) {
    // Measured from the middle of the first pixel, out to where a pixel stops being touched at all.
    const x = dots.x[i] * ratio - corner.x - 0.5
    const y = dots.y[i] * ratio - corner.y - 0.5
    const outer = dots.radius[i] * ratio + 0.5
    const inner = outer - dots.rim[i] * ratio
    const solid = inner > 1 ? (inner - 1) * (inner - 1) : -1
    const fill = dots.fill[i]
    const outline = dots.outline[i]
    const left = Math.max(0, Math.ceil(x - outer)) | 0
    const right = Math.min(width - 1, Math.floor(x + outer)) | 0
    const bottom = Math.min(height - 1, Math.floor(y + outer)) | 0
    for (let row = Math.max(0, Math.ceil(y - outer)) | 0; row <= bottom; row++) {
      const rise = (row - y) * (row - y)
      for (let column = left, at = row * width + left; column <= right; column++, at++) {
        const squared = (column - x) * (column - x) + rise
        if (squared >= outer * outer) continue
        if (squared <= solid) {
          pixels[at] = fill | OPAQUE
          continue
        }
        const distance = Math.sqrt(squared)
        const ink = inner < outer ? blend(outline, fill, Math.max(0, inner - distance)) : fill
        pixels[at] = over(pixels[at], ink, Math.min(1, outer - distance))
      }
    }
  }
}

/** Lays ink over part of a pixel, which may itself be partly clear. */
function over(under: number, ink: number, cover: number): number {
  if (under === 0) return ink | ((255 * cover + 0.5) << 24)
  const total = cover + ((under >>> 24) / 255) * (1 - cover)
  return blend(under, ink, cover / total) | ((255 * total + 0.5) << 24)
}

/** Red and blue are far enough apart in a word to be mixed in one sum. */
function blend(under: number, ink: number, cover: number): number {
  const share = cover < 1 ? (cover * 256) | 0 : 256
  const redAndBlue = Math.imul(ink & RED_AND_BLUE, share) + Math.imul(under & RED_AND_BLUE, 256 - share)
  const green = Math.imul(ink & GREEN, share) + Math.imul(under & GREEN, 256 - share)
  return ((redAndBlue >>> 8) & RED_AND_BLUE) | ((green >>> 8) & GREEN)
}
