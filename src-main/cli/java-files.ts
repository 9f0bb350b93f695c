/** The files that `orblab java` reads: a program's sources, and the data and pictures that it may open. */

import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve, sep } from 'node:path'
import { classesIn, packageOf } from '../../src-shared/java/outline.ts'
import type { SourceFile } from '../../src-shared/java/problem.ts'
import { NOT_THE_STUDENTS } from '../../src-shared/java/project-folder.ts'
import { isSameFile } from '../../src-shared/java/run/pictures.ts'
import { sourceText } from '../../src-shared/java/source-text.ts'
import { fileSizeProblem } from '../../src-shared/lesson/limits.ts'
import { Refusal } from './terminal.ts'
import { inEnglish } from '../../src-shared/words/say.ts'

const OUT_OF_REACH =
  'The program may not read this file, because it is outside the working folder. Run orblab from a folder that holds both the file and the program.'

export interface Sources {
  readonly files: readonly SourceFile[]
  /** The class in the first file, when files were named one by one. */
  readonly first: string | undefined
}

export function readSources(paths: readonly string[]): Sources {
  if (paths.length === 0) throw new Refusal('name at least one .java file before --')
  const named = paths.flatMap((path) => {
    if (!existsSync(path)) throw new Refusal(`${path}: there is no such file`)
    if (statSync(path).isDirectory()) return javaFilesIn(path, true)
    if (!path.endsWith('.java'))
      throw new Refusal(`${path}: expected a .java file. The program's own arguments go after --`)
    return [path]
  })
  if (named.length === 0) throw new Refusal(`${paths[0]}: there is no .java file in this folder`)
  const files = new Map(named.map((path) => [resolve(path), readSource(path)]))
  // Like javac, it finds a class that is named but not given in the file beside, or in its package's folder.
  for (const { name, text } of files.values()) {
    const words = new Set(text.match(/[\p{L}\d_$]+/gu))
    for (const path of foldersSeenBy({ name, text }).flatMap((folder) => javaFilesIn(folder, false))) {
      const type = basename(path, '.java')
      if (!words.has(type) || files.has(resolve(path))) continue
      const namesakes = [...files.values()].filter((file) => classesIn(file).includes(type))
      const found = readSource(path)
      if (namesakes.every((file) => packageOf(file) !== packageOf(found))) files.set(resolve(path), found)
    }
  }
  return {
    files: [...files.values()],
    first: named[0] === paths[0] ? basename(named[0], '.java') : undefined,
  }
}

/** A file's own folder, and those of the packages that it names. Packages start where its own does. */
function foldersSeenBy({ name, text }: SourceFile): string[] {
  const ownPackage = packageOf({ name, text }).split('.').filter(Boolean)
  const isInPlace = resolve(dirname(name)).endsWith(join(sep, ...ownPackage))
  const root = join(dirname(name), ...(isInPlace ? ownPackage.map(() => '..') : []))
  const packages = (text.match(/(?<![\p{L}\d_$])(?:[\p{L}\d_$]+\.)+/gu) ?? []).flatMap((dotted) =>
    dotted
      .split('.')
      .slice(0, -1)
      .map((_, i, parts) => join(root, ...parts.slice(0, i + 1))),
  )
  return [...new Set([dirname(name), ...packages])].filter(
    (folder) => existsSync(folder) && statSync(folder).isDirectory(),
  )
}

function javaFilesIn(folder: string, recursive: boolean): string[] {
  const names = readdirSync(folder, { recursive, encoding: 'utf8' }).filter(
    (name) => name.endsWith('.java') && !NOT_THE_STUDENTS.test(name.replaceAll(sep, '/')),
  )
  return names.sort().map((name) => join(folder, name))
}

function readSource(path: string): SourceFile {
  const tooLarge = fileSizeProblem(statSync(path).size)
  if (tooLarge) throw new Refusal(`${path}: ${inEnglish(tooLarge)}`)
  return { name: path, text: sourceText(readFileSync(path)) }
}

/** The working folder's files, and those beside the sources, since a sketch finds either by name. */
export function folderListing(files: readonly SourceFile[]): string[] {
  const folders = new Set(['.', ...files.map(({ name }) => dirname(name))])
  return [...folders].flatMap((folder) =>
    readdirSync(folder, { withFileTypes: true }).flatMap((entry) => (entry.isFile() ? [entry.name] : [])),
  )
}

/**
 * Reads only within the working folder and the sources' folders, or a file that the user named as an argument.
 * The program takes any other to be missing, so `warn` is told the real cause.
 */
export function dataReader(
  files: readonly SourceFile[],
  args: readonly string[],
  warn: (text: string) => void,
): (name: string) => Buffer | undefined {
  const folders = [
    ...new Set(['.', ...files.map(({ name }) => dirname(name))].map((folder) => realpathSync(folder))),
  ]
  const withheld = new Map<string, string>()
  const exactly = (name: string): Buffer | undefined => {
    for (const folder of folders) {
      try {
        const path = realpathSync(resolve(folder, name.replaceAll('\\', '/')))
        const isAllowed =
          args.includes(name) || folders.some((allowed) => path.startsWith(join(allowed, sep)))
        const facts = statSync(path)
        if (!facts.isFile()) continue
        const tooLarge = fileSizeProblem(facts.size)
        if (isAllowed && !tooLarge) return readFileSync(path)
        withheld.set(name, isAllowed && tooLarge ? inEnglish(tooLarge) : OUT_OF_REACH)
      } catch {
        continue
      }
    }
    return undefined
  }
  const warned = new Set<string>()
  return (name) => {
    const bytes = exactly(name) ?? exactly(namesake(name, folders) ?? name)
    if (!bytes && withheld.has(name) && warned.size < warned.add(name).size)
      warn(`${name}: warning: ${withheld.get(name)}`)
    return bytes
  }
}

/** A path from the student's own computer means the file here that shares most of its end, in any letter case. */
function namesake(name: string, folders: readonly string[]): string | undefined {
  const entry = (folder: string | undefined, wanted: string): string | undefined => {
    if (folder === undefined || !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return undefined
    const found = readdirSync(folder).find((each) => isSameFile(each, wanted))
    return found && join(folder, found)
  }
  const parts = name.split(/[/\\]+/)
  return parts
    .flatMap((_, i) => folders.map((folder) => parts.slice(i).reduce(entry, folder)))
    .find((path) => path !== undefined)
}
