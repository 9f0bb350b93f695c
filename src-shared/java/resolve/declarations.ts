/** Reads a class's supertypes, fields and methods from its syntax. */

import type { Syntax } from '../parse/syntax.ts'
import { isInterfaceInJava } from '../library/departures.ts'
import { attempt, CompileError, unsupported } from '../problem.ts'
import { message } from '../../words/message.ts'
import { membersOf, type ClassTable } from './class-table.ts'
import { impliedMembers } from './implied-members.ts'
import type {
  ClassSymbol,
  ClassType,
  Completer,
  Field,
  Members,
  Method,
  Scope,
  Type,
  TypeVariable,
} from './symbols.ts'
import { dimensionsOf, resolveType } from './type-names.ts'
import { ancestry, arrayOf, inherits, VOID } from './types.ts'

export function completerFor(table: ClassTable): Completer {
  return {
    supertypes: (symbol) => supertypesOf(table, symbol),
    members: (symbol) => readMembers(table, symbol),
  }
}

function supertypesOf(table: ClassTable, symbol: ClassSymbol): ClassType[] {
  if (symbol === table.object.symbol) return []
  const { facts, scope } = symbol
  const { syntax, kind } = facts
  const read = (node: Syntax | undefined, asInterface: boolean): ClassType | undefined =>
    node && attempt(scope.unit.errors, () => supertype(table, symbol, node, asInterface))
  attempt(scope.unit.errors, () => resolveBounds(table, scope, syntax, symbol.typeParameters))
  const implied =
    kind === 'enum'
      ? { ...table.lang('Enum'), args: [symbol.type] }
      : kind === 'record'
        ? table.lang('Record')
        : table.object
  const interfaces =
    (syntax.find('interfaces') ?? syntax.ofType('extends_interfaces'))?.children[0].children ?? []
  return [
    read(syntax.find('superclass')?.children[0], false) ?? implied,
    ...interfaces.flatMap((node) => read(node, true) ?? []),
  ]
}

function supertype(table: ClassTable, symbol: ClassSymbol, node: Syntax, asInterface: boolean): ClassType {
  const type = resolveType(table, symbol.scope, node)
  if (type.kind !== 'class' || inherits(type.symbol, symbol))
    throw new CompileError(node, message('java.class.badParent', { name: symbol.name, parent: node.text }))
  if (asInterface && isInterfaceInJava(type.symbol))
    throw unsupported(node, message('java.unsupported.implementing', { name: type.symbol.name }))
  if (type.symbol.isInterface !== asInterface)
    throw new CompileError(
      node,
      message(asInterface ? 'java.class.needsExtends' : 'java.class.needsImplements', { name: node.text }),
    )
  checkExtendable(type.symbol, node)
  return type
}

export function checkExtendable({ facts, name, scope }: ClassSymbol, node: Syntax): void {
  if (!facts.syntax.hasModifier('final') && facts.kind !== 'enum' && facts.kind !== 'record') return
  throw scope.unit.isLibrary
    ? unsupported(node, message('java.unsupported.extending', { name }))
    : new CompileError(node, message('java.class.final', { name }))
}

function resolveBounds(
  table: ClassTable,
  scope: Scope,
  declaration: Syntax,
  variables: readonly TypeVariable[],
): void {
  for (const [i, node] of (declaration.find('type_parameters')?.children ?? []).entries()) {
    const bounds = node.ofType('type_bound')?.children.map((bound) => resolveType(table, scope, bound))
    const isCircular = (type: Type): boolean =>
      type === variables[i] || (type.kind === 'variable' && type.bounds.some(isCircular))
    if (bounds?.some(isCircular))
      throw new CompileError(node, message('java.class.circular', { name: variables[i].name }))
    if (bounds) variables[i].bounds = bounds
  }
}

function readMembers(table: ClassTable, symbol: ClassSymbol): Members {
  // Members' types lean on the bounds of the type parameters, which are read with the supertypes.
  for (let each: ClassSymbol | undefined = symbol; each; each = each.facts.enclosing) ancestry(each)
  const declared = [...membersOf(symbol), ...impliedMembers(table.parse, symbol)]
  const fields = declared.flatMap((node) => fieldsIn(table, symbol, node))
  const methods = declared
    .filter(({ type }) => /^(method|(compact_)?constructor)_declaration$/.test(type))
    .map((node) => readMethod(table, symbol, node))
  const hasStatics =
    fields.some((field) => field.isStatic) || declared.some(({ type }) => type === 'static_initializer')
  if (hasStatics) methods.push(suppliedMethod(symbol, 'statics'))
  if (!symbol.isInterface) methods.push(suppliedMethod(symbol, 'fields'))
  if (!symbol.isInterface && symbol.name !== '' && !methods.some(({ role }) => role === 'constructor'))
    methods.push(suppliedMethod(symbol, 'constructor'))
  return { fields, methods }
}

