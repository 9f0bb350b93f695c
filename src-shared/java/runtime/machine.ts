import type { Sketchpad } from '../../draw/sketchpad.ts'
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
  /** Milliseconds since the sketch began. */
  now(): number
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

  halt(status: number, reason?: string): never {
    this.hasHalted = true
    throw new Halt(status, reason)
  }

  /** A frame is shown, or a pause begins. */
  rest(): void {
    this.fuel = -1
    this.printed = 0
  }
}
