/** Calls to methods. */

import { lostAddition, lostClone } from '../library/departures.ts'
import type { Syntax } from '../parse/syntax.ts'
import { CompileError, unsupported, withAdvice } from '../problem.ts'
import { findMethods } from '../resolve/inheritance.ts'
import type { ClassSymbol, Method, Type } from '../resolve/symbols.ts'
import { ancestry, asSuper, isLang } from '../resolve/types.ts'
import { didYouMean } from '../spelling.ts'
import { message } from '../../words/message.ts'
import { callTo, typeAt, type Context } from './context.ts'
import { choose, type Argument } from './overloads.ts'
import { make, type Expression } from './tree.ts'
import {
  checkQualifier,
  classesOf,
  impliedObject,
  lostName,
  needsObject,
  staticImports,
  thisObject,
  unknownMember,
  unknownPath,
} from './variables.ts'

export interface Invocation {
  readonly name: Syntax
  readonly args: readonly Argument[]
  readonly hints: readonly Type[]
  readonly typeArguments?: readonly Type[]
}

export function checkCall(context: Context, node: Syntax, hints: readonly Type[]): Expression {
  const typeArguments = node.find('type_arguments')?.children.map((child) => typeAt(context, child))
  const invocation = { name: node.get('name'), args: node.get('arguments').children, hints, typeArguments }
  const object = node.find('object')
  if (!object) return callUnqualified(context, invocation)
  const before = checkQualifier(context, object)
  if ('path' in before) throw unknownPath(context, object, before.path)
  if ('value' in before) return callOn(context, before.value, invocation, object.type === 'super')
  if (before.symbol.facts.binaryName === 'java.util.EnumSet' && invocation.name.text === 'allOf')
    return callStatic(context, before.symbol, { ...invocation, args: [enumConstants(context, node)] })
  if (!node.ofType('super')) return callStatic(context, before.symbol, invocation)
  const parent = before.symbol.isInterface && asSuper(context.method.owner.type, before.symbol)
  if (!parent) throw unsupported(node, `${object.text}.super`)
  return callOn(context, { ...thisObject(context, object), type: parent }, invocation, true)
}

/** A `Class` knows no constants as the sketch runs, so `EnumSet.allOf(Kind.class)` is given `Kind.values()`. */
function enumConstants(context: Context, call: Syntax): Expression {
  const args = call.get('arguments').children
  const type = args.length === 1 && args[0].type === 'class_literal' && typeAt(context, args[0].children[0])
  if (!type || type.kind !== 'class' || type.symbol.facts.syntax.type !== 'enum_declaration')
    throw unsupported(call, message('java.unsupported.allOf'))
  const { method, type: result } = choose(context, {
    at: call,
    args: [],
    hints: [],
    methods: findMethods(type.symbol, 'values'),
    receiver: undefined,
  })
  return callTo(context, call, method, [], result)
}

export function callOn(
  context: Context,
  object: Expression,
  invocation: Invocation,
  isExact = false,
): Expression {
  const { name, args } = invocation
  if (object.type.kind === 'array' && args.length === 0) {
    if (name.text === 'clone') {
      context.routine.allocations++
      return make(name, object.type, { kind: 'clone' }, object)
    }
    if (name.text === 'length' || name.text === 'size')
      throw new CompileError(name, message('java.array.lengthCalled'))
    if (name.text === 'getClass') throw unsupported(name, message('java.unsupported.arrayClass'))
  }
  const classes = classesOf(context, object.type, name)
  const methods = [...new Set(classes.flatMap((symbol) => findMethods(symbol, name.text)))]
  if (methods.length === 0) throw unknownMember(name, classes[0], 'method', methodNames(classes[0]))
  const { method, operands, type } = choose(context, {
    ...invocation,
    at: name,
    methods,
    receiver: object.type,
  })
  const refusal = lostClone(classes[0], method, name)
  if (refusal) throw refusal
  if (isExact && method.isAbstract)
    throw new CompileError(
      name,
      message('java.call.abstractSuper', { name: name.text, owner: method.owner.name }),
    )
  if (method.isStatic)
    return make(name, type, { kind: 'sequence' }, object, callTo(context, name, method, operands, type))
  return callTo(context, name, method, [object, ...operands], type, isExact)
}

export function callStatic(context: Context, symbol: ClassSymbol, invocation: Invocation): Expression {
  const { name } = invocation
  const methods = findMethods(symbol, name.text)
  const refusal = lostAddition(symbol, name, invocation.args.length)
  if (methods.length === 0) throw refusal ?? unknownMember(name, symbol, 'method', methodNames(symbol))
  const { method, operands, type } = choose(context, {
    ...invocation,
    at: name,
    methods,
    receiver: undefined,
    refusal,
  })
  if (!method.isStatic) throw needsObject(name, symbol, name.text)
  return callTo(context, name, method, operands, type)
}

function callUnqualified(context: Context, invocation: Invocation): Expression {
  const { name } = invocation
  const around = context.scope.outwards().flatMap(({ ofClass }) => ofClass ?? [])
  const inheritedBy = (symbol: ClassSymbol): Method[] =>
    findMethods(symbol, name.text).filter(
      (method) =>
        method.owner === symbol ||
        !(
          (method.isPrivate && !context.scope.unit.isLibrary) ||
          (method.isStatic && method.owner.isInterface)
        ),
    )
  const symbol = around.find((each) => inheritedBy(each).length > 0)
  const imported = (): Method[] =>
    staticImports(context, name.text).flatMap((each) =>
      findMethods(each, name.text).filter(({ isStatic }) => isStatic),
    )
  const methods = symbol ? inheritedBy(symbol) : [...new Set(imported())]
  if (methods.length === 0)
    throw lostName(context, name, invocation.args.length) ?? unknownMethod(context, name, around)
  const { method, operands, type } = choose(context, {
    ...invocation,
    at: name,
    methods,
    receiver: symbol?.type,
  })
  const object = method.isStatic ? [] : [impliedObject(context, name, symbol!, name.text)]
  return callTo(context, name, method, [...object, ...operands], type)
}

function unknownMethod(context: Context, name: Syntax, around: readonly ClassSymbol[]): CompileError {
  const math = context.table.lang('Math').symbol
  const inMath = findMethods(math, name.text).some(({ owner }) => !isLang(owner.type, 'Object'))
  const advice = inMath
    ? message('java.advice.didYouMean', { name: `${math.name}.${name.text}` })
    : didYouMean(name.text, around.flatMap(methodNames))
  return new CompileError(name, withAdvice(message('java.call.unknown', { name: name.text }), advice))
}

function methodNames(symbol: ClassSymbol): string[] {
  return ancestry(symbol).flatMap((each) =>
    each
      .withRole('method')
      .filter(({ isPrivate }) => !isPrivate)
      .map(({ name }) => name),
  )
}
