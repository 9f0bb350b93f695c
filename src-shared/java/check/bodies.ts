/** Stage 3 begins here: checks the body of each method when it is first asked for. */

import type { Syntax } from '../parse/syntax.ts'
import { attempt, CompileError } from '../problem.ts'
import { membersOf, withNested, type ClassTable } from '../resolve/class-table.ts'
import { inheritanceErrors, selectorsOf } from '../resolve/inheritance.ts'
import type { ClassSymbol, Constant, Field, Method } from '../resolve/symbols.ts'
import { aValueOf, isString, VOID } from '../resolve/types.ts'
import { message } from '../../words/message.ts'
import { callTo, declareLocal, type Checker, type Context, type Results } from './context.ts'
import { assignTo, checkAs } from './conversions.ts'
import { checkConstructorCall, construct, constructAnonymous, forwardsTo } from './creation.ts'
import { checkExpression } from './expressions.ts'
import { checkFlow } from './flow.ts'
import { checkStatement } from './statements.ts'
import {
  assignment,
  constantOf,
  evaluate,
  make,
  readLocal,
  Routine,
  type Expression,
  type Statement,
} from './tree.ts'
import { thisObject } from './variables.ts'

/** An initialiser with any of these in it is no constant, and need not be checked to find that out. */
const NEVER_CONSTANT = /creation|invocation|lambda|initializer|reference|switch|null/

export class Bodies implements Checker {
  readonly expression = checkExpression
  readonly statement = checkStatement
  readonly routines = new Map<Method, Routine>()
  readonly #constants = new Map<Field, Constant | undefined>()

  constructor(readonly table: ClassTable) {}

  /** Checks all of a class, whether it is used or not, and gives the mistakes that are in no method's body. */
  checkClass(top: ClassSymbol): CompileError[] {
    return withNested(top).flatMap((symbol) => {
      for (const method of symbol.methods) this.routineOf(method)
      const repeated = symbol.fields.filter(
        (field, i) => symbol.fields.findIndex(({ name }) => name === field.name) < i,
      )
      return [
        ...inheritanceErrors(symbol),
        ...repeated.map(
          ({ syntax, name }) => new CompileError(syntax, message('java.class.fieldTwice', { name })),
        ),
      ]
    })
  }

  localClass({ routine }: Context, symbol: ClassSymbol): void {
    routine.errors.push(...this.checkClass(symbol))
  }

  constantOf(field: Field): Constant | undefined {
    if (this.#constants.has(field)) return this.#constants.get(field)
    this.#constants.set(field, undefined)
    const value = field.syntax.find('value')
    if (!field.isFinal || !value || !(field.type.kind === 'primitive' || isString(field.type)))
      return undefined
    if (value.descendants().some(({ type }) => NEVER_CONSTANT.test(type))) return undefined
    const context = this.#contextFor(
      field.owner.withRole(field.isStatic ? 'statics' : 'fields')[0],
      new Routine([]),
    )
    const known = attempt([], () => constantOf(checkAs(context, value, field.type)))
    this.#constants.set(field, known)
    return known
  }

  routineOf(method: Method): Routine {
    const known = this.routines.get(method)
    if (known) return known
    const routine = new Routine(selectorsOf(method))
    this.routines.set(method, routine)
    if (method.error) routine.errors.push(method.error)
    else attempt(routine.errors, () => this.#check(this.#contextFor(method, routine)))
    return routine
  }

  #contextFor(method: Method, routine: Routine): Context {
    const returns: Results = {
      hints: [method.returns],
      accept: (statement) => acceptReturn(context, statement),
    }
    const isInitialiser = method.role === 'fields' || method.role === 'statics'
    const context: Context = {
      checker: this,
      table: this.table,
      method,
      routine,
      scope: method.scope.inner(),
      exits: [],
      returns: isInitialiser ? undefined : returns,
    }
    return context
  }

  #check(context: Context): void {
    const { method, routine, table } = context
    const { owner, role, syntax, parameterNames } = method
    for (const [i, type] of method.parameters.entries())
      routine.parameters.push(
        parameterNames[i] ? declareLocal(context, parameterNames[i], type) : table.newLocal('argument', type),
      )
    if (role === 'fields' || role === 'statics') return this.#checkInitialisers(context)
    if (method.isStatic || role === 'constructor') routine.body.push(...this.#setUpClass(context, owner))
    if (role === 'constructor') return checkConstructor(context)
    const body = syntax.find('body')
    if (!body) return
    routine.body.push(checkStatement(context, body))
    checkFlow(routine, body, method.returns)
  }

