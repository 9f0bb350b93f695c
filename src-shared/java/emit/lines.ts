/** Keeps track of Java lines at no cost to the running sketch: each line of JavaScript comes from one line of Java. */

import type { Place } from '../problem.ts'

export interface JavaLine {
  readonly file: string
  readonly line: number
}

/** Literals are escaped, so this letter is in generated code only where `mark` put it. */
const MARK = '¶'

export class LineMap {
  readonly #marked: (JavaLine | null)[] = []

  /** Goes wherever a line break is harmless. The code after it is taken to come from this place. */
  mark({ file, line }: Place): string {
    return `${MARK}${this.#marked.push(file === '' ? null : { file, line }) - 1}${MARK}`
  }

  /** `lines[n]` is where line n + 1 of the code came from, or null for the library. */
  finish(text: string): { code: string; lines: (JavaLine | null)[] } {
    const lines: (JavaLine | null)[] = [null]
    const code = text.replace(/¶(\d+)¶/g, (_, index: string) => {
      const [next, last] = [this.#marked[Number(index)], lines.at(-1)]
      if (next?.file === last?.file && next?.line === last?.line) return ''
      lines.push(next)
      return '\n'
    })
    return { code, lines }
  }
}
