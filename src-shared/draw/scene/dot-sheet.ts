/**
 * A clear sheet that a crowd's dots are stamped on, and that is then laid over the picture. Stamping on the
 * picture's own pixels would mean reading them back, which leaves megabytes of garbage in every frame.
 */

import { boundsOf, stampDots, type Dots, type Pixels } from './dots.ts'

/** The part of a canvas's 2D context that this takes. */
export interface SheetContext {
  readonly canvas: object
  getTransform(): { readonly a: number }
  createImageData(width: number, height: number): Pixels
  putImageData(pixels: unknown, ...placeAndPart: number[]): void
  drawImage(image: unknown, ...partAndPlace: number[]): void
}

type CanvasClass = new (width: number, height: number) => { getContext(kind: '2d'): SheetContext }

/** The sheet grows by this many pixels at a time, and never shrinks. */
const GROWTH = 128

let sheet: { readonly context: SheetContext; readonly pixels: Pixels } | undefined

/** Draws the dots that fall on a surface of this size. */
export function layDots(target: SheetContext, dots: Dots, size: Pick<Pixels, 'width' | 'height'>): void {
  const ratio = target.getTransform().a
  const { left, top, right, bottom } = boundsOf(dots)
  const [x, y] = [left, top].map((edge) => Math.floor(ratio * Math.max(0, edge)))
  const width = Math.ceil(ratio * Math.min(size.width, right)) - x
  const height = Math.ceil(ratio * Math.min(size.height, bottom)) - y
  const { context, pixels } = sheetOf(width, height, target)
  pixels.data.fill(0, 0, 4 * pixels.width * height)
  stampDots(pixels, dots, ratio, { x, y })
  context.putImageData(pixels, 0, 0, 0, 0, width, height)
  target.drawImage(context.canvas, 0, 0, width, height, ...[x, y, width, height].map((each) => each / ratio))
}

function sheetOf(width: number, height: number, like: SheetContext): NonNullable<typeof sheet> {
  const had = sheet?.pixels ?? { width: 1, height: 1 }
  if (sheet && had.width >= width && had.height >= height) return sheet
  const [wide, high] = [Math.max(width, had.width), Math.max(height, had.height)].map(
    (side) => GROWTH * Math.ceil(side / GROWTH),
  )
  // Node has no canvas of its own, so there the sheet is of the picture's class.
  const Canvas = ((globalThis as { OffscreenCanvas?: unknown }).OffscreenCanvas ??
    like.canvas.constructor) as CanvasClass
  const context = new Canvas(wide, high).getContext('2d')
  return (sheet = { context, pixels: context.createImageData(wide, high) })
}
