/** Which of a folder's copies of StdDraw, PennDraw or Draw a sketch draws with, if any. One that its imports pass over has no say. */

import { message } from '../words/message.ts'
import type { ParsedFile } from './choose-main.ts'
import { isDrawCopy } from './dialect.ts'
import { classNameOf, packageOf } from './outline.ts'
import type { Syntax } from './parse/syntax.ts'
import { problemAt, type Problem, type SourceFile } from './problem.ts'

/** The course's classes that draw with the StdDraw of their own package. Draw and PennDraw owe nothing to it. */
const DRAWERS = /^(Turtle|Particle|Point2D|RectHV)$/
const DOTTED = /^(scoped_identifier|scoped_type_identifier|field_access)$/

interface Use {
  readonly place: Syntax
  readonly copy: SourceFile | undefined
}

/** `program` starts with the file that has `main`. Where its files disagree, the first one's StdDraw is followed. */
export function chooseCopy(
  program: readonly ParsedFile[],
  copies: readonly SourceFile[],
): { copy?: SourceFile; warnings: Problem[] } {
  if (copies.length === 0) return { warnings: [] }
  const usesOf = (name: RegExp, draw: string): Use[] => {
    const named = copies.filter((copy) => classNameOf(copy) === draw)
    return program.flatMap((each) => (isDrawCopy(each.file) ? [] : usesIn(each, name, named)))
  }
  const order = ({ place }: Use): number => program.findIndex(({ file }) => file.name === place.file)
  const uses = [...usesOf(/^StdDraw$/, 'StdDraw'), ...usesOf(/^PennDraw$/, 'PennDraw')].sort(
    (a, b) => order(a) - order(b),
  )
  // A program that draws on a Draw may still name StdDraw for its colours.
  // oxlint-disable-next-line orblab/no-inline-words -- A Java name.
  const ownDraw = usesOf(/^Draw$/, 'Draw').find(({ copy }) => copy)
  if (ownDraw && !uses.some(isCall)) return { copy: ownDraw.copy, warnings: [] }
  if (uses.length === 0)
    return { copy: usesOf(DRAWERS, 'StdDraw').find(({ copy }) => copy)?.copy, warnings: [] }
  const [{ copy, place }] = uses
  const other = uses.find((use) => use.copy !== copy)
  const warning = message('java.file.twoStdDraws', { file: place.file, line: String(place.line) })
  return { copy, warnings: other ? [problemAt(other.place, 'warning', warning)] : [] }
}

function isCall({ place }: Use): boolean {
  return /^\s*\.\s*(\*|\w+\s*\()/.test(place.source.text.slice(place.to))
}

/** As in Java, a full name comes first, then an import by name, the file's own package, and an import with a star. */
function usesIn({ file, root }: ParsedFile, name: RegExp, copies: readonly SourceFile[]): Use[] {
  const namesIn = (node: Syntax): Syntax[] =>
    node.descendants().filter(({ type, text }) => type.endsWith('identifier') && name.test(text))
  const imports = root.allOfType('import_declaration').filter(({ tokens }) => !tokens.includes('static'))
  const imported = imports.flatMap(namesIn)
  const starred = imports.flatMap((node) => (node.ofType('asterisk') ? [node.children[0].text] : []))
  const nearestFirst = [...copies.filter((copy) => folderOf(copy) === folderOf(file)), ...copies]
  const inPackage = new Map(nearestFirst.toReversed().map((copy) => [packageOf(copy), copy]))
  const inView = [packageOf(file), ...starred].find((each) => inPackage.has(each))
  const qualifiers = qualifiersIn(root)
  return namesIn(root)
    .filter((place) => !imported.includes(place))
    .map((place) => {
      const single = imported.find(({ text }) => text === place.text)
      const home = qualifiers.get(place) ?? (single ? qualifiers.get(single) : inView)
      return { place, copy: home === undefined ? undefined : inPackage.get(home) }
    })
}

/** What stands before the dot, for each name that follows one. */
function qualifiersIn(root: Syntax): Map<Syntax, string> {
  const dotted = root.descendants().filter(({ type }) => DOTTED.test(type))
  return new Map(dotted.map(({ children }) => [children.at(-1)!, children[0].text.replace(/\s/g, '')]))
}

function folderOf({ name }: SourceFile): string {
  return name.replace(/[^/\\]*$/, '')
}
