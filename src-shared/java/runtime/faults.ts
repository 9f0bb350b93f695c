import type { Message } from '../../words/message.ts'

/** A Java exception raised by the runtime. It becomes an object of that class if the sketch catches it. */
export class Fault extends Error {
  constructor(
    override readonly name: string,
    message: string,
  ) {
    super(message)
  }
}

/** Ends the sketch at once. Nothing catches it, and no `finally` runs. */
export class Halt extends Error {
  constructor(
    readonly status: number,
    /** Why, when the sketch did not ask for it. */
    readonly reason?: Message,
  ) {
    super()
  }
}

/** The class and message of the Java exception that a JavaScript error stands for. */
export function javaFaultOf({ name, message }: Error): [string, string] {
  if (/call stack|recursion/i.test(message)) return ['StackOverflowError', '']
  if (name === 'RangeError' || name === 'InternalError') return ['OutOfMemoryError', 'Java heap space']
  if (name !== 'TypeError') return [name, message]
  const [, kind, member] = /\b([fm])_([A-Za-z\d$]+)_/.exec(message) ?? []
  const plain = member?.replace(/\$(\d+)\$/g, (_, code: string) => String.fromCharCode(Number(code)))
  const action =
    kind === 'm'
      ? `call ${plain}()`
      : kind === 'f' && plain !== 'value'
        ? `use the field ${plain}`
        : 'use this value'
  return ['NullPointerException', `Cannot ${action}, because the object is null`]
}
