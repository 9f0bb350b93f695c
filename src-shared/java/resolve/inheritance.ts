/** Which members a class has from its supertypes, and which methods override which. */

import { CompileError } from '../problem.ts'
import { message, type Message } from '../../words/message.ts'
import type { ClassSymbol, Field, Method } from './symbols.ts'
import {
  ancestry,
  asSuper,
  bindingsOf,
  erasureCode,
  isSubtype,
  nameOf,
  sameErasure,
  substitute,
} from './types.ts'

const selectorCache = new WeakMap<Method, string>()
const overriddenCache = new WeakMap<Method, Method[]>()

export function findField(symbol: ClassSymbol, name: string): Field | undefined {
  for (const each of ancestry(symbol)) {
    const field = each.fields.find((candidate) => candidate.name === name)
    if (field) return field
  }
  return undefined
}

export function findNested(symbol: ClassSymbol, name: string): ClassSymbol | undefined {
  return (
    symbol.nested.get(name) ??
    ancestry(symbol)
      .find((each) => each.nested.has(name))
      ?.nested.get(name)
  )
}

/** The methods of this name that a class has, without those that are overridden or hidden. */
export function findMethods(symbol: ClassSymbol, name: string): Method[] {
  const all = ancestry(symbol).flatMap((each) =>
    each.methods.filter((method) => method.name === name && method.role === 'method'),
  )
  const covered = new Set(all.flatMap(overriddenBy))
  return all.filter((method) => !covered.has(method))
}

export function isVirtual(method: Method): boolean {
  return method.role === 'method' && !method.isStatic && !method.isPrivate
}

/** What tells a method from all others at run time. Virtual methods with the same erased parameters share it. */
export function selectorOf(method: Method): string {
  const known = selectorCache.get(method)
  if (known) return known
  const owner = isVirtual(method) ? '' : `${method.role}${method.owner.facts.id}`
  const selector = [method.name, owner, ...method.parameters.map(erasureCode)].join(' ')
  selectorCache.set(method, selector)
  return selector
}

/** Every selector that calls it: `compareTo(Orb)` also answers to `compareTo(Object)`. */
export function selectorsOf(method: Method): string[] {
  return [...new Set([method, ...(isVirtual(method) ? overriddenBy(method) : [])].map(selectorOf))]
}

function overriddenBy(method: Method): Method[] {
  let found = overriddenCache.get(method)
  if (found) return found
  found = ancestry(method.owner)
    .slice(1)
    .flatMap((parent) => parent.methods.filter((other) => hasSignatureOf(method, other)))
  overriddenCache.set(method, found)
  return found
}

function hasSignatureOf(method: Method, other: Method): boolean {
  if (other.name !== method.name || other.role !== 'method' || other.isPrivate) return false
  if (other.parameters.length !== method.parameters.length) return false
  const bindings = bindingsOf(asSuper(method.owner.type, other.owner)!)
  return other.parameters.every(
    (type, i) =>
      sameErasure(substitute(type, bindings), method.parameters[i]) ||
      sameErasure(type, method.parameters[i]),
  )
}

/** The abstract methods that nothing in the class's ancestry gives a body. */
function unimplemented(symbol: ClassSymbol): Method[] {
  const methods = ancestry(symbol).flatMap((each) => each.methods.filter(isVirtual))
  const given = new Set(methods.filter((method) => !method.isAbstract).flatMap(selectorsOf))
  return methods.filter((method) => method.isAbstract && !given.has(selectorOf(method)))
}

/** The one method that a lambda supplies, if this is a functional interface. */
export function functionalMethod(symbol: ClassSymbol): Method | undefined {
  const open = symbol.isInterface ? unimplemented(symbol) : []
  return open.every((method) => selectorsOf(open[0]).includes(selectorOf(method))) ? open.at(0) : undefined
}

export function signatureOf({ name, parameters, isVarargs }: Method): string {
  const list = parameters.map(nameOf).join(', ')
  return `${name}(${isVarargs ? list.replace(/\[]$/, '...') : list})`
}

/** The mistakes in how a class's methods fit together and fit its supertypes. */
export function inheritanceErrors(symbol: ClassSymbol): CompileError[] {
  const errors: CompileError[] = []
  const { syntax, kind } = symbol.facts
  const seen = new Set<string>()
  for (const method of symbol.methods.filter((each) => !each.error)) {
    const complain = (wording: Message): void =>
      void errors.push(new CompileError(method.syntax.find('name') ?? method.syntax, wording))
    const key = `${method.role} ${method.name} ${method.parameters.map(erasureCode).join()}`
    if (seen.has(key)) complain(message('java.method.twice', { method: signatureOf(method) }))
    seen.add(key)
    if (method.role !== 'method') continue
    for (const other of overriddenBy(method)) {
      const names = { method: signatureOf(method), parent: other.owner.name }
      const fits =
        method.returns.kind === 'primitive'
          ? method.returns === other.returns
          : isSubtype(method.returns, other.returns)
      if (other.isStatic !== method.isStatic && !(other.isStatic && other.owner.isInterface))
        complain(message(other.isStatic ? 'java.override.needsStatic' : 'java.override.isStatic', names))
      else if (method.isPrivate && !other.isStatic) complain(message('java.override.isPrivate', names))
      else if (!fits && !other.error && !other.isStatic)
        complain(message('java.override.returnType', { ...names, type: nameOf(other.returns) }))
    }
  }
  const hasConstantBodies =
    kind === 'enum' &&
    syntax.get('body').children.some((each) => each.find('body') && each.type === 'enum_constant')
  const missing =
    symbol.isAbstract || hasConstantBodies ? undefined : unimplemented(symbol).find((method) => !method.error)
  if (missing) {
    const wording =
      missing.owner === symbol
        ? message('java.method.needsBody', { method: signatureOf(missing), name: symbol.name })
        : message('java.method.missing', {
            name: symbol.name || message('java.class.anonymous'),
            method: signatureOf(missing),
            parent: missing.owner.name,
          })
    errors.push(new CompileError(syntax.find('name') ?? syntax.find('type') ?? syntax, wording))
  }
  return errors
}
