/** A translated sketch as it runs, a slice at a time. */

import type { JavaLine } from '../emit/lines.ts'
import { Halt } from '../runtime/faults.ts'
import { FUEL, Machine, type Surroundings } from '../runtime/machine.ts'
import { startProgram, type ProgramFactory } from '../runtime/runtime.ts'

export interface Loaded {
  readonly factory: ProgramFactory
  readonly lines: readonly (JavaLine | null)[]
}

export interface Failure {
  /** As Java prints it, or a sentence when Orb Lab stopped the sketch. */
  readonly message: string
  readonly isException: boolean
  /** What a beginner might look for. */
  readonly advice?: string
  /** The lines that led to it, innermost first. */
  readonly trace: readonly JavaLine[]
}

export interface Ending {
  readonly status: number
  readonly failure?: Failure
}

const ADVICE: readonly (readonly [RegExp, string])[] = [
  [
    / is NaN$/,
    'NaN means "not a number". It comes from 0.0 / 0.0 or the square root of a negative number, as when two orbs have the same centre.',
  ],
  [/ is infinite$/, 'A number grew without limit, or was divided by 0.0.'],
  [/ArrayIndex.*Index 0 out of bounds for length 0/, 'If the array is args, the sketch needs arguments.'],
  [/IndexOutOfBounds/, 'Places are counted from 0, so the last is one less than the length.'],
  [/NullPointer/, 'Something on this line was never given an object with new.'],
  [/StackOverflow/, 'A method keeps calling itself and never reaches a case that ends it.'],
  [/OutOfMemory/, 'Look for a list or a string that grows in every round of a loop.'],
  [/ConcurrentModification/, 'A list was changed inside a for-each loop over that same list.'],
  [
    /NoSuchElement|InputMismatch/,
    'If this line reads input, the input has run out or is not of the kind expected.',
  ],
  [/by zero/, 'Whole numbers cannot be divided by 0.'],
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
      const { status, message } = thrown
      return {
        status,
        failure: message ? { message, isException: false, trace: this.#traceOf(thrown) } : undefined,
      }
    }
    const exception = this.#program.caught(thrown)
    const describing = this.#program.describe(exception)
    let step = describing.next()
    while (!step.done) step = describing.next()
    const message = step.value
    const advice = ADVICE.find(([sign]) => sign.test(message))?.[1]
    return {
      status: 1,
      failure: { message, isException: true, advice, trace: this.#traceOf(exception.trace) },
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
