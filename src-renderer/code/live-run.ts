/** A sketch in real time, inside its worker: its canvas, its clock, and the mouse and keys. */

import { CanvasSurface } from '../../src-shared/draw/std-draw/canvas-surface.ts'
import { Color } from '../../src-shared/draw/std-draw/color.ts'
import type { Display, InputListener } from '../../src-shared/draw/std-draw/display.ts'
import { Sketchpad } from '../../src-shared/draw/std-draw/sketchpad.ts'
import type { Surface } from '../../src-shared/draw/std-draw/surface.ts'
import { pictureFiles } from '../../src-shared/java/run/pictures.ts'
import { Sketch, type Loaded } from '../../src-shared/java/run/sketch.ts'
import { checkCanvasSize } from '../../src-shared/java/run/virtual-run.ts'
import type { Surroundings } from '../../src-shared/java/runtime/machine.ts'
import type { Input, Order, Report } from './sketch-messages.ts'

interface Options extends Pick<Surroundings, 'readFile' | 'listFiles' | 'write'>, Pick<Display, 'picture'> {
  readonly args: readonly string[]
  readonly input: string | undefined
  readonly pixelRatio: number
  flush(): void
  report(report: Report): void
}

/** About what Java's own `show` takes. It keeps a loop with no pause from racing. */
const SHOW_MS = 4
/** No screen shows frames closer together than this. */
const LEAST_FRAME_MS = 8
const STEP_MS = 1000 / 60
/** A step that has shown nothing after working this long ends anyway. */
const LONGEST_STEP_MS = 100

export class LiveRun {
  readonly #sketch: Sketch
  readonly #unread: (string | null)[]
  #listener: InputListener | undefined
  /** Sends the frame that was last shown, if that has not been done. */
  #sendFrame: (() => void) | undefined
  /** Sends the canvas as it is before its first frame, until that or a frame has been sent. */
  #sendBlank: (() => void) | undefined
  #frames = 0
  #lastSent = 0
  #owedMs = 0
  /** The sketch's clock reads `performance.now()` less this. It stands still while paused. */
  #origin = performance.now()
  #isPaused = false
  /** Whether the page has been told that the sketch has come to rest. */
  #hasHeld = false
  #stepsWanted = 0
  #wake = (): void => {}
  /** A press is held until the sketch has looked, so that a quick click or tap is never lost. */
  readonly #unseen = new Map<number | 'button', Input | undefined>()
  #isButtonDown = false
  #hasPolled = false
  readonly #turns = new MessageChannel()

