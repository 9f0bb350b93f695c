/** The package's entry in Node: the core, with a canvas to draw on and files to write. */
import { setDisplay } from '../src-shared/draw/std-draw/std-draw.ts'
import { OffscreenDisplay } from './drawing/offscreen-display.ts'
import { recordSketch } from './drawing/record-sketch.ts'

export * from '../src-shared/index.ts'
export { exportGif, exportPng, type GifOptions, type PngOptions } from './drawing/lesson-export.ts'

const display = new OffscreenDisplay()
setDisplay(display)

/** Stands in for `System.nanoTime()`. It reads the virtual clock, which `StdDraw.pause` and `StdDraw.show` move on. */
export function nanoTime(): number {
  return display.clock.nanoTime()
}

/** Runs a sketch and writes what it shows to a looping GIF. An endless loop is stopped once `seconds` have passed. */
export function recordGif(
  file: string,
  options: { readonly seconds: number },
  sketch: () => unknown,
): Promise<void> {
  return recordSketch(display, file, options.seconds, sketch)
}
