/** Numbered x and y axes. They pass through the origin, or keep to the edge of the picture that is nearest to it. */

import { Font } from '../../std-draw/font.ts'
import type { Surface } from '../../std-draw/surface.ts'
import { scaleFor } from '../scale.ts'
import { STAGE_COLORS } from '../theme.ts'
import type { Viewport } from '../viewport.ts'
import { faded, setInk, type Easel } from './easel.ts'

const NUMBERS = new Font('SansSerif', Font.PLAIN, 12)
const NAMES = new Font('SansSerif', Font.BOLD, 13)
/** In pixels: half a tick, and half a line of text. */
const [TICK, HALF_LINE] = [4, 7]
/** In pixels: the room that the y axis's numbers take, and the name at the end of the x axis. */
const [NUMBER_ROOM, NAME_ROOM] = [44, 64]

interface Layout {
  /** Where the axes cross, in metres. */
  readonly x0: number
  readonly y0: number
  /** Each tick, as a count of the scale's length. */
  readonly across: readonly number[]
  readonly up: readonly number[]
}

function layoutOf({ left, right, bottom, top, pixel }: Viewport): Layout {
  const { metres } = scaleFor(pixel)
  const ticks = (from: number, to: number): number[] => {
    const first = Math.ceil(from / metres)
    return Array.from({ length: Math.max(0, Math.floor(to / metres) - first + 1) }, (_, n) => first + n)
  }
  return {
    x0: Math.min(right, Math.max(left, 0)),
    y0: Math.min(top, Math.max(bottom, 0)),
    across: ticks(left + HALF_LINE * pixel, right - NAME_ROOM * pixel),
    up: ticks(bottom + HALF_LINE * pixel, top - 4 * HALF_LINE * pixel),
  }
}

/** The lines go behind the apparatus and the orbs. */
export function drawAxisLines(easel: Easel): void {
  const { pen, view, theme } = easel
  const { x0, y0, across, up } = layoutOf(view)
  const [{ metres }, tick] = [scaleFor(view.pixel), TICK * view.pixel]
  setInk(easel, STAGE_COLORS[theme].quietText, 1.5)
  pen.line(view.left, y0, view.right, y0)
  pen.line(x0, view.bottom, x0, view.top)
  for (const n of across) pen.line(n * metres, y0 - tick, n * metres, y0 + tick)
  for (const n of up) pen.line(x0 - tick, n * metres, x0 + tick, n * metres)
}

/** The numbers go in front, so that a track does not hide them. They are below and to the left, where there is room. */
export function drawAxisNumbers(surface: Surface, easel: Easel): void {
  const { pen, view, theme } = easel
  const { left, right, bottom, top, pixel } = view
  const { x0, y0, across, up } = layoutOf(view)
  const { metres, unit, numbered } = scaleFor(pixel)
  const colors = STAGE_COLORS[theme]
  /** `side` is where the text's middle is from x, in half-widths. */
  const write = (text: string, font: Font, x: number, y: number, side: number): void => {
    const half = (surface.textWidth(text, font) / 2 + 2) * pixel
    const middle = Math.max(left + half, Math.min(right - half, x + side * half))
    pen.setPenColor(faded(colors.ground, 0.8))
    pen.filledRectangle(middle, y, half, HALF_LINE * pixel)
    pen.setFont(font)
    pen.setPenColor(colors.text)
    pen.text(middle, y, text)
    easel.covered.push({ x: middle, y, width: 2 * half, height: 2 * HALF_LINE * pixel })
  }
  const drop = (TICK + HALF_LINE + 2) * pixel
  const row = y0 - drop - HALF_LINE * pixel < bottom ? y0 + drop : y0 - drop
  const side = x0 - NUMBER_ROOM * pixel < left ? 1 : -1
  // A tick just before a number would read as a minus.
  const column = x0 + side * (side > 0 ? 3 * TICK : TICK + 1) * pixel
  // A number that the other axis would strike out steps aside, or is left out.
  for (const n of across) {
    if (n === 0) write(numbered(0), NUMBERS, column, row, side)
    else if (Math.abs(n * metres - x0) > 2 * HALF_LINE * pixel)
      write(numbered(n), NUMBERS, n * metres, row, 0)
  }
  for (const n of up)
    if (Math.abs(n * metres - (y0 + row) / 2) > 3 * HALF_LINE * pixel)
      write(numbered(n), NUMBERS, column, n * metres, side)
  write(`x (${unit})`, NAMES, right - TICK * pixel, row, -1)
  const isRowAtTop = row > top - 5 * HALF_LINE * pixel
  write(`y (${unit})`, NAMES, column, isRowAtTop ? bottom + drop : top - drop, side)
}
