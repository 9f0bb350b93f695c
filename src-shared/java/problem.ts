import { message, type Message } from '../words/message.ts'

/** One of a sketch's files. */
export interface SourceFile {
  readonly name: string
  readonly text: string
  /** The additions that were cut from a copy of a course's class. A field has no count of `parameters`. */
  readonly leftOut?: readonly { readonly name: string; readonly parameters?: number }[]
}

/** A stretch of a file. Lines count from 1, and `from` and `to` are offsets into the text. */
export interface Place {
  readonly file: string
  readonly line: number
  readonly from: number
  readonly to: number
}

export interface Problem extends Place {
  /** An error stops the sketch from running. */
  readonly severity: 'error' | 'warning'
  readonly message: Message
}

/**
 * `unsupported` is good Java that is not translated, and `doubtful` is either that or a slip. `deferred` is unsupported,
 * and stops the sketch when it is reached. `knock-on` follows from something that was already reported.
 */
type Cause = 'mistake' | 'unsupported' | 'doubtful' | 'deferred' | 'knock-on'

export class CompileError extends Error {
  constructor(
    readonly place: Place,
    readonly wording: Message,
    readonly reason: Cause = 'mistake',
  ) {
    super(wording.code)
  }
}

/** `what` is a name from the program, or words for a feature. */
export function unsupported(place: Place, what: string | Message): CompileError {
  return new CompileError(place, message('java.unsupported.feature', { what }), 'unsupported')
}

export function knockOn(place: Place): CompileError {
  return new CompileError(place, message('java.knockOn'), 'knock-on')
}

export function withAdvice(problem: Message, advice: Message | undefined): Message {
  return advice ? message('java.withAdvice', { problem, advice }) : problem
}

/** Runs `work`, and adds its mistake to `errors` if it has one. */
export function attempt<T>(errors: CompileError[], work: () => T): T | undefined {
  try {
    return work()
  } catch (error) {
    if (!(error instanceof CompileError)) throw error
    errors.push(error)
    return undefined
  }
}

export function problemAt(
  { file, line, from, to }: Place,
  severity: Problem['severity'],
  message: Message,
): Problem {
  return { file, line, from, to, severity, message }
}
