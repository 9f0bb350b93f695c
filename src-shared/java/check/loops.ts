/** Every kind of loop becomes one kind, marked with the guards that it needs when it runs. */

import type { Syntax } from '../parse/syntax.ts'
import { lostSubtype } from '../library/departures.ts'
import { attempt, CompileError } from '../problem.ts'
import type { Local, Type } from '../resolve/symbols.ts'
import { dimensionsOf } from '../resolve/type-names.ts'
import { arrayOf, asSuper, aValueOf, BOOLEAN, INT } from '../resolve/types.ts'
import { message } from '../../words/message.ts'
import { callLibrary, check, declareLocal, inBlock, newLabel, typeAt, type Context } from './context.ts'
import { assignTo, checkCondition, requireValue } from './conversions.ts'
import { binary, compound } from './operators.ts'
import { block, constant, constantOf, make, readLocal, type Expression, type Statement } from './tree.ts'
import { enclosingObject } from './variables.ts'

interface Parts {
  readonly condition: Expression
  readonly body: Statement
  readonly updates?: readonly Expression[]
}

function loop(
  around: Context,
  node: Syntax,
  checkParts: (context: Context) => Parts,
  hidden: readonly Local[] = [],
): Statement {
  const { routine, exits } = around
  const named = exits.at(-1)
  const label = named?.kind === 'labelled' && named.loop ? named.loop : newLabel(around)
  const roots = objectsInView(around, node, hidden)
  const [allocationsBefore, callsBefore] = [routine.allocations, routine.calls.length]
  const {
    condition,
    body,
    updates = [],
  } = checkParts({ ...inBlock(around), exits: [...exits, { label, kind: 'loop', loop: label }] })
  const allocates = routine.allocations > allocationsBefore
  const isForever = constantOf(condition) === true
  const isCounted = node.type === 'enhanced_for_statement' || (updates.length > 0 && !isForever)
  const isOutermost = !exits.some(({ kind }) => kind === 'loop')
  const isOwn = !around.scope.unit.isLibrary
  const isEndless =
    isOwn &&
    isForever &&
    !node.descendants().some(({ type }) => type === 'break_statement' || type === 'return_statement')
  routine.isEndless ||= isEndless
  const guards = {
    roots: allocates && isOwn ? roots : undefined,
    watched: isEndless
      ? ('endless' as const)
      : isOwn && (!isCounted || isOutermost)
        ? routine.calls.slice(callsBefore)
        : [],
  }
  return {
    kind: 'loop',
    at: node,
    label,
    condition,
    body,
    updates,
    testsLast: node.type === 'do_statement',
    ...guards,
  }
}

function objectsInView(context: Context, node: Syntax, hidden: readonly Local[]): Expression[] {
  const scopes = context.scope.outwards()
  const locals = scopes
    .slice(
      0,
      scopes.findIndex(({ ofClass }) => ofClass),
    )
    .flatMap(({ variables }) => [...variables.values()])
  const self = enclosingObject(context, node, () => true)
  return [...locals, ...hidden]
    .filter(({ type }) => type && type.kind !== 'primitive')
    .map((local) => readLocal(node, local))
    .concat(self ?? [])
}

/** A condition that is at fault is reported, and the body is still checked. */
function conditionOf(context: Context, node: Syntax): Expression {
  const written = node.find('condition')
  return (
    (written && attempt(context.routine.errors, () => checkCondition(context, written))) ??
    constant(node, BOOLEAN, true)
  )
}

function bodyOf(context: Context, node: Syntax): Statement {
  return context.checker.statement(inBlock(context), node.get('body'))
}

export function checkWhile(around: Context, node: Syntax): Statement {
  return loop(around, node, (context) => ({
    condition: conditionOf(context, node),
    body: bodyOf(context, node),
  }))
}

export function checkFor(outside: Context, node: Syntax): Statement {
  const around = inBlock(outside)
  const start = node.all('init').flatMap((each): readonly Statement[] => {
    if (each.type !== 'local_variable_declaration')
      return [{ kind: 'evaluate', at: each, value: check(around, each) }]
    return [around.checker.statement(around, each)]
  })
  const repeat = loop(around, node, (context) => ({
    condition: conditionOf(context, node),
    updates: node.all('update').map((each) => check(context, each)),
    body: bodyOf(context, node),
  }))
  return block(node, [...start, repeat])
}

export function checkForEach(around: Context, node: Syntax): Statement {
  const { table } = around
  const at = node.get('value')
  const source = requireValue(check(around, at))
  const declare = (local: Local, value: Expression): Statement => ({ kind: 'declare', at, local, value })
  const bodyWith = (context: Context, item: Expression): Statement => {
    const written = node.get('type')
    const type: Type =
      written.text === 'var' ? item.type : arrayOf(typeAt(context, written), dimensionsOf(node))
    return block(node, [
      declare(declareLocal(context, node.get('name'), type), assignTo(context, item, type)),
      bodyOf(context, node),
    ])
  }
  if (source.type.kind === 'array') {
    const { element } = source.type
    const locals = [table.newLocal('array', source.type), table.newLocal('index', INT)]
    const [array, index] = locals.map((local) => readLocal(at, local))
    const parts = (context: Context): Parts => ({
      condition: binary(context, at, '<', index, make(at, INT, { kind: 'length' }, array)),
      body: bodyWith(context, make(at, element, { kind: 'element' }, array, index)),
      updates: [compound(context, at, index, '+', constant(at, INT, 1), false)],
    })
    return block(node, [
      declare(locals[0], source),
      declare(locals[1], constant(at, INT, 0)),
      loop(around, node, parts, locals),
    ])
  }
  const iterable = asSuper(source.type, table.lang('Iterable').symbol)
  if (!iterable)
    throw (
      lostSubtype(at, source.type, table.lang('Iterable')) ??
      new CompileError(at, message('java.loop.notIterable', { text: at.text, type: aValueOf(source.type) }))
    )
  const start = callLibrary(around, at, 'java.lang.Iterable', 'iterator', source)
  const local = table.newLocal('iterator', start.type)
  const ask = (context: Context, name: string): Expression =>
    callLibrary(context, at, 'java.util.Iterator', name, readLocal(at, local))
  const parts = (context: Context): Parts => ({
    condition: ask(context, 'hasNext'),
    body: bodyWith(context, { ...ask(context, 'next'), type: iterable.args.at(0) ?? table.object }),
  })
  return block(node, [declare(local, start), loop(around, node, parts, [local])])
}
