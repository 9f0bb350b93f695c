/** `switch`, as a statement and as an expression, and the type tests that it shares with `instanceof`. */

import type { Syntax } from '../parse/syntax.ts'
import { attempt, CompileError, unsupported, withAdvice } from '../problem.ts'
import type { Type } from '../resolve/symbols.ts'
import {
  aValueOf,
  BOOLEAN,
  erase,
  INT,
  isIntegral,
  isString,
  LONG,
  nameOf,
  unboxed,
} from '../resolve/types.ts'
import { didYouMean } from '../spelling.ts'
import { message } from '../../words/message.ts'
import { callLibrary, check, inBlock, newLabel, typeAt, type Context, type Results } from './context.ts'
import {
  checkAs,
  checkCondition,
  checkTestable,
  mayBeBoth,
  requireValue,
  retyped,
  toPrimitive,
} from './conversions.ts'
import { binary, branchType, toBranchType } from './operators.ts'
import {
  assignment,
  block,
  constant,
  constantOf,
  evaluate,
  make,
  readLocal,
  type Case,
  type Expression,
  type Statement,
} from './tree.ts'

/** What a switch compares, and how a `case` is turned into something to compare it with. */
interface Subject {
  readonly value: Expression
  test(context: Context, label: Syntax): Expression
  /** How many cases cover every value, when that is few. */
  readonly count?: number
  readonly hasPatterns?: boolean
}

export function typeTest(
  context: Context,
  value: Expression,
  typeNode: Syntax,
  name: Syntax | undefined,
): Expression {
  // Should the test be refused, what uses its variable is not blamed too.
  if (name) context.scope.variables.set(name.text, context.table.newLocal(name.text, undefined))
  const test = typeAt(context, typeNode)
  checkTestable(context, typeNode, test)
  if (value.type.kind === 'primitive' || !mayBeBoth(value.type, test))
    throw new CompileError(
      typeNode,
      message('java.type.neverMatches', { given: aValueOf(value.type), tested: aValueOf(test) }),
    )
  const binding = name && context.table.newLocal(name.text, test)
  if (binding) {
    context.scope.variables.set(binding.name, binding)
    context.routine.hoisted.push(binding)
  }
  return make(typeNode, BOOLEAN, { kind: 'instanceof', test, binding }, value)
}

export function checkSwitchStatement(context: Context, node: Syntax): Statement {
  return checkSwitch(context, node, undefined)
}

export function checkSwitchExpression(context: Context, node: Syntax, hints: readonly Type[]): Expression {
  const results: { value: Expression | undefined }[] = []
  const yields: Results = { hints, accept: (statement) => void results.push(statement) }
  const errorsBefore = context.routine.errors.length
  const statement = checkSwitch({ ...context, exits: [], returns: undefined, yields }, node, yields)
  if (results.length === 0)
    throw new CompileError(
      node,
      message('java.switch.noValue'),
      context.routine.errors.length > errorsBefore ? 'knock-on' : 'mistake',
    )
  const type = branchType(
    context,
    results.map(({ value }) => requireValue(value!)),
    hints,
  )
  for (const result of results) result.value = toBranchType(context, result.value!, type)
  return make(node, type, { kind: 'switch', statement })
}

function checkSwitch(around: Context, node: Syntax, yields: Results | undefined): Statement {
  const groups = node.get('body').children
  const labels = groups.flatMap((group) => group.allOfType('switch_label'))
  const subject = subjectOf(around, node.get('condition'), labels)
  const label = newLabel(around)
  const shared: Context = {
    ...inBlock(around),
    exits: yields ? [] : [...around.exits, { label, kind: 'switch' }],
  }
  const seen = new Set<unknown>()
  const cases = groups.map((group): Case => {
    const context = subject.hasPatterns ? inBlock(shared) : shared
    const own = group.allOfType('switch_label')
    const tests = own.flatMap((each) => testsIn(context, subject, each))
    for (const test of tests) {
      if (seen.has(constantOf(test)))
        context.routine.errors.push(new CompileError(test.at, message('java.switch.caseTwice')))
      seen.add(constantOf(test) ?? test)
    }
    const body = group.children
      .filter(({ type }) => type !== 'switch_label')
      .map((child) => caseStatement(context, child, group.type === 'switch_rule' ? yields : undefined))
    if (group.type === 'switch_rule' && !yields) body.push({ kind: 'break', at: group, label })
    return { tests, isDefault: own.some(({ text }) => /\bdefault$/.test(text)), body }
  })
  if ((yields || subject.hasPatterns) && !cases.some(({ isDefault }) => isDefault)) {
    if (!subject.hasPatterns && seen.size !== subject.count)
      throw new CompileError(node.get('condition'), message('java.switch.needsDefault'))
    const value = callLibrary(around, node, 'orblab.Machine', 'noCase')
    cases.push({ tests: [], isDefault: true, body: [{ kind: 'throw', at: node, value }] })
  }
  return { kind: 'switch', at: node, label, subject: subject.value, cases }
}

