/** Stage 4: the checked program as the text of one JavaScript function, which takes the runtime. */

import type { Bodies } from '../check/bodies.ts'
import type { Routine } from '../check/tree.ts'
import type { Dialect } from '../dialect.ts'
import type { ClassSymbol, Field, Method } from '../resolve/symbols.ts'
import { isString } from '../resolve/types.ts'
import { RUNTIME_NAMES } from '../runtime/runtime.ts'
import { expressionCode } from './expressions.ts'
import { LineMap, type JavaLine } from './lines.ts'
import {
  className,
  environmentName,
  fieldName,
  literal,
  localName,
  methodName,
  outerName,
  selectorName,
  staticsName,
  zeroOf,
} from './names.ts'
import { isBreath, type Reach } from './reach.ts'
import { statementCode } from './statements.ts'
import type { Writer } from './writer.ts'

export interface Translated {
  /** A function expression. It must start on the first line of its script. */
  readonly code: string
  readonly lines: readonly (JavaLine | null)[]
}

/** The methods that the runtime calls. `setUp` comes before `main`, for a folder's own StdDraw. */
export type Entries = Record<'main' | 'fault' | 'describe', Method> & { readonly setUp?: Method }

/** Roughly what an object and each of its fields take, in bytes. */
const OBJECT_BYTES = 16
const FIELD_BYTES = 12

export function emitProgram(
  bodies: Bodies,
  reach: Reach,
  entries: Entries,
  watched: readonly Method[],
  dialect: Dialect | undefined,
): Translated {
  return new ProgramWriter(bodies, reach, watched).write(entries, dialect)
}

class ProgramWriter {
  readonly #lines = new LineMap()

  constructor(
    private readonly bodies: Bodies,
    private readonly reach: Reach,
    private readonly watched: readonly Method[],
  ) {}

