/** Turns the screen's ticks into frames at the scene's FPS. All times here are real seconds. */

/** A tick that comes this share of a frame early still counts, or 60 FPS on a 60 Hz screen would drop frames. */
const EARLY = 0.25
/** A longer gap between ticks means that the page was hidden or the machine asleep, and the run does not leap over it. */
const LONGEST_GAP = 0.25
/** How long the run is watched before it is called slow, and the share of the asked pace that still counts as keeping up. */
const WATCH = 1
const KEEPING_UP = 0.85

export interface DueFrame {
  /** Since the last frame. */
  readonly elapsed: number
  /** The same, in whole frames. */
  readonly frames: number
}

export class FrameClock {
  private elapsed = 0
  private owed = 0

  constructor(private lastTick: number) {}

  /** The frame that is due at this tick, if one is. An `fps` of infinity makes one due at every tick. */
  tick(now: number, fps: number): DueFrame | undefined {
    const gap = Math.max(0, Math.min(now - this.lastTick, LONGEST_GAP))
    this.lastTick = now
    this.elapsed += gap
    this.owed += Number.isFinite(fps) ? gap * fps : 1
    const frames = Math.floor(this.owed + EARLY)
    if (frames < 1) return undefined
    const { elapsed } = this
    this.owed -= frames
    this.elapsed = 0
    return { elapsed, frames }
  }
}

/** Compares how far the clock moved with how far it was asked to. */
export class PaceWatch {
  /** The share of the asked pace that is being reached, when that is too little. */
  slowedTo: number | undefined
  private watched = 0
  private asked = 0
  private lost = 0

  /** `asked` and `lost` are simulated seconds: what this frame should add, and what the last one fell short by. */
  add(elapsed: number, asked: number, lost: number): void {
    this.watched += elapsed
    this.asked += asked
    this.lost += lost
    if (this.watched < WATCH) return
    const share = Math.max(0, 1 - this.lost / this.asked)
    this.slowedTo = share < KEEPING_UP ? share : undefined
    this.watched = this.asked = this.lost = 0
  }
}

/** Counts the frames that are really drawn. */
export class RateWatch {
  /** Frames in each real second, over about the last one. */
  achieved: number | undefined
  private since: number | undefined
  private frames = 0

  count(now: number): void {
    if (this.since === undefined) return void (this.since = now)
    this.frames++
    if (now - this.since < WATCH) return
    this.achieved = this.frames / (now - this.since)
    this.since = now
    this.frames = 0
  }
}

/** The frames of one spell of playing. */
export class FrameLoop {
  readonly pace = new PaceWatch()
  readonly rate = new RateWatch()
  private animation: number
  private lapBegan = -Infinity

  constructor(fps: () => number, playFrame: (due: DueFrame, loop: FrameLoop) => void) {
    const clock = new FrameClock(performance.now() / 1000)
    const tick = (now: number): void => {
      this.animation = requestAnimationFrame(tick)
      const due = clock.tick(now / 1000, fps())
      if (due) playFrame(due, this)
    }
    this.animation = requestAnimationFrame(tick)
  }

  /** Whether this long has passed since it last said so. */
  hasLasted(milliseconds: number): boolean {
    const isOver = performance.now() - this.lapBegan >= milliseconds
    if (isOver) this.lapBegan = performance.now()
    return isOver
  }

  end(): void {
    cancelAnimationFrame(this.animation)
  }
}
