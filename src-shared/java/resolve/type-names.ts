/** What the name of a type means at a place in a file. */

import { COURSE_PACKAGE, HIDDEN_PACKAGE, libraryNamed, libraryClasses } from '../library/catalogue.ts'
import { lostClass } from '../library/departures.ts'
import type { Syntax } from '../parse/syntax.ts'
import { CompileError, unsupported, withAdvice } from '../problem.ts'
import { didYouMean } from '../spelling.ts'
import { message } from '../../words/message.ts'
import type { ClassTable } from './class-table.ts'
import { findNested } from './inheritance.ts'
import type { ClassSymbol, Scope, Type, TypeVariable, Unit } from './symbols.ts'
import { arrayOf, BOX_NAMES, PRIMITIVES, rawType } from './types.ts'

const JDK_PACKAGE = /^(java|javax|javafx|jdk|sun)\./
/** Classes of the course that need no import, and that the library lacks. */
const KNOWN_BUT_ABSENT = /^(Picture|DrawListener|StdDraw3D|StdPicture|Binary(Std)?(In|Out)|Graph|Digraph)$/

export function findType(
  table: ClassTable,
  scope: Scope,
  name: string,
): ClassSymbol | TypeVariable | undefined {
  for (const { types, ofClass } of scope.outwards()) {
    const found = types.get(name) ?? (ofClass && findNested(ofClass, name))
    if (found) return found
  }
  return findInFile(table, scope.unit, name)
}

function findInFile(
  table: ClassTable,
  { packageName, imports, isLibrary }: Unit,
  name: string,
): ClassSymbol | undefined {
  if (isLibrary)
    return table.library(`${packageName}.${name}`) ?? table.library(libraryNamed(name).at(0) ?? '')
  const single = imports.find(({ path, isOnDemand }) => !isOnDemand && path.at(-1) === name)
  const imported = single && findQualified(table, single.path)
  if (imported || single?.isStatic === false) return imported
  const beside = table.own.get(packageName ? `${packageName}.${name}` : name)
  if (beside) return beside
  for (const { path } of imports.filter(({ isOnDemand }) => isOnDemand)) {
    const found = findExactly(table, [...path, name])
    if (found) return found
  }
  // Files that were pasted without their folders may have lost track of one another's packages.
  const anywhere = [...table.own.values()].find((symbol) => symbol.name === name)
  // With no import this is likelier a missing file of the student's, unless it is used as the course's class is.
  // oxlint-disable-next-line orblab/no-inline-words -- A Java name.
  if (name === 'Particle' && !anywhere && !predictsCollisions(table)) return undefined
  return table.library(`java.lang.${name}`) ?? anywhere ?? table.library(`${COURSE_PACKAGE}.${name}`)
}

