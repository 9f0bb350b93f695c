/** What a name means in an expression: a local, a field, a class or a package. */

import { lostAddition, lostMember } from '../library/departures.ts'
import type { Syntax } from '../parse/syntax.ts'
import { CompileError, knockOn, unsupported, withAdvice, type Place } from '../problem.ts'
import { findField, findNested } from '../resolve/inheritance.ts'
import type { ClassSymbol, Field, Local, Method, Type } from '../resolve/symbols.ts'
import { findQualified, findType, unknownClass } from '../resolve/type-names.ts'
import {
  ancestry,
  asSuper,
  aValueOf,
  bindingsOf,
  erase,
  inherits,
  INT,
  substitute,
} from '../resolve/types.ts'
import { didYouMean } from '../spelling.ts'
import { message } from '../../words/message.ts'
import { check, type Context } from './context.ts'
import { requireValue } from './conversions.ts'
import { constant, make, readLocal, type Expression } from './tree.ts'

/** What may stand before a dot. */
export type Qualifier =
  { readonly value: Expression } | { readonly symbol: ClassSymbol } | { readonly path: readonly string[] }

/** The nearest object, this one or one around it, whose class `fits`. */
export function enclosingObject(
  context: Context,
  at: Place,
  fits: (symbol: ClassSymbol) => boolean,
): Expression | undefined {
  if (context.method.isStatic) return undefined
  const path: ClassSymbol[] = []
  let symbol = context.method.owner
  for (; !fits(symbol); symbol = symbol.facts.enclosing!) {
    if (!symbol.facts.hasOuter) return undefined
    path.push(symbol)
  }
  return make(at, symbol.type, { kind: 'this', path })
}

export function thisObject(context: Context, at: Place, symbol = context.method.owner): Expression {
  const object = enclosingObject(context, at, (each) => each === symbol)
  if (!object) throw new CompileError(at, message('java.member.staticThis'))
  return object
}

/** The object that a member named without a dot belongs to. */
export function impliedObject(context: Context, at: Place, symbol: ClassSymbol, name: string): Expression {
  const object = enclosingObject(context, at, (each) => each === symbol)
  if (!object) throw needsObject(at, symbol, name)
  return object
}

export function needsObject(at: Place, { name: className }: ClassSymbol, name: string): CompileError {
  return new CompileError(at, message('java.member.needsObject', { name, owner: className }))
}

export function checkAccess({ scope, method }: Context, at: Place, member: Field | Method): void {
  if (member.error) throw member.error
  if (isAccessible(method.owner, member) || scope.unit.isTrusted) return
  if (member.owner.scope.unit.isLibrary)
    throw unsupported(at, message('java.unsupported.use', { name: member.owner.name }))
  throw new CompileError(at, message('java.member.private', { name: member.name, owner: member.owner.name }))
}

export function isAccessible(from: ClassSymbol, member: Field | Method): boolean {
  const topOf = (symbol: ClassSymbol): ClassSymbol =>
    symbol.facts.enclosing ? topOf(symbol.facts.enclosing) : symbol
  return !member.isPrivate || topOf(from) === topOf(member.owner)
}

/** Reads a local, which may belong to a method around the present class. */
export function useLocal(context: Context, at: Place, local: Local): Expression {
  if (!local.type) throw knockOn(at)
  if (local.constant !== undefined) return constant(at, local.type, local.constant)
  let holder: ClassSymbol | undefined
  for (const scope of context.scope.outwards()) {
    if (scope.variables.get(local.name) === local) break
    holder = scope.ofClass ?? holder
  }
  if (!holder) return readLocal(at, local)
  if (!holder.facts.environment)
    throw new CompileError(at, message('java.variable.outOfReach', { owner: holder.name, name: local.name }))
  holder.captured.add(local)
  return make(at, local.type, { kind: 'captured', holder, local }, thisObject(context, at, holder))
}

