/** Lambdas and method references. Each becomes a routine of its own. */

import type { Syntax } from '../parse/syntax.ts'
import { CompileError } from '../problem.ts'
import { parameterName, parameterType } from '../resolve/declarations.ts'
import { findMethods, functionalMethod, selectorsOf } from '../resolve/inheritance.ts'
import type { ClassType, Local, Method, Type } from '../resolve/symbols.ts'
import { asSuper, bindingsOf, isSubtype, isUnknown, rawType, substitute, VOID } from '../resolve/types.ts'
import { message } from '../../words/message.ts'
import { callOn, callStatic } from './calls.ts'
import { check, declareLocal, typeAt, type Context, type Results } from './context.ts'
import { assignTo, box, boxed } from './conversions.ts'
import { construct } from './creation.ts'
import { checkFlow } from './flow.ts'
import { Inference } from './inference.ts'
import { evaluate, make, readLocal, Routine, type Expression, type Statement } from './tree.ts'
import { checkQualifier, unknownPath, type Qualifier } from './variables.ts'

/** A function that is being checked against the interface that it stands for. */
class FunctionBody {
  readonly context: Context
  readonly parameterTypes: Type[]
  readonly returns: Type
  readonly #target: ClassType
  readonly #method: Method
  /** Learns the type arguments that the target left open. */
  readonly #inference: Inference

