/** Java's classes over JavaScript's: interfaces, default methods, type tests and casts. */

import { isArray, kindOf, type JavaArray } from './arrays.ts'
import { Fault } from './faults.ts'

export interface JavaClass {
  new (): object
  readonly prototype: Record<string | symbol, unknown>
  javaName: string
  /** The prototype of each class that is one of these has this property. */
  badge: symbol
}

/** Which interface each default method was written in. */
const defaultOwners = new WeakMap<object, JavaClass>()
const ARRAY_CODES: Readonly<Record<string, string>> = {
  long: 'J',
  boolean: 'Z',
  object: 'Ljava.lang.Object;',
}

/** `supertypes` starts with the superclass. */
export function link(
  type: JavaClass,
  javaName: string,
  isInterface: boolean,
  [superclass, ...interfaces]: JavaClass[],
): void {
  const { prototype } = type
  type.javaName = javaName
  type.badge = Symbol(javaName)
  prototype[type.badge] = true
  if (superclass) Object.setPrototypeOf(prototype, superclass.prototype)
  const keysOf = (each: JavaClass): (string | symbol)[] =>
    Reflect.ownKeys(each.prototype).filter((key) => key !== 'constructor')
  if (isInterface)
    for (const key of keysOf(type))
      if (typeof key === 'string') defaultOwners.set(prototype[key] as object, type)
  for (const parent of interfaces) {
    for (const key of keysOf(parent)) {
      const [offered, held] = [parent.prototype[key], prototype[key]]
      const heldOwner = defaultOwners.get(held as object)
      if (
        held === undefined ||
        (heldOwner && defaultOwners.get(offered as object)?.prototype[heldOwner.badge])
      )
        prototype[key] = offered
    }
  }
}

export function lambda(type: JavaClass, selectors: readonly string[], body: unknown): object {
  const object = new type() as Record<string, unknown>
  for (const selector of selectors) object[selector] = body
  return object
}

export function present<Value>(value: Value | null): Value {
  if (value === null)
    throw new Fault('NullPointerException', 'Cannot use this value, because the object is null')
  return value
}

/** Strings and arrays are JavaScript's own, so they borrow their methods from these two classes. */
export class Objects {
  object!: JavaClass
  string!: JavaClass

  readonly methodsOf = (value: unknown): JavaClass['prototype'] => {
    if (typeof value === 'string') return this.string.prototype
    return isArray(value) ? this.object.prototype : (value as JavaClass['prototype'])
  }

  readonly isA = (value: unknown, type: JavaClass): boolean =>
    value !== null && this.methodsOf(value)[type.badge] === true

  readonly cast = (value: unknown, type: JavaClass): unknown => {
    if (value === null || this.isA(value, type)) return value
    throw new Fault(
      'ClassCastException',
      `class ${this.classNameOf(value)} cannot be cast to class ${type.javaName}`,
    )
  }

  /** Whether the class of this name is among its supertypes. */
  isNamed(value: unknown, javaName: string): boolean {
    for (let each = value === null ? null : this.methodsOf(value); each; each = Object.getPrototypeOf(each))
      if (Object.getOwnPropertySymbols(each).some(({ description }) => description === javaName)) return true
    return false
  }

  classNameOf(value: unknown): string {
    if (!isArray(value)) return (this.methodsOf(value).constructor as unknown as JavaClass).javaName
    const kind = kindOf(value as JavaArray)
    return `[${ARRAY_CODES[kind] ?? kind[0].toUpperCase()}`
  }
}
