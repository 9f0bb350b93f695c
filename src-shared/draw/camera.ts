import type { Area, Lesson } from '../lesson/lesson.ts'
import { centreOf } from '../run/centre.ts'
import type { Frame } from '../run/frame.ts'

/** The share of the scene's size left clear on each side when the view is fitted. */
const MARGIN = 0.08
const EMPTY_AREA: Area = { x: 0, y: 0, width: 10, height: 6 }

/** The lesson's own area, or else one that holds its orbs and walls. */
export function areaOf({ scene, view }: Pick<Lesson, 'scene' | 'view'>, margin = MARGIN): Area {
  if (view.area) return view.area
  const { walls, orbs } = scene
  const [left, right] = span(
    orbs.flatMap((orb) => [orb.x - orb.radius, orb.x + orb.radius]),
    [walls.left, walls.right],
  )
  const [bottom, top] = span(
    orbs.flatMap((orb) => [orb.y - orb.radius, orb.y + orb.radius]),
    [walls.bottom, walls.top],
  )
  if (!(right > left && top > bottom)) return EMPTY_AREA
  const grow = 1 + 2 * margin
  return {
    x: (left + right) / 2,
    y: (bottom + top) / 2,
    width: (right - left) * grow,
    height: (top - bottom) * grow,
  }
}

/** Widens an area along one axis to the shape of a picture, so that circles stay round. */
export function areaShown(area: Area, pixelsWide: number, pixelsHigh: number): Area {
  const metresPerPixel = Math.max(area.width / pixelsWide, area.height / pixelsHigh)
  return { x: area.x, y: area.y, width: metresPerPixel * pixelsWide, height: metresPerPixel * pixelsHigh }
}

/** The orb that a camera keeps in the middle, by its place in the list, or else the centre of mass. */
export type Following = number | 'centre of mass'

/** An area moved to the followed thing, if that is in the frame. */
export function areaFollowing(area: Area, following: Following | undefined, frame: Frame): Area {
  if (following === undefined) return area
  const i = following === 'centre of mass' ? -1 : frame.id.indexOf(following)
  const centre = following === 'centre of mass' ? centreOf(frame) : undefined
  const { x, y } = i < 0 ? (centre ?? area) : { x: frame.x[i], y: frame.y[i] }
  return { ...area, x, y }
}

function span(edges: readonly number[], walls: readonly (number | undefined)[]): [number, number] {
  const all = [...edges, ...walls.filter((wall) => wall !== undefined)]
  return [all.reduce((a, b) => Math.min(a, b), Infinity), all.reduce((a, b) => Math.max(a, b), -Infinity)]
}