  write({ main, fault, describe, setUp }: Entries, dialect: Dialect | undefined): Translated {
    const { table } = this.bodies
    const classes = [...this.reach.classes]
    const asGenerator = (method: Method, first?: Method): string =>
      `function* (argument) { ${first ? `${methodName(first)}();` : ''} return ${this.reach.waits(method) ? 'yield* ' : ''}${methodName(method)}(argument); }`
    const parts = [
      `(function (runtime) { "use strict"; const origin = new Error(), { ${RUNTIME_NAMES.join(', ')} } = runtime;`,
      ...classes.map((symbol) => this.#class(symbol)),
      this.#lines.mark(fault.syntax),
      `return { origin, object: ${className(table.object.symbol)}, string: ${className(table.lang('String').symbol)},`,
      `statics: [${classes.map(staticsName).join(', ')}],`,
      `dialect: ${JSON.stringify(dialect)},`,
      `main: ${asGenerator(main, setUp)}, describe: ${asGenerator(describe)}, fault: ${methodName(fault)} }; })`,
    ]
    return this.#lines.finish(parts.join(' '))
  }

  #class(symbol: ClassSymbol): string {
    const { superclass, facts, supertypes, fields } = symbol
    const name = className(symbol)
    const start = (field: Field): string => {
      const known = this.bodies.constantOf(field)
      return known === undefined ? zeroOf(field.type) : literal(known)
    }
    const own = fields.filter(({ isStatic }) => !isStatic)
    const slots = [
      ...own.map((field) => `this.${fieldName(field)} = ${start(field)};`),
      ...hiddenFields(symbol).map((each) => `this.${each} = null;`),
    ]
    const bytes = FIELD_BYTES * slots.length + (superclass?.superclass ? 0 : OBJECT_BYTES)
    const methods = symbol.methods.filter((method) => this.reach.methods.has(method) && !isBreath(method))
    const members = methods.filter(({ isStatic }) => !isStatic)
    const aliases = members.flatMap((method) =>
      this.reach.methods
        .get(method)!
        .selectors.slice(1)
        .map(
          (selector) =>
            `${name}.prototype.${selectorName(selector)} = ${name}.prototype.${methodName(method)};`,
        ),
    )
    // Classes start from nothing and borrow Object's methods, since each `super()` costs time.
    const isBase = !superclass?.superclass
    return [
      `class ${name} ${isBase ? '' : `extends ${className(superclass)}`} {`,
      `constructor() { ${isBase ? '' : 'super();'} ${slots.join(' ')} memory.allocated += ${bytes}; }`,
      ...members.map((method) => this.#method(method)),
      '}',
      ...members
        .filter((method) => this.watched.includes(method))
        .map((method) => {
          const place = `${name}.prototype.${methodName(method)}`
          return `${place} = ${this.#watching(method, place)};`
        }),
      ...aliases,
      `link(${name}, ${literal(facts.binaryName)}, ${symbol.isInterface}, [${supertypes.map((parent) => className(parent.symbol)).join(', ')}]);`,
      `const ${staticsName(symbol)} = { ready: false, ${fields
        .filter(({ isStatic }) => isStatic)
        .map((field) => `${fieldName(field)}: ${start(field)}`)
        .join(', ')} };`,
      ...methods.filter(({ isStatic }) => isStatic).map((method) => this.#method(method)),
    ].join(' ')
  }

  #watching(method: Method, code: string): string {
    const index = this.watched.indexOf(method)
    return index < 0 ? code : `watching(${index}, ${this.reach.waits(method)}, ${code})`
  }

  #method(method: Method): string {
    const routine = this.reach.methods.get(method)!
    const { owner, role, isStatic } = method
    const star = this.reach.waits(method) ? '*' : ''
    const start = this.#lines.mark(method.syntax.find('name') ?? method.syntax)
    const { parameters, body } = this.#function(routine, method)
    const define = (list: string, code: string): string =>
      isStatic
        ? `${start}const ${methodName(method)} = ${this.#watching(method, `function${star} (${list}) { ${code} }`)};`
        : `${start}${star}${methodName(method)}(${list}) { ${code} }`
    if (method.isNative) {
      const native = `natives[${literal(`${owner.name}.${method.name}`)}]`
      const args = routine.parameters.map((local) =>
        isString(local.type!) ? `present(${localName(local)})` : localName(local),
      )
      if (isStatic && ![method.returns, ...method.parameters].some(isString))
        return `const ${methodName(method)} = ${native};`
      const call = `${native}(${[...(isStatic ? [] : ['this']), ...args].join(', ')})`
      return define(parameters, `return ${isString(method.returns) ? `counted(${call}, Infinity)` : call};`)
    }
    if (role === 'statics') return define('', `${staticsName(owner)}.ready = true; ${body}`)
    if (role !== 'constructor') return define(parameters, body)
    const hidden = hiddenFields(owner)
    return define(
      [...hidden, parameters].join(', '),
      `${hidden.map((each) => `this.${each} = ${each};`).join(' ')} ${body}`,
    )
  }

  #function(routine: Routine, method?: Method): { parameters: string; body: string } {
    const variables = routine.hoisted.map(localName)
    // Recursion can fill the memory with no loop in sight, so it is checked as each call returns.
    const held = routine.parameters.filter(({ type }) => type?.kind !== 'primitive').map(localName)
    const isGuarded =
      method !== undefined &&
      !method.scope.unit.isLibrary &&
      routine.calls.includes(method) &&
      routine.allocations > 0
    const result = (value = method?.role === 'constructor' ? 'this' : 'undefined'): string =>
      isGuarded
        ? `(given = ${value}, memory.allocated > due && memory.leave(due, [given, this, ${held.join(', ')}]), given)`
        : value
    if (isGuarded) variables.push('given', 'due = memory.nextCheck()')
    const writer: Writer = {
      reach: this.reach,
      isGenerator: this.reach.waits(routine),
      result,
      expression: (node, current) => expressionCode(writer, node, current),
      statement: (node) => writer.mark(node.at) + statementCode(writer, node),
      functionOf: (lambda) => this.#function(lambda),
      temporary: () => variables[variables.push(`t${variables.length}`) - 1],
      mark: (at) => this.#lines.mark(at),
    }
    const body = `${routine.body.map((statement) => writer.statement(statement)).join(' ')} return (${result()});`
    return {
      parameters: routine.parameters.map(localName).join(', '),
      body: variables.length > 0 ? `let ${variables.join(', ')}; ${body}` : body,
    }
  }
}

function hiddenFields(symbol: ClassSymbol): string[] {
  const { hasOuter, environment } = symbol.facts
  return [...(hasOuter ? [outerName(symbol)] : []), ...(environment ? [environmentName(symbol)] : [])]
}
