/** Java's rules about types. Type arguments guide lookup and inference, but only erased types are compared. */

import type {
  ArrayType,
  ClassSymbol,
  ClassType,
  Primitive,
  PrimitiveName,
  Type,
  TypeVariable,
} from './symbols.ts'
import { message, type Message } from '../../words/message.ts'

const primitive = (name: PrimitiveName): Primitive => ({ kind: 'primitive', name })

export const BOOLEAN = primitive('boolean')
export const BYTE = primitive('byte')
export const SHORT = primitive('short')
export const CHAR = primitive('char')
export const INT = primitive('int')
export const LONG = primitive('long')
export const FLOAT = primitive('float')
export const DOUBLE = primitive('double')
export const VOID = primitive('void')
export const NULL: Type = { kind: 'null' }

/* oxlint-disable orblab/no-inline-words -- Java names. */
export const BOX_NAMES: ReadonlyMap<Primitive, string> = new Map([
  [BOOLEAN, 'Boolean'],
  [BYTE, 'Byte'],
  [SHORT, 'Short'],
  [CHAR, 'Character'],
  [INT, 'Integer'],
  [LONG, 'Long'],
  [FLOAT, 'Float'],
  [DOUBLE, 'Double'],
])
/* oxlint-enable orblab/no-inline-words */
export const PRIMITIVES: ReadonlyMap<string, Primitive> = new Map(
  [...BOX_NAMES.keys(), VOID].map((type) => [type.name, type]),
)
const UNBOXED = new Map([...BOX_NAMES].map(([type, name]) => [`java.lang.${name}`, type]))
const WIDENING: readonly Type[] = [BYTE, SHORT, INT, LONG, FLOAT, DOUBLE]

export type Bindings = Map<TypeVariable, Type>

export function arrayOf(element: Type, dimensions = 1): Type {
  return dimensions === 0 ? element : arrayOf({ kind: 'array', element }, dimensions - 1)
}

export function rawType(symbol: ClassSymbol): ClassType {
  return { kind: 'class', symbol, args: [] }
}

/** Whether it is this class of `java.lang`. */
export function isLang(type: Type, name: string): boolean {
  return (
    type.kind === 'class' && type.symbol.name === name && type.symbol.facts.binaryName === `java.lang.${name}`
  )
}

export function isString(type: Type): boolean {
  return isLang(erase(type), 'String')
}

export function isUnknown(type: Type): boolean {
  return type.kind === 'variable' && type.isUnknown === true
}

export function isNumeric(type: Type | undefined): type is Primitive {
  return type?.kind === 'primitive' && type !== BOOLEAN && type !== VOID
}

export function isIntegral(type: Type | undefined): boolean {
  return isNumeric(type) && type !== FLOAT && type !== DOUBLE
}

/** The primitive type that it is, or that it boxes. */
export function unboxed(type: Type): Primitive | undefined {
  const erased = erase(type)
  if (erased.kind === 'primitive') return erased
  return erased.kind === 'class' ? UNBOXED.get(erased.symbol.facts.binaryName) : undefined
}

/** The type in which Java does arithmetic on these. */
export function promoted(...types: Primitive[]): Primitive {
  return [DOUBLE, FLOAT, LONG].find((wide) => types.includes(wide)) ?? INT
}

export function erase(type: Type): Exclude<Type, TypeVariable> {
  if (type.kind === 'variable') return erase(type.bounds[0])
  if (type.kind === 'array') return { kind: 'array', element: erase(type.element) }
  return type.kind === 'class' && type.args.length > 0 ? rawType(type.symbol) : type
}

export function substitute(type: Type, bindings: Bindings): Type {
  if (type.kind === 'variable') return bindings.get(type) ?? type
  if (type.kind === 'array') return arrayOf(substitute(type.element, bindings))
  if (type.kind !== 'class' || type.args.length === 0) return type
  return { ...type, args: type.args.map((arg) => substitute(arg, bindings)) }
}

export function bindingsOf({ symbol, args }: ClassType): Bindings {
  return new Map(
    symbol.typeParameters.map((variable, i) => {
      const given = args.at(i)
      const isBounded = !isLang(variable.bounds[0], 'Object')
      return [variable, !given || (isUnknown(given) && isBounded) ? erase(variable) : given]
    }),
  )
}

