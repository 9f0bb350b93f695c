import type { Message } from './message.ts'
import { inEnglish, say } from './say.ts'

/** An error that is meant for the user. Its `message` is English, and the page shows `reason` in its own language. */
export class WordedError extends Error {
  readonly reason: Message | undefined

  /** A program that uses the package may give its own text. */
  constructor(reason: Message | string, options?: ErrorOptions) {
    super(typeof reason === 'string' ? reason : inEnglish(reason), options)
    this.reason = typeof reason === 'string' ? undefined : reason
  }
}

/** What went wrong, in the user's language if the error is one of ours. */
export function messageOf(error: unknown): string {
  if (error instanceof WordedError && error.reason) return say(error.reason)
  return error instanceof Error ? error.message : String(error)
}
