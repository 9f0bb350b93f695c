import { Color } from './color.ts'
import type { Display } from './display.ts'
import { Sketchpad } from './sketchpad.ts'

const COLORS = {
  BLACK: Color.BLACK,
  WHITE: Color.WHITE,
  RED: Color.RED,
  GREEN: Color.GREEN,
  BLUE: Color.BLUE,
  YELLOW: Color.YELLOW,
  CYAN: Color.CYAN,
  MAGENTA: Color.MAGENTA,
  ORANGE: Color.ORANGE,
  PINK: Color.PINK,
  GRAY: Color.GRAY,
  DARK_GRAY: Color.DARK_GRAY,
  LIGHT_GRAY: Color.LIGHT_GRAY,
  SILVER: new Color(192, 192, 192),
  AQUA: new Color(0, 255, 255),
  // So spelt in the Java class.
  FUSCIA: new Color(255, 0, 255),
  LIME: new Color(0, 255, 0),
  MAROON: new Color(128, 0, 0),
  NAVY: new Color(0, 0, 128),
  OLIVE: new Color(128, 128, 0),
  PURPLE: new Color(128, 0, 128),
  TEAL: new Color(0, 128, 128),
  BOOK_BLUE: new Color(9, 90, 166),
  BOOK_LIGHT_BLUE: new Color(103, 198, 243),
  BOOK_RED: new Color(150, 35, 31),
  PRINCETON_ORANGE: new Color(245, 128, 37),
  TRANSPARENT: new Color(0, 0, 0, 0),
} as const

let display: Display | undefined

/** The platform's entry point gives StdDraw its display, once. */
export function setDisplay(next: Display): void {
  display = next
}

/** The one sketchpad that a student's program draws on, under the name it has in class. */
export const StdDraw = Object.assign(
  new Sketchpad(() => {
    if (!display) throw new Error('StdDraw has no display')
    return display
  }),
  COLORS,
)
