import type { Picture, Surface } from './surface.ts'

/** What a display tells a sketch of the mouse and the keys. */
export interface InputListener {
  /** Pixels from the canvas's top left. `pressed` says whether any button is down. */
  pointer(column: number, row: number, pressed: boolean): void
  /** `code` is a Java `KeyEvent.VK_` value. */
  key(code: number, down: boolean): void
  typed(character: string): void
}

/** Where a sketch's drawing is seen, and what keeps its time. One with no window leaves out the window's methods. */
export interface Display {
  /** A new white hidden canvas. Its `show` copies it to the screen. */
  open(width: number, height: number, listener: InputListener): Surface
  pause(milliseconds: number): void
  /** Writes the shown image. */
  save(file: string): void
  picture(file: string): Picture
  setTitle?(title: string): void
  setVisible?(visible: boolean): void
  close?(): void
}
