/** Arithmetic, comparisons, joining strings, and assignments. */

import { withoutParentheses, type Syntax } from '../parse/syntax.ts'
import { CompileError, problemAt, unsupported, withAdvice, type Place } from '../problem.ts'
import type { Primitive, Type } from '../resolve/symbols.ts'
import {
  aValueOf,
  BOOLEAN,
  BYTE,
  CHAR,
  commonSupertype,
  INT,
  isIntegral,
  isLang,
  isNumeric,
  isString,
  promoted,
  SHORT,
  unboxed,
} from '../resolve/types.ts'
import { message, type Message } from '../../words/message.ts'
import { constantText, convertConstant, foldBinary, foldUnary } from './constants.ts'
import { callLibrary, check, type Context } from './context.ts'
import {
  assignTo,
  box,
  boxed,
  castTo,
  checkAs,
  checkCondition,
  isConvertible,
  mayBeBoth,
  requireValue,
  retyped,
  toPrimitive,
} from './conversions.ts'
import { assignment, constant, constantOf, make, type Expression } from './tree.ts'

const SHIFTS = ['<<', '>>', '>>>']
const COMPARISONS = ['<', '<=', '>', '>=', '==', '!=']
const BITWISE = ['&', '|', '^']
const LOGICAL = ['&&', '||', '==', '!=', ...BITWISE]
const VARIABLES = ['local', 'field', 'static', 'element']

export function unary(at: Place, operator: string, operand: Expression): Expression {
  const type = unboxed(requireValue(operand).type)
  const fits = operator === '!' ? type === BOOLEAN : operator === '~' ? isIntegral(type) : isNumeric(type)
  if (!type || !fits)
    throw new CompileError(
      at,
      message('java.operator.badOperand', { operator, type: aValueOf(operand.type) }),
    )
  const value = toPrimitive(operand, type === BOOLEAN ? type : promoted(type))
  const known = constantOf(value)
  if (known !== undefined) return constant(at, value.type, foldUnary(operator, known, value.type))
  return make(at, value.type, { kind: 'unary', operator }, value)
}

export function binary(
  context: Context,
  at: Place,
  operator: string,
  left: Expression,
  right: Expression,
): Expression {
  const [a, b] = [unboxed(requireValue(left).type), unboxed(requireValue(right).type)]
  if (operator === '+' && (isString(left.type) || isString(right.type)))
    return concat(context, at, left, right)
  const isEquality = operator === '==' || operator === '!='
  const hasPrimitive = left.type.kind === 'primitive' || right.type.kind === 'primitive'
  if (isEquality && !(hasPrimitive && a && b)) return compareObjects(context, at, operator, left, right)
  if (a === BOOLEAN && b === BOOLEAN && LOGICAL.includes(operator))
    return operate(at, operator, left, a, right, b)
  if (isNumeric(a) && isNumeric(b) && operator !== '&&' && operator !== '||') {
    const areWhole = isIntegral(a) && isIntegral(b)
    if (SHIFTS.includes(operator) && areWhole)
      return operate(at, operator, left, promoted(a), right, promoted(a))
    if (areWhole || ![...SHIFTS, ...BITWISE].includes(operator))
      return operate(at, operator, left, promoted(a, b), right, promoted(a, b))
  }
  const advice = operator === '^' ? message('java.advice.power') : undefined
  throw new CompileError(
    at,
    withAdvice(
      message('java.operator.badOperands', {
        operator,
        left: aValueOf(left.type),
        right: aValueOf(right.type),
      }),
      advice,
    ),
  )
}

function operate(
  at: Place,
  operator: string,
  left: Expression,
  leftType: Primitive,
  right: Expression,
  rightType: Primitive,
): Expression {
  const operands = [toPrimitive(left, leftType), toPrimitive(right, rightType)]
  const type = COMPARISONS.includes(operator) ? BOOLEAN : leftType
  const [a, b] = operands.map(constantOf)
  const known = a !== undefined && b !== undefined ? foldBinary(operator, a, b, leftType) : undefined
  return known === undefined
    ? make(at, type, { kind: 'binary', operator }, ...operands)
    : constant(at, type, known)
}

function compareObjects(
  context: Context,
  at: Place,
  operator: string,
  left: Expression,
  right: Expression,
): Expression {
  if (
    !mayBeBoth(boxed(context.table, left.type), boxed(context.table, right.type)) ||
    [left, right].some((side, i) => side.type.kind === 'primitive' && [right, left][i].type.kind === 'null')
  )
    throw new CompileError(
      at,
      message('java.operator.cannotCompare', {
        operator,
        left: aValueOf(left.type),
        right: aValueOf(right.type),
      }),
    )
  if (left.type.kind === 'primitive')
    return binary(context, at, operator, left, castTo(context, at, right, left.type))
  if (right.type.kind === 'primitive')
    return binary(context, at, operator, castTo(context, at, left, right.type), right)
  // Strings have no identity here. That is the same as Java only for those written in the program.
  if (isString(left.type) && isString(right.type) && !context.scope.unit.isLibrary) {
    if (isNewString(left) || isNewString(right))
      throw unsupported(at, message('java.unsupported.sameString', { operator }))
    const warning = message('java.operator.sameString', { operator })
    context.routine.warnings.push(problemAt(at, 'warning', warning))
  }
  return make(at, BOOLEAN, { kind: 'binary', operator }, left, right)
}

export function isNewString(value: Expression): boolean {
  if (value.kind === 'local') return value.local.isNewString === true
  return (
    value.kind === 'concat' ||
    (value.kind === 'call' && isLang(value.method.owner.type, 'String') && value.method.name === 'create')
  )
}

