/** Finds where a folder's own StdDraw, PennDraw or Draw was changed to place or size things differently, as with y running down the page. */

import { codeOf } from './outline.ts'
import type { SourceFile } from './problem.ts'

/** A method that takes a double, as far as the next member. */
const METHOD = /\b(?:void|double)\s+(\w+)\s*\(\s*double\b[^]*?(?=\b(?:static|public|private)\b|$)/dg
const LIMIT = /\b[xy](min|max)\s*=(?!=)\s*([^;]*)/g
/** The usual limit is the given one, with or without a margin. */
const USUAL_LIMIT = /^(min|max)\s*(?:[-+]\s*BORDER\s*\*.*)?$/
/** Columns count from the least x, and rows from the greatest y. */
const USUAL_ORIGIN = /\(\s*(?:x\s*-\s*xmin|ymax\s*-\s*y)\s*\)/
/** A pen's radius is a share of the first canvas. */
const USUAL_PEN = /\*\s*(?:DEFAULT_)?SIZE\s*[);]/

function isUsual(name: string, text: string): boolean {
  if (/^set([XY]s|S)cale$/.test(name))
    return [...text.matchAll(LIMIT)].every(([, end, value]) => USUAL_LIMIT.exec(value)?.[1] === end)
  if (/^scale[XY]$/.test(name)) return USUAL_ORIGIN.test(text)
  return name !== 'setPenRadius' || !/\bBasicStroke\b/.test(text) || USUAL_PEN.test(text)
}

export function ownScales(copy: SourceFile): { name: string; from: number; to: number }[] {
  return [...codeOf(copy).matchAll(METHOD)].flatMap(({ 0: text, 1: name, indices }) => {
    const [from, to] = indices![1]!
    return isUsual(name, text) ? [] : [{ name, from, to }]
  })
}
