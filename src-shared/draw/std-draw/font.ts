import { checkSize } from './argument-checks.ts'

/** The bundled family. `font-files.ts` holds it for places that have no style sheet. */
export const FONT_FAMILY = 'Inter'

/** Inter's descent, as a share of its size. */
const DESCENT = 0.24

/** Java's logical font names. */
const FAMILIES = new Map([
  ['sansserif', `${FONT_FAMILY}, sans-serif`],
  ['dialog', `${FONT_FAMILY}, sans-serif`],
  ['serif', 'serif'],
  ['monospaced', 'monospace'],
  ['dialoginput', 'monospace'],
])

/** A typeface, style and size in pixels, as `java.awt.Font` has. */
export class Font {
  static readonly PLAIN = 0
  static readonly BOLD = 1
  static readonly ITALIC = 2

  readonly #name: string
  readonly #style: number
  readonly #size: number
  /** The font as a canvas takes it. */
  readonly css: string

  constructor(name: string, style: number, size: number) {
    checkSize('size', size)
    this.#name = name
    this.#style = style
    this.#size = size
    const family =
      FAMILIES.get(name.toLowerCase()) ?? `"${name.replace(/["\\\n]/g, '')}", ${FONT_FAMILY}, sans-serif`
    this.css = `${this.isItalic() ? 'italic ' : ''}${this.isBold() ? 600 : 400} ${size}px ${family}`
  }

  getName(): string {
    return this.#name
  }

  getStyle(): number {
    return this.#style
  }

  getSize(): number {
    return this.#size
  }

  isBold(): boolean {
    return (this.#style & Font.BOLD) !== 0
  }

  isItalic(): boolean {
    return (this.#style & Font.ITALIC) !== 0
  }
}

/** How far letters hang below the baseline, in whole pixels as Java gives it. */
export function descentOf(font: Font): number {
  return Math.ceil(DESCENT * font.getSize())
}
