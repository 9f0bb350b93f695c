/** Everything that generated code can name, beside JavaScript's own arithmetic. */

import type { Dialect } from '../dialect.ts'
import { divisor, toInt, toLong } from './arithmetic.ts'
import { ArrayMaker, isArrayOf, within } from './arrays.ts'
import { drawingNatives } from './drawing-natives.ts'
import { Halt, javaFaultOf } from './faults.ts'
import type { Machine, Surroundings } from './machine.ts'
import { MATH_NATIVES } from './math-natives.ts'
import { Memory } from './memory.ts'
import { doubleText, floatText } from './number-text.ts'
import { lambda, link, Objects, present, type JavaClass } from './objects.ts'
import { systemNatives } from './system-natives.ts'
import { TEXT_NATIVES } from './text-natives.ts'
import { watchingIn } from './watching.ts'

export const RUNTIME_NAMES = [
  'machine',
  'memory',
  'natives',
  'caught',
  'counted',
  'toInt',
  'toLong',
  'divisor',
  'doubleText',
  'floatText',
  'within',
  'newArray',
  'arrayOf',
  'copyOfArray',
  'isArrayOf',
  'link',
  'lambda',
  'present',
  'methodsOf',
  'isA',
  'cast',
  'watching',
] as const

export type Runtime = Record<(typeof RUNTIME_NAMES)[number], unknown>

/** A Java exception. `trace` was made where it arose. */
export interface Throwable {
  trace?: Error
}

/** What generated code gives back when it is handed the runtime. */
export interface Program {
  /** Its stack names the script that the program is in. */
  readonly origin: Error
  readonly object: JavaClass
  readonly string: JavaClass
  readonly statics: readonly object[]
  /** Set when the folder has its own StdDraw. */
  readonly dialect?: Dialect
  main(args: string[]): Generator<void, void>
  describe(exception: Throwable): Generator<void, string>
  fault(className: string, message: string): Throwable
}

export type ProgramFactory = (runtime: Runtime) => Program

/** A long string that is built by adding to it shares its start with the last one, so it is not all new. */
const MOST_COUNTED_LETTERS = 64

export function startProgram(
  factory: ProgramFactory,
  machine: Machine,
  surroundings: Surroundings,
): Program & { caught(thrown: unknown): Throwable } {
  const memory = new Memory()
  const objects = new Objects()
  const arrays = new ArrayMaker(memory)
  const caught = (thrown: unknown): Throwable => {
    if (thrown instanceof Halt) throw thrown
    return thrown instanceof Error
      ? Object.assign(program.fault(...javaFaultOf(thrown)), { trace: thrown })
      : (thrown as Throwable)
  }
  const counted = (text: string | null, mostLetters = MOST_COUNTED_LETTERS): string | null => {
    if (text !== null) memory.allocated += 32 + 2 * Math.min(text.length, mostLetters)
    return text
  }
  const drawing = drawingNatives(machine, surroundings)
  const natives = {
    ...MATH_NATIVES,
    ...TEXT_NATIVES,
    ...systemNatives(machine, surroundings, objects, arrays),
    ...drawing.natives,
  }
  const { newArray, arrayOf, copyOfArray } = arrays
  const { methodsOf, isA, cast } = objects
  const program: Program = factory({
    machine,
    memory,
    natives,
    caught,
    counted,
    toInt,
    toLong,
    divisor,
    doubleText,
    floatText,
    within,
    newArray,
    arrayOf,
    copyOfArray,
    isArrayOf,
    link,
    lambda,
    present,
    methodsOf,
    isA,
    cast,
    watching: watchingIn(surroundings),
  })
  objects.object = program.object
  objects.string = program.string
  memory.statics = program.statics
  if (program.dialect) drawing.follow(program.dialect)
  surroundings.started?.(program.statics)
  return { ...program, caught }
}
