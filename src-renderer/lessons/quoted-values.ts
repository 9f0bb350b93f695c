/** The values that a lesson's words quote, as they are read. */

import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import { quoteNamed } from '../../src-shared/lesson/quotes.ts'
import { unstaged } from '../../src-shared/lesson/staging.ts'
import { settingOf, type Quote } from '../../src-shared/lesson/steps.ts'
import type { Scene } from '../../src-shared/physics/scene.ts'
import { measuredAnswer } from '../../src-shared/run/answers.ts'
import { QUANTITIES } from '../../src-shared/run/quantities.ts'
import { figures } from '../../src-shared/words/figures.ts'
import { forAResult } from '../state/deadline.ts'
import { unitIn } from '../state/teaching/trials.ts'
import { formatNumber } from '../ui/numbers.ts'
import { MEASURE_MS } from './marking.ts'

/** A value with no more digits than this was typed or drawn, and is quoted whole. */
const TYPED_DIGITS = 5

const measured = new WeakMap<Scene, WeakMap<Quote, number>>()

/** It gives nothing if the lesson has no value of that name. */
export function quotedValue(lesson: Lesson, name: string): string | undefined {
  const own = unstaged(lesson)
  const named = quoteNamed(own, name)
  if (!named) return undefined
  const { quote, index } = named
  const setting = settingOf(own, index)
  const known = measured.get(setting.scene) ?? new WeakMap<Quote, number>()
  const value = known.get(quote) ?? Number(measuredAnswer(own, index, quote, forAResult(MEASURE_MS)))
  measured.set(setting.scene, known.set(quote, value))
  if (!Number.isFinite(value)) return '?'
  const unit = unitIn({ ...own, ...setting }, value, QUANTITIES[quote.measure!.quantity].unit)
  const shown = value / unit.size
  const isTyped = Math.abs(Number(shown.toPrecision(TYPED_DIGITS)) - shown) <= 1e-12 * Math.abs(shown)
  const number = isTyped ? formatNumber(shown, TYPED_DIGITS).replace('-', '−') : figures(shown)
  return `${number}${unit.name === '°' || unit.name === '' ? '' : '\u00a0'}${unit.name}`
}
