/** A statement that is not supported need not keep the rest from running. It stops the sketch if it is reached. */

import { CompileError } from '../problem.ts'
import type { Method } from '../resolve/symbols.ts'
import { callLibrary, type Context } from './context.ts'
import { block, constant, type Expression, type Routine, type Statement } from './tree.ts'

/** Puts a stop before `statement`, if all that it added to the errors is unsupported Java or follows from some. */
export function deferRefusals(context: Context, statement: Statement, errorsBefore: number): Statement {
  const { errors } = context.routine
  const own = errors.slice(errorsBefore).filter(({ reason }) => reason !== 'deferred')
  const canWait = own.every(({ reason }) => reason === 'unsupported' || reason === 'knock-on')
  // A switch expression takes its type from all its branches, so it is refused whole.
  if (own.length === 0 || !canWait || context.yields) return statement
  const cause =
    own.find(({ reason }) => reason === 'unsupported') ??
    errors.findLast(({ reason }) => reason === 'deferred')
  if (!cause) return statement
  const deferred = errors
    .splice(errorsBefore)
    .flatMap((error) =>
      error.reason === 'knock-on' ? [] : new CompileError(error.place, error.wording, 'deferred'),
    )
  errors.push(...deferred)
  const { at } = statement
  const wording = constant(at, context.table.lang('String'), JSON.stringify(cause.wording))
  const value = callLibrary(context, at, 'orblab.Machine', 'refuse', wording)
  // What it declares stays, since a later case of a switch may use it.
  return block(at, [{ kind: 'throw', at, value }, ...(statement.kind === 'block' ? statement.body : [])])
}

type Outcome = 'refusal' | 'choice' | undefined

/** Whether `main` comes to a refusal before any branch or loop, so that there is no point in starting. */
export function opensWithRefusal(bodies: { routineOf(method: Method): Routine }, main: Method): boolean {
  const entered = new Set<Method>()
  const first = <T>(list: readonly T[], follow: (each: T) => Outcome): Outcome =>
    list.reduce<Outcome>((outcome, each) => outcome ?? follow(each), undefined)
  const inMethod = (method: Method): Outcome => {
    if (method.owner.scope.unit.isLibrary)
      return method.name === 'refuse' ? 'refusal' : method.name === 'exit' ? 'choice' : undefined
    if (entered.has(method)) return undefined
    entered.add(method)
    return first(bodies.routineOf(method).body, inStatement)
  }
  const inExpression = (node: Expression): Outcome => {
    if (node.kind === 'conditional' || (node.kind === 'binary' && /&&|\|\|/.test(node.operator)))
      return 'choice'
    return first(node.operands, inExpression) ?? ('method' in node ? inMethod(node.method) : undefined)
  }
  const inStatement = (node: Statement): Outcome => {
    if (node.kind === 'block') return first(node.body, inStatement)
    if (node.kind === 'try') return inStatement(node.body)
    return 'value' in node ? node.value && inExpression(node.value) : 'choice'
  }
  return inMethod(main) === 'refusal'
}
