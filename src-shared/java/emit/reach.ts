/** Which of the program and the library can run, and which of that must be able to stop and wait. */

import type { Bodies } from '../check/bodies.ts'
import type { Routine } from '../check/tree.ts'
import { isVirtual, selectorOf, selectorsOf } from '../resolve/inheritance.ts'
import type { ClassSymbol, Method } from '../resolve/symbols.ts'

/** The library's one way to hand control back to the page. */
export function isBreath({ name, owner }: Method): boolean {
  return name === 'breathe' && owner.facts.binaryName === 'orblab.Machine' && owner.scope.unit.isLibrary
}

function isOutput({ name, owner, isNative }: Method): boolean {
  return isNative && (owner.name === 'StdDraw' || name === 'write')
}

export class Reach {
  /** Each class comes after its supertypes. */
  readonly classes = new Set<ClassSymbol>()
  readonly methods = new Map<Method, Routine>()
  /** Those of the methods, and of their lambdas. */
  readonly routines = new Set<Routine>()
  readonly #called = new Set<string>()
  /** Virtual methods that nothing has called yet, by selector. */
  readonly #dormant = new Map<string, Method[]>()
  readonly #waiting: ReadonlySet<string>
  readonly #seen: ReadonlySet<string>

  constructor(
    private readonly bodies: Bodies,
    main: Method,
    others: readonly Method[],
  ) {
    for (const method of [main, ...others]) this.#call(method)
    this.#useClass(bodies.table.lang('String').symbol)
    // A set's loop also visits what is added on the way.
    for (const routine of this.routines) {
      for (const symbol of routine.classes) this.#useClass(symbol)
      for (const method of routine.calls) this.#call(method)
      for (const lambda of routine.lambdas) this.routines.add(lambda)
    }
    const methods = [...this.methods.keys()]
    const endless = [...this.routines]
      .filter(({ isEndless }) => isEndless)
      .flatMap(({ selectors }) => selectors)
    this.#waiting = this.#withCallers([...endless, ...[main, ...methods.filter(isBreath)].map(selectorOf)])
    this.#seen = this.#withCallers(methods.filter(isOutput).map(selectorOf))
  }

  /** Whether it becomes a generator. Generators are slow to call, so only what can reach a wait is one. */
  waits(what: Method | Routine): boolean {
    return this.#waiting.has('selectors' in what ? what.selectors[0] : selectorOf(what))
  }

  /** Whether it may draw or print. */
  isSeen(method: Method): boolean {
    return this.#seen.has(selectorOf(method))
  }

  #useClass(symbol: ClassSymbol): void {
    if (this.classes.has(symbol)) return
    for (const parent of symbol.supertypes) this.#useClass(parent.symbol)
    this.classes.add(symbol)
    for (const method of symbol.methods.filter(isVirtual)) {
      for (const selector of selectorsOf(method)) {
        if (this.#called.has(selector)) this.#reach(method)
        else this.#dormant.set(selector, [...(this.#dormant.get(selector) ?? []), method])
      }
    }
  }

  #call(method: Method): void {
    this.#useClass(method.owner)
    if (!isVirtual(method)) return this.#reach(method)
    const selector = selectorOf(method)
    this.#called.add(selector)
    for (const dormant of this.#dormant.get(selector) ?? []) this.#reach(dormant)
    this.#dormant.delete(selector)
  }

  #reach(method: Method): void {
    if (method.isAbstract) return
    const routine = this.bodies.routineOf(method)
    this.methods.set(method, routine)
    this.routines.add(routine)
  }

  /** A caller cannot know which override it will get, so all that share a selector count if one does. */
  #withCallers(start: readonly string[]): Set<string> {
    const found = new Set(start)
    const links = [...this.routines].map(({ selectors, calls }) => [
      selectors,
      [...selectors, ...calls.map(selectorOf)],
    ])
    for (let before = 0; found.size > before;) {
      before = found.size
      for (const [selectors, linked] of links)
        if (linked.some((selector) => found.has(selector)))
          for (const selector of selectors) found.add(selector)
    }
    return found
  }
}
