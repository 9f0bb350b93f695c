import type { Expression, Routine, Statement } from '../check/tree.ts'
import type { Place } from '../problem.ts'
import type { Reach } from './reach.ts'

/** Writes one JavaScript function. Expressions and statements hold each other, and meet here. */
export interface Writer {
  readonly reach: Reach
  readonly isGenerator: boolean
  /** What a `return` gives, from the code of its value if it has one. */
  result(value: string | undefined): string
  /** `current` is the target of the compound assignment that this is part of. */
  expression(node: Expression, current?: string): string
  statement(node: Statement): string
  /** The parameters and the body of a lambda. */
  functionOf(routine: Routine): { parameters: string; body: string }
  temporary(): string
  mark(at: Place): string
}
