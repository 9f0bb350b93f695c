/** Sends each kind of statement to the code that checks it. A mistake spoils one statement, and checking goes on. */

import { withoutParentheses, type Syntax } from '../parse/syntax.ts'
import { attempt, CompileError, knockOn, unsupported, withAdvice } from '../problem.ts'
import { CLASS_KINDS } from '../resolve/class-table.ts'
import type { Local, Type } from '../resolve/symbols.ts'
import { dimensionsOf } from '../resolve/type-names.ts'
import { arrayOf, aValueOf, BOOLEAN, commonSupertype, isString, isSubtype, NULL } from '../resolve/types.ts'
import { message } from '../../words/message.ts'
import {
  callLibrary,
  check,
  declareLocal,
  inBlock,
  newLabel,
  typeAt,
  useType,
  type Context,
  type Results,
} from './context.ts'
import { assignTo, checkAs, checkCondition, requireValue } from './conversions.ts'
import { environmentOf } from './creation.ts'
import { checkFor, checkForEach, checkWhile } from './loops.ts'
import { binary, isNewString } from './operators.ts'
import { deferRefusals } from './refusals.ts'
import { checkSwitchStatement } from './switches.ts'
import {
  block,
  constant,
  constantOf,
  evaluate,
  readLocal,
  type Catch,
  type Expression,
  type Statement,
} from './tree.ts'

const DOES_SOMETHING = [
  'assignment_expression',
  'update_expression',
  'method_invocation',
  'object_creation_expression',
]
const LOOPS = ['while_statement', 'do_statement', 'for_statement', 'enhanced_for_statement']

const RULES: Readonly<Record<string, (context: Context, node: Syntax) => Statement>> = {
  ';': (_, node) => block(node, []),
  block: checkBlock,
  local_variable_declaration: checkDeclaration,
  expression_statement: checkExpressionStatement,
  if_statement: checkIf,
  while_statement: checkWhile,
  do_statement: checkWhile,
  for_statement: checkFor,
  enhanced_for_statement: checkForEach,
  switch_expression: checkSwitchStatement,
  labeled_statement: checkLabelled,
  break_statement: checkJump,
  continue_statement: checkJump,
  return_statement: (context, node) => deliver(context, node, 'return', context.returns),
  yield_statement: (context, node) => deliver(context, node, 'yield', context.yields),
  throw_statement: (context, node) => ({
    kind: 'throw',
    at: node,
    value: checkAs(context, node.children[0], context.table.lang('Throwable')),
  }),
  try_statement: checkTry,
  try_with_resources_statement: checkTry,
  // There is one thread, so a lock is always free.
  synchronized_statement: (context, node) =>
    block(node, [evaluate(check(context, node.children[0])), checkBlock(context, node.get('body'))]),
  // Java runs with assertions off unless it is asked.
  assert_statement: (context, node) => ({
    kind: 'if',
    at: node,
    condition: constant(node, BOOLEAN, false),
    yes: evaluate(checkCondition(inBlock(context), node.children[0])),
    no: undefined,
  }),
}

export function checkStatement(context: Context, node: Syntax): Statement {
  const errorsBefore = context.routine.errors.length
  const checked = attempt(context.routine.errors, () => {
    if (CLASS_KINDS.has(node.type)) return checkLocalClass(context, node)
    if (node.type === 'explicit_constructor_invocation')
      throw new CompileError(node, message('java.new.lateSuper'))
    if (!Object.hasOwn(RULES, node.type))
      throw unsupported(
        node,
        message('java.unsupported.statement', { syntax: node.type.replaceAll('_', ' ') }),
      )
    return RULES[node.type](context, node)
  })
  return deferRefusals(context, checked ?? block(node, []), errorsBefore)
}

function checkBlock(around: Context, node: Syntax): Statement {
  const context = inBlock(around)
  return block(
    node,
    node.children.map((child) => checkStatement(context, child)),
  )
}

function checkDeclaration(context: Context, node: Syntax): Statement {
  const { errors } = context.routine
  const typeNode = node.get('type')
  const modifier = node.ofType('modifiers')?.tokens.find((word) => word !== 'final')
  if (modifier) errors.push(new CompileError(node, message('java.variable.modifier', { modifier })))
  const base = typeNode.text === 'var' ? undefined : attempt(errors, () => typeAt(context, typeNode))
  return block(
    node,
    node.all('declarator').map((declarator) => declareVariable(context, node, declarator, base)),
  )
}

function declareVariable(
  context: Context,
  declaration: Syntax,
  node: Syntax,
  base: Type | undefined,
): Statement & { local: Local } {
  const { errors } = context.routine
  const written = node.find('value')
  const inferred =
    declaration.get('type').text === 'var' ? attempt(errors, () => inferredValue(context, node)) : undefined
  const type = inferred?.type ?? (base && arrayOf(base, dimensionsOf(node)))
  const local = declareLocal(context, node.get('name'), type)
  const value = inferred ?? (written && type && attempt(errors, () => checkAs(context, written, type)))
  if (value && declaration.hasModifier('final')) {
    local.isFinal = true
    if (type?.kind === 'primitive' || isString(type!)) local.constant = constantOf(value)
  }
  local.isNewString = value && isNewString(value)
  return { kind: 'declare', at: node, local, value }
}

function inferredValue(context: Context, declarator: Syntax): Expression {
  const written = declarator.find('value')
  const value = written && requireValue(check(context, written))
  if (!value || value.type === NULL) throw new CompileError(declarator, message('java.variable.bareVar'))
  return value
}

