import type { Color } from './color.ts'
import type { Dots } from '../scene/dots.ts'
import type { Font } from './font.ts'

/** How an outline is drawn. A shape given none is filled. */
export interface Stroke {
  readonly width: number
  /** Round ends and corners, or else square ones. */
  readonly round: boolean
}

/** A decoded image, of whatever kind the surface's canvas can draw. */
export interface Picture {
  readonly width: number
  readonly height: number
}

export interface Lettering {
  readonly color: Color
  readonly font: Font
  readonly align: 'left' | 'center' | 'right'
  /** How far the baseline lies below the point given. */
  readonly drop: number
  /** About the point given. */
  readonly turn: number
}

/** Something to draw on. Lengths are pixels from the top left; angles are radians, anticlockwise as seen. */
export interface Surface {
  readonly width: number
  readonly height: number
  /** Replaces every pixel, alpha included. */
  clear(color: Color): void
  /** `a` and `b` are the horizontal and vertical half-axes. */
  ellipse(x: number, y: number, a: number, b: number, color: Color, stroke?: Stroke): void
  arc(
    x: number,
    y: number,
    a: number,
    b: number,
    from: number,
    to: number,
    color: Color,
    stroke: Stroke,
  ): void
  line(xa: number, ya: number, xb: number, yb: number, color: Color, stroke: Stroke): void
  /** Closed, and filled by the even-odd rule. */
  polygon(xs: readonly number[], ys: readonly number[], color: Color, stroke?: Stroke): void
  text(x: number, y: number, text: string, lettering: Lettering): void
  textWidth(text: string, font: Font): number
  /** Centred on x, y and turned about it. A negative side flips it. */
  picture(x: number, y: number, picture: Picture, width: number, height: number, turn: number): void
  /** Many small discs at once. Without this they are drawn one by one. */
  dots?(dots: Dots): void
  /** Says that the picture is whole. A surface that is always in view has nothing to do. */
  show?(): void
}
