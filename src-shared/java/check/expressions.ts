/** Sends each kind of expression to the code that checks it. */

import { characterLiteral, decimalLiteral, stringLiteral, wholeLiteral } from '../parse/literals.ts'
import type { Syntax } from '../parse/syntax.ts'
import { CompileError, unsupported } from '../problem.ts'
import type { Type } from '../resolve/symbols.ts'
import { aValueOf, BOOLEAN, CHAR, DOUBLE, FLOAT, INT, LONG, NULL } from '../resolve/types.ts'
import { message } from '../../words/message.ts'
import { checkCall } from './calls.ts'
import { callLibrary, check, typeAt, type Context } from './context.ts'
import { castTo, checkAs, requireValue } from './conversions.ts'
import { checkArrayValues, checkNew, checkNewArray } from './creation.ts'
import { checkLambda, checkMethodReference } from './lambdas.ts'
import { binary, checkAssignment, checkConditional, checkIncrement, unary } from './operators.ts'
import { checkSwitchExpression, typeTest } from './switches.ts'
import { constant, make, type Expression } from './tree.ts'
import { checkFieldAccess, checkName, thisObject } from './variables.ts'

type Rule = (context: Context, node: Syntax, hints: readonly Type[]) => Expression

const RULES: Readonly<Record<string, Rule>> = {
  true: (_, node) => constant(node, BOOLEAN, true),
  false: (_, node) => constant(node, BOOLEAN, false),
  null_literal: (_, node) => constant(node, NULL, null),
  character_literal: (_, node) => constant(node, CHAR, characterLiteral(node)),
  string_literal: ({ table }, node) => constant(node, table.lang('String'), stringLiteral(node)),
  class_literal: checkClassLiteral,
  identifier: checkName,
  this: (context, node) => thisObject(context, node),
  parenthesized_expression: (context, node, hints) => check(context, node.children[0], ...hints),
  field_access: checkFieldAccess,
  array_access: checkElement,
  method_invocation: checkCall,
  object_creation_expression: checkNew,
  array_creation_expression: checkNewArray,
  array_initializer: (context, node, hints) => checkArrayValues(context, node, hints.at(0)),
  unary_expression: checkUnary,
  binary_expression: checkBinary,
  ternary_expression: checkConditional,
  assignment_expression: checkAssignment,
  update_expression: checkIncrement,
  cast_expression: checkCast,
  instanceof_expression: checkInstanceOf,
  lambda_expression: checkLambda,
  method_reference: checkMethodReference,
  switch_expression: checkSwitchExpression,
}

export function checkExpression(context: Context, node: Syntax, hints: readonly Type[] = []): Expression {
  if (node.type.endsWith('integer_literal')) return whole(node, false)
  if (node.type.endsWith('point_literal')) {
    const { value, isFloat } = decimalLiteral(node)
    return constant(node, isFloat ? FLOAT : DOUBLE, value)
  }
  if (!Object.hasOwn(RULES, node.type))
    throw unsupported(
      node,
      message('java.unsupported.expression', { syntax: node.type.replaceAll('_', ' ') }),
    )
  return RULES[node.type](context, node, hints)
}

function whole(node: Syntax, isNegated: boolean): Expression {
  const value = wholeLiteral(node, isNegated)
  return constant(node, typeof value === 'bigint' ? LONG : INT, value)
}

function checkUnary(context: Context, node: Syntax): Expression {
  const [operator, operand] = [node.get('operator').text, node.get('operand')]
  return unary(
    node,
    operator,
    operand.type.endsWith('integer_literal') ? whole(operand, operator === '-') : check(context, operand),
  )
}

function checkBinary(context: Context, node: Syntax): Expression {
  return binary(
    context,
    node,
    node.get('operator').text,
    check(context, node.get('left')),
    check(context, node.get('right')),
  )
}

function checkCast(context: Context, node: Syntax): Expression {
  const type = typeAt(context, node.get('type'))
  return castTo(context, node, check(context, node.get('value'), type), type)
}

function checkElement(context: Context, node: Syntax): Expression {
  const array = requireValue(check(context, node.get('array')))
  if (array.type.kind !== 'array')
    throw new CompileError(
      node,
      message('java.array.notOne', { text: node.get('array').text, type: aValueOf(array.type) }),
    )
  return make(node, array.type.element, { kind: 'element' }, array, checkAs(context, node.get('index'), INT))
}

function checkInstanceOf(context: Context, node: Syntax): Expression {
  if (node.find('pattern')) throw unsupported(node.get('pattern'), message('java.unsupported.recordPatterns'))
  return typeTest(context, check(context, node.get('left')), node.get('right'), node.find('name'))
}

function checkClassLiteral(context: Context, node: Syntax): Expression {
  const type = typeAt(context, node.children[0])
  if (type.kind !== 'class') throw unsupported(node, node.text)
  const name = constant(node, context.table.lang('String'), type.symbol.facts.binaryName)
  return {
    ...callLibrary(context, node, 'java.lang.Class', 'named', name),
    type: { ...context.table.lang('Class'), args: [type] },
  }
}