function useField(context: Context, at: Place, field: Field, object: Expression | undefined): Expression {
  checkAccess(context, at, field)
  const known = context.checker.constantOf(field)
  const isPlain = !object || object.kind === 'this' || (field.isStatic && object.kind === 'local')
  if (known !== undefined && isPlain) return constant(at, field.type, known)
  if (!field.isStatic) {
    if (!object) throw needsObject(at, field.owner, field.name)
    return make(
      at,
      substitute(field.type, bindingsOf(asSuper(object.type, field.owner)!)),
      { kind: 'field', field },
      object,
    )
  }
  // A class's own code runs only once the class has been set up.
  const initialiser =
    context.method.owner === field.owner && !field.owner.isInterface
      ? undefined
      : field.owner.withRole('statics')[0]
  if (initialiser) context.routine.calls.push(initialiser)
  context.routine.classes.add(field.owner)
  const value = make(at, field.type, { kind: 'static', field, initialiser })
  return isPlain || object.kind !== 'call' ? value : make(at, field.type, { kind: 'sequence' }, object, value)
}

/** The classes whose static members a file imports under this name. */
export function staticImports({ table, scope }: Context, name: string): ClassSymbol[] {
  return scope.unit.imports
    .filter(({ isStatic, isOnDemand, path }) => isStatic && (isOnDemand || path.at(-1) === name))
    .flatMap(({ isOnDemand, path }) => findQualified(table, isOnDemand ? path : path.slice(0, -1)) ?? [])
}

/** The refusal, if Java would find this bare name in an import or a class around it. A field has no `count` of arguments. */
export function lostName(context: Context, name: Syntax, count?: number): CompileError | undefined {
  const { scope } = context
  const imported = staticImports(context, name.text)
  const around = scope.outwards().flatMap(({ ofClass }) => ofClass ?? [])
  const refusals = [...around, ...imported].flatMap(
    (each) => lostAddition(each, name, count) ?? lostMember(each, name, count !== undefined) ?? [],
  )
  const single = scope.unit.imports.find(({ isStatic, path }) => isStatic && path.at(-1) === name.text)
  return single ? unsupported(name, single.path.join('.')) : refusals.at(0)
}

function findVariable(context: Context, node: Syntax): Expression | undefined {
  const name = node.text
  for (const { variables, ofClass } of context.scope.outwards()) {
    const local = variables.get(name)
    if (local) return useLocal(context, node, local)
    const field = ofClass && findField(ofClass, name)
    // A private field is not inherited, so the name may mean something further out.
    if (!field || (field.isPrivate && field.owner !== ofClass && !context.scope.unit.isLibrary)) continue
    return useField(
      context,
      node,
      field,
      field.isStatic ? undefined : impliedObject(context, node, ofClass, name),
    )
  }
  const imported = staticImports(context, name)
    .map((symbol) => findField(symbol, name))
    .find((field) => field?.isStatic)
  return imported && useField(context, node, imported, undefined)
}

export function checkName(context: Context, node: Syntax): Expression {
  const found = findVariable(context, node)
  if (found) return found
  const hidden = findField(context.method.owner, node.text)
  if (hidden) checkAccess(context, node, hidden)
  const refusal = lostName(context, node)
  if (refusal) throw refusal
  const known = context.scope
    .outwards()
    .flatMap(({ variables, ofClass }) => [...variables.keys(), ...(ofClass ? fieldNames(ofClass) : [])])
  const advice = didYouMean(node.text, known) ?? message('java.advice.declare')
  throw new CompileError(node, withAdvice(message('java.variable.unknown', { name: node.text }), advice))
}

export function checkQualifier(context: Context, node: Syntax): Qualifier {
  if (node.type === 'super') {
    const object = thisObject(context, node)
    return { value: { ...object, type: context.method.owner.supertypes[0] } }
  }
  if (node.type === 'field_access') return checkMember(context, node)
  if (node.type !== 'identifier' && node.type !== 'type_identifier')
    return { value: requireValue(check(context, node)) }
  const value = findVariable(context, node)
  if (value) return { value }
  const found = findType(context.table, context.scope, node.text)
  return found && !('kind' in found) ? { symbol: found } : { path: [node.text] }
}

