/** What checking makes of a method: a tree in which every name is resolved and every conversion is spelt out. */

import type { CompileError, Place, Problem } from '../problem.ts'
import type { ClassSymbol, Constant, Field, Local, Method, Type } from '../resolve/symbols.ts'

/** The operands of each are in brackets, in the order that they are evaluated. */
export type Operation =
  | { kind: 'constant'; value: Constant | null }
  | { kind: 'local'; local: Local }
  /** Follows the outer object of each class in `path`. */
  | { kind: 'this'; path: readonly ClassSymbol[] }
  /** [object of `holder`]. A local of the method around a class. */
  | { kind: 'captured'; holder: ClassSymbol; local: Local }
  /** Gathers the locals that a class inside a method uses. */
  | { kind: 'environment'; symbol: ClassSymbol }
  /** [object] */
  | { kind: 'field'; field: Field }
  | { kind: 'static'; field: Field; initialiser: Method | undefined }
  /** [array, index] */
  | { kind: 'element' }
  /** [array] */
  | { kind: 'length' | 'clone' }
  /** [object unless static, ...arguments]. An exact call, as through `super`, ignores overrides. */
  | { kind: 'call'; method: Method; isExact: boolean }
  /** [outer object if any, environment if any, ...arguments] */
  | { kind: 'new'; method: Method; enumConstant?: { name: string; ordinal: number } }
  /** [...lengths] and [...elements] */
  | { kind: 'newArray' | 'arrayOf' }
  /** Operands have been converted to the type that the operator works in. */
  | { kind: 'unary' | 'binary'; operator: string }
  /** [value]. From one primitive type to another, and between reference types with a check. */
  | { kind: 'convert' | 'cast' }
  /** [...strings and primitives] */
  | { kind: 'concat' }
  /** [condition, then, otherwise] */
  | { kind: 'conditional' }
  /** [discarded, value] */
  | { kind: 'sequence' }
  /** [value] */
  | { kind: 'instanceof'; test: Type; binding: Local | undefined }
  /** [target, value]. In a compound assignment `current`, inside the value, is what the target holds. */
  | { kind: 'assign'; isCompound: boolean; givesOld: boolean }
  | { kind: 'current' }
  /** [value of `bound`, if any] */
  | { kind: 'lambda'; routine: Routine; symbol: ClassSymbol; bound?: Local }
  | { kind: 'switch'; statement: Statement }

export type Expression = Operation & {
  readonly type: Type
  readonly at: Place
  readonly operands: readonly Expression[]
}

/** What `break` and `continue` aim at. */
export interface Label {
  readonly id: number
}

export interface Case {
  /** Constants, or conditions when the switch has patterns. */
  readonly tests: readonly Expression[]
  readonly isDefault: boolean
  readonly body: readonly Statement[]
}

export interface Catch {
  readonly classes: readonly ClassSymbol[]
  readonly local: Local
  readonly body: Statement
}

export interface Loop {
  kind: 'loop'
  label: Label
  condition: Expression
  body: Statement
  updates: readonly Expression[]
  testsLast: boolean
  /** The objects in view, from which the memory in use can be measured. Missing when the loop makes no object. */
  roots: readonly Expression[] | undefined
  /** It lets the page have a turn now and then if it is endless, or if one of these calls draws or prints. */
  watched: readonly Method[] | 'endless'
}

export type Action =
  | { kind: 'block'; body: readonly Statement[] }
  | { kind: 'declare'; local: Local; value: Expression | undefined }
  | { kind: 'evaluate' | 'throw' | 'yield'; value: Expression }
  | { kind: 'return'; value: Expression | undefined }
  | { kind: 'if'; condition: Expression; yes: Statement; no: Statement | undefined }
  | Loop
  | { kind: 'labelled'; label: Label; body: Statement }
  | { kind: 'break' | 'continue'; label: Label }
  | { kind: 'switch'; label: Label; subject: Expression; cases: readonly Case[] }
  | { kind: 'try'; body: Statement; catches: readonly Catch[]; last: Statement | undefined }

export type Statement = Action & { readonly at: Place }

/** The body of a method or a lambda, with what it needs from the rest of the program. */
export class Routine {
  readonly parameters: Local[] = []
  /** Locals that are declared at the top, because JavaScript would scope them differently. */
  readonly hoisted: Local[] = []
  readonly body: Statement[] = []
  /** In the order of the text, with repeats. */
  readonly calls: Method[] = []
  readonly classes = new Set<ClassSymbol>()
  readonly lambdas: Routine[] = []
  readonly errors: CompileError[] = []
  readonly warnings: Problem[] = []
  /** Whether it has a loop that nothing inside it ends. */
  isEndless = false
  /** Counts the places that may make an object. */
  allocations = 0

  constructor(
    /** The selectors that it answers to. */
    readonly selectors: readonly string[],
  ) {}
}

export function make(at: Place, type: Type, operation: Operation, ...operands: Expression[]): Expression {
  return Object.assign(operation, { type, at, operands })
}

export function constant(at: Place, type: Type, value: Constant | null): Expression {
  return make(at, type, { kind: 'constant', value })
}

export function readLocal(at: Place, local: Local): Expression {
  return make(at, local.type!, { kind: 'local', local })
}

export function assignment(target: Expression, value: Expression): Expression {
  return make(target.at, target.type, { kind: 'assign', isCompound: false, givesOld: false }, target, value)
}

export function evaluate(value: Expression): Statement {
  return { kind: 'evaluate', at: value.at, value }
}

export function block(at: Place, body: readonly Statement[]): Statement {
  return { kind: 'block', at, body }
}

export function constantOf(expression: Expression): Constant | undefined {
  return expression.kind === 'constant' ? (expression.value ?? undefined) : undefined
}

export function withLambdas(routine: Routine): Routine[] {
  return [routine, ...routine.lambdas.flatMap(withLambdas)]
}
