/** Works out the type arguments of a generic call from its arguments and from where its result goes. */

import type { ClassTable } from '../resolve/class-table.ts'
import type { Type, TypeVariable } from '../resolve/symbols.ts'
import {
  asSuper,
  commonSupertype,
  erase,
  isLang,
  isUnknown,
  substitute,
  type Bindings,
} from '../resolve/types.ts'
import { boxed } from './conversions.ts'

export class Inference {
  readonly #fromArguments: Bindings = new Map()
  readonly #fromResult: Bindings = new Map()

  constructor(
    private readonly table: ClassTable,
    private readonly variables: readonly TypeVariable[],
    /** The type arguments of the object that the method is called on. */
    private readonly fixed: Bindings,
  ) {}

  /** A value of type `given` is passed for `declared`. */
  learn(declared: Type, given: Type): void {
    this.#match(declared, given, (variable, type) => {
      const before = this.#fromArguments.get(variable)
      this.#fromArguments.set(variable, before ? (commonSupertype(before, type) ?? this.table.object) : type)
    })
  }

  /** The result, of type `declared`, is wanted as `wanted`. */
  expect(declared: Type, wanted: Type): void {
    if (declared.kind === 'variable' && (wanted.kind === 'primitive' || isLang(wanted, 'Object'))) return
    this.#match(declared, wanted, (variable, type) => {
      if (!this.#fromResult.has(variable)) this.#fromResult.set(variable, type)
    })
  }

  /** The type as far as it is known. */
  apply(declared: Type): Type {
    return this.#with(
      declared,
      (variable) => this.#fromArguments.get(variable) ?? this.#fromResult.get(variable),
    )
  }

  /** The type with only what the arguments have shown. */
  applyArguments(declared: Type): Type {
    return this.#with(declared, (variable) => this.#fromArguments.get(variable))
  }

  /** The type that an argument must have, whatever the variables turn out to be. */
  loosely(declared: Type): Type {
    const bindings = new Map([
      ...this.fixed,
      ...this.variables.map((variable) => [variable, erase(variable)] as const),
    ])
    return erase(substitute(declared, bindings))
  }

  #with(declared: Type, known: (variable: TypeVariable) => Type | undefined): Type {
    const found = this.variables.map((variable) => [variable, known(variable) ?? this.table.unknown] as const)
    return substitute(declared, new Map([...this.fixed, ...found]))
  }

  #match(declared: Type, other: Type, bind: (variable: TypeVariable, type: Type) => void): void {
    if (other.kind === 'null' || isUnknown(other)) return
    if (declared.kind === 'variable') {
      if (this.variables.includes(declared)) bind(declared, boxed(this.table, other))
    } else if (declared.kind === 'array') {
      if (other.kind === 'array' && other.element.kind !== 'primitive')
        this.#match(declared.element, other.element, bind)
    } else if (declared.kind === 'class' && declared.args.length > 0) {
      const raised = asSuper(other, declared.symbol)
      const [mine, theirs] =
        raised || other.kind !== 'class' ? [declared, raised] : [asSuper(declared, other.symbol), other]
      if (mine && theirs)
        for (const [i, arg] of theirs.args.entries()) if (mine.args[i]) this.#match(mine.args[i], arg, bind)
    }
  }
}
