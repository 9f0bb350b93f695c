/** Where one frame of a clip differs from the last. */

export interface Picture {
  readonly pixels: Uint32Array
  readonly width: number
}

export interface Box {
  readonly left: number
  readonly top: number
  readonly width: number
  readonly height: number
}

/** The first place from `from` on where two frames differ, or else `to`. Most of a frame is skipped here. */
export function nextChange(pixels: Uint32Array, last: Uint32Array, from: number, to: number): number {
  let i = from
  for (; i + 4 <= to; i += 4) {
    const early = (pixels[i] ^ last[i]) | (pixels[i + 1] ^ last[i + 1])
    if ((early | (pixels[i + 2] ^ last[i + 2]) | (pixels[i + 3] ^ last[i + 3])) !== 0) break
  }
  while (i < to && pixels[i] === last[i]) i++
  return i
}

/** The smallest box that holds every change. A frame cannot be empty, so with no change it is one pixel. */
export function changedBox({ pixels, width }: Picture, last: Uint32Array): Box {
  const first = nextChange(pixels, last, 0, pixels.length)
  if (first === pixels.length) return { left: 0, top: 0, width: 1, height: 1 }
  let final = pixels.length - 1
  while (pixels[final] === last[final]) final--
  const top = Math.floor(first / width)
  const bottom = Math.floor(final / width)
  let left = first % width
  let right = final % width
  // Only what lies outside the box so far needs looking at.
  for (let start = top * width; start <= bottom * width; start += width) {
    left = nextChange(pixels, last, start, start + left) - start
    let end = width - 1
    while (end > right && pixels[start + end] === last[start + end]) end--
    right = end
  }
  return { left, top, width: right - left + 1, height: bottom - top + 1 }
}
