import { checkFinite, checkPresent, checkSize, IllegalArgumentException } from './argument-checks.ts'
import { Axis } from './axis.ts'
import { Color } from './color.ts'
import { descentOf, Font } from './font.ts'
import type { Lettering, Picture, Stroke, Surface } from './surface.ts'

/** The pen radius that draws a line one pixel wide, whatever the canvas and the scale. */
export const PIXEL = 1 / 512

const DEFAULT_RADIUS = 0.002
const DEFAULT_FONT = new Font('SansSerif', Font.PLAIN, 16)
const FIRST_STROKE: Stroke = { width: 1, round: false }
const DEGREE = Math.PI / 180

/** StdDraw's drawing methods, on any surface. x and y are a shape's centre, in user units, with y up. */
export class Pen {
  protected xAxis = new Axis(0, 1)
  protected yAxis = new Axis(0, 1)
  #background = Color.WHITE
  #color = Color.BLACK
  #font = DEFAULT_FONT
  #radius = DEFAULT_RADIUS
  #stroke = FIRST_STROKE

  readonly #surface: () => Surface

  /** Takes a surface, or a way to get the present one. */
  constructor(surface: Surface | (() => Surface)) {
    this.#surface = typeof surface === 'function' ? surface : () => surface
  }

  setXscale(min = 0, max = 1): void {
    this.xAxis = new Axis(min, max)
  }

  setYscale(min = 0, max = 1): void {
    this.yAxis = new Axis(min, max)
  }

  setScale(min = 0, max = 1): void {
    this.xAxis = this.yAxis = new Axis(min, max)
  }

  /** With no colour it clears to white, not to the last colour. */
  clear(color: Color = Color.WHITE): void {
    checkColor(color)
    this.#background = color
    this.#surface().clear(color)
    this.drew()
  }

  getBackgroundColor(): Color {
    return this.#background
  }

  /** Lines and points are 512 times this wide, in pixels. */
  setPenRadius(radius = DEFAULT_RADIUS): void {
    checkSize('pen radius', radius)
    this.#radius = radius
    this.#stroke = { width: radius / PIXEL, round: true }
  }

  getPenRadius(): number {
    return this.#radius
  }

  setPenColor(color?: Color): void
  setPenColor(red: number, green: number, blue: number): void
  setPenColor(first: Color | number = Color.BLACK, green = NaN, blue = NaN): void {
    const color = typeof first === 'number' ? new Color(first, green, blue) : first
    checkColor(color)
    this.#color = color
  }

  getPenColor(): Color {
    return this.#color
  }

  setFont(font: Font = DEFAULT_FONT): void {
    checkPresent('font', font)
    this.#font = font
  }

  getFont(): Font {
    return this.#font
  }

  point(x: number, y: number): void {
    const radius = this.#radius / PIXEL / 2
    this.#oval(this.#column(x), this.#row(y), radius, radius)
  }

