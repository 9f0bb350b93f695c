import { IllegalArgumentException } from './argument-checks.ts'

/** Java's `brighter` and `darker` scale each component by this. */
const SHADE = 0.7

/** An sRGB colour with components from 0 to 255, as `java.awt.Color` has. */
export class Color {
  static readonly BLACK = new Color(0, 0, 0)
  static readonly WHITE = new Color(255, 255, 255)
  static readonly RED = new Color(255, 0, 0)
  static readonly GREEN = new Color(0, 255, 0)
  static readonly BLUE = new Color(0, 0, 255)
  static readonly YELLOW = new Color(255, 255, 0)
  static readonly CYAN = new Color(0, 255, 255)
  static readonly MAGENTA = new Color(255, 0, 255)
  static readonly ORANGE = new Color(255, 200, 0)
  static readonly PINK = new Color(255, 175, 175)
  static readonly GRAY = new Color(128, 128, 128)
  static readonly DARK_GRAY = new Color(64, 64, 64)
  static readonly LIGHT_GRAY = new Color(192, 192, 192)

  readonly #red: number
  readonly #green: number
  readonly #blue: number
  readonly #alpha: number
  /** The colour as a canvas or a style sheet takes it. */
  readonly css: string

  constructor(red: number, green: number, blue: number, alpha = 255) {
    this.#red = component('red', red)
    this.#green = component('green', green)
    this.#blue = component('blue', blue)
    this.#alpha = component('alpha', alpha)
    const parts = [this.#red, this.#green, this.#blue, ...(this.#alpha < 255 ? [this.#alpha] : [])]
    this.css = `#${parts.map((part) => part.toString(16).padStart(2, '0')).join('')}`
  }

  /** Reads `#rrggbb`. */
  static decode(text: string): Color {
    if (!/^#[\da-f]{6}$/i.test(text))
      throw new IllegalArgumentException(`"${text}" is not a colour such as "#d55e00"`)
    const rgb = Number.parseInt(text.slice(1), 16)
    return new Color(rgb >> 16, (rgb >> 8) & 255, rgb & 255)
  }

  getRed(): number {
    return this.#red
  }

  getGreen(): number {
    return this.#green
  }

  getBlue(): number {
    return this.#blue
  }

  getAlpha(): number {
    return this.#alpha
  }

  darker(): Color {
    return new Color(this.#red * SHADE, this.#green * SHADE, this.#blue * SHADE, this.#alpha)
  }

  brighter(): Color {
    // Scaling would never lift a component under 3, nor black at all.
    if (this.#red + this.#green + this.#blue === 0) return new Color(3, 3, 3, this.#alpha)
    const lift = (part: number): number => (part === 0 ? 0 : Math.min(255, Math.max(part, 3) / SHADE))
    return new Color(lift(this.#red), lift(this.#green), lift(this.#blue), this.#alpha)
  }

  equals(other: unknown): boolean {
    return other instanceof Color && other.css === this.css
  }

  toString(): string {
    return this.css
  }
}

/** A fraction is cut off, as Java's `(int)` would, so that `Math.random() * 256` serves. */
function component(name: string, value: number): number {
  if (typeof value !== 'number' || !(value >= 0 && value < 256))
    throw new IllegalArgumentException(`${name} must be between 0 and 255`)
  return Math.trunc(value)
}
