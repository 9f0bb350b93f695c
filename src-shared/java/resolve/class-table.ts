/** Stage 2 begins here: every class of a sketch, and of the library as it is asked for, by name. */

import { libraryClasses } from '../library/catalogue.ts'
import type { Parse } from '../parse/parser.ts'
import type { Syntax } from '../parse/syntax.ts'
import { CompileError } from '../problem.ts'
import { message } from '../../words/message.ts'
import {
  ClassSymbol,
  Scope,
  type ClassFacts,
  type ClassType,
  type Completer,
  type Local,
  type Type,
  type TypeVariable,
  type Unit,
} from './symbols.ts'
import { rawType } from './types.ts'

export const CLASS_KINDS: ReadonlyMap<string, ClassFacts['kind']> = new Map([
  ['class_declaration', 'class'],
  ['interface_declaration', 'interface'],
  ['annotation_type_declaration', 'interface'],
  ['enum_declaration', 'enum'],
  ['record_declaration', 'record'],
])
const HEADINGS = new Set(['package_declaration', 'import_declaration', 'module_declaration'])

/** Syntax trees never change, so every translation shares the library's. */
const libraryTrees = new Map<string, Syntax>()

export class ClassTable {
  /** The sketch's own top-level classes, by qualified name. */
  readonly own = new Map<string, ClassSymbol>()
  readonly object: ClassType
  readonly unknown: TypeVariable
  readonly #library = new Map<string, ClassSymbol>()
  readonly #completer: Completer
  readonly #anonymousCounts = new Map<string, number>()
  #nextId = 0

  constructor(
    readonly parse: Parse,
    completerFor: (table: ClassTable) => Completer,
    /** Texts that take the place of the library's, by qualified name. */
    private readonly tailored: ReadonlyMap<string, string> = new Map(),
  ) {
    this.#completer = completerFor(this)
    this.object = this.lang('Object')
    this.unknown = { kind: 'variable', name: '?', bounds: [this.object], isUnknown: true }
  }

  lang(name: string): ClassType {
    return rawType(this.library(`java.lang.${name}`)!)
  }

  library(qualifiedName: string): ClassSymbol | undefined {
    const entry = libraryClasses().get(qualifiedName)
    if (!entry || this.#library.has(qualifiedName)) return this.#library.get(qualifiedName)
    const text = this.tailored.get(qualifiedName) ?? entry.text
    const root = libraryTrees.get(text) ?? this.parse({ name: '', text }).root
    if (text === entry.text) libraryTrees.set(text, root)
    const unit = {
      packageName: entry.packageName,
      imports: [],
      isLibrary: true,
      isTrusted: true,
      classes: [],
      errors: [],
    }
    const symbol = this.#declareNamed(root.children[0], new Scope(unit), undefined)
    this.#library.set(qualifiedName, symbol)
    return symbol
  }

  addFile(root: Syntax, isTrusted: boolean): Unit {
    const pathOf = (node: Syntax): string[] =>
      node
        .descendants()
        .filter(({ type }) => type === 'identifier')
        .map(({ text }) => text)
    const heading = root.ofType('package_declaration')
    const imports = root.allOfType('import_declaration').map((node) => ({
      path: pathOf(node),
      isStatic: node.tokens.includes('static'),
      isOnDemand: node.ofType('asterisk') !== undefined,
    }))
    const packageName = heading ? pathOf(heading).join('.') : ''
    const unit: Unit = { packageName, imports, isLibrary: false, isTrusted, classes: [], errors: [] }
    for (const node of root.children.filter(({ type }) => !HEADINGS.has(type))) {
      if (!CLASS_KINDS.has(node.type)) {
        unit.errors.push(new CompileError(node, message('java.file.outsideClass')))
        break
      }
      const symbol = this.#declareNamed(node, new Scope(unit), undefined)
      if (this.own.has(symbol.facts.binaryName))
        unit.errors.push(
          new CompileError(node.get('name'), message('java.class.twice', { name: symbol.name })),
        )
      else this.own.set(symbol.facts.binaryName, symbol)
      unit.classes.push(symbol)
    }
    return unit
  }

  newLocal(name: string, type: Type | undefined): Local {
    return { id: this.#nextId++, name, type }
  }

  /** A class inside a method. It is anonymous when `supertypes` are given. */
  declareLocal(
    syntax: Syntax,
    around: Scope,
    enclosing: ClassSymbol,
    isStatic: boolean,
    supertypes?: ClassType[],
  ): ClassSymbol {
    const name = supertypes ? '' : syntax.get('name').text
    const kind = CLASS_KINDS.get(syntax.type) ?? 'class'
    const key = `${enclosing.facts.binaryName} ${name}`
    const count = (this.#anonymousCounts.get(key) ?? 0) + 1
    this.#anonymousCounts.set(key, count)
    const binaryName = `${enclosing.facts.binaryName}$${count}${name}`
    const environment = kind === 'class' ? this.newLocal('environment', this.object) : undefined
    const facts = {
      name,
      binaryName,
      kind,
      syntax,
      enclosing,
      hasOuter: !isStatic && kind === 'class',
      environment,
    }
    return this.#declare(facts, around, supertypes && { ...this.#completer, supertypes: () => supertypes })
  }

  #declareNamed(syntax: Syntax, around: Scope, enclosing: ClassSymbol | undefined): ClassSymbol {
    const name = syntax.get('name').text
    const kind = CLASS_KINDS.get(syntax.type)!
    const { packageName } = around.unit
    const prefix = enclosing ? `${enclosing.facts.binaryName}$` : packageName && `${packageName}.`
    const hasOuter = enclosing?.isInterface === false && kind === 'class' && !syntax.hasModifier('static')
    return this.#declare({ name, binaryName: prefix + name, kind, syntax, enclosing, hasOuter }, around)
  }

  #declare(facts: Omit<ClassFacts, 'id'>, around: Scope, completer = this.#completer): ClassSymbol {
    const symbol = new ClassSymbol({ ...facts, id: this.#nextId++ }, around, completer)
    symbol.typeParameters.push(...this.declareTypeParameters(facts.syntax, symbol.scope))
    for (const member of membersOf(symbol).filter(({ type }) => CLASS_KINDS.has(type)))
      symbol.nested.set(member.get('name').text, this.#declareNamed(member, symbol.scope, symbol))
    return symbol
  }

  /** Their bounds are filled in later, since a bound may name the variable itself. */
  declareTypeParameters(declaration: Syntax, scope: Scope): TypeVariable[] {
    return (declaration.find('type_parameters')?.children ?? []).map((node) => {
      const variable: TypeVariable = {
        kind: 'variable',
        name: node.ofType('type_identifier')!.text,
        bounds: [this.object],
      }
      scope.types.set(variable.name, variable)
      return variable
    })
  }
}

/** The declarations in a class's body, in order. */
export function membersOf({ facts: { syntax } }: ClassSymbol): Syntax[] {
  const body = syntax.find('body') ?? syntax.ofType('class_body')!
  return body.children.flatMap((node) => (node.type === 'enum_body_declarations' ? node.children : [node]))
}

export function withNested(symbol: ClassSymbol): ClassSymbol[] {
  return [symbol, ...[...symbol.nested.values()].flatMap(withNested)]
}
