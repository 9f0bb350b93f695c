/** `new`, for objects and arrays, and the calls from one constructor to another. */

import type { Syntax } from '../parse/syntax.ts'
import { CompileError, unsupported, type Place } from '../problem.ts'
import { checkExtendable, suppliedMethod } from '../resolve/declarations.ts'
import { findMethods, findNested } from '../resolve/inheritance.ts'
import type { ClassSymbol, ClassType, Method, Type } from '../resolve/symbols.ts'
import { dimensionsOf } from '../resolve/type-names.ts'
import { arrayOf, aValueOf, inherits, INT, isLang, rawType } from '../resolve/types.ts'
import { message } from '../../words/message.ts'
import { callTo, check, typeAt, type Context } from './context.ts'
import { checkAs } from './conversions.ts'
import { choose, type Argument, type Chosen } from './overloads.ts'
import { make, type Expression } from './tree.ts'
import { classesOf, enclosingObject, thisObject, useLocal } from './variables.ts'

/** For an anonymous class's constructor, the constructor of its superclass that it passes its arguments to. */
export const forwardsTo = new WeakMap<Method, Method>()

export function checkNew(context: Context, node: Syntax, hints: readonly Type[]): Expression {
  const typeNode = node.get('type')
  const qualifier =
    node.children[0].role === undefined && node.children[0].to <= typeNode.from ? node.children[0] : undefined
  const outer = qualifier && check(context, qualifier)
  const inner =
    outer && findNested(classesOf(context, outer.type, typeNode)[0], typeNode.text.replace(/<.*/s, ''))
  const type = inner ? rawType(inner) : typeAt(context, typeNode)
  if (type.kind !== 'class')
    throw new CompileError(typeNode, message('java.new.notClass', { type: aValueOf(type) }))
  const isDiamond = typeNode.ofType('type_arguments')?.children.length === 0
  const args = node.get('arguments').children
  if (!node.ofType('class_body')) return construct(context, typeNode, type, { args, hints, isDiamond, outer })
  checkExtendable(type.symbol, typeNode)
  const wanted = hints.find((hint) => hint.kind === 'class' && hint.symbol === type.symbol) as
    ClassType | undefined
  return constructAnonymous(context, node, (isDiamond && wanted) || type, args)
}

interface Construction {
  readonly args: readonly Argument[]
  readonly hints: readonly Type[]
  readonly isDiamond: boolean
  readonly outer?: Expression
}

export function construct(
  context: Context,
  at: Place,
  type: ClassType,
  { args, hints, isDiamond, outer }: Construction,
): Expression {
  const { symbol } = type
  if (isLang(type, 'String')) {
    const made = choose(context, {
      at,
      methods: findMethods(symbol, 'create'),
      receiver: undefined,
      args,
      hints,
    })
    return callTo(context, at, made.method, made.operands)
  }
  if (isLang(type, 'Thread')) throw unsupported(at, message('java.unsupported.threads'))
  if (symbol.isAbstract || (symbol.facts.kind === 'enum' && context.method.role !== 'statics')) {
    const kind = symbol.isInterface ? 'interface' : symbol.isAbstract ? 'abstract' : 'enum'
    throw new CompileError(at, message('java.new.impossible', { name: symbol.name, kind }))
  }
  const diamond = isDiamond ? symbol.typeParameters : undefined
  const chosen = choose(context, {
    at,
    methods: symbol.withRole('constructor'),
    receiver: type,
    args,
    hints,
    diamond,
  })
  return instantiate(context, at, isDiamond ? chosen.type : type, chosen.method, [
    ...hiddenArguments(context, at, symbol, outer),
    ...chosen.operands,
  ])
}

function instantiate(
  { routine }: Context,
  at: Place,
  type: Type,
  method: Method,
  operands: Expression[],
): Expression {
  routine.calls.push(method)
  routine.classes.add(method.owner)
  routine.allocations++
  return make(at, type, { kind: 'new', method }, ...operands)
}

