import { isHidden } from '../../../run/hidden.ts'
import { withUnit } from '../../../words/figures.ts'
import { Font } from '../../std-draw/font.ts'
import { orbInks, type OrbInks } from '../orb-look.ts'
import { liftClear } from '../room.ts'
import { STAGE_COLORS } from '../theme.ts'
import { arrowScale } from './arrow-scales.ts'
import { faded, type Easel } from './easel.ts'

/** From slow to fast. They grow lighter as well as warmer, so the order survives colour blindness. */
const RAMP = [
  '#27348b',
  '#4d3a9c',
  '#7540a0',
  '#9b459a',
  '#bc508c',
  '#d76279',
  '#ea7b64',
  '#f69950',
  '#fbba41',
  '#f5dd42',
]
/** The last colour is for this many times the speed that the scene starts with, since impacts spread speeds. */
const HEADROOM = 2
const KEY_FONT = new Font('SansSerif', Font.PLAIN, 13)
/** In pixels. */
const KEY = { swatch: 11, margin: 20, rise: 52 }

/** Gives the inks of the orb at a place in the frame's arrays, unless its speed is hidden. */
export function inksBySpeed({ frame, lesson, observer, theme }: Easel): (i: number) => OrbInks | undefined {
  const inks = RAMP.map((color) => orbInks(color, theme))
  const band = (HEADROOM * arrowScale(lesson, 'velocity')) / RAMP.length
  const { vx = 0, vy = 0 } = observer ?? {}
  return (i) => {
    if (lesson.view.hidden && isHidden(lesson.view, { quantity: 'speed', orb: frame.id[i] })) return undefined
    const speed = Math.sqrt((frame.vx[i] - vx) ** 2 + (frame.vy[i] - vy) ** 2)
    return inks[Math.min(RAMP.length - 1, Math.floor(speed / band))]
  }
}

export function drawSpeedKey({ pen, view, lesson, theme, covered }: Easel): void {
  const { left, bottom, pixel } = view
  const [start, usual, half] = [
    left + (KEY.margin + 14) * pixel,
    bottom + (KEY.rise + 4) * pixel,
    (KEY.swatch / 2) * pixel,
  ]
  const box = { x: start + 80 * pixel, y: usual, width: 196 * pixel, height: 22 * pixel }
  const y = usual + liftClear(box, covered, view)
  covered.push({ ...box, y })
  pen.setPenColor(faded(STAGE_COLORS[theme].ground, 0.9))
  pen.filledRectangle(box.x, y, box.width / 2, box.height / 2)
  RAMP.forEach((color, band) => {
    pen.setPenColor(orbInks(color, theme).fill)
    pen.filledSquare(start + (2 * band + 1) * half, y, half)
  })
  pen.setFont(KEY_FONT)
  pen.setPenColor(STAGE_COLORS[theme].quietText)
  pen.textRight(start - 5 * pixel, y, '0')
  pen.textLeft(
    start + 2 * RAMP.length * half + 5 * pixel,
    y,
    withUnit(HEADROOM * arrowScale(lesson, 'velocity'), 'm/s', 2),
  )
}
