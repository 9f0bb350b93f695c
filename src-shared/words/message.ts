/** What the core returns in place of a sentence. `say` puts it into the user's language. */

declare global {
  /** Each code, as a key. `codes.d.ts` fills it from the English catalogue. */
  interface OrbLabMessages {}
}

export type MessageCode = keyof OrbLabMessages

/** A value may itself be a message, such as the name of a quantity. A list is joined with "and". */
export type MessageValue = string | number | boolean | Message | readonly (string | Message)[]
export type MessageValues = Readonly<Record<string, MessageValue>>

/** Plain data, so it can be compared by its code and sent to or from a worker. */
export interface Message {
  readonly code: MessageCode
  readonly values?: MessageValues
}

export function message(code: MessageCode, values?: MessageValues): Message {
  return values ? { code, values } : { code }
}
