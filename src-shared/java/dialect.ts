/** How a folder's own copy of StdDraw, PennDraw or Draw differs from today's StdDraw in how it behaves. Its colours and defaults are in own-settings.ts. */

import { classNameOf, codeOf } from './outline.ts'
import type { SourceFile } from './problem.ts'

/** The differences that a sketch is given. */
export interface Dialect {
  /** The margin on each side of a scale, as a share of it. */
  readonly border: number
  /** The side of the first canvas, in pixels. */
  readonly size: number
  /** The pixels that a pen of radius 1 covers. */
  readonly penScale: number
  /** Whether a new canvas starts afresh with the scale, the pen and the font. */
  readonly resets: boolean
  /** Whether a NaN or an infinite coordinate is let through. */
  readonly isLenient: boolean
}

export const TODAY: Dialect = { border: 0, size: 512, penScale: 512, resets: false, isLenient: false }

const DRAW_CLASS = /^(Std|Penn)Draw$/
/** What makes the canvas's image also sets the canvas up, as far as the next method. */
export const SET_UP = /new\s+BufferedImage\s*\([^]*?(?=\b(?:static|public|private)\b|$)/
const CONSTANT = /\bstatic\s+(?:final\s+)?(?:double|int)\s+([A-Z_]+)\s*=\s*([^;]+?)\s*;/g

/** Our PennDraw and Draw draw with our StdDraw, so a copy of any is followed in the same way. A student may have a Draw of their own. */
export function isDrawCopy(file: SourceFile): boolean {
  const name = classNameOf(file)
  // oxlint-disable-next-line orblab/no-inline-words -- A Java name.
  return DRAW_CLASS.test(name) || (name === 'Draw' && /javax\.swing[^]*void\s+setPenRadius/.test(file.text))
}

/** PennDraw lets a NaN through, where today's StdDraw does not. */
export function dialectWithNoCopy(program: readonly SourceFile[]): Dialect | undefined {
  return program.some((file) => /\bPennDraw\s*\./.test(codeOf(file)))
    ? { ...TODAY, isLenient: true }
    : undefined
}

export function dialectOf(copy: SourceFile): Dialect {
  const code = codeOf(copy)
  const constants = new Map([...code.matchAll(CONSTANT)].map(([, name, value]) => [name, parseFloat(value)]))
  const setUp = SET_UP.exec(code)?.[0] ?? ''
  return {
    border: constants.get('BORDER') || TODAY.border,
    size: constants.get('DEFAULT_SIZE') || constants.get('SIZE') || TODAY.size,
    penScale:
      constants.get(/\b(?:r|radius|penRadius)\s*\*\s*(DEFAULT_SIZE|SIZE)\b/.exec(code)?.[1] ?? '') ||
      TODAY.penScale,
    resets: /\bsetXscale\s*\(\s*\)/.test(setUp),
    isLenient: setUp !== '' && !/\b(isNaN|isFinite)\b/.test(code),
  }
}
