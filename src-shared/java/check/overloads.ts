/** Chooses among the methods of one name, as Java does, and converts the arguments for the one chosen. */

import { Syntax, withoutParentheses } from '../parse/syntax.ts'
import { lacksWiderForm, lostSubtype, mayLackForms } from '../library/departures.ts'
import { CompileError, type Place } from '../problem.ts'
import { findMethods, functionalMethod, signatureOf } from '../resolve/inheritance.ts'
import type { ArrayType, Method, Type, TypeVariable } from '../resolve/symbols.ts'
import { findType } from '../resolve/type-names.ts'
import { asSuper, bindingsOf, erase, isLang, isNumeric, isSubtype, nameOf, VOID } from '../resolve/types.ts'
import { message, type Message, type MessageCode } from '../../words/message.ts'
import { check, type Context } from './context.ts'
import { assignTo, isConvertible, requireValue } from './conversions.ts'
import { Inference } from './inference.ts'
import { make, type Expression } from './tree.ts'
import { checkAccess, isAccessible } from './variables.ts'

/** A lambda stays as syntax until the method is chosen, since only then are the types of its parameters known. */
export type Argument = Syntax | Expression

export interface Call {
  readonly at: Place
  readonly methods: readonly Method[]
  /** The type that the method is a member of. */
  readonly receiver: Type | undefined
  readonly args: readonly Argument[]
  readonly hints: readonly Type[]
  /** For `new C<>(...)`: the class's type parameters are worked out like a method's. */
  readonly diamond?: readonly TypeVariable[]
  readonly typeArguments?: readonly Type[]
  /** What to say if none of them fits, because Java has another that may. */
  readonly refusal?: CompileError
}

export interface Chosen {
  readonly method: Method
  readonly operands: Expression[]
  readonly type: Type
}

interface Candidate {
  readonly method: Method
  readonly inference: Inference
  readonly result: Type
}

/** Java tries without boxing, then with it, and only then gathers trailing arguments into an array. */
const PHASES = ['exact', 'boxing', 'varargs'] as const
type Phase = (typeof PHASES)[number]

function isFunctionSyntax(node: Syntax): boolean {
  return ['lambda_expression', 'method_reference'].includes(withoutParentheses(node).type)
}

export function choose(context: Context, call: Call): Chosen {
  const visible = call.methods.filter((method) => isAccessible(context.method.owner, method))
  const methods = visible.length > 0 && !context.scope.unit.isTrusted ? visible : call.methods
  const candidates = methods
    .filter((method) => takes(method, call.args.length))
    .map((method) => candidateFor(context, call, method))
  const args = call.args.map((arg, i) => {
    if (arg instanceof Syntax && isFunctionSyntax(arg)) return withoutParentheses(arg)
    const declared = ({ method }: Candidate): Type =>
      parameterAt(method, i, method.isVarargs ? 'varargs' : 'exact')
    const hints = candidates.map((each) => each.inference.apply(declared(each)))
    const value = requireValue(arg instanceof Syntax ? check(context, arg, ...hints) : arg)
    for (const each of candidates) {
      const isWholeArray =
        each.method.isVarargs &&
        call.args.length === each.method.parameters.length &&
        isSubtype(value.type, each.inference.loosely(each.method.parameters[i]))
      each.inference.learn(isWholeArray ? each.method.parameters[i] : declared(each), value.type)
    }
    return value
  })
  for (const phase of PHASES) {
    const fitting = candidates.filter((each) => isApplicable(context, each, args, phase))
    if (fitting.length > 0)
      return complete(context, call.at, mostSpecific(call.at, fitting, args, phase), args, phase)
  }
  throw (
    call.refusal ??
    methods.find((method) => method.error)?.error ??
    noneFits(context, call.at, methods, candidates, args)
  )
}

function takes({ parameters, isVarargs }: Method, count: number): boolean {
  return isVarargs ? count >= parameters.length - 1 : count === parameters.length
}

function candidateFor(
  { table }: Context,
  { receiver, diamond, hints, typeArguments }: Call,
  method: Method,
): Candidate {
  const owner = receiver && !diamond && !method.isStatic ? asSuper(receiver, method.owner) : undefined
  const fixed = owner ? bindingsOf(owner) : new Map<TypeVariable, Type>()
  const isExplicit = typeArguments?.length === method.typeParameters.length
  if (isExplicit)
    for (const [i, variable] of method.typeParameters.entries()) fixed.set(variable, typeArguments[i])
  const inference = new Inference(
    table,
    [...(isExplicit ? [] : method.typeParameters), ...(diamond ?? [])],
    fixed,
  )
  const result = diamond ? method.owner.type : method.returns
  for (const hint of hints) inference.expect(result, hint)
  return { method, inference, result }
}

function parameterAt({ parameters }: Method, index: number, phase: Phase): Type {
  const last = parameters.length - 1
  return phase === 'varargs' && index >= last ? (parameters[last] as ArrayType).element : parameters[index]
}

function isApplicable(
  context: Context,
  { method, inference }: Candidate,
  args: readonly Argument[],
  phase: Phase,
): boolean {
  if (phase === 'varargs' ? !method.isVarargs : method.parameters.length !== args.length) return false
  return args.every((arg, i) => {
    const declared = parameterAt(method, i, phase)
    if (arg instanceof Syntax) return suitsFunction(context, arg, inference.apply(declared))
    const wanted = inference.loosely(declared)
    return phase === 'exact' ? isSubtype(arg.type, wanted) : isConvertible(context.table, arg.type, wanted)
  })
}

function functionOf(type: Type): Method | undefined {
  return type.kind === 'class' ? functionalMethod(type.symbol) : undefined
}

