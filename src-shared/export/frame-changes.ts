/** Where one frame of a clip differs from the last. */

export interface Box {
  readonly left: number
  readonly top: number
  readonly width: number
  readonly height: number
}

/** Stretches of a frame's pixels: where each starts, then where it ends. */
export type Stretches = readonly number[]

export interface Changes {
  /** None goes past the end of its row. */
  readonly stretches: Stretches
  /** The smallest that holds them all. A frame cannot be empty, so with no change it is one pixel. */
  readonly box: Box
}

export function changesBetween(last: Int32Array, pixels: Int32Array, width: number): Changes {
  const stretches: number[] = []
  let left = width
  let right = 0
  for (let i = nextChange(last, pixels, 0); i < pixels.length; i = nextChange(last, pixels, i)) {
    const row = i - (i % width)
    const start = i
    while (i < row + width && pixels[i] !== last[i]) i++
    stretches.push(start, i)
    left = Math.min(left, start - row)
    right = Math.max(right, i - row)
  }
  if (stretches.length === 0) return { stretches, box: { left: 0, top: 0, width: 1, height: 1 } }
  const [top, bottom] = [stretches[0], stretches.at(-2)!].map((start) => Math.floor(start / width))
  return { stretches, box: { left, top, width: right - left, height: bottom - top + 1 } }
}

/** The first place from `from` on where two frames differ, or else their end. Most of a frame is skipped here. */
function nextChange(last: Int32Array, pixels: Int32Array, from: number): number {
  const end = pixels.length
  let i = from | 0
  for (; i + 4 <= end; i += 4) {
    const early = (pixels[i] ^ last[i]) | (pixels[i + 1] ^ last[i + 1])
    if ((early | (pixels[i + 2] ^ last[i + 2]) | (pixels[i + 3] ^ last[i + 3])) !== 0) break
  }
  while (i < end && pixels[i] === last[i]) i++
  return i
}
