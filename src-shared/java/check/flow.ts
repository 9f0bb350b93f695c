/** Follows the paths through a routine: each must return a value if one is due, and set a local before reading it. */

import { CompileError, type Place } from '../problem.ts'
import type { Local, Type } from '../resolve/symbols.ts'
import { aValueOf, VOID } from '../resolve/types.ts'
import { message } from '../../words/message.ts'
import { constantOf, type Expression, type Label, type Loop, type Routine, type Statement } from './tree.ts'

/** The locals that may have no value yet, or nothing at a point that cannot be reached. */
type State = ReadonlySet<Local> | undefined

function either(...states: State[]): State {
  const live = states.filter((state) => state !== undefined)
  return live.length > 1 ? new Set(live.flatMap((state) => [...state])) : live.at(0)
}

export function checkFlow(routine: Routine, body: Place, returns: Type): void {
  if (routine.errors.some(({ reason }) => reason !== 'deferred')) return
  const end = new Flow(routine.errors).statements(routine.body, new Set())
  if (!end || returns === VOID) return
  const line = body.line + ('text' in body ? String(body.text).split('\n').length - 1 : 0)
  const closingBrace = { file: body.file, line, from: body.to - 1, to: body.to }
  routine.errors.push(
    new CompileError(closingBrace, message('java.return.missing', { type: aValueOf(returns) })),
  )
}

class Flow {
  readonly #jumps = { break: new Map<Label, State>(), continue: new Map<Label, State>() }
  #yielded: State

  constructor(private readonly errors: CompileError[]) {}

  statements(list: readonly Statement[], before: State): State {
    return list.reduce((state, each) => this.#statement(each, state), before)
  }

  #statement(node: Statement, before: State): State {
    switch (node.kind) {
      case 'block':
        return this.statements(node.body, before)
      case 'declare':
        return node.value ? this.#value(node.value, before) : before && new Set([...before, node.local])
      case 'evaluate':
        return this.#value(node.value, before)
      case 'yield':
        this.#yielded = either(this.#yielded, this.#value(node.value, before))
        return undefined
      case 'return':
      case 'throw':
        if (node.value) this.#value(node.value, before)
        return undefined
      case 'break':
      case 'continue':
        this.#jumps[node.kind].set(node.label, either(this.#jumps[node.kind].get(node.label), before))
        return undefined
      case 'if': {
        const [yes, no] = this.#condition(node.condition, before)
        // Java lets `if (false)` be passed through as if it might run.
        const vacuous = before && new Set<Local>()
        return either(
          this.#statement(node.yes, yes ?? vacuous),
          node.no ? this.#statement(node.no, no ?? vacuous) : (no ?? vacuous),
        )
      }
      case 'loop':
        return either(this.#loop(node, before), this.#jumps.break.get(node.label))
      case 'labelled':
        return either(this.#statement(node.body, before), this.#jumps.break.get(node.label))
      case 'switch': {
        const start = this.#value(node.subject, before)
        const end = node.cases.reduce<State>(
          (falling, { body }) => this.statements(body, either(start, falling)),
          undefined,
        )
        return either(
          end,
          this.#jumps.break.get(node.label),
          node.cases.some(({ isDefault }) => isDefault) ? undefined : start,
        )
      }
      case 'try': {
        const end = either(
          this.#statement(node.body, before),
          ...node.catches.map(({ body }) => this.#statement(body, before)),
        )
        if (!node.last) return end
        const afterLast = this.#statement(node.last, before)
        return end && afterLast && new Set([...end].filter((local) => afterLast.has(local)))
      }
    }
  }

  /** The state when the condition fails. */
  #loop({ condition, body, updates, testsLast, label }: Loop, before: State): State {
    const round = (start: State): State =>
      either(this.#statement(body, start), this.#jumps.continue.get(label))
    const [yes, no] = this.#condition(condition, testsLast ? round(before) : before)
    if (!testsLast) updates.reduce((state, update) => this.#value(update, state), round(yes))
    return no
  }

  /** The states when it is true and when it is false. */
  #condition(node: Expression, before: State): [State, State] {
    const known = constantOf(node)
    if (typeof known === 'boolean') return known ? [before, undefined] : [undefined, before]
    const [first, second] = node.operands
    if (node.kind === 'unary' && node.operator === '!')
      return this.#condition(first, before).reverse() as [State, State]
    if (!isShortCircuit(node)) {
      const after = this.#value(node, before)
      return [after, after]
    }
    const isAnd = node.operator === '&&'
    const [yes, no] = this.#condition(first, before)
    const [thenYes, thenNo] = this.#condition(second, isAnd ? yes : no)
    return isAnd ? [thenYes, either(no, thenNo)] : [either(yes, thenYes), thenNo]
  }

  #value(node: Expression, before: State): State {
    if (!before || (before.size === 0 && node.kind !== 'switch')) return before
    const [first, second, third] = node.operands
    if (isShortCircuit(node)) return either(...this.#condition(node, before))
    switch (node.kind) {
      case 'local':
        if (!before.has(node.local)) return before
        this.errors.push(new CompileError(node.at, message('java.variable.unset', { name: node.local.name })))
        return without(before, node.local)
      case 'assign':
        if (first.kind !== 'local' || node.isCompound) break
        return without(this.#value(second, before), first.local)
      case 'conditional': {
        const [yes, no] = this.#condition(first, before)
        return either(this.#value(second, yes), this.#value(third, no))
      }
      case 'switch': {
        const inner = new Flow(this.errors)
        if (inner.#statement(node.statement, before))
          this.errors.push(new CompileError(node.at, message('java.switch.missingYield')))
        return inner.#yielded
      }
    }
    return node.operands.reduce<State>((state, operand) => this.#value(operand, state), before)
  }
}

function isShortCircuit(node: Expression): node is Expression & { operator: '&&' | '||' } {
  return node.kind === 'binary' && (node.operator === '&&' || node.operator === '||')
}

function without(state: State, local: Local): State {
  return state?.has(local) ? new Set([...state].filter((each) => each !== local)) : state
}