/** Explains a dotted name that turned out to mean nothing. */
export function unknownPath(context: Context, node: Syntax, path: readonly string[]): CompileError {
  if (/^javax?$/.test(path[0])) return unsupported(node, path.join('.'))
  const first = node.descendants().find(({ type }) => type === 'identifier') ?? node
  const isImported = context.scope.unit.imports.some((each) => each.path.at(-1) === path[0])
  if (/^[A-Z]/.test(path[0]) || isImported || path[0] === 'system')
    return unknownClass(context.table, context.scope.unit, first)
  return checkName(context, first) as never
}

export function checkFieldAccess(context: Context, node: Syntax): Expression {
  const found = checkMember(context, node)
  if ('value' in found) return found.value
  throw 'path' in found
    ? unknownPath(context, node, found.path)
    : new CompileError(node, message('java.variable.isClass', { name: node.text }))
}

function checkMember(context: Context, node: Syntax): Qualifier {
  const before = checkQualifier(context, node.get('object'))
  const name = node.get('field')
  if ('path' in before) {
    const path = [...before.path, name.text]
    const symbol = findQualified(context.table, path)
    return symbol ? { symbol } : { path }
  }
  if ('symbol' in before) {
    if (name.type === 'this') return { value: thisObject(context, node, before.symbol) }
    const field = findField(before.symbol, name.text)
    if (field) return { value: useField(context, name, field, undefined) }
    const symbol = findNested(before.symbol, name.text)
    if (!symbol) throw lostAddition(before.symbol, name) ?? unknownField(name, before.symbol)
    return { symbol }
  }
  const { value } = before
  if (erase(value.type).kind === 'array' && name.text === 'length')
    return { value: make(name, INT, { kind: 'length' }, value) }
  const classes = classesOf(context, value.type, name)
  const field = classes.map((symbol) => findField(symbol, name.text)).find(Boolean)
  if (field) return { value: useField(context, name, field, value) }
  throw value.type.kind === 'array'
    ? new CompileError(name, message('java.array.noField', { name: name.text }))
    : unknownField(name, classes[0])
}

/** The classes in which to look for a member of a value of this type. */
export function classesOf(context: Context, type: Type, member: Syntax): ClassSymbol[] {
  if (type.kind === 'variable') return type.bounds.flatMap((bound) => classesOf(context, bound, member))
  if (type.kind === 'class') return [type.symbol]
  if (type.kind === 'array') return [context.table.object.symbol]
  throw new CompileError(
    member,
    message('java.member.ofPrimitive', { name: member.text, type: aValueOf(type) }),
  )
}

function fieldNames(symbol: ClassSymbol): string[] {
  return ancestry(symbol).flatMap(({ fields }) =>
    fields.filter((field) => inherits(symbol, field.owner)).map(({ name }) => name),
  )
}

function unknownField(name: Syntax, symbol: ClassSymbol): CompileError {
  if (ancestry(symbol).some(({ methods }) => methods.some((method) => method.name === name.text)))
    return new CompileError(
      name,
      message('java.member.needsParentheses', { name: name.text, owner: symbol.name }),
    )
  return unknownMember(name, symbol, 'field', fieldNames(symbol))
}

/** A name that the library lacks may be a slip, or a part of Java that it leaves out. */
export function unknownMember(
  name: Syntax,
  symbol: ClassSymbol,
  kind: string,
  known: readonly string[],
): CompileError {
  const refusal = lostMember(symbol, name, kind === 'method')
  if (refusal) return refusal
  const advice = didYouMean(name.text, known)
  if (!symbol.scope.unit.isLibrary)
    return new CompileError(
      name,
      withAdvice(
        message('java.member.unknown', {
          owner: symbol.name || message('java.class.anonymous'),
          kind,
          name: name.text,
        }),
        advice,
      ),
    )
  return new CompileError(
    name,
    withAdvice(message('java.member.notInLibrary', { owner: symbol.name, name: name.text }), advice),
    'doubtful',
  )
}
