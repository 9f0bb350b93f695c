/** Java to JavaScript, stage by stage: parse, resolve, check, emit. */

import { Bodies } from './check/bodies.ts'
import { opensWithRefusal } from './check/refusals.ts'
import { withLambdas } from './check/tree.ts'
import { chooseCopy } from './choose-copy.ts'
import { chooseMain, filesUsedBy, mainMethodOf } from './choose-main.ts'
import { withoutCourseCopies } from './course-copies.ts'
import { dialectOf, dialectWithNoCopy, isDrawCopy } from './dialect.ts'
import { emitProgram, type Translated } from './emit/program.ts'
import { Reach } from './emit/reach.ts'
import { STD_DRAW, settingWarnings, tailoredStdDraw } from './own-settings.ts'
import type { Parse } from './parse/parser.ts'
import { Syntax } from './parse/syntax.ts'
import { CompileError, problemAt, withAdvice, type Place, type Problem, type SourceFile } from './problem.ts'
import { ClassTable, withNested } from './resolve/class-table.ts'
import { completerFor } from './resolve/declarations.ts'
import { findMethods } from './resolve/inheritance.ts'
import type { ClassSymbol, Method } from './resolve/symbols.ts'
import { twoWindowsWarnings } from './two-windows.ts'
import { message, type Message } from '../words/message.ts'

/** Picks methods from the sketch's classes, given what its `main` can reach. Their calls go through `Surroundings.watched`. */
export type Watching = (classes: readonly ClassSymbol[], reach: Reach | undefined) => readonly Method[]

export interface TranslateOptions {
  /** The class whose `main` runs. */
  readonly main?: string
  /** The name of a file that may use private members. */
  readonly trusted?: string
  readonly watching?: Watching
}

export interface Translation {
  /** Errors first. */
  readonly problems: readonly Problem[]
  /** The classes that have a `main`, and the one chosen. */
  readonly mains: readonly string[]
  readonly main?: string
  /** Missing when there is an error. */
  readonly program?: Translated
}

export function translate(
  parse: Parse,
  files: readonly SourceFile[],
  options: TranslateOptions = {},
): Translation {
  try {
    return translateFiles(parse, withoutCourseCopies(parse, files), files.filter(isDrawCopy), options)
  } catch (error) {
    if (!(error instanceof RangeError)) throw error
    return {
      problems: [atStart(files, message('java.file.tooDeep'))],
      mains: [],
    }
  }
}

