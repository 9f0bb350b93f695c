import { quantize } from 'gifenc/dist/gifenc.esm.js'
import type { Stretches } from './frame-changes.ts'

/** No colour has this index: it marks a pixel that is left as it was. */
export const UNCHANGED = 0

const SIZE = 256
/** A colour that covers this many pixels of a frame is a fill, and is kept exactly. The rest are mostly edges. */
const FILL_PIXELS = 48
/** How far off an edge's colour may be, as a distance in RGB. Less makes larger files that look the same. */
const EDGE_TOLERANCE = 10
/** A table made afresh has this many fills and this many other colours, which leaves room for newcomers. */
const FRESH_FILLS = 64
const FRESH_OTHERS = 160
/** The finer quantiser takes seconds over more colours than this. */
const MOST_FINE_COLORS = 8000

const RGB = 0xffffff

type Tally = [rgb: number, pixels: number]

/**
 * A GIF colour table that grows as a clip goes on, so that a colour first seen late is as true as the first.
 * Pixels are RGBA bytes read as little-endian words; alpha is ignored.
 */
export class GifPalette {
  /** Replaced by a new array when the table is made afresh. Until then its entries keep their places. */
  colors: number[][] = [[0, 0, 0]]
  /** The index of every colour met so far, and 0 for the rest. */
  readonly #indexOf = new Uint8Array(RGB + 1)
  /** How far off any colour may be. It is above zero only once a frame has had more colours than fit. */
  #slack = 0
  /** How badly the table fitted the frame that it was made for. Making it afresh would do no better than that. */
  #freshMisfit = 0

  /**
   * Brings the `indices` of a frame's pixels up to date where it has changed, or everywhere if the table has to
   * be made afresh. Most frames have no new colour, and need only the one pass.
   */
  index(pixels: Int32Array, changed: Stretches, indices: Uint8Array): void {
    const strangers = this.#lookUp(pixels, changed, indices)
    if (strangers.length === 0) return
    const fits = this.#admit(this.#newColors(pixels, strangers))
    if (!fits) this.#remake(pixels)
    this.#lookUp(pixels, fits ? strangers : [0, pixels.length], indices)
  }

  /** Gives those of the stretches that have a new colour in them. */
  #lookUp(pixels: Int32Array, stretches: Stretches, indices: Uint8Array): Stretches {
    const indexOf = this.#indexOf
    const strangers: number[] = []
    for (let k = 0; k < stretches.length; k += 2) {
      const end = stretches[k + 1]
      let isKnown = true
      for (let i = stretches[k]; i < end; i++)
        if ((indices[i] = indexOf[pixels[i] & RGB]) === 0) isKnown = false
      if (!isKnown) strangers.push(stretches[k], end)
    }
    return strangers
  }

  /** Finds or makes an entry for each new colour. False if the table is full and that would show. */
  #admit(colors: readonly Tally[]): boolean {
    let misfit = 0
    for (const [rgb, count] of colors) {
      const { index, distance } = this.#nearest(rgb)
      const fits = distance <= Math.max(this.#slack, count >= FILL_PIXELS ? 0 : EDGE_TOLERANCE)
      if (!fits && this.colors.length < SIZE) {
        this.#indexOf[rgb] = this.colors.push(channels(rgb)) - 1
        continue
      }
      const own = this.#misfitOf(count, distance)
      misfit += own
      const isWrongFill = count >= FILL_PIXELS && own >= count
      if (isWrongFill || misfit >= FILL_PIXELS + this.#freshMisfit) return false
      this.#indexOf[rgb] = index
    }
    return true
  }

  /** A pixel that is off by twice the tolerance counts as one. */
  #misfitOf(pixels: number, distance: number): number {
    return distance > Math.max(this.#slack, EDGE_TOLERANCE) ? pixels * (distance / EDGE_TOLERANCE - 1) : 0
  }

  #remake(frame: Int32Array): void {
    this.#indexOf.fill(0)
    const all = this.#newColors(frame, [0, frame.length])
    const fills = all.slice(0, FRESH_FILLS).filter(([, count]) => count >= FILL_PIXELS)
    const filled = new Set(fills.map(([rgb]) => rgb))
    const rest = new Uint8Array(frame.filter((pixel) => !filled.has(pixel & RGB)).buffer)
    const format = all.length > MOST_FINE_COLORS ? 'rgb444' : 'rgb565'
    const others = rest.length > 0 ? quantize(rest, FRESH_OTHERS, { format }) : []
    this.colors = [[0, 0, 0], ...fills.map(([rgb]) => channels(rgb)), ...others]
    this.#slack = 0
    this.#freshMisfit = 0
    for (const [rgb, count] of all) {
      const { index, distance } = this.#nearest(rgb)
      this.#indexOf[rgb] = index
      if (count >= FILL_PIXELS) this.#slack = Math.max(this.#slack, distance)
      this.#freshMisfit += this.#misfitOf(count, distance)
    }
  }

  /** The colours not met before, commonest first. */
  #newColors(pixels: Int32Array, stretches: Stretches): Tally[] {
    const indexOf = this.#indexOf
    const counts = new Map<number, number>()
    for (let k = 0; k < stretches.length; k += 2) {
      for (let i = stretches[k], end = stretches[k + 1]; i < end;) {
        const start = i
        while (i < end && pixels[i] === pixels[start]) i++
        const rgb = pixels[start] & RGB
        if (indexOf[rgb] === 0) counts.set(rgb, (counts.get(rgb) ?? 0) + i - start)
      }
    }
    return [...counts].toSorted((a, b) => b[1] - a[1])
  }

  #nearest(rgb: number): { index: number; distance: number } {
    const [red, green, blue] = channels(rgb)
    let index = 0
    let least = Infinity
    for (let i = 1; i < this.colors.length; i++) {
      const color = this.colors[i]
      const squared = (color[0] - red) ** 2 + (color[1] - green) ** 2 + (color[2] - blue) ** 2
      if (squared >= least) continue
      least = squared
      index = i
    }
    return { index, distance: Math.sqrt(least) }
  }
}

function channels(rgb: number): number[] {
  return [rgb & 255, (rgb >> 8) & 255, rgb >> 16]
}
