/** One column of the trials against another, with the line that fits them. */

import { denoised, figures } from '../../src-shared/words/figures.ts'
import { QUANTITY_COLORS, STAGE_COLORS, type Theme } from '../../src-shared/draw/scene/theme.ts'
import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import type { Axis, TrialPlot } from '../../src-shared/lesson/work.ts'
import { fitLine } from '../../src-shared/run/line-fit.ts'
import { say } from '../../src-shared/words/say.ts'
import { shownColumns, type ShownColumn } from '../state/teaching/trials.ts'
import type { Chart, Curve } from './chart.ts'

const RAISED: Readonly<Record<Axis['power'], (text: string) => string>> = {
  1: (text) => text,
  2: (text) => `${bracketed(text)}²`,
  3: (text) => `${bracketed(text)}³`,
  [-1]: (text) => `1/${bracketed(text)}`,
  [-2]: (text) => `1/${bracketed(text)}²`,
}
/** The share of an axis left clear beyond the furthest point. */
const MARGIN = 0.08

export interface TrialChart {
  readonly chart: Chart
  /** The fitted line in words, if one was asked for. */
  readonly fit: string | undefined
}

export function raised(text: string, power: Axis['power']): string {
  return text && RAISED[power](text)
}

function bracketed(text: string): string {
  return /^\p{L}+$/u.test(text) ? text : `(${text})`
}

/** The student's plot, or until they choose, the last column against the first. */
export function chosenPlot({ trials = [], work }: Lesson): TrialPlot {
  const { plot } = work ?? {}
  if (plot && Math.max(plot.x.column, plot.y.column) < trials.length) return plot
  return { x: { column: 0, power: 1 }, y: { column: trials.length - 1, power: 1 }, fit: false }
}

export function trialChart(lesson: Lesson, theme: Theme): TrialChart | undefined {
  const columns = shownColumns(lesson)
  if (columns.length === 0) return undefined
  const plot = chosenPlot(lesson)
  const [across, up] = [plot.x, plot.y].map(({ column, power }) => plotted(columns[column], power))
  const points = across.values
    .map((x, row) => ({ x, y: up.values[row] }))
    .filter(({ x, y }) => Number.isFinite(x) && Number.isFinite(y))
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)]
  const [xRange, yRange] = [rangeOf(xs), rangeOf(ys)]
  const line = plot.fit ? fitLine(points) : undefined
  const curves: Curve[] = [{ label: '', color: QUANTITY_COLORS[theme].potential.css, dots: true, xs, ys }]
  if (line) {
    const ends = xRange.map((x) => line.intercept + line.slope * x)
    curves.unshift({
      label: '',
      color: STAGE_COLORS[theme].quietText.css,
      dash: [7, 5],
      xs: xRange,
      ys: ends,
    })
  }
  const chart = {
    title: say('trials.plotTitle', { y: up.title, x: across.title }),
    xTitle: across.title,
    xUnit: '',
    xStart: xRange[0],
    xEnd: xRange[1],
    yRange,
    curves,
    theme,
  }
  if (!line) return { chart, fit: plot.fit ? say('trials.needsTwo') : undefined }
  const rise = `${figures(line.slope)} ${up.unit}`
  const slope = across.unit ? say('trials.slopePer', { rise, unit: across.unit }) : rise
  const intercept = figures(denoised(line.intercept, yRange[1] - yRange[0]))
  return {
    chart,
    fit: say('trials.line', { slope: slope.trim(), intercept, rSquared: figures(line.rSquared, 4) }),
  }
}

function plotted(
  { label, unit, values }: ShownColumn,
  power: Axis['power'],
): { title: string; unit: string; values: number[] } {
  const name = raised(unit.name, power)
  return {
    title: name
      ? say('trials.axisInUnit', { label: raised(label, power), unit: name })
      : raised(label, power),
    unit: name,
    values: values.map((value) => value ** power),
  }
}

/** It holds zero, so that a proportion shows as a line through the origin. */
function rangeOf(values: readonly number[]): [number, number] {
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)]
  const margin = MARGIN * (most - least)
  return least === most ? [0, 1] : [least < 0 ? least - margin : 0, most + margin]
}