  line(x0: number, y0: number, x1: number, y1: number): void {
    const [xa, ya] = [this.#column(x0, 'x0'), this.#row(y0, 'y0')]
    const [xb, yb] = [this.#column(x1, 'x1'), this.#row(y1, 'y1')]
    this.#surface().line(xa, ya, xb, yb, this.#color, this.#stroke)
    this.drew()
  }

  circle(x: number, y: number, radius: number): void {
    this.#oval(this.#column(x), this.#row(y), this.#wide(radius), this.#high(radius), this.#stroke)
  }

  filledCircle(x: number, y: number, radius: number): void {
    this.#oval(this.#column(x), this.#row(y), this.#wide(radius), this.#high(radius))
  }

  ellipse(x: number, y: number, semiMajorAxis: number, semiMinorAxis: number): void {
    const [a, b] = [this.#wide(semiMajorAxis, 'semimajor axis'), this.#high(semiMinorAxis, 'semiminor axis')]
    this.#oval(this.#column(x), this.#row(y), a, b, this.#stroke)
  }

  filledEllipse(x: number, y: number, semiMajorAxis: number, semiMinorAxis: number): void {
    const [a, b] = [this.#wide(semiMajorAxis, 'semimajor axis'), this.#high(semiMinorAxis, 'semiminor axis')]
    this.#oval(this.#column(x), this.#row(y), a, b)
  }

  /** Anticlockwise from `angle1` to `angle2`, in degrees from three o'clock. */
  arc(x: number, y: number, radius: number, angle1: number, angle2: number): void {
    const [column, row, a, b] = [this.#column(x), this.#row(y), this.#wide(radius), this.#high(radius)]
    checkFinite('angle1', angle1)
    checkFinite('angle2', angle2)
    const gap = angle2 - angle1
    const sweep = gap < 0 ? (360 + (gap % 360)) % 360 : Math.min(gap, 360)
    const from = (angle1 % 360) * DEGREE
    if (isTiny(a, b)) this.#pixel(column, row)
    else if (sweep === 360) this.#surface().ellipse(column, row, a, b, this.#color, this.#stroke)
    else this.#surface().arc(column, row, a, b, from, from + sweep * DEGREE, this.#color, this.#stroke)
    this.drew()
  }

  square(x: number, y: number, halfLength: number): void {
    this.#box(x, y, this.#wide(halfLength, 'half length'), this.#high(halfLength), this.#stroke)
  }

  filledSquare(x: number, y: number, halfLength: number): void {
    this.#box(x, y, this.#wide(halfLength, 'half length'), this.#high(halfLength))
  }

  rectangle(x: number, y: number, halfWidth: number, halfHeight: number): void {
    this.#box(x, y, this.#wide(halfWidth, 'half width'), this.#high(halfHeight, 'half height'), this.#stroke)
  }

  filledRectangle(x: number, y: number, halfWidth: number, halfHeight: number): void {
    this.#box(x, y, this.#wide(halfWidth, 'half width'), this.#high(halfHeight, 'half height'))
  }

  polygon(x: ArrayLike<number>, y: ArrayLike<number>): void {
    this.#polygon(x, y, this.#stroke)
  }

  filledPolygon(x: ArrayLike<number>, y: ArrayLike<number>): void {
    this.#polygon(x, y)
  }

  /** At its own size in pixels, or stretched to a full width and height in user units. */
  picture(x: number, y: number, file: string | Picture, degrees?: number): void
  picture(x: number, y: number, file: string | Picture, width: number, height: number, degrees?: number): void
  picture(x: number, y: number, file: string | Picture, ...rest: (number | undefined)[]): void {
    const [column, row] = [this.#column(x), this.#row(y)]
    const size = rest.length > 1 && {
      width: this.#wide(rest[0], 'width'),
      height: this.#high(rest[1], 'height'),
    }
    const degrees = size ? rest[2] : rest[0]
    if (degrees !== undefined) checkFinite('degrees', degrees)
    checkPresent('filename', file)
    const picture = typeof file === 'string' ? this.pictureNamed(file) : file
    const { width, height } = size || picture
    const tiny = size && isTiny(width / 2, height / 2)
    if (tiny) this.#pixel(column, row)
    if (!tiny || degrees !== undefined) this.#stamp(column, row, picture, width, height, degrees ?? 0)
    this.drew()
  }

  /** As PennDraw sizes it. A side of 0 keeps the picture's shape, and a negative side flips it. */
  pictureInPixels(x: number, y: number, file: string, width: number, height: number, degrees = 0): void {
    for (const [name, value] of Object.entries({ width, height, degrees })) checkFinite(name, value)
    checkPresent('filename', file)
    const picture = this.pictureNamed(file)
    const zoom = width / picture.width || height / picture.height || 1
    const [across, down] = [width || zoom * picture.width, height || zoom * picture.height]
    this.#stamp(this.#column(x), this.#row(y), picture, across, down, degrees)
    this.drew()
  }

  text(x: number, y: number, text: string, degrees = 0): void {
    checkFinite('degrees', degrees)
    this.#write(x, y, text, 'center', degrees * DEGREE)
  }

  textLeft(x: number, y: number, text: string): void {
    this.#write(x, y, text, 'left', 0)
  }

  textRight(x: number, y: number, text: string): void {
    this.#write(x, y, text, 'right', 0)
  }

  show(): void {
    this.#surface().show?.()
  }

  /** Called after every mark. */
  protected drew(): void {}

  protected pictureNamed(file: string): Picture {
    throw new IllegalArgumentException(`image ${file} not found`)
  }

  #column(x: number, name = 'x'): number {
    checkFinite(name, x)
    return this.#surface().width * this.xAxis.shareAt(x)
  }

  #row(y: number, name = 'y'): number {
    checkFinite(name, y)
    return this.#surface().height * (1 - this.yAxis.shareAt(y))
  }

  #wide(length: number | undefined, name = 'radius'): number {
    checkSize(name, length)
    return this.#surface().width * this.xAxis.shareOf(length)
  }

  #high(length: number | undefined, name = 'radius'): number {
    checkSize(name, length)
    return this.#surface().height * this.yAxis.shareOf(length)
  }

  #pixel(column: number, row: number): void {
    const [left, top] = [Math.round(column), Math.round(row)]
    this.#surface().polygon([left, left + 1, left + 1, left], [top, top, top + 1, top + 1], this.#color)
  }

  #oval(column: number, row: number, a: number, b: number, stroke?: Stroke): void {
    if (isTiny(a, b)) this.#pixel(column, row)
    else this.#surface().ellipse(column, row, a, b, this.#color, stroke)
    this.drew()
  }