function translateFiles(
  parse: Parse,
  files: readonly SourceFile[],
  copies: readonly SourceFile[],
  options: TranslateOptions,
): Translation {
  const parsed = files.map((file) => ({ file, ...parse(file) }))
  const candidates = chooseMain(parsed, options.main)
  const mains = candidates.map(({ name }) => name).sort()
  const chosen = candidates.at(0)
  // As with `javac Main.java`, a file that nothing names is no concern of the sketch's.
  const used = chosen ? filesUsedBy(chosen.file, parsed) : new Set(files.map(({ name }) => name))
  const usedFiles = [...used].flatMap((name) => parsed.filter(({ file }) => file.name === name))
  const { copy: ownCopy, warnings: clashes } = chooseCopy(usedFiles, copies)
  const problems = [...clashes]
  if (ownCopy)
    problems.push(
      ...settingWarnings(
        ownCopy,
        usedFiles.map(({ file }) => file).filter((file) => !isDrawCopy(file)),
      ),
    )
  const isUsed = ({ file }: Place): boolean => used.has(file) || file === ''
  const report = (error: CompileError, mattersHere = true): void => {
    const { place, reason, wording } = error
    const at = (place instanceof Syntax && place.standsFor) || place
    if (reason !== 'knock-on' && isUsed(at))
      problems.push(problemAt(at, mattersHere ? 'error' : 'warning', wording))
  }
  const hasError = (): boolean => problems.some(({ severity }) => severity === 'error')
  const finish = (program?: () => Translated): Translation => {
    const sorted = tidy(problems)
    return {
      problems: sorted,
      mains,
      main: chosen?.name,
      program: sorted[0]?.severity === 'error' ? undefined : program?.(),
    }
  }

  for (const { error } of parsed) if (error) report(error)
  if (hasError()) return finish()

  const tailored = ownCopy && tailoredStdDraw(ownCopy)
  const table = new ClassTable(parse, completerFor, new Map(tailored ? [[STD_DRAW, tailored]] : []))
  const sound = parsed
    .filter(({ error }) => !error)
    .sort((a, b) => Number(used.has(b.file.name)) - Number(used.has(a.file.name)))
  const units = sound.map(({ root, file }) => table.addFile(root, file.name === options.trusted))
  const bodies = new Bodies(table)
  const classErrors = units.flatMap(({ classes }) => classes.flatMap((symbol) => bodies.checkClass(symbol)))
  for (const error of units.flatMap(({ errors }) => errors)) report(error)
  // A class whose parent is missing lacks all that it would inherit, so good code that uses it would be blamed.
  if (hasError()) return finish()
  for (const error of classErrors) report(error)

  const main = chosen && mainMethodOf(units, chosen)
  const [fault, describe] = ['fault', 'describe'].map(
    (name) => findMethods(table.library('orblab.Machine')!, name)[0],
  )
  const setUp = tailored ? findMethods(table.library(STD_DRAW)!, 'setUp') : []
  const entries = [fault, describe, ...setUp]
  const unwatched = main && new Reach(bodies, main, entries)
  const classes = units.filter((_, i) => used.has(sound[i].file.name)).flatMap((unit) => unit.classes)
  const watched = options.watching?.(classes.flatMap(withNested), unwatched) ?? []
  const reach = main && watched.length > 0 ? new Reach(bodies, main, [...entries, ...watched]) : unwatched
  // A watched method that was stopped halfway would be judged on half of its work.
  const isRefusedAtOnce = !main || watched.length > 0 || opensWithRefusal(bodies, main)
  // What is not supported does no harm in a method that is never called, or on a line that is never reached.
  for (const routine of [...bodies.routines.values()].flatMap(withLambdas)) {
    const isReached = !reach || reach.routines.has(routine)
    for (const error of routine.errors) {
      if (error.reason !== 'deferred') report(error, error.reason === 'mistake' || isReached)
      else if (!isReached || isRefusedAtOnce) report(error, isReached)
      else
        report(
          new CompileError(error.place, withAdvice(error.wording, message('java.advice.stopsHere'))),
          false,
        )
    }
    problems.push(...routine.warnings.filter(isUsed))
  }
  if (reach && clashes.length === 0) problems.push(...twoWindowsWarnings(reach))
  if (main && reach)
    return finish(() =>
      emitProgram(
        bodies,
        reach,
        { main, fault, describe, setUp: setUp.at(0) },
        watched,
        ownCopy ? dialectOf(ownCopy) : dialectWithNoCopy(usedFiles.map(({ file }) => file)),
      ),
    )
  problems.push(atStart(files, message('java.file.noMain')))
  return finish()
}

function atStart(files: readonly SourceFile[], wording: Message): Problem {
  return problemAt({ file: files.at(0)?.name ?? '', line: 1, from: 0, to: 0 }, 'error', wording)
}

/** In order, and each once. */
function tidy(problems: readonly Problem[]): Problem[] {
  const rank = ({ severity, to }: Problem): number => (severity === 'warning' ? 2 : to === 0 ? 1 : 0)
  const sorted = problems.toSorted(
    (a, b) => rank(a) - rank(b) || a.file.localeCompare(b.file) || a.from - b.from,
  )
  const seen = new Set<string>()
  return sorted.filter(
    (each) => seen.size < seen.add(JSON.stringify([each.file, each.line, each.message])).size,
  )
}
