/** Runs a sketch with no window, on a virtual clock: at full speed, and the same way every time. */

import { IllegalArgumentException } from '../../draw/std-draw/argument-checks.ts'
import type { Display } from '../../draw/std-draw/display.ts'
import { Sketchpad } from '../../draw/std-draw/sketchpad.ts'
import type { Surface } from '../../draw/std-draw/surface.ts'
import { VirtualClock } from '../../draw/std-draw/virtual-clock.ts'
import { LIMITS } from '../../lesson/limits.ts'
import { Machine, type Surroundings } from '../runtime/machine.ts'
import { message, type Message } from '../../words/message.ts'
import { say } from '../../words/say.ts'
import { stoppedFor } from './failure.ts'
import { pictureFiles } from './pictures.ts'
import { Sketch, type Ending, type Loaded } from './sketch.ts'

/** Where a virtual run draws. */
export interface Film extends Pick<Display, 'picture'> {
  open(width: number, height: number): Surface
  /** The hidden canvas becomes the shown one. */
  show(): void
  /** The shown canvas stays in view for this stretch of time, in milliseconds. */
  expose(from: number, to: number, isPause: boolean): void
}

export interface VirtualOptions extends Pick<
  Surroundings,
  'write' | 'readInput' | 'readFile' | 'listFiles' | 'drew' | 'started' | 'watched'
> {
  readonly args: readonly string[]
  readonly film: Film
  /** Stop after showing this many frames. */
  readonly frames?: number
  /** Stop once the clock reads this. */
  readonly seconds?: number
  /** Give up once the sketch has worked for this many real seconds with its clock standing still. */
  readonly patience?: number
  /** The date on the sketch's clock, which also seeds chance. By default it is the same in every run. */
  readonly epoch?: number
  /** Called between slices, with the time on the clock. */
  readonly between?: (seconds: number) => void | 'stop' | Promise<void>
}

/** For a clip, which could otherwise wait for ever on its next frame. */
export const CLIP_PATIENCE = 15
export const NEVER_SHOWS: Message = message('java.stop.neverShows')
export const GREATEST_SIDE = 4096
const FIXED_EPOCH = Date.UTC(2025, 0, 1)
/** What asking about the mouse or the keys is taken to cost, so that a loop which only asks still passes time. */
const POLLS_A_MILLISECOND = 100
/** After a second of that it is waiting for its player, and time goes faster, or a slow loop would take minutes to film. */
const POLLS_A_MILLISECOND_WHEN_WAITING = 10
const MOST_POLLS_BETWEEN_FRAMES = 2_000_000

export function checkCanvasSize(width: number, height: number): void {
  if (Math.max(width, height) > GREATEST_SIDE)
    throw new IllegalArgumentException(say('java.library.canvasTooLarge', { most: GREATEST_SIDE }))
}

export async function runVirtually(
  loaded: Loaded,
  options: VirtualOptions,
): Promise<Ending & { milliseconds: number }> {
  const { film, frames = Infinity, seconds = Infinity } = options
  const clock = new VirtualClock()
  const machine = new Machine()
  let [shown, polls] = [0, 0]
  clock.onPass = (from, to, isPause) => {
    film.expose(from, Math.min(to, 1000 * seconds), isPause)
    if (to >= 1000 * seconds - 1e-6) machine.halt(0)
  }
  const show = (): void => {
    clock.newFrame()
    film.show()
    machine.rest()
    polls = 0
    if (++shown >= frames) machine.halt(0)
  }
  const files = pictureFiles(options.write, (file) => film.picture(file))
  const pad = new Sketchpad(() => ({
    open: (width, height) => (
      checkCanvasSize(width, height),
      Object.assign(film.open(width, height), { show })
    ),
    pause: (milliseconds) => clock.pause(milliseconds),
    ...files,
  }))
  const polled = (): void => {
    const rate = polls < 1000 * POLLS_A_MILLISECOND ? POLLS_A_MILLISECOND : POLLS_A_MILLISECOND_WHEN_WAITING
    if (++polls % (10 * rate) === 0) clock.pause(10)
    if (polls > MOST_POLLS_BETWEEN_FRAMES && seconds > LIMITS.clipSeconds)
      machine.halt(0, message('java.stop.waitsForInput'))
  }
  const surroundings = {
    ...options,
    pad,
    polled,
    now: (least: number) => clock.nanoTime(least) / 1e6,
    epoch: options.epoch ?? FIXED_EPOCH,
  }
  const sketch = new Sketch(loaded, surroundings, options.args, machine)
  let lastTick = { milliseconds: NaN, date: 0 }
  for (;;) {
    const ending = sketch.resume()
    if (clock.milliseconds !== lastTick.milliseconds)
      lastTick = { milliseconds: clock.milliseconds, date: Date.now() }
    else if (!ending && Date.now() - lastTick.date >= 1000 * (options.patience ?? Infinity))
      return {
        status: 1,
        failure: stoppedFor(NEVER_SHOWS),
        milliseconds: clock.milliseconds,
      }
    if (ending || (await options.between?.(clock.milliseconds / 1000)) === 'stop')
      return { status: 0, ...ending, milliseconds: Math.min(clock.milliseconds, 1000 * seconds) }
  }
}