function concat(context: Context, at: Place, left: Expression, right: Expression): Expression {
  const type = context.table.lang('String')
  const [a, b] = [constantOf(left), constantOf(right)]
  if (a !== undefined && b !== undefined)
    return constant(at, type, constantText(a, left.type) + constantText(b, right.type))
  const piece = (value: Expression): Expression =>
    value.type.kind === 'primitive' || isString(value.type)
      ? value
      : callLibrary(context, value.at, 'java.lang.String', 'valueOf', retyped(value, context.table.object))
  context.routine.allocations++
  return make(
    at,
    type,
    { kind: 'concat' },
    ...(left.kind === 'concat' ? left.operands : [piece(left)]),
    piece(right),
  )
}

export function checkConditional(context: Context, node: Syntax, hints: readonly Type[]): Expression {
  const condition = checkCondition(context, node.get('condition'))
  const branches = ['consequence', 'alternative'].map((role) =>
    requireValue(check(context, node.get(role), ...hints)),
  )
  const type = branchType(context, branches, hints)
  const [yes, no] = branches.map((branch) => toBranchType(context, branch, type))
  const known = [condition, yes, no].map(constantOf)
  if (!known.includes(undefined)) return constant(node, type, known[known[0] ? 1 : 2]!)
  return make(node, type, { kind: 'conditional' }, condition, yes, no)
}

/** The type of a `?:` or a switch expression that has these results. */
export function branchType(
  { table }: Context,
  branches: readonly Expression[],
  hints: readonly Type[],
): Type {
  const primitives = branches.map(({ type }) => unboxed(type))
  if (primitives.every((type) => type !== undefined && type === primitives[0]))
    return branches.some(({ type }) => type.kind === 'primitive') ? primitives[0]! : branches[0].type
  if (primitives.every(isNumeric)) {
    const fitsIn =
      (type: Primitive) =>
      (branch: Expression, i: number): boolean => {
        const known = constantOf(branch)
        if (branch.type === INT && known !== undefined) return convertConstant(known, INT, type) === known
        return primitives[i] === type || (primitives[i] === BYTE && type === SHORT)
      }
    return (
      [BYTE, SHORT, CHAR].find((type) => primitives.includes(type) && branches.every(fitsIn(type))) ??
      promoted(...primitives)
    )
  }
  const common = branches
    .map(({ type }) => boxed(table, type))
    .reduce((a, b) => commonSupertype(a, b) ?? table.object)
  const wanted = hints.length === 1 && !isConvertible(table, common, hints[0]) ? hints[0] : undefined
  return wanted && branches.every(({ type }) => isConvertible(table, type, wanted)) ? wanted : common
}

export function toBranchType(context: Context, branch: Expression, type: Type): Expression {
  return type.kind === 'primitive' ? toPrimitive(branch, type) : box(context, branch)
}

function checkTarget(context: Context, node: Syntax): Expression {
  const inner = withoutParentheses(node)
  const target = check(context, inner)
  const complain = (wording: Message): CompileError => new CompileError(node, wording)
  if (target.kind === 'captured') throw complain(message('java.assign.fromClass', { name: node.text }))
  if (target.kind === 'length') throw complain(message('java.assign.length'))
  const isName = inner.type === 'identifier' || inner.type === 'field_access'
  const isFinal =
    target.kind === 'field' || target.kind === 'static'
      ? target.field.isFinal &&
        (context.method.role === 'method' || context.method.owner !== target.field.owner)
      : target.kind === 'local'
        ? target.local.isFinal
        : target.kind === 'constant' && isName
  if (isFinal && !context.scope.unit.isTrusted)
    throw complain(message('java.assign.final', { name: node.text }))
  if (!VARIABLES.includes(target.kind)) throw complain(message('java.assign.notVariable'))
  if (
    target.kind === 'local' &&
    context.outside?.outwards().some(({ variables }) => variables.get(target.local.name) === target.local)
  )
    throw complain(message('java.assign.fromLambda', { name: node.text }))
  if (target.kind === 'local') target.local.isNewString = false
  return target
}

export function checkAssignment(context: Context, node: Syntax): Expression {
  const target = checkTarget(context, node.get('left'))
  const operator = node.get('operator').text.slice(0, -1)
  if (operator === '') return assignment(target, checkAs(context, node.get('right'), target.type))
  return compound(context, node.get('operator'), target, operator, check(context, node.get('right')), false)
}

export function checkIncrement(context: Context, node: Syntax): Expression {
  const [operand] = node.children
  const target = checkTarget(context, operand)
  if (!isNumeric(unboxed(target.type)))
    throw new CompileError(
      node,
      message('java.operator.badOperand', { operator: node.tokens[0], type: aValueOf(target.type) }),
    )
  return compound(
    context,
    node,
    target,
    node.tokens[0][0],
    constant(node, INT, 1),
    operand.from === node.from,
  )
}

/** `a += b` casts the sum back to the type of `a`, so `int += double` narrows. */
export function compound(
  context: Context,
  at: Place,
  target: Expression,
  operator: string,
  right: Expression,
  givesOld: boolean,
): Expression {
  const result = binary(context, at, operator, make(at, target.type, { kind: 'current' }), right)
  const primitive = unboxed(target.type)
  const narrowed = primitive && result.type.kind === 'primitive' ? toPrimitive(result, primitive) : result
  return make(
    at,
    target.type,
    { kind: 'assign', isCompound: true, givesOld },
    target,
    assignTo(context, narrowed, target.type),
  )
}
