/** What is written round the edge of a picture: the scale bar, notes and a caption. */

import type { Vector } from '../../physics/scene.ts'
import { distance } from '../../physics/surfaces/pieces.ts'
import type { Color } from '../std-draw/color.ts'
import { Font } from '../std-draw/font.ts'
import { faded, type Easel } from './overlays/easel.ts'
import { PIXEL } from '../std-draw/pen.ts'
import { liftClear } from './room.ts'
import { scaleFor } from './scale.ts'
import type { Surface } from '../std-draw/surface.ts'
import { STAGE_COLORS } from './theme.ts'

/** In pixels. */
const MARGIN = 20
const TICK = 6
const LINE = 18

const SMALL_PRINT = new Font('SansSerif', Font.PLAIN, 13)
const CAPTION = new Font('SansSerif', Font.BOLD, 15)

interface Line {
  readonly text: string
  readonly x: number
  readonly y: number
  /** Where its middle is from x, in half-widths. */
  readonly side?: -1 | 1
  readonly isCaption?: boolean
}

/** It gives the top right corner of the room that the bar and its label take. */
export function drawScaleBar(surface: Surface, easel: Easel): Vector {
  const { pen, view } = easel
  const { left, bottom, pixel } = view
  const { metres, label } = scaleFor(pixel)
  // A bar that would lie on a wall goes inside the box instead.
  const { left: side = -Infinity, bottom: floor = -Infinity } = easel.frame.laws.walls
  const clearOf = (wall: number, place: number, size: number): number =>
    wall > place - TICK * pixel && wall < place + size ? wall + 2 * TICK * pixel : place
  const y = clearOf(floor, bottom + MARGIN * pixel, TICK * pixel)
  const start = clearOf(y > floor ? side : -Infinity, left + MARGIN * pixel, metres)
  const middle = { x: start + metres / 2, y: y + 13 * pixel }
  const [across, up] = [(surface.textWidth(label, SMALL_PRINT) / 2 + 3) * pixel, (LINE / 2) * pixel]
  if (easel.obstacles.some((disc) => distance(disc, middle) < disc.radius + across)) {
    pen.setPenColor(faded(STAGE_COLORS[easel.theme].ground, 0.85))
    pen.filledRectangle(middle.x, middle.y, across, up)
  }
  write(surface, easel, { text: label, ...middle })
  easel.covered.push({ ...middle, width: 2 * across, height: 2 * up })
  pen.setPenColor(inkOf(easel))
  pen.setPenRadius(1.5 * PIXEL)
  pen.line(start, y, start + metres, y)
  for (const x of [start, start + metres]) pen.line(x, y, x, y + TICK * pixel)
  const labelEnd = start + metres / 2 + (surface.textWidth(label, SMALL_PRINT) / 2) * pixel
  return { x: Math.max(start + metres, labelEnd), y: y + (13 + LINE / 2) * pixel }
}

/** In the corner opposite the scale bar, or above the bar where the picture is too narrow for both. They rise above whatever is there already. */
export function drawNotes(surface: Surface, easel: Easel, bar: Vector | undefined): void {
  const { left, right, bottom, pixel } = easel.view
  const room = (right - left) / pixel - MARGIN
  const lines = easel.notes.flatMap((note) => wrapped(surface, note, room).reverse())
  const widest = Math.max(0, ...lines.map((text) => surface.textWidth(text, SMALL_PRINT)))
  const isBeside = !bar || right - (widest + 1.5 * MARGIN) * pixel >= bar.x
  if (lines.length === 0) return
  const { x, y, side } = isBeside
    ? ({ x: right - MARGIN * pixel, y: bottom + (MARGIN + 4) * pixel, side: -1 } as const)
    : ({ x: left + MARGIN * pixel, y: bar.y + (LINE / 2 + 1) * pixel, side: 1 } as const)
  const [width, height] = [widest * pixel, lines.length * LINE * pixel]
  const box = {
    x: x + (side * width) / 2,
    y: y + (height - LINE * pixel) / 2,
    width,
    height: height + 2 * TICK * pixel,
  }
  const lift = liftClear(box, easel.covered, easel.view)
  lines.forEach((text, line) => write(surface, easel, { text, x, y: y + lift + LINE * line * pixel, side }))
  easel.covered.push({ ...box, y: box.y + lift, height })
}

function wrapped(surface: Surface, note: string, room: number): string[] {
  if (surface.textWidth(note, SMALL_PRINT) <= room) return [note]
  const [first, ...words] = note.split(' ')
  const lines = [first]
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`
    if (surface.textWidth(longer, SMALL_PRINT) <= room) lines[lines.length - 1] = longer
    else lines.push(word)
  }
  return lines
}

/** A heading at the top of the picture. */
export function drawCaption(surface: Surface, easel: Easel, text: string): void {
  const { left, right, top, pixel } = easel.view
  write(surface, easel, { text, x: (left + right) / 2, y: top - MARGIN * pixel, isCaption: true })
}

/** Scenery needs a stronger ink than paper does. */
function inkOf({ lesson, theme }: Easel): Color {
  return STAGE_COLORS[theme][lesson.view.backdrop ? 'text' : 'quietText']
}

/** A wall that would strike the text out is broken behind it. */
function write(surface: Surface, easel: Easel, line: Line): void {
  const { pen, view, theme, frame } = easel
  const { text, y, side = 0, isCaption } = line
  const colors = STAGE_COLORS[theme]
  const font = isCaption ? CAPTION : SMALL_PRINT
  const halfWidth = (surface.textWidth(text, font) / 2) * view.pixel
  const x = line.x + side * halfWidth
  const [across, up] = [halfWidth + 3 * view.pixel, (LINE / 2) * view.pixel]
  const { left = -Infinity, right = Infinity, bottom = -Infinity, top = Infinity } = frame.laws.walls
  const meetsBox = x + across > left && x - across < right && y + up > bottom && y - up < top
  const isInBox = x - across > left && x + across < right && y - up > bottom && y + up < top
  if (meetsBox && !isInBox) {
    pen.setPenColor(colors.outside)
    pen.filledRectangle(x, y, across, up)
  }
  pen.setFont(font)
  pen.setPenColor(isCaption ? colors.text : inkOf(easel))
  pen.text(x, y, text)
}
