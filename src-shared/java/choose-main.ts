/** Which files of a folder make up the sketch, and where it starts. */

import { classNameOf, packageOf } from './outline.ts'
import type { Syntax } from './parse/syntax.ts'
import type { CompileError, SourceFile } from './problem.ts'
import { CLASS_KINDS, withNested } from './resolve/class-table.ts'
import type { Method, Unit } from './resolve/symbols.ts'

export interface ParsedFile {
  readonly file: SourceFile
  readonly root: Syntax
  readonly error?: CompileError
}

export interface MainClass {
  readonly name: string
  readonly file: string
  readonly method: Syntax
}

/** The classes that have a `main`, with the likeliest first: the one asked for, then Main, then what uses most files. */
export function chooseMain(files: readonly ParsedFile[], asked: string | undefined): MainClass[] {
  const found = files.flatMap(({ file, root }) =>
    classesIn(root).flatMap((node) => {
      const method = node
        .find('body')
        ?.descendants()
        .find(
          (each) =>
            isMain(each) &&
            !classesIn(node.get('body')).some((inner) => inner.from <= each.from && each.to <= inner.to),
        )
      return method ? [{ name: node.find('name')?.text ?? '', file: file.name, method }] : []
    }),
  )
  const merit = ({ name, file }: MainClass): number => {
    const used = filesUsedBy(file, files)
    const draws = files.some((each) => used.has(each.file.name) && each.file.text.includes('StdDraw'))
    return (
      (name === asked ? 1e6 : 0) +
      // oxlint-disable-next-line orblab/no-inline-words -- A Java name.
      (name === 'Main' ? 1e5 : 0) +
      (/^Test|Test(er|s)?$/.test(name) ? 0 : 1e4) +
      (draws ? 1e3 : 0) +
      used.size
    )
  }
  return found
    .map((main) => ({ main, merit: merit(main) }))
    .sort((a, b) => b.merit - a.merit)
    .map(({ main }) => main)
}

function classesIn(parent: Syntax): Syntax[] {
  return parent.children
    .filter(({ type }) => CLASS_KINDS.has(type))
    .flatMap((node) => [node, ...(node.find('body') ? classesIn(node.get('body')) : [])])
}

function isMain(node: Syntax): boolean {
  if (node.type !== 'method_declaration' || node.find('name')?.text !== 'main' || !node.hasModifier('static'))
    return false
  const parameters = node.find('parameters')?.children ?? []
  return parameters.length === 1 && /String\b.*(\[|\.\.\.)/s.test(parameters[0].text)
}

export function mainMethodOf(units: readonly Unit[], { method }: MainClass): Method | undefined {
  return units
    .flatMap(({ classes }) => classes.flatMap(withNested))
    .flatMap(({ methods }) => methods)
    .find(({ syntax }) => syntax === method)
}

const wordsCache = new WeakMap<Syntax, Set<string>>()

function wordsIn(root: Syntax): Set<string> {
  const words =
    wordsCache.get(root) ??
    new Set(
      root
        .descendants()
        .filter(({ type }) => type.endsWith('identifier'))
        .map(({ text }) => text),
    )
  wordsCache.set(root, words)
  return words
}

function declaredIn({ root }: ParsedFile): string[] {
  return root.children
    .filter(({ type }) => CLASS_KINDS.has(type))
    .map((node) => node.find('name')?.text ?? '')
}

/**
 * A folder may hold several programs, each with its own class of one name. The one that is meant is in the starting file,
 * or else in the nearest folder, and there in the file that is named after it. The greater claim wins.
 */
function claimOf({ file }: ParsedFile, name: string, start: string): number {
  if (file.name === start) return Infinity
  const [home, folders] = [start, file.name].map((path) => path.split(/[/\\]/).slice(0, -1))
  const shared = home.filter((_, i) =>
    home.slice(0, i + 1).every((folder, k) => folder === folders[k]),
  ).length
  const isNamed = classNameOf(file).toLowerCase() === name.toLowerCase()
  return 1e4 * shared - 2 * folders.length + Number(isNamed)
}

/** The file, those whose classes it names, and so on. */
export function filesUsedBy(start: string, files: readonly ParsedFile[]): Set<string> {
  // A file with a mistake may hide its class. A sound `player.java` is not used by every variable called `player`.
  const namesOf = (each: ParsedFile): string[] =>
    each.error || declaredIn(each).length === 0
      ? [classNameOf(each.file), ...declaredIn(each)]
      : declaredIn(each)
  const isOutranked = (each: ParsedFile, name: string): boolean =>
    files.some(
      (rival) =>
        rival !== each &&
        declaredIn(rival).includes(name) &&
        packageOf(rival.file) === packageOf(each.file) &&
        claimOf(rival, name, start) > claimOf(each, name, start),
    )
  const used = new Set(files.filter(({ file }) => file.name === start))
  for (const user of used) {
    const own = namesOf(user)
    const isWanted = (name: string): boolean => wordsIn(user.root).has(name) && !own.includes(name)
    for (const other of files)
      if (!used.has(other) && namesOf(other).some((name) => isWanted(name) && !isOutranked(other, name)))
        used.add(other)
  }
  return new Set([...used].map(({ file }) => file.name))
}
