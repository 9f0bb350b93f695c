/** The graph that a challenge asks students to match. */

import { GOAL_COLORS, STAGE_COLORS } from '../../src-shared/draw/scene/theme.ts'
import { isComplete } from '../../src-shared/lesson/challenge.ts'
import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import { targetScene } from '../../src-shared/run/match.ts'
import { QUANTITIES, quantityName } from '../../src-shared/run/quantities.ts'
import { Series, type SeriesData } from '../../src-shared/run/series.ts'
import { unitFor } from '../../src-shared/words/figures.ts'
import { say } from '../../src-shared/words/say.ts'
import { forAResult } from '../state/deadline.ts'
import type { Chart } from './chart.ts'
import { plottedUnit } from './time-chart.ts'

/** A target has this many rows, and in a large scene the page works on it for this long. */
const [TARGET_ROWS, TARGET_MS] = [200, 1500]

export function targetSeries(lesson: Lesson, index: number): SeriesData | undefined {
  const solved = targetScene(lesson, index)
  const challenge = lesson.steps?.[index]?.challenge
  if (!solved || !challenge || !isComplete(challenge, solved)) return undefined
  const history = { changes: [], measuredSteps: [] }
  const series = new Series({ scene: solved, history }, [challenge.measure!], challenge.within / TARGET_ROWS)
  series.extend(challenge.within * (1 + 1e-12), forAResult(TARGET_MS))
  return series.data()
}

/** For paper: the dashed target in its band, on squares that its values can be read from. */
export function targetChart(lesson: Lesson, index: number): Chart | undefined {
  const data = targetSeries(lesson, index)
  if (!data) return undefined
  const { measure, margin = 0, within } = lesson.steps![index].challenge!
  const values = [...data.columns[0]]
  const known = values.filter(Number.isFinite)
  const [least, most] = [Math.min(0, ...known) - 2 * margin, Math.max(0, ...known) + 2 * margin]
  const unit = plottedUnit(Math.max(-least, most), QUANTITIES[measure!.quantity].unit)
  const clock = unitFor(within, 's')
  const xs = Array.from(data.times, (time) => time / clock.size)
  const shifted = (by: number): number[] => values.map((value) => (value + by) / unit.size)
  return {
    title: `${say(quantityName(measure!.quantity))} (${unit.name})`,
    xUnit: clock.name,
    xEnd: within / clock.size,
    yRange: [least / unit.size, most / unit.size],
    isSquared: true,
    theme: 'light',
    curves: [
      {
        label: '',
        color: GOAL_COLORS.light.css,
        filled: true,
        dash: [0, 1],
        xs: [...xs, ...xs.toReversed()],
        ys: [...shifted(margin), ...shifted(-margin).toReversed()],
      },
      { label: '', color: STAGE_COLORS.light.text.css, dash: [6, 5], xs, ys: shifted(0) },
    ],
  }
}