function suitsFunction({ table, scope }: Context, node: Syntax, type: Type): boolean {
  const method = functionOf(type)
  if (!method) return false
  if (node.type === 'method_reference') {
    const owner = findType(table, scope, node.children[0].text)
    const named = owner && !('kind' in owner) ? findMethods(owner, node.children.at(-1)!.text) : []
    const count = method.parameters.length
    return named.length === 0 || named.some((each) => takes(each, each.isStatic ? count : count - 1))
  }
  const parameters = node.get('parameters')
  return (parameters.type === 'identifier' ? 1 : parameters.children.length) === method.parameters.length
}

function mostSpecific(
  at: Place,
  fitting: readonly Candidate[],
  args: readonly Argument[],
  phase: Phase,
): Candidate {
  const count = Math.max(args.length, phase === 'varargs' ? fitting[0].method.parameters.length : 0)
  const isAsSpecific = (a: Candidate, b: Candidate): boolean =>
    Array.from({ length: count }).every(
      (_, i) =>
        args[i] instanceof Syntax ||
        isSubtype(erase(parameterAt(a.method, i, phase)), erase(parameterAt(b.method, i, phase))),
    )
  const best = fitting.filter((a) => fitting.every((b) => isAsSpecific(a, b)))
  if (best.length === 0) {
    const [a, b] = fitting.map(({ method }) => signatureOf(method))
    throw new CompileError(at, message('java.call.ambiguous', { first: a, second: b }))
  }
  const lambda = args.findIndex((arg) => arg instanceof Syntax)
  const [first, second] = best.map(
    ({ method }) => lambda >= 0 && functionOf(erase(parameterAt(method, lambda, phase))),
  )
  if (
    first &&
    second &&
    first !== second &&
    (first.returns === VOID) !== (second.returns === VOID) &&
    !first.owner.scope.unit.isLibrary
  )
    throw new CompileError(at, message('java.call.lambdaOverloads'), 'unsupported')
  return best.find(({ method }) => !method.isAbstract) ?? best[0]
}

function complete(
  context: Context,
  at: Place,
  { method, inference, result }: Candidate,
  args: readonly Argument[],
  phase: Phase,
): Chosen {
  checkAccess(context, at, method)
  const operands = args.map((arg, i) => {
    const declared = parameterAt(method, i, phase)
    if (!(arg instanceof Syntax)) return assignTo(context, arg, inference.loosely(declared))
    const lambda = check(context, arg, functionTarget(inference, declared))
    inference.learn(declared, lambda.type)
    return lambda
  })
  if (phase === 'varargs') {
    const gathered = operands.splice(method.parameters.length - 1)
    operands.push({
      ...make(at, inference.loosely(method.parameters.at(-1)!), { kind: 'arrayOf' }),
      operands: gathered,
    })
  }
  return { method, operands, type: inference.apply(result) }
}

/** A lambda's parameters take all that is known. What it returns is left open unless another argument settles it. */
function functionTarget(inference: Inference, declared: Type): Type {
  const method = functionOf(declared)
  if (declared.kind !== 'class' || method?.owner !== declared.symbol) return inference.apply(declared)
  const isResultOnly = (variable: Type): boolean =>
    variable === method.returns && !method.parameters.includes(variable)
  const args = declared.args.map((arg, i) =>
    isResultOnly(declared.symbol.typeParameters[i]) && arg.kind === 'variable'
      ? inference.applyArguments(arg)
      : inference.apply(arg),
  )
  return { ...declared, args }
}

function noneFits(
  context: Context,
  at: Place,
  methods: readonly Method[],
  candidates: readonly Candidate[],
  args: readonly Argument[],
): CompileError {
  const [only] = candidates
  if (candidates.length === 1 && !only.method.isVarargs && !lacksWiderForm(only.method)) {
    for (const [i, arg] of args.entries()) {
      const wanted = only.inference.loosely(only.method.parameters[i])
      if (
        arg instanceof Syntax ||
        isConvertible(context.table, arg.type, wanted) ||
        !isNumeric(arg.type) ||
        !isNumeric(wanted)
      )
        continue
      return new CompileError(
        arg.at,
        message('java.call.needsCast', {
          method: signatureOf(only.method),
          needed: wanted.name,
          given: arg.type.name,
        }),
      )
    }
  }
  for (const { parameters } of methods.filter((method) => method.parameters.length === args.length))
    for (const [i, arg] of args.entries()) {
      const refusal = !(arg instanceof Syntax) && lostSubtype(arg.at, arg.type, parameters[i])
      if (refusal) return refusal
    }
  const given = args.map((arg) => (arg instanceof Syntax ? message('java.call.aLambda') : nameOf(arg.type)))
  const { isLibrary } = methods[0].scope.unit
  const wording = message(mayLackForms(methods[0]) ? 'java.call.notInLibrary' : 'java.call.noFit', {
    name: asWritten(methods[0]).name,
    given: joined('java.call.arguments', given),
    forms: joined('java.call.forms', methods.slice(0, 4).map(asWritten).map(signatureOf)),
    hasMore: methods.length > 4,
  })
  return new CompileError(at, wording, isLibrary ? 'doubtful' : 'mistake')
}

/** The library calls String's constructors `create`. */
function asWritten(method: Method): Method {
  return isLang(method.owner.type, 'String') && method.name === 'create'
    ? { ...method, name: method.owner.name }
    : method
}

/** A list that is not joined with "and". `pair` words its first item and the rest. */
function joined(pair: MessageCode, [first = '', ...rest]: readonly (string | Message)[]): string | Message {
  return rest.length === 0 ? first : message(pair, { first, rest: joined(pair, rest) })
}
