import type { Message } from '../../words/message.ts'
import { inEnglish } from '../../words/say.ts'
import type { JavaLine } from '../emit/lines.ts'

export interface Failure {
  /** As Java prints it, or `reason` in English. */
  readonly message: string
  /** Why Orb Lab stopped the sketch, if it did. */
  readonly reason?: Message
  readonly isException: boolean
  /** What a beginner might look for. */
  readonly advice?: Message
  /** The lines that led to it, innermost first. */
  readonly trace: readonly JavaLine[]
}

export function stoppedFor(reason: Message, trace: readonly JavaLine[] = []): Failure {
  return { message: inEnglish(reason), reason, isException: false, trace }
}
