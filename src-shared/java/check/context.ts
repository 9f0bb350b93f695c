import type { Syntax } from '../parse/syntax.ts'
import { CompileError, type Place } from '../problem.ts'
import type { ClassTable } from '../resolve/class-table.ts'
import { valueType } from '../resolve/declarations.ts'
import { findMethods } from '../resolve/inheritance.ts'
import type { ClassSymbol, Constant, Field, Local, Method, Scope, Type } from '../resolve/symbols.ts'
import { erase, isString, sameErasure } from '../resolve/types.ts'
import { message } from '../../words/message.ts'
import { make, type Expression, type Label, type Routine, type Statement } from './tree.ts'

/** The parts of checking that call one another. They meet here so that no two files import each other. */
export interface Checker {
  readonly table: ClassTable
  /** `hints` are the types that the surroundings would accept. They settle lambdas and type arguments. */
  expression(context: Context, node: Syntax, hints?: readonly Type[]): Expression
  statement(context: Context, node: Syntax): Statement
  /** Checks every method of a class that is declared inside a method. */
  localClass(context: Context, symbol: ClassSymbol): void
  constantOf(field: Field): Constant | undefined
}

/** A statement that `break` can leave. */
export interface Exit {
  readonly label: Label
  readonly kind: 'loop' | 'switch' | 'labelled'
  readonly name?: string
  /** The loop that `continue` goes on with. */
  readonly loop?: Label
}

/** Where a `return` or a `yield` delivers its value. */
export interface Results {
  readonly hints: readonly Type[]
  /** Converts the value, now or once all are known. */
  accept(statement: Statement & { value: Expression | undefined }): void
}

/** Where in the program the checker is. */
export interface Context {
  readonly checker: Checker
  readonly table: ClassTable
  readonly method: Method
  readonly routine: Routine
  readonly scope: Scope
  readonly exits: readonly Exit[]
  /** Missing inside a switch expression, and in an initialiser. */
  readonly returns: Results | undefined
  readonly yields?: Results
  /** Inside a lambda, the scope around it. */
  readonly outside?: Scope
}

export function inBlock(context: Context): Context {
  return { ...context, scope: context.scope.inner() }
}

export function check(context: Context, node: Syntax, ...hints: Type[]): Expression {
  return context.checker.expression(context, node, hints)
}

export function typeAt({ table, scope }: Context, node: Syntax): Type {
  return valueType(table, scope, node)
}

export function newLabel({ table }: Context): Label {
  return table.newLocal('label', undefined)
}

export function declareLocal(
  { table, scope, routine }: Context,
  name: Syntax,
  type: Type | undefined,
): Local {
  for (const around of scope.outwards()) {
    if (around.ofClass) break
    const other = around.variables.get(name.text)
    if (other && !routine.hoisted.includes(other) && name.text !== '_')
      routine.errors.push(new CompileError(name, message('java.variable.twice', { name: name.text })))
  }
  const local = table.newLocal(name.text, type)
  scope.variables.set(local.name, local)
  return local
}

/** Notes that the code needs this type's class at run time. */
export function useType(context: Context, type: Type): void {
  const erased = erase(type)
  if (erased.kind === 'class') context.routine.classes.add(erased.symbol)
}

/** A call whose operands are already converted. */
export function callTo(
  context: Context,
  at: Place,
  method: Method,
  operands: Expression[],
  type = method.returns,
  isExact = false,
): Expression {
  const { routine } = context
  routine.calls.push(method)
  routine.classes.add(method.owner)
  if (method.owner.facts.binaryName !== 'java.lang.Math' || isString(type)) routine.allocations++
  return { ...make(at, type, { kind: 'call', method, isExact }), operands }
}

/** A call that the translator adds, to a library method that has exactly these parameters. */
export function callLibrary(
  context: Context,
  at: Place,
  className: string,
  name: string,
  ...operands: Expression[]
): Expression {
  const methods = findMethods(context.table.library(className)!, name)
  const fits = ({ parameters, isStatic }: Method): boolean =>
    parameters.length === operands.length - (isStatic ? 0 : 1) &&
    (methods.length === 1 ||
      parameters.every((type, i) => sameErasure(type, operands[i + (isStatic ? 0 : 1)].type)))
  return callTo(context, at, methods.find(fits)!, operands)
}