/** The type seen as one of its supertypes, with that class's type arguments filled in. */
export function asSuper(type: Type, target: ClassSymbol): ClassType | undefined {
  if (type.kind === 'class' && type.symbol === target) return type
  if (type.kind !== 'class' && type.kind !== 'variable') return undefined
  for (const parent of type.kind === 'class' ? type.symbol.supertypes : type.bounds) {
    const found = asSuper(parent, target)
    if (found) return type.kind === 'class' ? (substitute(found, bindingsOf(type)) as ClassType) : found
  }
  return undefined
}

/** A class and all that it inherits from: its superclasses in order, then their interfaces. */
export function ancestry(symbol: ClassSymbol): ClassSymbol[] {
  const found = new Set<ClassSymbol>()
  for (let each: ClassSymbol | undefined = symbol; each; each = each.superclass) found.add(each)
  for (const each of found) for (const parent of each.supertypes) found.add(parent.symbol)
  return [...found]
}

export function inherits(symbol: ClassSymbol, from: ClassSymbol): boolean {
  return symbol === from || symbol.supertypes.some((parent) => inherits(parent.symbol, from))
}

export function isSubtype(type: Type, of: Type): boolean {
  if (type.kind === 'primitive' || of.kind === 'primitive') {
    const rank = type === CHAR ? WIDENING.indexOf(SHORT) : WIDENING.indexOf(type)
    return type === of || (rank >= 0 && WIDENING.indexOf(of) > rank)
  }
  if (type.kind === 'null' || isUnknown(type)) return true
  if (type.kind === 'variable') return type.bounds.some((bound) => isSubtype(bound, of))
  const target = erase(of)
  if (target.kind === 'array') return type.kind === 'array' && isElementSubtype(type, target)
  if (target.kind !== 'class') return false
  return type.kind === 'array' ? isLang(target, 'Object') : inherits(type.symbol, target.symbol)
}

function isElementSubtype({ element }: ArrayType, of: ArrayType): boolean {
  return element.kind === 'primitive' ? element === of.element : isSubtype(element, of.element)
}

export function sameErasure(a: Type, b: Type): boolean {
  return erasureCode(a) === erasureCode(b)
}

/** A short word that is the same for two types when their erasures are. */
export function erasureCode(type: Type): string {
  const erased = erase(type)
  if (erased.kind === 'array') return `A${erasureCode(erased.element)}`
  if (erased.kind === 'class') return `C${erased.symbol.facts.id}`
  return erased.kind === 'primitive' ? erased.name : 'null'
}

/** The nearest type that both reference types have, if there is one but Object. */
export function commonSupertype(a: Type, b: Type): Type | undefined {
  if (isUnknown(a) || isUnknown(b)) return isUnknown(a) ? b : a
  if (isSubtype(b, a)) return a
  if (isSubtype(a, b)) return b
  const erased = erase(a)
  if (erased.kind !== 'class') return undefined
  const shared = ancestry(erased.symbol).filter((symbol) => symbol.superclass && asSuper(b, symbol))
  const bounds = shared.map((symbol) => asSuper(a, symbol)!)
  return bounds.length > 1 ? { kind: 'variable', name: nameOf(bounds[0]), bounds } : bounds.at(0)
}

/** As a student would write it. */
export function nameOf(type: Type): string {
  if (type.kind === 'null') return 'null'
  if (type.kind === 'array') return `${nameOf(type.element)}[]`
  if (type.kind !== 'class') return type.name
  if (type.symbol.name === '') return nameOf(type.symbol.supertypes.at(-1)!)
  return type.symbol.name + (type.args.length > 0 ? `<${type.args.map(nameOf).join(', ')}>` : '')
}

/** With "a" or "an" before it. */
export function aValueOf(type: Type): Message {
  const name = nameOf(type)
  const kind = type.kind === 'null' ? 'null' : /^[aeiou]/i.test(name) ? 'vowel' : 'consonant'
  return message('java.aValueOf', { kind, name })
}
