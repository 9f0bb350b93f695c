/** What a frame is taken to cost in a loop that never pauses. It is half of a GIF's shortest delay. */
const FRAME_MILLISECONDS = 10
/** A clock that is read twice must have moved, or a loop that waits on it would never end. */
const READING_MILLISECONDS = 0.001

/** Time that passes only as a sketch pauses or shows, so the sketch runs at full speed and the same way each time. */
export class VirtualClock {
  milliseconds = 0
  /** Told each stretch of time, in milliseconds, as it passes. */
  onPass: ((from: number, to: number) => void) | undefined
  #frameUnpaid = false
  #lastReading = NaN

  pause(milliseconds: number): void {
    if (milliseconds > 0) this.#pass(milliseconds)
  }

  /** Call just before the screen changes. */
  newFrame(): void {
    if (this.#frameUnpaid) this.#pass(FRAME_MILLISECONDS)
    this.#frameUnpaid = true
  }

  nanoTime(): number {
    if (this.#frameUnpaid) this.#pass(FRAME_MILLISECONDS)
    else if (this.milliseconds === this.#lastReading) this.#pass(READING_MILLISECONDS)
    this.#lastReading = this.milliseconds
    return Math.round(this.milliseconds * 1e6)
  }

  /** Forgets a frame that was shown and not yet paid for. */
  startAfresh(): void {
    this.#frameUnpaid = false
  }

  #pass(milliseconds: number): void {
    const from = this.milliseconds
    this.milliseconds += milliseconds
    this.#frameUnpaid = false
    this.onPass?.(from, this.milliseconds)
  }
}
