import { checkPresent, checkSize, IllegalArgumentException } from './argument-checks.ts'
import type { Color } from './color.ts'
import type { Display, InputListener } from './display.ts'
import { Pen } from './pen.ts'
import type { Picture, Surface } from './surface.ts'

const DEFAULT_SIZE = 512

export class NoSuchElementException extends Error {
  override readonly name = 'NoSuchElementException'
}

/** A pen with the rest of StdDraw: its canvas, double buffering, time, files and input. */
export class Sketchpad extends Pen {
  readonly #display: () => Display
  #canvas: Surface | undefined
  #buffered = false
  /** With buffering off every mark is shown. To copy the canvas for each would be slow, so one copy waits until it can be seen. */
  #showOwed = false
  #mouse = { x: 0, y: 0, pressed: false }
  readonly #keysDown = new Set<number>()
  readonly #typed: string[] = []

  /** The display is asked for on first use, so a sketchpad costs nothing until then. */
  constructor(display: () => Display) {
    super(() => this.#opened())
    this.#display = display
  }

  /** Starts a new blank canvas, and keeps the scale. As in Java, lines are thin until a pen radius is set again. */
  setCanvasSize(width = DEFAULT_SIZE, height = DEFAULT_SIZE): void {
    for (const [side, pixels] of Object.entries({ width, height })) {
      if (!(pixels >= 1 && pixels < Infinity)) throw new IllegalArgumentException(`${side} must be positive`)
    }
    this.#canvas = this.#open(Math.trunc(width), Math.trunc(height))
    this.resetStroke()
    this.#showOwed = false
  }

  setTitle(title: string): void {
    checkPresent('title', title)
    this.#display().setTitle?.(title)
  }

  setVisible(visible: boolean): void {
    this.#display().setVisible?.(visible)
  }

  close(): void {
    this.#catchUp().close?.()
  }

  override clear(color?: Color): void {
    this.#catchUp()
    super.clear(color)
  }

  enableDoubleBuffering(): void {
    this.#catchUp()
    this.#buffered = true
  }

  disableDoubleBuffering(): void {
    this.#buffered = false
  }

  /** Copies the hidden canvas to the screen. Given a time, as in old programs, it also pauses and turns double buffering on. */
  override show(milliseconds?: number): void {
    if (milliseconds !== undefined) checkSize('time', milliseconds)
    this.#showOwed = false
    super.show()
    if (milliseconds === undefined) return
    this.pause(milliseconds)
    this.enableDoubleBuffering()
  }

  pause(milliseconds: number): void {
    checkSize('time', milliseconds)
    this.#catchUp().pause(milliseconds)
  }

  /** Writes the shown image at double size, in the format that the extension names. */
  save(file: string): void {
    checkPresent('filename', file)
    this.#opened()
    this.#catchUp().save(file)
  }

  isMousePressed(): boolean {
    this.#listen()
    return this.#mouse.pressed
  }

  /** The old name of `isMousePressed`. */
  mousePressed(): boolean {
    return this.isMousePressed()
  }

  mouseX(): number {
    this.#listen()
    return this.#mouse.x
  }

  mouseY(): number {
    this.#listen()
    return this.#mouse.y
  }

  hasNextKeyTyped(): boolean {
    this.#listen()
    return this.#typed.length > 0
  }

  nextKeyTyped(): string {
    const character = this.#typed.shift()
    if (character === undefined)
      throw new NoSuchElementException('no key has been typed; ask hasNextKeyTyped() first')
    return character
  }

  /** `code` is a Java `KeyEvent.VK_` value. */
  isKeyPressed(code: number): boolean {
    this.#listen()
    return this.#keysDown.has(code)
  }

  protected override drew(): void {
    if (!this.#buffered) this.#showOwed = true
  }

  protected override pictureNamed(file: string): Picture {
    return this.#display().picture(file)
  }

  #catchUp(): Display {
    if (this.#showOwed) this.show()
    return this.#display()
  }

  /** The mouse and keys come through the canvas, so a sketch that waits for them before drawing needs it open. */
  #listen(): void {
    this.#opened()
    this.#catchUp()
  }

  #opened(): Surface {
    return (this.#canvas ??= this.#open(DEFAULT_SIZE, DEFAULT_SIZE))
  }

  #open(width: number, height: number): Surface {
    const listener: InputListener = {
      pointer: (column, row, pressed) => {
        this.#mouse = {
          x: this.xAxis.valueAt(column / width),
          y: this.yAxis.valueAt(1 - row / height),
          pressed,
        }
      },
      key: (code, down) => void this.#keysDown[down ? 'add' : 'delete'](code),
      typed: (character) => void this.#typed.push(character),
    }
    return this.#display().open(width, height, listener)
  }
}
