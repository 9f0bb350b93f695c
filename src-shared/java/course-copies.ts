/**
 * A student's folder often holds the course's own classes. These reach for windows, files or sound, so ours stand in.
 * What a teacher or a student has added to a copy is kept, on top of ours.
 */

import { isDrawCopy } from './dialect.ts'
import { COURSE_PACKAGE, libraryClasses } from './library/catalogue.ts'
import { classNameOf } from './outline.ts'
import { differsFromToday } from './own-settings.ts'
import type { Parse } from './parse/parser.ts'
import type { Syntax } from './parse/syntax.ts'
import type { SourceFile } from './problem.ts'

const STATIC_CLASS = /^(Std(Draw|Audio|In|Out|Random)|PennDraw)$/
const UNCHANGING_TYPE = /^(int|long|float|double|boolean|char|String|Color|Font)$/
const PUBLIC_STATIC = /public\s+(?:final\s+)?static/
const BARE_STATIC = /^[ \t]*static(?!\s+private)/
const LOCAL_DECLARATION = /^(formal_parameter|variable_declarator|enhanced_for_statement)$/

/** Whether ours stands in for the whole file, so that it need not be kept. */
export function isCourseCopy(file: SourceFile): boolean {
  return addsNothing(file) && !(isDrawCopy(file) && differsFromToday(file))
}

function addsNothing(file: SourceFile): boolean {
  const name = classNameOf(file)
  if (STATIC_CLASS.test(name)) return !isEdited(file)
  return (
    isDrawCopy(file) ||
    (/^(In|Out)$/.test(name) && /import\s+(java\.net|java\.io\.OutputStream)/.test(file.text))
  )
}

/** The files without the plain copies, and with each edited one cut down to the additions that the rest name. */
export function withoutCourseCopies(parse: Parse, files: readonly SourceFile[]): SourceFile[] {
  const kept = files.filter((file) => !addsNothing(file))
  return kept.flatMap((file) => {
    if (!isEdited(file)) return [file]
    const words = kept.flatMap((other) => (other === file ? [] : (other.text.match(/[\p{L}\d_$]+/gu) ?? [])))
    const { root, error } = parse(file)
    const declaration = root
      .allOfType('class_declaration')
      .find((node) => node.find('name')?.text === classNameOf(file))
    if (error || !declaration) return []
    return [cutDown(declaration, additionsTo(declaration, new Set([...words, 'main'])))]
  })
}

function standInFor(file: SourceFile): string {
  return classNameOf(file).replace('PennDraw', 'StdDraw')
}

