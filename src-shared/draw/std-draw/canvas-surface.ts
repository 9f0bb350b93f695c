import type { Color } from './color.ts'
import { layDots, type SheetContext } from '../scene/dot-sheet.ts'
import type { Dots, Pixels } from '../scene/dots.ts'
import type { Font } from './font.ts'
import type { Lettering, Picture, Stroke, Surface } from './surface.ts'

/** The part of a canvas's 2D context that we use. A page's, a worker's and Node's all fit it. */
export interface Context2D extends SheetContext {
  fillStyle: unknown
  strokeStyle: unknown
  lineWidth: number
  lineCap: string
  lineJoin: string
  font: string
  textAlign: string
  textBaseline: string
  save(): void
  restore(): void
  translate(x: number, y: number): void
  rotate(angle: number): void
  scale(x: number, y: number): void
  clearRect(x: number, y: number, width: number, height: number): void
  fillRect(x: number, y: number, width: number, height: number): void
  beginPath(): void
  closePath(): void
  moveTo(x: number, y: number): void
  lineTo(x: number, y: number): void
  ellipse(x: number, y: number, a: number, b: number, turn: number, from: number, to: number): void
  rect(x: number, y: number, width: number, height: number): void
  clip(rule?: 'evenodd' | 'nonzero'): void
  fill(rule?: 'evenodd' | 'nonzero'): void
  stroke(): void
  fillText(text: string, x: number, y: number): void
  measureText(text: string): { readonly width: number }
  getImageData(x: number, y: number, width: number, height: number): Pixels
}

/** Java's thinnest line, in pixels. Even a pen of no width leaves it, which a canvas would ignore. */
const HAIRLINE = 0.125

/** Draws on a canvas, through whatever transform its context has: that is where a pixel ratio goes. */
export class CanvasSurface implements Surface {
  readonly #context: Context2D

  constructor(
    context: Context2D,
    readonly width: number,
    readonly height: number,
  ) {
    this.#context = context
  }

  clear(color: Color): void {
    const context = this.#context
    context.clearRect(0, 0, this.width, this.height)
    context.fillStyle = color.css
    context.fillRect(0, 0, this.width, this.height)
  }

  ellipse(x: number, y: number, a: number, b: number, color: Color, stroke?: Stroke): void {
    this.#context.beginPath()
    this.#context.ellipse(x, y, a, b, 0, 0, 2 * Math.PI)
    if (stroke) this.#context.closePath()
    this.#ink(color, stroke)
  }

  arc(
    x: number,
    y: number,
    a: number,
    b: number,
    from: number,
    to: number,
    color: Color,
    stroke: Stroke,
  ): void {
    this.#context.beginPath()
    // A canvas measures angles clockwise.
    this.#context.ellipse(x, y, a, b, 0, -to, -from)
    this.#ink(color, stroke)
  }

  line(xa: number, ya: number, xb: number, yb: number, color: Color, stroke: Stroke): void {
    // A canvas drops a line of no length, where Java leaves the mark of the pen.
    if (xa === xb && ya === yb) {
      const radius = Math.max(stroke.width, HAIRLINE) / 2
      return this.ellipse(xa, ya, radius, radius, color)
    }
    this.#context.beginPath()
    this.#context.moveTo(xa, ya)
    this.#context.lineTo(xb, yb)
    this.#ink(color, stroke)
  }

  polygon(xs: readonly number[], ys: readonly number[], color: Color, stroke?: Stroke): void {
    const context = this.#context
    context.beginPath()
    context.moveTo(xs[0], ys[0])
    for (let i = 1; i < xs.length; i++) context.lineTo(xs[i], ys[i])
    context.closePath()
    this.#ink(color, stroke, 'evenodd')
  }

  text(x: number, y: number, text: string, { color, font, align, drop, turn }: Lettering): void {
    const context = this.#context
    context.fillStyle = color.css
    context.font = font.css
    context.textAlign = align
    context.textBaseline = 'alphabetic'
    this.#turned(x, y, turn, () => context.fillText(text, 0, drop))
  }

  textWidth(text: string, font: Font): number {
    this.#context.font = font.css
    return this.#context.measureText(text).width
  }

  picture(x: number, y: number, picture: Picture, width: number, height: number, turn: number): void {
    const [across, down] = [Math.abs(width), Math.abs(height)]
    this.#turned(x, y, turn, () => {
      if (width < 0 || height < 0) this.#context.scale(Math.sign(width), Math.sign(height))
      this.#context.drawImage(picture, -across / 2, -down / 2, across, down)
    })
  }

  dots(dots: Dots): void {
    layDots(this.#context, dots, this)
  }

  #turned(x: number, y: number, turn: number, draw: () => void): void {
    const context = this.#context
    context.save()
    context.translate(x, y)
    context.rotate(-turn)
    draw()
    context.restore()
  }

  #ink(color: Color, stroke: Stroke | undefined, rule: 'evenodd' | 'nonzero' = 'nonzero'): void {
    const context = this.#context
    if (stroke) {
      context.strokeStyle = color.css
      context.lineWidth = Math.max(stroke.width, HAIRLINE)
      context.lineCap = stroke.round ? 'round' : 'square'
      context.lineJoin = stroke.round ? 'round' : 'miter'
      context.stroke()
    } else {
      context.fillStyle = color.css
      context.fill(rule)
    }
  }
}
