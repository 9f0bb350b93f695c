import type { Area } from '../../lesson/lesson.ts'

/** The edges of the picture in metres, and the length of one pixel. */
export interface Viewport {
  readonly left: number
  readonly right: number
  readonly bottom: number
  readonly top: number
  readonly pixel: number
}

/** Below this share of the distance from the origin, doubles cannot tell one pixel from the next. */
const FINEST_PIXEL = 1e-15
/** In metres. These keep every product of two lengths finite and above zero. */
const LEAST_PIXEL = 1e-150
const GREATEST_PIXEL = 1e150

export function viewportOf(area: Area, pixelsWide: number, pixelsHigh: number): Viewport {
  const asked = Math.min(areaShown(area, pixelsWide, pixelsHigh).width / pixelsWide, GREATEST_PIXEL)
  const pixel = Math.max(asked, FINEST_PIXEL * Math.max(Math.abs(area.x), Math.abs(area.y)), LEAST_PIXEL)
  const [halfWidth, halfHeight] = [(pixel * pixelsWide) / 2, (pixel * pixelsHigh) / 2]
  return {
    left: area.x - halfWidth,
    right: area.x + halfWidth,
    bottom: area.y - halfHeight,
    top: area.y + halfHeight,
    pixel,
  }
}

/** Whether any of the square round a disc is in the picture. */
export function inView(view: Viewport, x: number, y: number, radius: number): boolean {
  return (
    x + radius > view.left && x - radius < view.right && y + radius > view.bottom && y - radius < view.top
  )
}

/** Widens an area along one axis to the shape of a picture, so that circles stay round. */
export function areaShown(area: Area, pixelsWide: number, pixelsHigh: number): Area {
  const metresPerPixel = Math.max(area.width / pixelsWide, area.height / pixelsHigh)
  return { x: area.x, y: area.y, width: metresPerPixel * pixelsWide, height: metresPerPixel * pixelsHigh }
}
