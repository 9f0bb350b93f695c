/** What names stand for: types, classes, their members, local variables, and the scopes that hold them. */

import type { Syntax } from '../parse/syntax.ts'
import type { CompileError } from '../problem.ts'

export type PrimitiveName =
  'boolean' | 'byte' | 'short' | 'char' | 'int' | 'long' | 'float' | 'double' | 'void'

export interface Primitive {
  readonly kind: 'primitive'
  readonly name: PrimitiveName
}

export interface ClassType {
  readonly kind: 'class'
  readonly symbol: ClassSymbol
  /** Empty for a raw type. A wildcard is kept as its bound. */
  readonly args: readonly Type[]
}

export interface ArrayType {
  readonly kind: 'array'
  readonly element: Type
}

export interface TypeVariable {
  readonly kind: 'variable'
  readonly name: string
  /** Never empty. */
  bounds: Type[]
  /** Stands for `?`, and for a type argument that nothing has settled. */
  readonly isUnknown?: true
}

export type Type = Primitive | ClassType | ArrayType | TypeVariable | { readonly kind: 'null' }

/** A char is its code, and a long is a bigint. */
export type Constant = number | bigint | boolean | string

interface Member {
  readonly owner: ClassSymbol
  readonly name: string
  readonly isStatic: boolean
  readonly isPrivate: boolean
  /** What is wrong with its declaration. Whatever uses the member fails with it. */
  readonly error?: CompileError
}

export interface Field extends Member {
  readonly type: Type
  readonly isFinal: boolean
  /** Its declarator, or its enum constant. */
  readonly syntax: Syntax
}

export interface Method extends Member {
  /** `fields` and `statics` run the initialisers of an object and of a class. */
  readonly role: 'method' | 'constructor' | 'fields' | 'statics'
  readonly typeParameters: readonly TypeVariable[]
  readonly parameters: readonly Type[]
  readonly parameterNames: readonly Syntax[]
  readonly returns: Type
  readonly isAbstract: boolean
  readonly isNative: boolean
  readonly isVarargs: boolean
  /** The class's own syntax when Java supplies the method. */
  readonly syntax: Syntax
  readonly scope: Scope
}

export interface Local {
  readonly id: number
  readonly name: string
  /** Missing when its declaration was at fault. */
  readonly type: Type | undefined
  isFinal?: boolean
  /** Set when it is final and its value is known. */
  constant?: Constant
  /** Set when it starts as a string that was made at run time. */
  isNewString?: boolean
}

/** One parsed file. */
export interface Unit {
  readonly packageName: string
  readonly imports: readonly Import[]
  readonly isLibrary: boolean
  /** Whether it may reach private members, as the library and the bounce check do. */
  readonly isTrusted: boolean
  readonly classes: ClassSymbol[]
  readonly errors: CompileError[]
}

export interface Import {
  readonly path: readonly string[]
  readonly isStatic: boolean
  readonly isOnDemand: boolean
}

export class Scope {
  readonly variables = new Map<string, Local>()
  readonly types = new Map<string, ClassSymbol | TypeVariable>()

  constructor(
    readonly unit: Unit,
    readonly parent?: Scope,
    /** Set on the scope of a class's body, where its members are in view. */
    readonly ofClass?: ClassSymbol,
  ) {}

  inner(): Scope {
    return new Scope(this.unit, this)
  }

  /** This scope and those around it, innermost first. */
  outwards(): Scope[] {
    return [this, ...(this.parent?.outwards() ?? [])]
  }
}

export interface Members {
  readonly fields: Field[]
  readonly methods: Method[]
}

/** Works out a class's supertypes and members when they are first asked for, since classes name one another freely. */
export interface Completer {
  supertypes(symbol: ClassSymbol): ClassType[]
  members(symbol: ClassSymbol): Members
}

export interface ClassFacts {
  readonly id: number
  /** Empty for an anonymous class. */
  readonly name: string
  /** As `getClass().getName()` gives it. */
  readonly binaryName: string
  readonly kind: 'class' | 'interface' | 'enum' | 'record'
  readonly syntax: Syntax
  readonly enclosing: ClassSymbol | undefined
  /** Whether each object belongs to an object of the enclosing class. */
  readonly hasOuter: boolean
  /** For a class declared in a method: the hidden variable that holds the locals which it uses. */
  readonly environment?: Local
}

export class ClassSymbol {
  readonly scope: Scope
  readonly typeParameters: TypeVariable[] = []
  readonly nested = new Map<string, ClassSymbol>()
  readonly captured = new Set<Local>()
  #supertypes: ClassType[] | undefined
  #members: Members | undefined

  constructor(
    readonly facts: ClassFacts,
    around: Scope,
    private readonly completer: Completer,
  ) {
    this.scope = new Scope(around.unit, around, this)
  }

  get name(): string {
    return this.facts.name
  }

  get isInterface(): boolean {
    return this.facts.kind === 'interface'
  }

  get isAbstract(): boolean {
    return this.isInterface || this.facts.syntax.hasModifier('abstract')
  }

  /** The type of `this` inside it. */
  get type(): ClassType {
    return { kind: 'class', symbol: this, args: this.typeParameters }
  }

  /** The superclass first, which for an interface is Object. Only Object has none. */
  get supertypes(): ClassType[] {
    if (this.#supertypes) return this.#supertypes
    // While they are being worked out it has none, which ends any circle of lookups.
    this.#supertypes = []
    return (this.#supertypes = this.completer.supertypes(this))
  }

  get superclass(): ClassSymbol | undefined {
    return this.supertypes.at(0)?.symbol
  }

  get fields(): Field[] {
    return (this.#members ??= this.completer.members(this)).fields
  }

  get methods(): Method[] {
    return (this.#members ??= this.completer.members(this)).methods
  }

  withRole(role: Method['role']): Method[] {
    return this.methods.filter((method) => method.role === role)
  }
}
