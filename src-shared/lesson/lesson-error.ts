import { message, type Message } from '../words/message.ts'
import { WordedError } from '../words/worded-error.ts'

/** Input that cannot be opened. The message names the place and what is expected there. */
export class LessonError extends WordedError {
  override readonly name = 'LessonError'
}

/** The way down to a value, such as `['scene', 'orbs', 3, 'radius']`. */
export type Path = readonly (string | number)[]

/** Something to say about one place in a lesson. */
export interface Remark {
  readonly path: Path
  readonly message: Message
}

const LONGEST_QUOTE = 40

/** The user's own text, shortened and with its control characters escaped, for use in a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text)
}

/** A path as a programmer writes it: `scene.orbs[3].radius`. */
export function placeName(path: Path): string {
  const isWord = (step: string): boolean => step.length <= LONGEST_QUOTE && /^[a-z_]\w*$/i.test(step)
  return path
    .map((step) => (typeof step === 'number' ? `[${step}]` : isWord(step) ? `.${step}` : `[${quote(step)}]`))
    .join('')
    .replace(/^\./, '')
}

export function onLine(line: number, problem: Message): Message {
  return message('reader.onLine', { line, problem })
}

/** A remark after its place, and its line if that is known. */
export function placed({ path, message: problem }: Remark, line?: number): Message {
  if (path.length === 0) return problem
  const place = placeName(path)
  return line === undefined
    ? message('reader.at', { place, problem })
    : message('reader.atLine', { place, line, problem })
}

export function withHint(problem: Message, hint: Message | undefined): Message {
  return hint ? message('reader.withHint', { problem, hint }) : problem
}