function checkExpressionStatement(context: Context, node: Syntax): Statement {
  const [inner] = node.children
  if (inner.type === 'switch_expression') return checkSwitchStatement(context, inner)
  if (DOES_SOMETHING.includes(inner.type)) return evaluate(check(inBlock(context), inner))
  const advice =
    inner.find('operator')?.text === '==' ? message('java.advice.assign') : message('java.advice.store')
  throw new CompileError(inner, withAdvice(message('java.statement.unusedValue'), advice))
}

function checkIf(around: Context, node: Syntax): Statement {
  const written = node.get('condition')
  // A pattern's variable outlives the statement only when the test is negated, as in `if (!(a instanceof B b)) return;`.
  const isNegated = withoutParentheses(written)
    .descendants()
    .some(
      (each) =>
        each.type === 'unary_expression' &&
        withoutParentheses(each.get('operand')).type === 'instanceof_expression',
    )
  const context = isNegated ? around : inBlock(around)
  const condition =
    attempt(around.routine.errors, () => checkCondition(context, written)) ?? constant(node, BOOLEAN, true)
  const otherwise = node.find('alternative')
  const yes = checkStatement(inBlock(context), node.get('consequence'))
  return { kind: 'if', at: node, condition, yes, no: otherwise && checkStatement(inBlock(around), otherwise) }
}

function checkLabelled(context: Context, node: Syntax): Statement {
  const [name, inner] = node.children
  const label = newLabel(context)
  const exit = {
    label,
    kind: 'labelled',
    name: name.text,
    loop: inner && LOOPS.includes(inner.type) ? newLabel(context) : undefined,
  } as const
  return {
    kind: 'labelled',
    at: node,
    label,
    body: inner ? checkStatement({ ...context, exits: [...context.exits, exit] }, inner) : block(node, []),
  }
}

function checkJump({ exits }: Context, node: Syntax): Statement {
  const kind = node.type === 'break_statement' ? 'break' : 'continue'
  const name = node.children.at(0)?.text
  const exit = exits.findLast((each) =>
    name ? each.name === name : each.kind === 'loop' || (each.kind === 'switch' && kind === 'break'),
  )
  const label = kind === 'break' ? exit?.label : exit?.loop
  if (!label)
    throw new CompileError(
      node,
      name
        ? message('java.loop.unknownLabel', { name })
        : message(kind === 'break' ? 'java.loop.strayBreak' : 'java.loop.strayContinue'),
    )
  return { kind, at: node, label }
}

function deliver(
  context: Context,
  node: Syntax,
  kind: 'return' | 'yield',
  results: Results | undefined,
): Statement {
  if (!results) throw new CompileError(node, message('java.statement.misplaced', { keyword: kind }))
  const value =
    node.children.length > 0 ? check(inBlock(context), node.children[0], ...results.hints) : undefined
  const statement = { kind, at: node, value } as Statement & { value: Expression | undefined }
  results.accept(statement)
  return statement
}

function checkTry(context: Context, node: Syntax): Statement {
  const body = withResources(inBlock(context), node.find('resources')?.children ?? [], node.get('body'))
  const catches = node.allOfType('catch_clause').map((clause) => checkCatch(inBlock(context), clause))
  const last = node.ofType('finally_clause')
  return { kind: 'try', at: node, body, catches, last: last && checkBlock(context, last.children[0]) }
}

function withResources(context: Context, [first, ...rest]: readonly Syntax[], body: Syntax): Statement {
  if (!first) return checkBlock(context, body)
  const typeNode = first.find('type')
  const opening =
    typeNode &&
    declareVariable(context, first, first, typeNode.text === 'var' ? undefined : typeAt(context, typeNode))
  if (opening && !opening.local.type) throw knockOn(first)
  const resource = assignTo(
    context,
    opening ? readLocal(first, opening.local) : check(context, first.children[0]),
    context.table.lang('AutoCloseable'),
  )
  const condition = binary(context, first, '!=', resource, constant(first, NULL, null))
  const close = evaluate(callLibrary(context, first, 'java.lang.AutoCloseable', 'close', resource))
  const last: Statement = { kind: 'if', at: first, condition, yes: close, no: undefined }
  return block(first, [
    ...(opening ? [opening] : []),
    { kind: 'try', at: first, body: withResources(context, rest, body), catches: [], last },
  ])
}

function checkCatch(context: Context, clause: Syntax): Catch {
  const parameter = clause.ofType('catch_formal_parameter')!
  const types = parameter.ofType('catch_type')!.children.map((node) => {
    const type = typeAt(context, node)
    if (type.kind !== 'class' || !isSubtype(type, context.table.lang('Throwable')))
      throw new CompileError(node, message('java.statement.badCatch', { type: aValueOf(type) }))
    useType(context, type)
    return type
  })
  const local = declareLocal(
    context,
    parameter.get('name'),
    types.reduce<Type>((a, b) => commonSupertype(a, b)!, types[0]),
  )
  return { classes: types.map(({ symbol }) => symbol), local, body: checkBlock(context, clause.get('body')) }
}

function checkLocalClass(context: Context, node: Syntax): Statement {
  const { table, scope, method } = context
  const symbol = table.declareLocal(node, scope, method.owner, method.isStatic)
  const { environment, id } = symbol.facts
  scope.types.set(symbol.name, symbol)
  // No Java name has a space in it, so this one hides nothing.
  if (environment)
    // oxlint-disable-next-line orblab/no-inline-words -- Nobody reads it.
    scope.variables.set(Object.assign(environment, { name: `environment ${id}` }).name, environment)
  context.checker.localClass(context, symbol)
  if (!environment) return block(node, [])
  symbol.captured.add(environment)
  return { kind: 'declare', at: node, local: environment, value: environmentOf(context, node, symbol) }
}
