/** Numbers and steps for worked mathematics. No user's text is ever put into TeX: orbs go by their letters. */

import { decimalMark } from '../../../src-shared/words/decimal-mark.ts'
import { denoised, figures } from '../../../src-shared/words/figures.ts'
import type { Vector } from '../../../src-shared/physics/scene.ts'
import { HIDDEN_MARK } from '../../../src-shared/run/hidden.ts'

export interface MathsStep {
  readonly title: string
  readonly words: string
  readonly lines: readonly string[]
}

export const tex = String.raw

/** A hidden value is given as NaN. Four digits are enough that a student's calculator agrees with the three on a card. */
export function num(value: number): string {
  if (!Number.isFinite(value)) return tex`\text{${HIDDEN_MARK}}`
  const [digits, power] = figures(value, 4).replaceAll('−', '-').split('e')
  // Outside braces, TeX would put a space after a decimal comma.
  const short = (/[.,]/.test(digits) ? digits.replace(/[.,]?0+$/, '') : digits).replace(',', '{,}')
  return power === undefined ? short : tex`${short}{\times}10^{${power}}`
}

/** A number that is about to be multiplied or squared. */
export function factor(value: number): string {
  const text = num(value)
  return /^-|times/.test(text) ? `(${text})` : text
}

export function pair({ x, y }: Vector, among = Math.hypot(x, y)): string {
  return tex`(${num(denoised(x, among))}${decimalMark() === ',' ? ';' : ','}\ ${num(denoised(y, among))})`
}

/** A word from the catalogue, less any sign that TeX would act on. */
export function word(text: string): string {
  return tex`\text{${text.replace(/[\\{}%$#&_^~]/g, '')}}`
}

export function unit(name: string): string {
  return tex`\ \mathrm{${name}}`
}