  constructor(
    loaded: Loaded,
    private readonly options: Options,
  ) {
    this.#unread = options.input === undefined ? [] : [options.input, null]
    const display: Display = {
      open: (width, height, listener) => this.#open(width, height, listener),
      pause: (milliseconds) => void (this.#owedMs += milliseconds),
      ...pictureFiles(options.write, (file) => options.picture(file)),
    }
    const pad = new Sketchpad(() => display)
    const surroundings = {
      ...options,
      pad,
      epoch: Date.now(),
      now: (least: number) => Math.max(least, performance.now() - this.#origin),
      readInput: () => this.#unread.shift(),
      polled: () => void (this.#hasPolled = true),
    }
    this.#sketch = new Sketch(loaded, surroundings, options.args)
  }

  obey(order: Order): void {
    if (order.kind === 'pointer' || order.kind === 'key' || order.kind === 'typed') return this.#latch(order)
    if (order.kind === 'line') this.#unread.push(order.text)
    else this.#isPaused = order.kind !== 'resume'
    if (order.kind === 'resume') this.#hasHeld = false
    this.#stepsWanted = order.kind === 'step' ? this.#stepsWanted + 1 : 0
    this.#wake()
  }

  async run(): Promise<void> {
    const { options } = this
    let step: { frames: number; end: number } | undefined
    let hasPaused = true
    for (;;) {
      if (!step && this.#isPaused && (await this.#waitForStep()))
        step = { frames: this.#frames, end: performance.now() + LONGEST_STEP_MS }
      const framesBefore = this.#frames
      const ending = this.#sketch.resume()
      const { isWaitingForInput } = this.#sketch.machine
      // A frame costs time only when nothing has paused since the frame before it.
      const isUnpaced = this.#frames > framesBefore && !hasPaused
      hasPaused = this.#owedMs > 0 || (hasPaused && this.#frames === framesBefore)
      const rest = this.#owedMs || (isUnpaced ? (step ? STEP_MS : SHOW_MS) : this.#hasPolled ? 2 : 0)
      this.#owedMs = 0
      // A sketch that waits for a click needs something to click on.
      if (this.#hasPolled && !this.#sendFrame) this.#sendBlank?.()
      this.#release()
      options.flush()
      if (ending || step || isWaitingForInput || performance.now() + rest > this.#lastSent + LEAST_FRAME_MS)
        this.#sendFrame?.()
      if (ending) return options.report({ kind: 'ended', ending })
      if (isWaitingForInput) options.report({ kind: 'asking' })
      while (isWaitingForInput && this.#unread.length === 0) await this.#woken()
      if (!step) {
        await this.#sleep(rest)
        continue
      }
      this.#origin -= rest
      if (this.#frames === step.frames && performance.now() < step.end) continue
      step = undefined
      options.report({ kind: 'stepped' })
    }
  }

  /** Says whether it was woken for a step, and not to play on. */
  async #waitForStep(): Promise<boolean> {
    this.#sendFrame?.()
    if (!this.#hasHeld) this.options.report({ kind: 'held' })
    this.#hasHeld = true
    const began = performance.now()
    while (this.#isPaused && this.#stepsWanted === 0) await this.#woken()
    this.#origin += performance.now() - began
    if (this.#isPaused) this.#stepsWanted--
    return this.#isPaused
  }

  #woken(): Promise<void> {
    return new Promise((resolve) => (this.#wake = resolve))
  }

  /** Pause cuts it short, and the sketch's clock jumps to its end. */
  async #sleep(milliseconds: number): Promise<void> {
    const end = performance.now() + milliseconds
    // A timer of no length would take 4 ms.
    const turn = new Promise((resolve) => (this.#turns.port1.onmessage = resolve))
    this.#turns.port2.postMessage(0)
    await turn
    while (!this.#isPaused && performance.now() + 1 < end) {
      const timer = setTimeout(() => this.#wake(), end - performance.now())
      await this.#woken()
      clearTimeout(timer)
    }
    this.#origin -= Math.max(0, end - performance.now())
  }

  #open(width: number, height: number, listener: InputListener): Surface {
    checkCanvasSize(width, height)
    this.#listener = listener
    const { pixelRatio } = this.options
    const [hidden, shown] = [0, 1].map(() =>
      new OffscreenCanvas(Math.ceil(width * pixelRatio), Math.ceil(height * pixelRatio)).getContext('2d')!,
    )
    hidden.scale(pixelRatio, pixelRatio)
    shown.globalCompositeOperation = 'copy'
    const surface = new CanvasSurface(hidden, width, height)
    surface.clear(Color.WHITE)
    const send = (): void => {
      this.options.report({
        kind: 'frame',
        image: shown.canvas.transferToImageBitmap(),
        width,
        height,
        count: this.#frames,
      })
      this.#lastSent = performance.now()
      this.#sendFrame = this.#sendBlank = undefined
    }
    this.#sendBlank = (): void => {
      shown.fillStyle = Color.WHITE.css
      shown.fillRect(0, 0, shown.canvas.width, shown.canvas.height)
      send()
    }
    const show = (): void => {
      shown.drawImage(hidden.canvas, 0, 0)
      this.#frames++
      this.#sendFrame = send
      this.#sketch.machine.rest()
      // A loop that only draws may never hand back control.
      if (!this.#isPaused && performance.now() > this.#lastSent + LONGEST_STEP_MS) send()
    }
    return Object.assign(surface, { show })
  }

  #latch(input: Input): void {
    if (input.kind === 'typed') return this.#listener?.typed(input.character)
    const [which, isDown] =
      input.kind === 'key' ? [input.code, input.down] : ['button' as const, input.pressed]
    const isFresh = input.kind === 'key' || !this.#isButtonDown
    if (input.kind === 'pointer') this.#isButtonDown = isDown
    if (isDown && isFresh) this.#unseen.set(which, undefined)
    if (!isDown && this.#unseen.has(which)) this.#unseen.set(which, input)
    else if (input.kind === 'key') this.#listener?.key(input.code, isDown)
    else this.#listener?.pointer(input.column, input.row, isDown)
  }

  #release(): void {
    if (!this.#hasPolled) return
    const releases = [...this.#unseen.values()]
    this.#unseen.clear()
    this.#hasPolled = false
    for (const release of releases) if (release) this.#latch(release)
  }
}
