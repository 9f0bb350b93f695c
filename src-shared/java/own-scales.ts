/** Finds where a folder's own StdDraw, PennDraw or Draw was changed to place things differently, as with y running down the page. */

import { codeOf } from './outline.ts'
import type { SourceFile } from './problem.ts'

/** A method that sets a scale or turns a coordinate into pixels, as far as the next member. */
const METHOD =
  /\b(?:void\s+(set[XY]scale|setScale)|double\s+(scale[XY]))\s*\(\s*double\b[^]*?(?=\b(?:static|public|private)\b|$)/dg
const LIMIT = /\b[xy](min|max)\s*=(?!=)\s*([^;]*)/g
/** The usual limit is the given one, with or without a margin. */
const USUAL_LIMIT = /^(min|max)\s*(?:[-+]\s*BORDER\s*\*.*)?$/
/** Columns count from the least x, and rows from the greatest y. */
const USUAL_ORIGIN = /\(\s*(?:x\s*-\s*xmin|ymax\s*-\s*y)\s*\)/

export interface OwnScale {
  readonly name: string
  readonly from: number
  readonly to: number
}

export function ownScales(copy: SourceFile): OwnScale[] {
  return [...codeOf(copy).matchAll(METHOD)].flatMap(({ 0: text, 1: setter, 2: converter, indices }) => {
    const isUsual = setter
      ? [...text.matchAll(LIMIT)].every(([, end, value]) => USUAL_LIMIT.exec(value)?.[1] === end)
      : USUAL_ORIGIN.test(text)
    const [from, to] = indices![setter ? 1 : 2]!
    return isUsual ? [] : [{ name: setter || converter, from, to }]
  })
}
