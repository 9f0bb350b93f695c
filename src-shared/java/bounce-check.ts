/** "Check my bounce": finds a student's bounce method, and writes a sketch that tries it on each pair. */

import type { Parse } from './parse/parser.ts'
import type { SourceFile } from './problem.ts'
import { TRIALS, type Orb } from './bounce-verdicts.ts'
import { withoutCourseCopies } from './course-copies.ts'
import { ClassTable, withNested } from './resolve/class-table.ts'
import { completerFor } from './resolve/declarations.ts'
import type { ClassSymbol, Method, Type } from './resolve/symbols.ts'
import { ancestry, BOOLEAN, DOUBLE, FLOAT, inherits, isString, nameOf } from './resolve/types.ts'

export const HARNESS = 'OrbLabBounceCheck'
/** What students call x, y, vx, vy, the radius and the mass. */
const FIELDS = [
  /^(r|p|pos|center|centre)?x(pos|position|coord)?$/,
  /^(r|p|pos|center|centre)?y(pos|position|coord)?$/,
  /^((v|d|vel|velocity|speed)x|x(v|vel|velocity|speed))$/,
  /^((v|d|vel|velocity|speed)y|y(v|vel|velocity|speed))$/,
  /^(r|rad|radius|size)$/,
  /^(m|mass)$/,
]

export type Harness = { readonly file: SourceFile; readonly method: string } | { readonly refusal: string }

export function bounceHarness(parse: Parse, files: readonly SourceFile[]): Harness {
  const table = new ClassTable(parse, completerFor)
  const trees = withoutCourseCopies(parse, files).map((file) => parse(file))
  const broken = trees.find(({ error }) => error)?.error
  if (broken)
    return { refusal: `First mend line ${broken.place.line} of ${broken.place.file}. ${broken.message}` }
  const classes = trees.flatMap(({ root }) => table.addFile(root, false).classes).flatMap(withNested)
  const found = classes
    .flatMap((owner) => owner.withRole('method'))
    .filter(
      ({ name }) => /bounce|colli|resolve|impact|hit/i.test(name) && !/^(is|will|can|time|has)/.test(name),
    )
    .flatMap((method) =>
      classes
        .filter((orb) => takesPair(method, orb) && !orb.isAbstract && !orb.facts.hasOuter)
        .map((orb) => ({ method, orb })),
    )
    .sort((a, b) => merit(b.method) - merit(a.method))
    .at(0)
  if (!found)
    return {
      refusal: 'No bounce was found. Give your orb class a method such as "void bounceOff(Orb other)".',
    }
  const { method, orb } = found
  const numbers = ancestry(orb)
    .flatMap(({ fields }) => fields)
    .filter(({ isStatic, type }) => !isStatic && (type === DOUBLE || type === FLOAT))
  const names = FIELDS.map(
    (pattern) => numbers.find(({ name }) => pattern.test(name.toLowerCase().replace(/^my|_/g, '')))?.name,
  )
  if (names.slice(0, 4).includes(undefined))
    return { refusal: `The check needs ${orb.name} to have the double fields x, y, vx, vy and radius.` }
  return {
    file: { name: `${HARNESS}.java`, text: harnessText(method, orb, names) },
    method: `${method.owner.name}.${method.name}`,
  }
}

function merit({ name, returns }: Method): number {
  return (/bounce/i.test(name) ? 1 : 0) + (returns === BOOLEAN ? 0 : 2)
}

function takesPair({ parameters, isStatic, owner }: Method, orb: ClassSymbol): boolean {
  const orbs = parameters.filter((type) => type.kind === 'class' && inherits(orb, type.symbol)).length
  return (
    parameters.filter((type) => type !== DOUBLE).length === orbs &&
    (isStatic ? orbs === 2 : orbs === 1 && inherits(orb, owner))
  )
}

function sample(type: Type): string {
  if (type.kind === 'primitive') return type === BOOLEAN ? 'false' : `(${type.name}) 1`
  return isString(type) ? '""' : nameOf(type) === 'Color' ? 'java.awt.Color.BLACK' : 'null'
}

function harnessText(method: Method, orb: ClassSymbol, names: readonly (string | undefined)[]): string {
  const path = ({ facts }: ClassSymbol): string => facts.binaryName.replaceAll('$', '.')
  const unusual = ({ parameters }: Method): number =>
    parameters.filter((type) => sample(type) === 'null').length
  const [constructor] = orb.withRole('constructor').sort((a, b) => unusual(a) - unusual(b))
  const make = (name: string, values: Orb): string =>
    `var ${name} = new ${path(orb)}(${constructor.parameters.map(sample).join(', ')});` +
    [...values, values[4]].map((value, i) => (names[i] ? `${name}.${names[i]} = ${value}f;` : '')).join('')
  const waiting = method.isStatic ? ['a', 'b'] : ['b']
  const call = `${method.isStatic ? path(method.owner) : 'a'}.${method.name}(${method.parameters.map((type) => (type === DOUBLE ? '1' : waiting.shift())).join(', ')})`
  const state = ['a', 'b']
    .flatMap((name) => names.slice(0, 4).map((field) => `(double) ${name}.${field}`))
    .join(' + " " + ')
  const trials = TRIALS.map(
    ({ orbs: [a, b] }) =>
      `try { ${make('a', a)} ${make('b', b)} ${call}; report("" + ${state}); } catch (Throwable e) { report("threw " + e); }`,
  )
  return `class ${HARNESS} {
    static void report(String text) { System.out.println("\\n\\1" + text); }
    public static void main(String[] args) { ${trials.join('\n')} }
  }`
}