function testsIn(context: Context, subject: Subject, label: Syntax): Expression[] {
  const nodes = label.children.filter(({ type, text }) => type !== 'guard' && text !== 'default')
  const tests = nodes.flatMap(
    (node) => attempt(context.routine.errors, () => subject.test(context, node)) ?? [],
  )
  const guard = label.ofType('guard')
  return guard
    ? tests.map((test) => binary(context, guard, '&&', test, checkCondition(context, guard.children[0])))
    : tests
}

function caseStatement(context: Context, node: Syntax, yields: Results | undefined): Statement {
  if (yields && node.type === 'expression_statement') {
    const statement: Statement = {
      kind: 'yield',
      at: node,
      value: check(context, node.children[0], ...yields.hints),
    }
    yields.accept(statement)
    return statement
  }
  const statement = context.checker.statement(context, node)
  if (node.type !== 'local_variable_declaration' || statement.kind !== 'block') return statement
  // A variable declared in one case may be used in a later one, which jumps past its declaration.
  const assignments = statement.body.flatMap((each) => {
    if (each.kind !== 'declare') return []
    context.routine.hoisted.push(each.local)
    return each.value ? [evaluate(assignment(readLocal(each.at, each.local), each.value))] : []
  })
  return block(node, assignments)
}

function subjectOf(context: Context, node: Syntax, labels: readonly Syntax[]): Subject {
  const value = requireValue(check(context, node))
  if (labels.some((label) => label.ofType('pattern'))) return patternSubject(context, value)
  const type = erase(value.type)
  if (type.kind === 'class' && type.symbol.facts.kind === 'enum') {
    const names = type.symbol.fields
      .filter(({ syntax }) => syntax.type === 'enum_constant')
      .map(({ name }) => name)
    const test = (_: Context, label: Syntax): Expression => {
      const name = (label.find('field') ?? label).text
      if (!names.includes(name) && type.symbol.scope.unit.isLibrary)
        throw unsupported(label, `${type.symbol.name}.${name}`)
      if (!names.includes(name))
        throw new CompileError(
          label,
          withAdvice(
            message('java.switch.unknownConstant', { type: nameOf(type), name }),
            didYouMean(name, names),
          ),
        )
      return constant(label, INT, names.indexOf(name))
    }
    return {
      value: callLibrary(context, node, 'java.lang.Enum', 'ordinal', value),
      test,
      count: names.length,
    }
  }
  const primitive = unboxed(type)
  if (!isString(type) && (!isIntegral(primitive) || primitive === LONG))
    throw new CompileError(node, message('java.switch.badSubject', { type: aValueOf(type) }))
  const test = (inside: Context, label: Syntax): Expression => {
    if (label.type === 'null_literal') throw unsupported(label, message('java.unsupported.caseNull'))
    const tested = checkAs(inside, label, primitive ?? type)
    if (constantOf(tested) === undefined) throw new CompileError(label, message('java.switch.needsConstant'))
    return tested
  }
  return {
    value: primitive
      ? toPrimitive(value, primitive)
      : callLibrary(context, node, 'java.lang.String', 'intern', value),
    test,
  }
}

/** Keeps the object in a variable, and compares `true` with each case's condition. */
function patternSubject(context: Context, value: Expression): Subject {
  const local = context.table.newLocal('subject', value.type)
  context.routine.hoisted.push(local)
  const object = readLocal(value.at, local)
  const kept = callLibrary(
    context,
    value.at,
    'java.util.Objects',
    'requireNonNull',
    retyped(assignment(object, value), context.table.object),
  )
  const test = (inside: Context, label: Syntax): Expression => {
    const pattern = label.ofType('type_pattern')
    if (!pattern)
      throw unsupported(
        label,
        label.type === 'pattern'
          ? message('java.unsupported.recordPatterns')
          : message('java.unsupported.mixedCases'),
      )
    return typeTest(inside, object, pattern.children[0], pattern.children[1])
  }
  return {
    value: make(value.at, BOOLEAN, { kind: 'sequence' }, kept, constant(value.at, BOOLEAN, true)),
    test,
    hasPatterns: true,
  }
}
