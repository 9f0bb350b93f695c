/** One of a sketch's files. */
export interface SourceFile {
  readonly name: string
  readonly text: string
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
  readonly message: string
}

/** `unsupported` is good Java that is not translated. `knock-on` follows from a mistake that was already reported. */
type Cause = 'mistake' | 'unsupported' | 'knock-on'

export class CompileError extends Error {
  constructor(
    readonly place: Place,
    message: string,
    readonly reason: Cause = 'mistake',
  ) {
    super(message)
  }
}

export function unsupported(place: Place, what: string): CompileError {
  return new CompileError(place, `Orb Lab does not support ${what}.`, 'unsupported')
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
  message: string,
): Problem {
  return { file, line, from, to, severity, message }
}
