import type { Picture } from '../std-draw/surface.ts'

/** Gives a named picture, cut round and about this many pixels wide, if there is one. */
export type OrbPictures = (name: string, pixels: number) => Picture | undefined

/** The part of a canvas's 2D context that resizing takes. */
export interface ResizingContext {
  readonly canvas: Picture
  imageSmoothingQuality: string
  beginPath(): void
  arc(x: number, y: number, radius: number, from: number, to: number): void
  clip(): void
  drawImage(image: never, x: number, y: number, width: number, height: number): void
}

/** In pixels. No picture is kept any larger. */
export const LARGEST_PICTURE = 512
const SMALLEST_PICTURE = 8

/**
 * Resizes each picture once for each size that is shown, so that a frame costs the same whatever the picture was.
 * Sizes are powers of two, each made from the next larger, which keeps small ones smooth.
 */
export function pictureShelf(
  sources: ReadonlyMap<string, Picture>,
  makeCanvas: (width: number, height: number) => ResizingContext,
  pixelRatio = 1,
): OrbPictures {
  const shelf = new Map<string, Picture>()
  const sized = (name: string, source: Picture, side: number): Picture => {
    const key = `${side} ${name}`
    const known = shelf.get(key)
    if (known) return known
    const context = makeCanvas(side, side)
    if (side === LARGEST_PICTURE) {
      context.beginPath()
      context.arc(side / 2, side / 2, side / 2, 0, 2 * Math.PI)
      context.clip()
    }
    cover(context, side === LARGEST_PICTURE ? source : sized(name, source, 2 * side))
    shelf.set(key, context.canvas)
    return context.canvas
  }
  return (name, pixels) => {
    const source = sources.get(name)
    const side = Math.max(
      SMALLEST_PICTURE,
      Math.min(LARGEST_PICTURE, 2 ** Math.ceil(Math.log2(pixels * pixelRatio))),
    )
    return source && sized(name, source, side)
  }
}

/** Fills a canvas with the middle of a picture. */
export function cover(context: ResizingContext, picture: Picture): void {
  const { canvas } = context
  const scale = Math.max(canvas.width / picture.width, canvas.height / picture.height)
  const [width, height] = [picture.width * scale, picture.height * scale]
  context.imageSmoothingQuality = 'high'
  context.drawImage(picture as never, (canvas.width - width) / 2, (canvas.height - height) / 2, width, height)
}
