/** A translated sketch as it runs, a slice at a time. */

import type { JavaLine } from '../emit/lines.ts'
import { Halt } from '../runtime/faults.ts'
import { FUEL, Machine, type Surroundings } from '../runtime/machine.ts'
import { startProgram, type ProgramFactory } from '../runtime/runtime.ts'
import { message, type MessageCode } from '../../words/message.ts'
import { stoppedFor, type Failure } from './failure.ts'

export interface Loaded {
  readonly factory: ProgramFactory
  readonly lines: readonly (JavaLine | null)[]
}

export interface Ending {
  readonly status: number
  readonly failure?: Failure
}

/** Each pattern is for the name or the message of Java's own exception, which is the same in every language. */
const ADVICE: readonly (readonly [RegExp, MessageCode])[] = [
  [/ is NaN$/, 'java.thrown.nan'],
  [/ is infinite$/, 'java.thrown.infinite'],
  [/ArrayIndex.*Index 0 out of bounds for length 0/, 'java.thrown.noArguments'],
  [/IndexOutOfBounds/, 'java.thrown.index'],
  [/NullPointer/, 'java.thrown.null'],
  [/StackOverflow/, 'java.thrown.recursion'],
  [/OutOfMemory/, 'java.thrown.memory'],
  [/ConcurrentModification/, 'java.thrown.changedList'],
  [/NoSuchElement|InputMismatch/, 'java.thrown.input'],
  [/by zero/, 'java.thrown.byZero'],
]
const FRAME = /([^\s(@]+):(\d+):\d+\)?$/gm
/** The library's frames come first, and must not crowd out the sketch's own. */
const FRAMES_KEPT = 40

export class Sketch {
  readonly #program: ReturnType<typeof startProgram>
  readonly #main: Generator<void, void>

  constructor(
    private readonly loaded: Loaded,
    private readonly surroundings: Surroundings,
    args: readonly string[],
    readonly machine = new Machine(),
  ) {
    Object.assign(Error, { stackTraceLimit: FRAMES_KEPT })
    this.#program = startProgram(loaded.factory, machine, surroundings)
    this.#main = this.#program.main([...args])
  }

  /** Runs until it shows a frame, pauses, waits for input or has worked a while. Gives its ending if it has ended. */
  resume(): Ending | undefined {
    this.machine.fuel = FUEL
    let ending: Ending | undefined
    try {
      if (this.#main.next().done) ending = { status: 0 }
    } catch (thrown) {
      ending = this.#endingFor(thrown)
    }
    try {
      // A pause of no time shows what was drawn with double buffering off. That frame may be the last one wanted.
      this.surroundings.pad.pause(0)
    } catch (thrown) {
      ending ??= this.#endingFor(thrown)
    }
    return ending
  }

  #endingFor(thrown: unknown): Ending {
    if (thrown instanceof Halt) {
      const { status, reason } = thrown
      return { status, failure: reason && stoppedFor(reason, this.#traceOf(thrown)) }
    }
    const exception = this.#program.caught(thrown)
    const describing = this.#program.describe(exception)
    let step = describing.next()
    while (!step.done) step = describing.next()
    const text = step.value
    const advice = ADVICE.find(([sign]) => sign.test(text))?.[1]
    return {
      status: 1,
      failure: {
        message: text,
        isException: true,
        advice: advice && message(advice),
        trace: this.#traceOf(exception.trace),
      },
    }
  }

  #traceOf(error: Error | undefined): JavaLine[] {
    const framesOf = (each: Error | undefined): RegExpExecArray[] => [...(each?.stack ?? '').matchAll(FRAME)]
    const script = framesOf(this.#program.origin).at(0)?.[1]
    const lines = framesOf(error).flatMap(
      ([, file, line]) => (file === script && this.loaded.lines[Number(line) - 1]) || [],
    )
    return lines.filter(({ file, line }, i) => file !== lines[i - 1]?.file || line !== lines[i - 1].line)
  }
}
