import { WordedError } from '../../words/worded-error.ts'

/** Thrown by an edit that cannot be made. The message is a sentence for the user. */
export class Refusal extends WordedError {}
