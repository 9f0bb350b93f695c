import type { Color } from './color.ts'
import { Font } from './font.ts'
import type { Disc } from './orb-shape.ts'
import type { Pen } from './pen.ts'
import type { Surface } from './surface.ts'
import type { Viewport } from './viewport.ts'

export interface NamedDisc extends Disc {
  readonly name: string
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

/** More names than this would hide the orbs. */
export const MOST_NAMES = 60

/** Writes each name above its orb, or else on a side that is in view and free of other names. */
export function drawNames(
  pen: Pen,
  surface: Surface,
  view: Viewport,
  discs: readonly NamedDisc[],
  color: Color,
): void {
  const halfHeight = HALF_HEIGHT * view.pixel
  const taken: Place[] = []
  const isFree = ({ x, y, halfWidth }: Place): boolean =>
    x - halfWidth >= view.left &&
    x + halfWidth <= view.right &&
    y - halfHeight >= view.bottom &&
    y + halfHeight <= view.top &&
    taken.every(
      (other) =>
        Math.abs(other.x - x) > other.halfWidth + halfWidth || Math.abs(other.y - y) > 2 * halfHeight,
    )
  pen.setFont(NAME_FONT)
  pen.setPenColor(color)
  for (const { x, y, radius, name } of discs) {
    const text = shortened(name)
    const halfWidth = ((surface.textWidth(text, NAME_FONT) + GAP) / 2) * view.pixel
    const clear = radius + GAP * view.pixel
    const place = [
      { x, y: y + clear + halfHeight, halfWidth },
      { x, y: y - clear - halfHeight, halfWidth },
      { x: x + clear + halfWidth, y, halfWidth },
      { x: x - clear - halfWidth, y, halfWidth },
    ].find(isFree)
    if (!place) continue
    taken.push(place)
    pen.text(place.x, place.y, text)
  }
}

function shortened(name: string): string {
  const letters = Array.from(name.slice(0, 4 * MOST_LETTERS).replace(/[\s\p{Cc}]+/gu, ' '))
  return letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS - 1).join('')}…` : letters.join('')
}
