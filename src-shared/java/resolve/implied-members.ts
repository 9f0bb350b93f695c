/** The members that Java gives every enum and record, written as Java and parsed like the rest. */

import type { Parse } from '../parse/parser.ts'
import type { Syntax } from '../parse/syntax.ts'
import { membersOf } from './class-table.ts'
import type { ClassSymbol } from './symbols.ts'
import { PRIMITIVES } from './types.ts'

interface Component {
  readonly name: string
  readonly type: string
}

export function impliedMembers(parse: Parse, symbol: ClassSymbol): Syntax[] {
  const { kind, syntax } = symbol.facts
  if (kind !== 'enum' && kind !== 'record') return []
  const text = `class ${symbol.name} { ${(kind === 'enum' ? enumMembers(symbol) : recordMembers(symbol)).join('\n')} }`
  return parse({ name: syntax.file, text }, syntax.get('name')).root.children[0].get('body').children
}

function enumMembers(symbol: ClassSymbol): string[] {
  const { name, facts } = symbol
  const constants = facts.syntax
    .get('body')
    .allOfType('enum_constant')
    .map((node) => node.get('name').text)
  const qualified = JSON.stringify(`No enum constant ${facts.binaryName.replaceAll('$', '.')}.`)
  return [
    `public static ${name}[] values() { return new ${name}[] { ${constants.join(', ')} }; }`,
    `public static ${name} valueOf(java.lang.String $name) {
      for (${name} $each : values()) if ($each.name().equals($name)) return $each;
      throw new java.lang.IllegalArgumentException(${qualified} + $name);
    }`,
  ]
}

function recordMembers(symbol: ClassSymbol): string[] {
  const list = symbol.facts.syntax.get('parameters')
  const components = componentsOf(list)
  const written = membersOf(symbol)
  const typesOf = (parameters: Syntax): string =>
    componentsOf(parameters)
      .map(({ type }) => type.replace(/<.*>|\s/g, ''))
      .join()
  const has = (name: string, types: string): boolean =>
    written.some(
      (node) =>
        node.find('name')?.text === name &&
        node.find('parameters') &&
        typesOf(node.get('parameters')) === types,
    )
  const unless = (name: string, types: string, text: string): string => (has(name, types) ? '' : text)
  const each = (write: (component: Component) => string, between = ' '): string =>
    components.map(write).join(between)
  const equal = ({ name, type }: Component): string =>
    PRIMITIVES.has(type) && !/double|float/.test(type)
      ? `&& this.${name} == $that.${name}`
      : `&& java.util.Objects.equals(this.${name}, $that.${name})`
  const isCompact = written.some(({ type }) => type === 'compact_constructor_declaration')
  return [
    each(({ name, type }) => `private final ${type} ${name};`),
    each(({ name, type }) => unless(name, '', `public ${type} ${name}() { return ${name}; }`)),
    isCompact
      ? ''
      : unless(
          symbol.name,
          typesOf(list),
          `public ${symbol.name}${list.text} { ${each(({ name }) => `this.${name} = ${name};`)} }`,
        ),
    unless(
      'toString',
      '',
      `public java.lang.String toString() { return "${symbol.name}[${each(({ name }) => `${name}=" + ${name} + "`, ', ')}]"; }`,
    ),
    unless(
      'equals',
      'Object',
      `public boolean equals(java.lang.Object $other) { return $other instanceof ${symbol.name} $that ${each(equal)}; }`,
    ),
    unless(
      'hashCode',
      '',
      `public int hashCode() { int $hash = 0; ${each(({ name }) => `$hash = 31 * $hash + java.util.Objects.hashCode(${name});`)} return $hash; }`,
    ),
  ]
}

function componentsOf(list: Syntax): Component[] {
  return list.children.map((node) => {
    const type = node.children.find((child) => child.type !== 'modifiers')!.text
    const spread = node.ofType('variable_declarator')
    return { name: (spread ?? node).get('name').text, type: spread ? `${type}[]` : type }
  })
}
