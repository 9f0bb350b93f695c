/** What a frame is taken to cost in a loop that never pauses. It is half of a GIF's shortest delay. */
const FRAME_MILLISECONDS = 10
/** What a show costs in a loop that keeps its own time by pausing. It is about what Java takes to copy the canvas. */
const SHOW_MILLISECONDS = 1
/** A clock that is read twice must have moved, or a loop that waits on it would never end. */
const READING_MILLISECONDS = 0.001

/** Time that passes only as a sketch pauses or shows, so the sketch runs at full speed and the same way each time. */
export class VirtualClock {
  milliseconds = 0
  /** Told each stretch of time, in milliseconds, as it passes. */
  onPass: ((from: number, to: number, isPause: boolean) => void) | undefined
  #frameUnpaid = false
  #lastReading = NaN
  /** The shows since the last pause, and those between that one and the pause before. */
  #shows = 0
  #showsInARound = 0

  pause(milliseconds: number): void {
    if (!(milliseconds > 0)) return
    if (this.#shows > 0) [this.#showsInARound, this.#shows] = [this.#shows, 0]
    this.#pass(milliseconds, true)
  }

  /** Call just before the screen changes. */
  newFrame(): void {
    this.#payForFrame()
    this.#frameUnpaid = true
    this.#shows++
  }

  /** `least` is a reading that the sketch's own work must have reached. */
  nanoTime(least = 0): number {
    this.#payForFrame()
    const due = Math.max(
      least,
      this.milliseconds === this.#lastReading ? this.milliseconds + READING_MILLISECONDS : 0,
    )
    if (due > this.milliseconds) this.#pass(due - this.milliseconds, false)
    this.#lastReading = this.milliseconds
    return Math.round(this.milliseconds * 1e6)
  }

  /** Forgets a frame that was shown and not yet paid for. */
  startAfresh(): void {
    this.#frameUnpaid = false
    this.#shows = this.#showsInARound = 0
  }

  /** A sketch is taken to keep its own time for as long as it shows no more often than in its last round. */
  #payForFrame(): void {
    if (this.#frameUnpaid)
      this.#pass(this.#shows <= this.#showsInARound ? SHOW_MILLISECONDS : FRAME_MILLISECONDS, false)
  }

  #pass(milliseconds: number, isPause: boolean): void {
    const from = this.milliseconds
    this.milliseconds += milliseconds
    this.#frameUnpaid = false
    this.onPass?.(from, this.milliseconds, isPause)
  }
}
