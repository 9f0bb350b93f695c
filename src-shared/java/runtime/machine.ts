import type { Sketchpad } from '../../draw/std-draw/sketchpad.ts'
import type { Message } from '../../words/message.ts'
import { Halt } from './faults.ts'

/** Runs a method to its end. */
export type WatchedMethod = (self: unknown, args: readonly unknown[]) => unknown

/** All that a sketch can reach. */
export interface Surroundings {
  readonly pad: Sketchpad
  write(text: string, stream: 'out' | 'err'): void
  /** More of the standard input: `null` at its end, and nothing while it has yet to be typed. */
  readInput(): string | null | undefined
  readFile(name: string): string | undefined
  /** The names in the sketch's own folder. */
  listFiles?(): readonly string[]
  /** Milliseconds since the sketch began, and no fewer than `least`. */
  now(least: number): number
  /** The date at which it began, in milliseconds since 1970. Chance is seeded from it too. */
  readonly epoch: number
  /** Told when the sketch asks about the mouse or the keys. */
  polled?(): void
  /** Told of each call that is passed on to the sketchpad. */
  drew?(method: string, args: readonly unknown[]): void
  /** Given each class's static fields, before the sketch begins. */
  started?(statics: readonly object[]): void
  /** Gives what is to run in place of a method that the translator was asked to watch. */
  watched?(index: number, method: WatchedMethod): WatchedMethod
}

/** How many rounds of a loop pass between two turns of the page. Drawing and printing count for more. */
export const FUEL = 100_000
export const MOST_MEGABYTES_PRINTED = 16

/** The state that generated code, the natives and whatever drives the sketch share. */
export class Machine {
  /** Below zero, the sketch hands control back at its next chance. */
  fuel = FUEL
  hasHalted = false
  isWaitingForInput = false
  /** Characters since the last frame or pause. */
  printed = 0
  /** Whether the sketch has drawn since it last read the clock, and whether it has ever shown or paused. */
  hasDrawn = false
  hasShown = false
  #lastReading: number | undefined
  #printedAtCharge: number | undefined

  /**
   * Java takes a millisecond or more to draw a frame or to do a long sum, and programs divide by that time. So one
   * reading in each frame is at least that much later than the last. Before any frame, so is one for each thing printed.
   */
  readClock(surroundings: Surroundings): number {
    const isDue = this.hasShown
      ? this.hasDrawn && this.#printedAtCharge === undefined
      : this.#printedAtCharge !== this.printed
    const isCharged = isDue && this.#lastReading !== undefined
    if (isCharged) this.#printedAtCharge = this.printed
    this.hasDrawn = false
    return (this.#lastReading = surroundings.now((this.#lastReading ?? 0) + (isCharged ? 1 : 0)))
  }

  halt(status: number, reason?: Message): never {
    this.hasHalted = true
    throw new Halt(status, reason)
  }

  /** A frame is shown, or a pause begins. */
  rest(): void {
    this.fuel = -1
    this.printed = 0
    this.#printedAtCharge = undefined
  }
}