/** A method that has no text of its own. */
export function suppliedMethod(
  owner: ClassSymbol,
  role: Method['role'],
  parameters: readonly Type[] = [],
): Method {
  const flags = {
    isStatic: role === 'statics',
    isPrivate: false,
    isAbstract: false,
    isNative: false,
    isVarargs: false,
  }
  const { name, facts, scope } = owner
  return {
    ...flags,
    owner,
    name,
    role,
    typeParameters: [],
    parameters,
    parameterNames: [],
    returns: VOID,
    syntax: facts.syntax,
    scope,
  }
}

function fieldsIn(table: ClassTable, owner: ClassSymbol, node: Syntax): Field[] {
  if (node.type === 'enum_constant')
    return [
      {
        owner,
        name: node.get('name').text,
        type: owner.type,
        isStatic: true,
        isFinal: true,
        isPrivate: false,
        syntax: node,
      },
    ]
  if (node.type !== 'field_declaration' && node.type !== 'constant_declaration') return []
  const errors: CompileError[] = []
  const type = attempt(errors, () => valueType(table, owner.scope, node.get('type'))) ?? table.object
  return node.all('declarator').map((syntax) => ({
    owner,
    name: syntax.get('name').text,
    type: arrayOf(type, dimensionsOf(syntax)),
    isStatic: owner.isInterface || node.hasModifier('static'),
    isFinal: owner.isInterface || node.hasModifier('final'),
    isPrivate: node.hasModifier('private'),
    syntax,
    error: errors.at(0),
  }))
}

/** The type of a variable, which cannot be void. */
export function valueType(table: ClassTable, scope: Scope, node: Syntax): Type {
  const type = resolveType(table, scope, node)
  if (type === VOID) throw new CompileError(node, message('java.variable.void'))
  return type
}

export function parameterName(node: Syntax): Syntax {
  return (node.ofType('variable_declarator') ?? node).get('name')
}

export function parameterType(table: ClassTable, scope: Scope, node: Syntax): Type {
  if (node.type !== 'spread_parameter')
    return arrayOf(valueType(table, scope, node.get('type')), dimensionsOf(node))
  return arrayOf(
    valueType(
      table,
      scope,
      node.children.find(({ type }) => type !== 'modifiers')!,
    ),
  )
}

function readMethod(table: ClassTable, owner: ClassSymbol, syntax: Syntax): Method {
  const errors: CompileError[] = []
  const scope = owner.scope.inner()
  const name = syntax.get('name')
  const role = syntax.type === 'method_declaration' ? 'method' : 'constructor'
  const isNative = syntax.hasModifier('native')
  if (role === 'constructor' && name.text !== owner.name)
    errors.push(
      new CompileError(name, message('java.method.needsReturnType', { name: name.text, owner: owner.name })),
    )
  if (isNative && !scope.unit.isLibrary) errors.push(unsupported(name, message('java.unsupported.native')))
  const typeParameters = table.declareTypeParameters(syntax, scope)
  attempt(errors, () => resolveBounds(table, scope, syntax, typeParameters))
  const list = (syntax.find('parameters') ?? owner.facts.syntax.find('parameters'))?.children ?? []
  const nodes = list.filter(({ type }) => type !== 'receiver_parameter')
  const returns =
    role === 'method' ? attempt(errors, () => resolveType(table, scope, syntax.get('type'))) : VOID
  const parameters = nodes.map(
    (node) => attempt(errors, () => parameterType(table, scope, node)) ?? table.object,
  )
  const isAbstract = !syntax.find('body') && !isNative
  if (isAbstract && !owner.isInterface && !syntax.hasModifier('abstract'))
    errors.push(new CompileError(name, message('java.method.straySemicolon', { name: name.text })))
  return {
    owner,
    name: name.text,
    role,
    typeParameters,
    parameters,
    parameterNames: nodes.map(parameterName),
    returns: arrayOf(returns ?? table.object, dimensionsOf(syntax)),
    isStatic: syntax.hasModifier('static'),
    isPrivate: syntax.hasModifier('private'),
    isAbstract,
    isNative,
    isVarargs: nodes.at(-1)?.type === 'spread_parameter',
    syntax,
    scope,
    error: errors.at(0),
  }
}
