/** Widening, boxing and casting: when Java allows each, and the code that does it. */

import type { Syntax } from '../parse/syntax.ts'
import { lostSubtype } from '../library/departures.ts'
import { CompileError, unsupported, withAdvice, type Place } from '../problem.ts'
import type { ClassTable } from '../resolve/class-table.ts'
import { findField } from '../resolve/inheritance.ts'
import type { ClassType, Primitive, Type } from '../resolve/symbols.ts'
import {
  aValueOf,
  asSuper,
  BOOLEAN,
  BOX_NAMES,
  BYTE,
  CHAR,
  erase,
  INT,
  isLang,
  isNumeric,
  isString,
  isSubtype,
  isUnknown,
  nameOf,
  SHORT,
  unboxed,
  VOID,
} from '../resolve/types.ts'
import { message } from '../../words/message.ts'
import { convertConstant } from './constants.ts'
import { callLibrary, check, useType, type Context } from './context.ts'
import { constant, constantOf, make, type Expression } from './tree.ts'

const SMALL: readonly Type[] = [BYTE, SHORT, CHAR, INT]

export function boxed(table: ClassTable, type: Type): Type {
  return type.kind === 'primitive' && type !== VOID ? table.lang(BOX_NAMES.get(type)!) : type
}

/** Whether a value of one type may be passed for another, with boxing if need be. */
export function isConvertible(table: ClassTable, from: Type, to: Type): boolean {
  if (from === VOID) return false
  if (to.kind !== 'primitive') return isSubtype(boxed(table, from), to)
  const primitive = unboxed(from)
  return primitive !== undefined && isSubtype(primitive, to)
}

export function requireValue(value: Expression): Expression {
  if (value.type !== VOID) return value
  throw new CompileError(
    value.at,
    value.kind === 'call'
      ? message('java.type.voidMethod', { name: value.method.name })
      : message('java.type.void'),
  )
}

export function box(context: Context, value: Expression): Expression {
  const { type, at } = requireValue(value)
  return type.kind === 'primitive'
    ? callLibrary(context, at, `java.lang.${BOX_NAMES.get(type)}`, 'valueOf', value)
    : value
}

/** Unboxes if need be, then converts to a primitive type, whether that widens or narrows. */
export function toPrimitive(value: Expression, to: Primitive): Expression {
  const from = unboxed(value.type)!
  if (value.type !== from) {
    const field = findField((erase(value.type) as ClassType).symbol, 'value')!
    return toPrimitive(make(value.at, from, { kind: 'field', field }, value), to)
  }
  if (from === to) return value
  const known = constantOf(value)
  return known === undefined
    ? make(value.at, to, { kind: 'convert' }, value)
    : constant(value.at, to, convertConstant(known, from, to))
}

/** Converts as an assignment does. */
export function assignTo(context: Context, value: Expression, to: Type): Expression {
  const { type } = requireValue(value)
  const narrow = unboxed(to)
  const known = constantOf(value)
  const fits =
    narrow &&
    known !== undefined &&
    SMALL.includes(type) &&
    SMALL.includes(narrow) &&
    convertConstant(known, type, narrow) === known
  if (fits && (to === narrow || narrow !== INT))
    return to === narrow ? toPrimitive(value, narrow) : box(context, toPrimitive(value, narrow))
  if (!isConvertible(context.table, type, to) || haveClashingArguments(type, to))
    throw lostSubtype(value.at, type, to) ?? mismatch(value, to)
  return to.kind === 'primitive' ? toPrimitive(value, to) : box(context, value)
}

export function checkAs(context: Context, node: Syntax, type: Type): Expression {
  return assignTo(context, check(context, node, type), type)
}

export function checkCondition(context: Context, node: Syntax): Expression {
  const value = check(context, node, BOOLEAN)
  if (value.kind === 'assign' && unboxed(value.type) !== BOOLEAN)
    throw new CompileError(node, message('java.operator.assignsInTest'))
  return assignTo(context, value, BOOLEAN)
}

/** As in `List<String>` for `List<Integer>`. */
function haveClashingArguments(from: Type, to: Type): boolean {
  if (to.kind !== 'class' || to.args.length === 0) return false
  const args = asSuper(from, to.symbol)?.args ?? []
  return args.some(
    (arg, i) => arg.kind === 'class' && to.args[i].kind === 'class' && !mayBeBoth(arg, to.args[i]),
  )
}

function mismatch({ at, type }: Expression, to: Type): CompileError {
  const facts = message('java.type.mismatch', { given: aValueOf(type), needed: aValueOf(to) })
  if (isNumeric(type) && isNumeric(to))
    return new CompileError(at, withAdvice(facts, message('java.advice.cast', { type: to.name })))
  if (isString(type) && isNumeric(to) && to !== CHAR)
    return new CompileError(
      at,
      withAdvice(
        facts,
        message('java.advice.parse', { method: to === INT ? 'Integer.parseInt' : 'Double.parseDouble' }),
      ),
    )
  return new CompileError(at, facts)
}

/** Whether one object could have both reference types. */
export function mayBeBoth(a: Type, b: Type): boolean {
  if (isSubtype(a, b) || isSubtype(b, a)) return true
  const [x, y] = [erase(a), erase(b)]
  if (x.kind === 'array' && y.kind === 'array')
    return x.element.kind !== 'primitive' && y.element.kind !== 'primitive' && mayBeBoth(x.element, y.element)
  return x.kind === 'class' && y.kind === 'class' && (x.symbol.isInterface || y.symbol.isInterface)
}

export function castTo(context: Context, at: Place, value: Expression, to: Type): Expression {
  const { type } = requireValue(value)
  const refusal = (): CompileError =>
    new CompileError(at, message('java.type.badCast', { given: aValueOf(type), needed: aValueOf(to) }))
  if (to.kind === 'primitive') {
    const from = unboxed(type)
    if (!from) return toPrimitive(castTo(context, at, value, boxed(context.table, to)), to)
    if (type === from ? isNumeric(from) !== isNumeric(to) : !isSubtype(from, to)) throw refusal()
    return { ...toPrimitive(value, to), at }
  }
  const object = box(context, value)
  if (!mayBeBoth(object.type, to)) throw lostSubtype(at, type, to) ?? lostSubtype(at, to, type) ?? refusal()
  if (isSubtype(object.type, to) && !isUnknown(type))
    return object.kind === 'constant' && isString(to) ? object : retyped(object, to)
  useType(context, to)
  return make(at, to, { kind: 'cast' }, object)
}

/** The same value under a wider type. It is no longer a variable or a constant. */
export function retyped(value: Expression, type: Type): Expression {
  return make(value.at, type, { kind: 'sequence' }, value)
}

/** Arrays of objects do not carry their element type when the sketch runs. */
export function checkTestable(context: Context, at: Place, type: Type): void {
  if (type.kind === 'primitive')
    throw new CompileError(at, message('java.type.primitiveTest', { type: type.name }))
  if (type.kind === 'array' && !isNumeric(type.element) && !isLang(type.element, 'Object'))
    throw unsupported(at, ['instanceof', nameOf(type)].join(' '))
  useType(context, type)
}