/** What a constructor is given before its own arguments: the outer object, and the locals that its class uses. */
function hiddenArguments(
  context: Context,
  at: Place,
  symbol: ClassSymbol,
  outer?: Expression,
  skip?: ClassSymbol,
): Expression[] {
  const { hasOuter, enclosing, environment } = symbol.facts
  const hidden: Expression[] = []
  if (hasOuter) {
    const object =
      outer ?? enclosingObject(context, at, (each) => each !== skip && inherits(each, enclosing!))
    if (!object)
      throw new CompileError(
        at,
        message('java.new.needsOuter', { name: symbol.name, outer: aValueOf(enclosing!.type) }),
      )
    hidden.push(object)
  }
  if (environment) hidden.push(useLocal(context, at, environment))
  return hidden
}

function chooseConstructor(context: Context, at: Place, type: ClassType, args: readonly Argument[]): Chosen {
  return choose(context, {
    at,
    methods: type.symbol.withRole('constructor'),
    receiver: type,
    args,
    hints: [],
  })
}

/** `node` is a `new` or an enum constant, with a class body. */
export function constructAnonymous(
  context: Context,
  node: Syntax,
  parent: ClassType,
  args: readonly Argument[],
): Expression {
  const { table, method, scope } = context
  const supertypes = parent.symbol.isInterface ? [table.object, parent] : [parent]
  const chosen = chooseConstructor(context, node, supertypes[0], args)
  const passed = [...hiddenArguments(context, node, supertypes[0].symbol), ...chosen.operands]
  const symbol = table.declareLocal(node, scope, method.owner, method.isStatic, supertypes)
  const constructor = suppliedMethod(
    symbol,
    'constructor',
    passed.map(({ type }) => type),
  )
  symbol.methods.push(constructor)
  forwardsTo.set(constructor, chosen.method)
  context.checker.localClass(context, symbol)
  const outer = symbol.facts.hasOuter ? [thisObject(context, node)] : []
  return instantiate(context, node, symbol.type, constructor, [
    ...outer,
    environmentOf(context, node, symbol),
    ...passed,
  ])
}

export function environmentOf(context: Context, at: Place, symbol: ClassSymbol): Expression {
  return make(at, context.table.object, { kind: 'environment', symbol })
}

/** `this(...)` or `super(...)`, or with no `node` the `super()` that Java implies. */
export function checkConstructorCall(context: Context, at: Place, node: Syntax | undefined): Expression {
  const { owner } = context.method
  if (node?.find('object')) throw unsupported(node, message('java.unsupported.qualifiedSuper'))
  const isOwn = node?.get('constructor').type === 'this'
  const type = isOwn ? owner.type : owner.supertypes[0]
  const constructors = type.symbol.withRole('constructor')
  if (
    type.symbol.scope.unit.isLibrary &&
    !isOwn &&
    !owner.scope.unit.isLibrary &&
    constructors.every(({ isPrivate }) => isPrivate)
  )
    throw unsupported(at, message('java.unsupported.extending', { name: type.symbol.name }))
  if (!node && !constructors.some(({ parameters, isVarargs }) => parameters.length === (isVarargs ? 1 : 0)))
    throw new CompileError(at, message('java.new.needsSuper', { parent: type.symbol.name, name: owner.name }))
  const { method, operands } = chooseConstructor(context, at, type, node?.get('arguments').children ?? [])
  const hidden = hiddenArguments(context, at, type.symbol, undefined, owner)
  return callTo(context, at, method, [thisObject(context, at), ...hidden, ...operands])
}

export function checkNewArray(context: Context, node: Syntax): Expression {
  const lengths = node
    .allOfType('dimensions_expr')
    .map(({ children }) => checkAs(context, children.at(-1)!, INT))
  const type = arrayOf(typeAt(context, node.get('type')), lengths.length + dimensionsOf(node))
  const values = node.find('value')
  if (values) return checkArrayValues(context, values, type)
  context.routine.allocations++
  return make(node, type, { kind: 'newArray' }, ...lengths)
}

export function checkArrayValues(context: Context, node: Syntax, type: Type | undefined): Expression {
  if (type?.kind !== 'array') throw new CompileError(node, message('java.array.strayList'))
  context.routine.allocations++
  return {
    ...make(node, type, { kind: 'arrayOf' }),
    operands: node.children.map((child) => checkAs(context, child, type.element)),
  }
}