  #box(x: number, y: number, a: number, b: number, stroke?: Stroke): void {
    const [column, row] = [this.#column(x), this.#row(y)]
    const [left, right, top, bottom] = [column - a, column + a, row - b, row + b]
    if (isTiny(a, b)) this.#pixel(column, row)
    else this.#surface().polygon([left, right, right, left], [top, top, bottom, bottom], this.#color, stroke)
    this.drew()
  }

  #polygon(x: ArrayLike<number>, y: ArrayLike<number>, stroke?: Stroke): void {
    checkPresent('x-coordinate array', x)
    checkPresent('y-coordinate array', y)
    if (x.length !== y.length) throw new IllegalArgumentException('arrays must be of the same length')
    if (x.length === 0) return
    const columns = Array.from(x, (value, i) => this.#column(value, `x[${i}]`))
    const rows = Array.from(y, (value, i) => this.#row(value, `y[${i}]`))
    this.#surface().polygon(columns, rows, this.#color, stroke)
    this.drew()
  }

  #stamp(
    column: number,
    row: number,
    picture: Picture,
    width: number,
    height: number,
    degrees: number,
  ): void {
    // A corner on a whole pixel keeps the image sharp.
    const [left, top] = [Math.round(column - width / 2), Math.round(row - height / 2)]
    this.#surface().picture(left + width / 2, top + height / 2, picture, width, height, degrees * DEGREE)
  }

  /** Lines are one pixel wide again. Points keep their size. */
  protected resetStroke(): void {
    this.#stroke = FIRST_STROKE
  }

  #write(x: number, y: number, text: string, align: Lettering['align'], turn: number): void {
    checkPresent('text', text)
    const lettering = { color: this.#color, font: this.#font, align, drop: descentOf(this.#font), turn }
    this.#surface().text(this.#column(x), this.#row(y), text, lettering)
    this.drew()
  }
}

/** A shape of one pixel or less, given its half-sizes, is drawn as a whole pixel so that it never vanishes. */
function isTiny(a: number, b: number): boolean {
  return a <= 0.5 && b <= 0.5
}

function checkColor(color: Color): void {
  checkPresent('color', color)
  if (!(color instanceof Color))
    throw new IllegalArgumentException('color must be a Color, such as StdDraw.RED or new Color(255, 0, 0)')
}
