import { LEAST_DELAY } from './gif-timing.ts'

/** A picture that a sketch does not pause on is there only while it draws the next, which the eye barely catches. */
const GLIMPSE = 0.1
const ROUNDING = 1e-6

/**
 * Chooses a GIF's frames from the pictures that a sketch shows. A frame lasts at least two hundredths of a second, and
 * holds the picture that was on show for longest in that time.
 */
export class FramePicker<Picture> {
  /** The start of the last frame that was given, in hundredths of a second. */
  lastStart: number | undefined
  /** The frame being chosen. `end` is in milliseconds. */
  #frame: { start: number; end: number; picture: Picture; seen: number; isOnShow: boolean } | undefined
  /** For how long the picture on show has been seen in that frame. */
  #seen = 0
  /** Whether the picture on show is yet to be given. */
  #isNew = false

  constructor(
    private readonly pictureOnShow: () => Picture,
    private readonly give: (start: number, picture: Picture) => void,
  ) {}

  /** Call when the screen has changed. */
  change(): void {
    this.#isNew = true
    this.#seen = 0
    if (this.#frame) this.#frame.isOnShow = false
  }

  /** The picture on show stays in view for this stretch, in milliseconds. */
  expose(from: number, to: number, isPause: boolean): void {
    while (this.#isNew && from < to - ROUNDING) {
      const frame = (this.#frame ??= this.#begin(from))
      const until = Math.min(to, frame.end)
      this.#seen += (until - from) * (isPause ? 1 : GLIMPSE)
      // Of two glimpses that are as long, the later is the more finished.
      if (this.#seen > frame.seen + (isPause ? ROUNDING : -ROUNDING)) {
        if (!frame.isOnShow) frame.picture = this.pictureOnShow()
        Object.assign(frame, { seen: this.#seen, isOnShow: true })
      }
      if (until > frame.end - ROUNDING) this.cut()
      from = until
    }
  }

  /** Gives the frame that is being chosen, as it stands. */
  cut(): void {
    const frame = this.#frame
    if (!frame) return
    this.#frame = undefined
    this.#seen = 0
    this.#isNew = !frame.isOnShow
    this.give((this.lastStart = frame.start), frame.picture)
  }

  /** The sketch has ended by itself. Its last picture is kept even if it never paused on it. */
  endAt(milliseconds: number): void {
    this.cut()
    if (this.#isNew) this.#frame = this.#begin(milliseconds)
    this.cut()
  }

  #begin(milliseconds: number): {
    start: number
    end: number
    picture: Picture
    seen: number
    isOnShow: boolean
  } {
    const due = Math.max(Math.round(milliseconds / 10), (this.lastStart ?? -Infinity) + LEAST_DELAY)
    const start = this.lastStart === undefined ? 0 : due
    return { start, end: 10 * (due + LEAST_DELAY), picture: this.pictureOnShow(), seen: 0, isOnShow: true }
  }
}
