/** Thrown by an edit that cannot be made. The message is a sentence for the user. */
export class Refusal extends Error {
  override readonly name = 'Refusal'
}