  /** Runs the static initialisers that a class needs before its first use, unless it has only constants. */
  #setUpClass(context: Context, symbol: ClassSymbol | undefined): Statement[] {
    if (!symbol) return []
    const hasWork = ({ isStatic, syntax }: Field, i: number): boolean =>
      isStatic &&
      (syntax.type === 'enum_constant' ||
        (syntax.find('value') !== undefined && this.constantOf(symbol.fields[i]) === undefined))
    if (!symbol.fields.some(hasWork) && !membersOf(symbol).some(({ type }) => type === 'static_initializer'))
      return this.#setUpClass(context, symbol.superclass)
    return [evaluate(callTo(context, context.method.syntax, symbol.withRole('statics')[0], []))]
  }

  #checkInitialisers(context: Context): void {
    const { method, routine } = context
    const { owner, isStatic } = method
    if (isStatic) routine.body.push(...this.#setUpClass(context, owner.superclass))
    for (const member of membersOf(owner)) {
      if (member.type === (isStatic ? 'static_initializer' : 'block'))
        routine.body.push(checkStatement(context, isStatic ? member.children[0] : member))
      const declared = owner.fields.filter(
        ({ syntax }) => syntax === member || member.children.includes(syntax),
      )
      for (const field of declared.filter((each) => each.isStatic === isStatic)) {
        // A field of a class that is not supported does no harm until something uses it.
        const isSet = (field.syntax.find('value')?.type ?? 'null_literal') !== 'null_literal'
        if (!field.error) attempt(routine.errors, () => routine.body.push(...initialise(context, field)))
        else if (field.error.reason === 'mistake' || isSet) routine.errors.push(field.error)
      }
    }
    checkFlow(routine, method.syntax, VOID)
  }
}

function acceptReturn(context: Context, statement: Statement & { value: Expression | undefined }): void {
  const { name, returns } = context.method
  if (!statement.value) {
    if (returns !== VOID)
      throw new CompileError(
        statement.at,
        message('java.return.needsValue', { name, type: aValueOf(returns) }),
      )
  } else if (returns === VOID) throw new CompileError(statement.at, message('java.return.isVoid', { name }))
  else statement.value = assignTo(context, statement.value, returns)
}

function fieldOf(context: Context, field: Field): Expression {
  const { syntax, type } = field
  return field.isStatic
    ? make(syntax, type, { kind: 'static', field, initialiser: undefined })
    : make(syntax, type, { kind: 'field', field }, thisObject(context, syntax))
}

function initialise(context: Context, field: Field): Statement[] {
  const written = field.syntax.find('value')
  const value =
    field.syntax.type === 'enum_constant'
      ? enumConstant(context, field)
      : written && checkAs(context, written, field.type)
  return value ? [evaluate(assignment(fieldOf(context, field), value))] : []
}

function enumConstant(context: Context, field: Field): Expression {
  const { syntax, owner, name } = field
  const args = syntax.find('arguments')?.children ?? []
  const made = syntax.find('body')
    ? constructAnonymous(context, syntax, owner.type, args)
    : construct(context, syntax, owner.type, { args, hints: [], isDiamond: false })
  return { ...made, enumConstant: { name, ordinal: owner.fields.indexOf(field) } } as Expression
}

function checkConstructor(context: Context): void {
  const { method, routine } = context
  const { owner, syntax } = method
  const at = syntax.find('name') ?? syntax
  const written: readonly Syntax[] = syntax === owner.facts.syntax ? [] : syntax.get('body').children
  const first = written[0]?.type === 'explicit_constructor_invocation' ? written[0] : undefined
  const self = thisObject(context, at)
  const parameters = routine.parameters.map((local) => readLocal(at, local))
  const forwarded = forwardsTo.get(method)
  if (forwarded) routine.body.push(evaluate(callTo(context, at, forwarded, [self, ...parameters])))
  else if (first || owner.superclass?.superclass)
    routine.body.push(evaluate(checkConstructorCall(context, first ?? at, first)))
  if (first?.get('constructor').type !== 'this')
    routine.body.push(evaluate(callTo(context, at, owner.withRole('fields')[0], [self])))
  for (const node of written.slice(first ? 1 : 0)) routine.body.push(checkStatement(context, node))
  if (syntax.type === 'compact_constructor_declaration') {
    const components = owner.fields.filter(({ isStatic }) => !isStatic)
    routine.body.push(
      ...components.map((field, i) => evaluate(assignment(fieldOf(context, field), parameters[i]))),
    )
  }
  checkFlow(routine, syntax, VOID)
}