  constructor(
    around: Context,
    private readonly node: Syntax,
    hints: readonly Type[],
  ) {
    const target = hints.find(
      (hint): hint is ClassType => hint.kind === 'class' && functionalMethod(hint.symbol) !== undefined,
    )
    if (!target) throw new CompileError(node, message('java.lambda.noTarget'))
    this.#target = target
    this.#method = functionalMethod(target.symbol)!
    const bindings = bindingsOf(asSuper(target, this.#method.owner)!)
    this.parameterTypes = this.#method.parameters.map((type) => substitute(type, bindings))
    this.returns = substitute(this.#method.returns, bindings)
    this.#inference = new Inference(around.table, target.symbol.typeParameters, new Map())
    const routine = new Routine(selectorsOf(this.#method))
    around.routine.lambdas.push(routine)
    around.routine.classes.add(target.symbol)
    around.routine.allocations++
    const returns: Results = { hints: [this.returns], accept: (statement) => this.#accept(statement) }
    this.context = {
      ...around,
      routine,
      scope: around.scope.inner(),
      exits: [],
      returns,
      yields: undefined,
      outside: around.scope,
    }
  }

  addParameter(local: Local): Expression {
    const { parameters } = this.context.routine
    this.#learn(this.#method.parameters[parameters.length], local.type!)
    parameters.push(local)
    return readLocal(this.node, local)
  }

  /** The whole body is this one expression. */
  give(value: Expression): void {
    const statement: Statement =
      this.returns === VOID ? evaluate(value) : { kind: 'return', at: value.at, value }
    if (statement.kind === 'return') this.#accept(statement)
    this.context.routine.body.push(statement)
  }

  finish(bound?: Local, ...operands: Expression[]): Expression {
    const { symbol, args } = this.#target
    const learnt = symbol.typeParameters.map((variable, i) => {
      const found = this.#inference.apply(variable)
      return args[i] && (isUnknown(found) || !hasUnknown(args[i])) ? args[i] : found
    })
    return make(
      this.node,
      { ...this.#target, args: learnt },
      { kind: 'lambda', routine: this.context.routine, symbol, bound },
      ...operands,
    )
  }

  #accept(statement: Statement & { value: Expression | undefined }): void {
    const { value } = statement
    if ((this.returns === VOID) !== (value === undefined))
      throw new CompileError(
        statement.at,
        message(value ? 'java.lambda.givesValue' : 'java.lambda.givesNoValue'),
      )
    if (!value) return
    statement.value = isUnknown(this.returns)
      ? box(this.context, value)
      : assignTo(this.context, value, this.returns)
    this.#learn(this.#method.returns, statement.value.type)
  }

  #learn(declared: Type, given: Type): void {
    this.#inference.learn(
      substitute(declared, bindingsOf(asSuper(this.#target.symbol.type, this.#method.owner)!)),
      given,
    )
  }
}

function hasUnknown(type: Type): boolean {
  return isUnknown(type) || (type.kind === 'class' && type.args.some(hasUnknown))
}

export function checkLambda(around: Context, node: Syntax, hints: readonly Type[]): Expression {
  const lambda = new FunctionBody(around, node, hints)
  const { context, parameterTypes, returns } = lambda
  const list = node.get('parameters')
  const parameters = list.type === 'identifier' ? [list] : list.children
  if (parameters.length !== parameterTypes.length)
    throw new CompileError(list, message('java.lambda.parameterCount', { count: parameterTypes.length }))
  for (const [i, parameter] of parameters.entries()) {
    const isTyped = parameter.type !== 'identifier' && parameter.find('type')?.text !== 'var'
    const type = isTyped ? parameterType(context.table, context.scope, parameter) : parameterTypes[i]
    if (!isSubtype(parameterTypes[i], type) && !isSubtype(type, parameterTypes[i]))
      throw new CompileError(parameter, message('java.lambda.parameterType'))
    lambda.addParameter(
      declareLocal(context, parameter.type === 'identifier' ? parameter : parameterName(parameter), type),
    )
  }
  const body = node.get('body')
  if (body.type === 'block') {
    context.routine.body.push(context.checker.statement(context, body))
    checkFlow(context.routine, body, returns)
  } else {
    lambda.give(check(context, body, returns))
  }
  return lambda.finish()
}

export function checkMethodReference(around: Context, node: Syntax, hints: readonly Type[]): Expression {
  const [first] = node.children
  const written =
    first.type.endsWith('_type') || first.type === 'scoped_type_identifier'
      ? typeAt(around, first)
      : undefined
  const before: Qualifier | undefined = written
    ? written.kind === 'class'
      ? { symbol: written.symbol }
      : undefined
    : checkQualifier(around, first)
  if (before && 'path' in before) throw unknownPath(around, first, before.path)
  const lambda = new FunctionBody(around, node, hints)
  const { context, parameterTypes, returns } = lambda
  const parameters = (types: readonly Type[]): Expression[] =>
    types.map((type) => lambda.addParameter(context.table.newLocal('argument', type)))
  const invocation = { name: node.children.at(-1)!, hints: [returns] }

  if (!before) {
    const args = parameters(parameterTypes)
    lambda.give(
      node.tokens.includes('new')
        ? make(node, written!, { kind: 'newArray' }, ...args)
        : callOn(context, args[0], { ...invocation, args: [] }),
    )
  } else if ('value' in before) {
    const bound = context.table.newLocal('object', before.value.type)
    lambda.give(
      callOn(
        context,
        readLocal(first, bound),
        { ...invocation, args: parameters(parameterTypes) },
        first.type === 'super',
      ),
    )
    return lambda.finish(bound, before.value)
  } else if (node.tokens.includes('new')) {
    lambda.give(
      construct(context, node, rawType(before.symbol), {
        args: parameters(parameterTypes),
        hints: [returns],
        isDiamond: true,
      }),
    )
  } else {
    const methods = findMethods(before.symbol, invocation.name.text)
    const takesAll = ({ isStatic, isVarargs, parameters: { length } }: Method): boolean =>
      isStatic && (isVarargs || length === parameterTypes.length)
    if (parameterTypes.length === 0 || methods.some(takesAll) || methods.length === 0) {
      lambda.give(callStatic(context, before.symbol, { ...invocation, args: parameters(parameterTypes) }))
    } else {
      const [given, ...others] = parameterTypes
      const isSettled = !isUnknown(given) && asSuper(boxed(context.table, given), before.symbol)
      const [object, ...args] = parameters([isSettled ? given : rawType(before.symbol), ...others])
      lambda.give(callOn(context, box(context, object), { ...invocation, args }))
    }
  }
  return lambda.finish()
}