function predictsCollisions(table: ClassTable): boolean {
  return [...table.own.values()].some(({ facts }) => /\.\s*timeToHit\s*\(/.test(facts.syntax.text))
}

/** Each school keeps the course's classes in a package of its own, so any package but the JDK's may hold them. */
export function findQualified(table: ClassTable, path: readonly string[]): ClassSymbol | undefined {
  const exact = findExactly(table, path)
  if (exact || JDK_PACKAGE.test(path.join('.'))) return exact
  return table.library(`${COURSE_PACKAGE}.${path.at(-1)}`)
}

function findExactly(table: ClassTable, path: readonly string[]): ClassSymbol | undefined {
  const name = path.join('.')
  const top = table.own.get(name) ?? (path[0] === HIDDEN_PACKAGE ? undefined : table.library(name))
  if (top || path.length < 2) return top
  return findExactly(table, path.slice(0, -1))?.nested.get(path.at(-1)!)
}

export function resolveType(table: ClassTable, scope: Scope, node: Syntax): Type {
  const resolve = (child: Syntax): Type => resolveType(table, scope, child)
  switch (node.type) {
    case 'array_type':
      return arrayOf(resolve(node.get('element')), dimensionsOf(node))
    case 'annotated_type':
      return resolve(node.children.at(-1)!)
    case 'wildcard':
      return node.children.length > 0 ? resolve(node.children.at(-1)!) : table.unknown
    case 'generic_type': {
      const base = resolve(node.children[0])
      const args = node.ofType('type_arguments')!.children.map((child) => typeArgument(child, resolve(child)))
      if (base.kind !== 'class' || (args.length > 0 && args.length !== base.symbol.typeParameters.length))
        throw new CompileError(
          node,
          message('java.type.argumentCount', { name: node.children[0].text, count: args.length }),
        )
      return { ...base, args }
    }
    case 'scoped_type_identifier':
      return rawType(resolveScoped(table, scope, node))
    default: {
      const found = PRIMITIVES.get(node.text) ?? findType(table, scope, node.text)
      if (!found) throw unknownClass(table, scope.unit, node)
      return 'kind' in found ? found : rawType(found)
    }
  }
}

/** The number of `[]` after a type or a name. */
export function dimensionsOf(node: Syntax): number {
  return node.ofType('dimensions')?.tokens.filter((token) => token === '[').length ?? 0
}

function typeArgument(node: Syntax, type: Type): Type {
  if (type.kind !== 'primitive') return type
  throw new CompileError(
    node,
    // oxlint-disable-next-line orblab/no-inline-words -- A Java name.
    message('java.type.primitiveArgument', { box: BOX_NAMES.get(type) ?? 'Void', primitive: type.name }),
  )
}

function resolveScoped(table: ClassTable, scope: Scope, node: Syntax): ClassSymbol {
  const path = node.text.replace(/<.*>|\s/gs, '').split('.')
  const first = findType(table, scope, path[0])
  const found =
    first && !('kind' in first)
      ? path
          .slice(1)
          .reduce<ClassSymbol | undefined>((symbol, name) => symbol && findNested(symbol, name), first)
      : findQualified(table, path)
  if (found) return found
  const isInLibrary = first && !('kind' in first) && first.scope.unit.isLibrary
  if (isInLibrary || JDK_PACKAGE.test(node.text)) throw unsupported(node, path.join('.'))
  throw !first && /^[A-Z]/.test(path[0])
    ? unknownClass(table, scope.unit, node, path[0])
    : new CompileError(node, message('java.class.unknown', { name: node.text }))
}

export function unknownClass(
  table: ClassTable,
  { imports }: Unit,
  node: Syntax,
  name = node.text,
): CompileError {
  const single = imports.find(({ path, isOnDemand }) => !isOnDemand && path.at(-1) === name)
  if (single) return unsupported(node, single.path.join('.'))
  if (KNOWN_BUT_ABSENT.test(name)) return unsupported(node, message('java.unsupported.class', { name }))
  const known = libraryNamed(name).find((qualified) => JDK_PACKAGE.test(qualified))
  if (known) return new CompileError(node, message('java.class.needsImport', { name, path: known }))
  const packages = imports.filter(({ isOnDemand }) => isOnDemand).map(({ path }) => path.join('.'))
  const refusal = lostClass(node, name, ['java.lang', ...packages])
  if (refusal) return refusal
  const names = [...table.own.keys(), ...libraryClasses().keys(), ...PRIMITIVES.keys()].map((each) =>
    each.split('.').at(-1)!,
  )
  const advice = didYouMean(name, names)
  if (packages.length === 0 || name === 'string')
    return new CompileError(
      node,
      withAdvice(message('java.class.unknown', { name }), advice ?? message('java.advice.spellingOrFile')),
    )
  const doubt = message('java.class.perhapsUnsupported', {
    name,
    count: packages.length,
    first: packages[0],
    second: packages.at(1) ?? '',
  })
  const remedy = advice ?? message('java.advice.addFile')
  return new CompileError(node, withAdvice(doubt, remedy), advice ? 'doubtful' : 'unsupported')
}