/** Whether ours has a member of this form. Only our StdDraw has every form of its methods, so the others go by name. */
function builtInTest(file: SourceFile): (form: string) => boolean {
  const { text, name } = libraryClasses().get(`${COURSE_PACKAGE}.${standInFor(file)}`)!
  const asKnown = (form: string): string => (name === 'StdDraw' ? form : form.replace(/\(.*/, '('))
  // A copy's `main` is the course's own demonstration, unless it draws in a class that has no business drawing.
  const isSketch = name !== 'StdDraw' && /^[^/*\n]*\bStdDraw\.\w+\(/m.test(file.text)
  const constants = text.match(/\b(?!DEFAULT_)[A-Z_]{3,}\b/g) ?? []
  const known = new Set([...formsIn(text, PUBLIC_STATIC), ...constants].map(asKnown))
  return (form) => (form.startsWith('main(') ? !isSketch : known.has(asKnown(form)))
}

/** A field's form is its name, and a method's is such as `polygon(double[],double[])`. */
function formOf(name: string, parameters: string | undefined): string {
  if (parameters === undefined) return name
  const types = parameters
    .replace(/<[^>]*>+|\/\*.*?\*\/|\/\/.*|\bfinal\b|\b[a-z]+\.(?!\.)/g, ' ')
    .split(',')
    .map((parameter) => parameter.replace(/\w+([\s[\]]*)$/, '$1').replace(/\s/g, ''))
  return `${name}(${types.join()})`
}

function formsIn(text: string, start: RegExp): string[] {
  const member = new RegExp(start.source + /\s[^=(;{]*?(\w+)\s*(?:\(([^)]*)\)|[=;])/.source, 'gm')
  return [...text.matchAll(member)].map(([, name, parameters]) => formOf(name, parameters))
}

function formsOf(member: Syntax): string[] {
  return namesOf(member).map((name) => formOf(name, member.find('parameters')?.text.slice(1, -1)))
}

/** Some courses hand out StdDraw itself under the name PennDraw. */
function isEdited(file: SourceFile): boolean {
  const name = classNameOf(file)
  if (!STATIC_CLASS.test(name)) return false
  const bareFields = formsIn(file.text, BARE_STATIC).filter((form) => !form.includes('('))
  const offered = [...formsIn(file.text, PUBLIC_STATIC), ...bareFields]
  if (name === 'PennDraw')
    return offered.includes('enableDoubleBuffering()') && !offered.includes('advance()')
  return !offered.every(builtInTest(file))
}

function namesOf(member: Syntax): string[] {
  return [member, ...member.all('declarator')].flatMap((node) => node.find('name')?.text ?? [])
}

/** The names in a member, less those of its own parameters and variables. */
function namesUsedBy(member: Syntax): Set<string> {
  const nodes = member.descendants()
  const locals = nodes.filter(({ type }) => LOCAL_DECLARATION.test(type)).flatMap(namesOf)
  const fields = nodes.filter(({ role }) => role === 'field').map(({ text }) => text)
  const names = nodes.filter(({ type }) => type.endsWith('identifier')).map(({ text }) => text)
  return new Set(names.filter((name) => fields.includes(name) || !locals.includes(name)))
}

function addedMembers(declaration: Syntax): Syntax[] {
  const isBuiltIn = builtInTest(declaration.source)
  return declaration
    .get('body')
    .children.filter((member) => member.hasModifier('static') && !formsOf(member).some(isBuiltIn))
}

/** The added members that are `wanted`, and their helpers. One that needs the copy's own state, such as its pen, is left out. */
function additionsTo(declaration: Syntax, wanted: ReadonlySet<string>): Set<Syntax> {
  const members = declaration.get('body').children
  const added = addedMembers(declaration)
  const withHelpers = (start: readonly Syntax[]): Set<Syntax> => {
    const found = new Set(start)
    for (const user of found) {
      const used = namesUsedBy(user)
      for (const member of added) if (namesOf(member).some((name) => used.has(name))) found.add(member)
    }
    return found
  }
  const replaced = withHelpers(members.filter((member) => !added.includes(member)))
  const isLostState = (member: Syntax): boolean =>
    member.type === 'field_declaration' &&
    replaced.has(member) &&
    !(member.hasModifier('final') && UNCHANGING_TYPE.test(member.get('type').text))
  return new Set(
    added
      .filter((member) => !member.hasModifier('private') && namesOf(member).some((name) => wanted.has(name)))
      .map((member) => [...withHelpers([member])])
      .filter((needed) => !needed.some(isLostState))
      .flat(),
  )
}

/** A subclass of our class, in which each kept member stays on its line. */
function cutDown(declaration: Syntax, kept: ReadonlySet<Syntax>): SourceFile {
  const { name, text: original } = declaration.source
  // oxlint-disable-next-line orblab/no-inline-words -- This is Java.
  let text = `${original.slice(0, declaration.from)}public class ${declaration.get('name').text} extends course.${standInFor(declaration.source)} {`
  let at = declaration.from
  const skipTo = (to: number): string => (text + original.slice(at, to).replace(/[^\n]/g, '')).padEnd(to)
  for (const member of [...kept].sort((a, b) => a.from - b.from)) {
    text = skipTo(member.from) + member.text
    at = member.to
  }
  const leftOut = addedMembers(declaration)
    .filter((member) => !kept.has(member) && !member.hasModifier('private'))
    .flatMap((member) =>
      namesOf(member).map((each) => ({ name: each, parameters: member.find('parameters')?.children.length })),
    )
  return { name, text: `${skipTo(declaration.to - 1)}}${original.slice(declaration.to)}`, leftOut }
}
