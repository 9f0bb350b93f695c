/**
 * The library that sketches call. It is written in Java and translated along with them, so the checker knows its
 * types, and only what a sketch can reach is emitted. Its `native` methods are in ../runtime.
 */

import awt from './awt.java?raw'
import boxes from './boxes.java?raw'
import collections from './collections.java?raw'
import courseData from './course-data.java?raw'
import courseDraw from './course-draw.java?raw'
import courseTools from './course-tools.java?raw'
import desktop from './desktop.java?raw'
import dialogs from './dialogs.java?raw'
import geometry from './geometry.java?raw'
import regex from './regex.java?raw'
import bigNumbers from './big-numbers.java?raw'
import dates from './dates.java?raw'
import exceptions from './exceptions.java?raw'
import functions from './functions.java?raw'
import io from './io.java?raw'
import lang from './lang.java?raw'
import lists from './lists.java?raw'
import machine from './machine.java?raw'
import maps from './maps.java?raw'
import math from './math.java?raw'
import pennDraw from './penn-draw.java?raw'
import sorting from './sorting.java?raw'
import streams from './streams.java?raw'
import tables from './tables.java?raw'
import text from './text.java?raw'
import timeAndLogs from './time-and-logs.java?raw'

export const COURSE_PACKAGE = 'edu.princeton.cs.algs4'
/** Sketches cannot name the classes in this package. */
export const HIDDEN_PACKAGE = 'orblab'

export interface LibraryClass {
  readonly packageName: string
  readonly name: string
  readonly text: string
}

/** Where two classes have one name, the library's own code means the earlier. */
const FILES = [
  lang,
  boxes,
  text,
  regex,
  math,
  bigNumbers,
  exceptions,
  functions,
  collections,
  lists,
  maps,
  tables,
  sorting,
  streams,
  io,
  machine,
  awt,
  geometry,
  desktop,
  dialogs,
  timeAndLogs,
  dates,
  courseDraw,
  pennDraw,
  courseTools,
  courseData,
]

let classes: Map<string, LibraryClass> | undefined

/** By qualified name. Each class and each `package` line starts in the first column, so one can be parsed without the rest. */
export function libraryClasses(): ReadonlyMap<string, LibraryClass> {
  if (classes) return classes
  classes = new Map()
  let packageName = ''
  for (const piece of FILES.flatMap((file) => file.split(/^(?=[a-z])/m))) {
    packageName = /^package ([\w.]+);/.exec(piece)?.[1] ?? packageName
    const name = /^(?:\w+ )*?(?:class|interface|enum) (\w+)/.exec(piece)?.[1]
    if (name) classes.set(`${packageName}.${name}`, { packageName, name, text: piece })
  }
  return classes
}

export function libraryNamed(name: string): string[] {
  const found: string[] = []
  for (const [qualified, entry] of libraryClasses()) if (entry.name === name) found.push(qualified)
  return found
}
