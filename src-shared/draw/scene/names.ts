import type { Area } from '../../lesson/lesson.ts'
import type { SceneOrb, Vector } from '../../physics/scene.ts'
import type { Color } from '../std-draw/color.ts'
import { Font } from '../std-draw/font.ts'
import { shortened } from './orb-label.ts'
import type { Disc } from './orb-shape.ts'
import { overlaps } from './room.ts'
import type { Pen } from '../std-draw/pen.ts'
import type { Surface } from '../std-draw/surface.ts'
import { inView, type Viewport } from './viewport.ts'

export interface NamedDisc extends Disc {
  readonly name: string
  /** A reading has its quantity's colour, and a side that it would rather be on. */
  readonly color?: Color
  readonly toward?: Vector
  /** The orb that a reading is about. With no room by its arrow's tip, it goes by this orb and not by a neighbour. */
  readonly owner?: Disc
  /** Laid behind the text, so that a line under it does not strike it out. */
  readonly backing?: Color
}

/** A label's centre and half-width, in metres. */
interface Place {
  readonly x: number
  readonly y: number
  readonly halfWidth: number
}

const NAME_FONT = new Font('SansSerif', Font.BOLD, 13)
const MOST_LETTERS = 32
/** In pixels. */
const HALF_HEIGHT = 8
const GAP = 4
/** An obstacle with no larger a radius is part of an arrow, which a reading may cross if it must. */
const THIN = 6
/** The edge of an orb with a larger radius is too far from its arrow for a reading to go there. */
const LARGEST_OWNER = 120

/** More names than this would hide the orbs. */
export const MOST_NAMES = 60

const MOST_NAMESAKES = 3
const remembered = new WeakMap<readonly SceneOrb[], Set<string>>()

/** The names that many orbs share. Each is written once, since it tells none of them from another. */
export function commonNames(orbs: readonly SceneOrb[]): ReadonlySet<string> {
  let common = remembered.get(orbs)
  if (!common) {
    const counts = new Map<string, number>()
    for (const { name } of orbs) if (name) counts.set(name, (counts.get(name) ?? 0) + 1)
    common = new Set([...counts].flatMap(([name, count]) => (count > MOST_NAMESAKES ? [name] : [])))
    remembered.set(orbs, common)
  }
  return common
}

/** Writes each name above its orb, or else on a side that is in view, not `covered` and free of other names, and of `orbs` if it can be. */
export function drawNames(
  pen: Pen,
  surface: Surface,
  view: Viewport,
  discs: readonly NamedDisc[],
  color: Color,
  orbs: readonly Disc[],
  covered: readonly Area[] = [],
): void {
  const halfHeight = HALF_HEIGHT * view.pixel
  const taken: Place[] = []
  const isFree = ({ x, y, halfWidth }: Place): boolean =>
    x - halfWidth >= view.left &&
    x + halfWidth <= view.right &&
    y - halfHeight >= view.bottom &&
    y + halfHeight <= view.top &&
    !covered.some((box) => overlaps(box, { x, y, width: 2 * halfWidth, height: 2 * halfHeight })) &&
    taken.every(
      (other) =>
        Math.abs(other.x - x) > other.halfWidth + halfWidth || Math.abs(other.y - y) > 2 * halfHeight,
    )
  const isClearOf = (obstacles: readonly Disc[], { x, y, halfWidth }: Place): boolean =>
    obstacles.every(
      (orb) =>
        Math.hypot(
          Math.max(0, Math.abs(orb.x - x) - halfWidth),
          Math.max(0, Math.abs(orb.y - y) - halfHeight),
        ) > orb.radius,
    )
  const bodies = orbs.filter(({ radius }) => radius > THIN * view.pixel)
  pen.setFont(NAME_FONT)
  for (const { x, y, radius, name, toward, owner, backing, color: own = color } of discs) {
    const text = shortened(name, MOST_LETTERS)
    const halfWidth = ((surface.textWidth(text, NAME_FONT) + GAP) / 2) * view.pixel
    const clear = radius + GAP * view.pixel
    const around = (gap: number): Place[] => {
      const sides = [
        { x, y: y + gap + halfHeight, halfWidth },
        { x, y: y - gap - halfHeight, halfWidth },
        { x: x + gap + halfWidth, y, halfWidth },
        { x: x - gap - halfWidth, y, halfWidth },
        ...[1, -1].flatMap((up) =>
          [1, -1].map((right) => ({
            x: x + right * (0.7 * gap + halfWidth),
            y: y + up * (0.7 * gap + halfHeight),
            halfWidth,
          })),
        ),
      ]
      const leaning = (side: Place): number =>
        toward
          ? (Math.sign(side.x - x) * toward.x + Math.sign(side.y - y) * toward.y) /
            (side.x !== x && side.y !== y ? Math.SQRT2 : 1)
          : 0
      return sides.sort((a, b) => leaning(b) - leaning(a))
    }
    const [nearest, ...further] = [0, 2, 4, 6].map((step) => around(clear + step * halfHeight))
    const byOwner =
      owner && owner.radius < LARGEST_OWNER * view.pixel
        ? [-1, 1].map((up) => ({
            x: owner.x,
            y: owner.y + up * (owner.radius + GAP * view.pixel + halfHeight),
            halfWidth,
          }))
        : []
    // An arrow's reading slides in from the edge of the picture, since on its orb's far side it would seem to be another arrow's.
    const slidIn = (place: Place): Place =>
      owner && inView(view, x, y, 0)
        ? {
            ...place,
            x: Math.max(
              view.left + halfWidth + view.pixel,
              Math.min(view.right - halfWidth - view.pixel, place.x),
            ),
          }
        : place
    const isOnItsSide = (place: Place): boolean =>
      !owner || !toward || (place.x - owner.x) * toward.x + (place.y - owner.y) * toward.y >= -owner.radius
    const places = [...nearest, ...byOwner, ...further.flat()].map(slidIn).filter(isFree)
    const place =
      places.find((each) => isOnItsSide(each) && isClearOf(orbs, each)) ??
      (owner && places.find((each) => isOnItsSide(each) && isClearOf(bodies, each))) ??
      places.find((each) => isClearOf(orbs, each)) ??
      places.at(0)
    if (!place) continue
    taken.push(place)
    if (backing) {
      pen.setPenColor(backing)
      pen.filledRectangle(place.x, place.y, halfWidth, halfHeight)
    }
    pen.setPenColor(own)
    pen.text(place.x, place.y, text)
  }
}
