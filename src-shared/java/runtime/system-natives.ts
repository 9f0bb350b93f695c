/** The library's `native` methods for objects, arrays, time, files and the console. */

import { copyBetween, kindOf, type ArrayMaker, type JavaArray } from './arrays.ts'
import { MOST_MEGABYTES_PRINTED, type Machine, type Surroundings } from './machine.ts'
import type { Natives } from './math-natives.ts'
import type { Objects } from './objects.ts'
import { message, type Message, type MessageCode } from '../../words/message.ts'
import { say } from '../../words/say.ts'

const FUEL_FOR_PRINTING = 200
const DATE_PARTS = [
  'FullYear',
  'Month',
  'Date',
  'Day',
  'Hours',
  'Minutes',
  'Seconds',
  'Milliseconds',
] as const

export function systemNatives(
  machine: Machine,
  surroundings: Surroundings,
  objects: Objects,
  arrays: ArrayMaker,
): Natives {
  const hashes = new WeakMap<object, number>()
  let lastHash = 0x2f0e140b
  const identityHash = (object: object | string | null): number => {
    if (typeof object !== 'object' || object === null) return 0
    if (!hashes.has(object))
      hashes.set(object, (lastHash = (Math.imul(lastHash, 1103515245) + 12345) & 0x7fffffff))
    return hashes.get(object)!
  }
  return {
    'System.identityHashCode': identityHash,
    'System.arraycopy': copyBetween,
    'System.exit': (status: number) => machine.halt(status),
    'Machine.refuse': (wording: string) => machine.halt(1, JSON.parse(wording) as Message),
    'Machine.className': (object: unknown) => objects.classNameOf(object),
    'Machine.isNamed': (object: unknown, name: string) => objects.isNamed(object, name),
    'Machine.copy': (object: object) => Object.assign(new (object.constructor as new () => object)(), object),
    'Machine.trace': (exception: { trace?: Error }) => void (exception.trace = new Error()),
    'Machine.now': () => machine.readClock(surroundings),
    'Machine.epoch': () => surroundings.epoch,
    'WallClock.part': (time: number, index: number) => new Date(time)[`get${DATE_PARTS[index]}`](),
    'WallClock.moment': (...parts: [number, number, number, number, number, number]) =>
      new Date(...parts).getTime(),
    'Machine.readFile': (name: string) => surroundings.readFile(name) ?? null,
    'Machine.fileNames': () => (surroundings.listFiles?.() ?? []).join('\n'),
    // Gives an empty string while it waits.
    'Machine.readInput': () => {
      const text = surroundings.readInput()
      machine.isWaitingForInput = text === undefined
      if (text === undefined) machine.rest()
      return text === undefined ? '' : text
    },
    'Machine.write': (text: string, isError: boolean) => {
      machine.fuel -= FUEL_FOR_PRINTING
      machine.printed += text.length
      if (machine.printed > MOST_MEGABYTES_PRINTED * 2 ** 20)
        machine.halt(1, message('java.stop.printedTooMuch', { megabytes: MOST_MEGABYTES_PRINTED }))
      surroundings.write(text, isError ? 'err' : 'out')
    },
    'Machine.say': (id: string, value: string, other: string) =>
      say(`java.library.${id}` as MessageCode, { value, other }),
    'Arrays.resized': (array: JavaArray, length: number) => arrays.newArray(kindOf(array), [length]),
    'Arrays.sortNumbers': (array: Float64Array, from: number, to: number) =>
      void array.subarray(from, to).sort(),
  }
}
