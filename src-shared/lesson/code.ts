/** A sketch, as a lesson holds it. Its pictures are the lesson's `images`. */
export interface Code {
  /** Java, when the name ends in `.java`. The sketch may read any of them as data. */
  readonly files: readonly { readonly name: string; readonly text: string }[]
  /** The class to start from, when several have a `main`. */
  readonly main?: string
  /** As typed after the class's name on a command line. */
  readonly args?: string
  /** The file that is the standard input. */
  readonly input?: string
}

export const NO_CODE: Code = { files: [] }

/** Splits at spaces, but not inside quotes. */
export function argumentsIn(line: string): string[] {
  return [...line.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(
    ([word, double, single]) => double ?? single ?? word,
  )
}
