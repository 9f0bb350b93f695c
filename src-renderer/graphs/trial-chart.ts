/** One column of the trials against another, with the line that fits them. */

import { denoised, figures } from '../../src-shared/words/figures.ts'
import { QUANTITY_COLORS, STAGE_COLORS, type Theme } from '../../src-shared/draw/scene/theme.ts'
import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import type { Axis, TrialPlot } from '../../src-shared/lesson/work.ts'
import { fitLine } from '../../src-shared/run/line-fit.ts'
import { repeatsIn, summaryOf } from '../../src-shared/run/uncertainty.ts'
import { plusMinus } from '../../src-shared/words/plus-minus.ts'
import { say } from '../../src-shared/words/say.ts'
import { showsMeans } from '../state/teaching/trial-means.ts'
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
/** Half the width of an error bar's cap, as a share of the x axis and of the y axis. */
const CAP = { x: 0.012, y: 0.03 }
/** Exact readings are written to three digits, so a smaller share of their slope than this is no error worth writing. */
const LEAST_ERROR = 5e-4

export interface TrialChart {
  readonly chart: Chart
  /** The fitted line in words, if one was asked for. */
  readonly fit: string | undefined
  /** What the error bars stand for, if there are any. */
  readonly bars?: string
  /** How many trials have no point, because they have no value for one of the axes. */
  readonly leftOff: number
}

/** A column raised to its power. `errors` has the standard deviation that noise gives each value. */
interface Plotted {
  readonly title: string
  readonly unit: string
  readonly values: readonly number[]
  readonly errors: readonly number[]
}

/** A value, and how far its error bar reaches to each side. */
interface Barred {
  readonly at: number
  readonly bar: number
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
  const isPoint = (row: number): boolean => Number.isFinite(across.values[row] + up.values[row])
  const rows = [...across.values.keys()].filter(isPoint)
  const points = rows.map((row) => ({ x: across.values[row], y: up.values[row] }))
  const groups = showsMeans(lesson)
    ? repeatsIn(lesson.work?.trials ?? [])
        .map((repeats) => repeats.filter(isPoint))
        .filter(({ length }) => length > 0)
    : rows.map((row) => [row])
  const [xMarks, yMarks] = [across, up].map((axis) => groups.map((group) => barred(axis, group)))
  const [xs, ys] = [xMarks, yMarks].map((marks) => marks.map(({ at }) => at))
  const [xRange, yRange] = [xMarks, yMarks].map((marks) =>
    rangeOf(marks.flatMap(({ at, bar }) => [at - bar, at + bar])),
  )
  // The line is fitted to every trial, so that it is the same whether or not the means are shown.
  const line = plot.fit ? fitLine(points) : undefined
  const color = QUANTITY_COLORS[theme].potential.css
  const hasBars = [...xMarks, ...yMarks].some(({ bar }) => bar > 0)
  const curves: Curve[] = [{ label: '', color, dots: true, ...(hasBars && { dotRadius: 2.5 }), xs, ys }]
  const bars = hasBars ? say(showsMeans(lesson) ? 'trials.barsOfMeans' : 'trials.barsOfReadings') : undefined
  if (hasBars) {
    const upright = errorBars(yMarks, xs, CAP.x * (xRange[1] - xRange[0]))
    const level = errorBars(xMarks, ys, CAP.y * (yRange[1] - yRange[0]))
    curves.unshift(
      { label: '', color, thin: true, xs: upright.aside, ys: upright.along },
      { label: '', color, thin: true, xs: level.along, ys: level.aside },
    )
  }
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
  const leftOff = across.values.length - rows.length
  if (!line) return { chart, bars, leftOff, fit: plot.fit ? say('trials.needsTwo') : undefined }
  const isUncertain = hasBars || line.slopeError > LEAST_ERROR * Math.abs(line.slope)
  const isScattered = isUncertain && denoised(line.interceptError, yRange[1] - yRange[0]) > 0
  const rise = `${plusMinus(line.slope, isScattered ? line.slopeError : 0)} ${up.unit}`
  const slope = across.unit ? say('trials.slopePer', { rise, unit: across.unit }) : rise
  const intercept = plusMinus(
    denoised(line.intercept, yRange[1] - yRange[0]),
    isScattered ? line.interceptError : 0,
  )
  return {
    chart,
    bars,
    leftOff,
    fit: say('trials.line', { slope: slope.trim(), intercept, rSquared: figures(line.rSquared, 4) }),
  }
}

function plotted({ label, unit, values, noise }: ShownColumn, power: Axis['power']): Plotted {
  const name = raised(unit.name, power)
  return {
    title: name
      ? say('trials.axisInUnit', { label: raised(label, power), unit: name })
      : raised(label, power),
    unit: name,
    values: values.map((value) => value ** power),
    errors: values.map((value) => noise && noise * Math.abs(power * value ** (power - 1))),
  }
}

/** One trial's bar is the noise of its reading. That of several is the standard error of their mean. */
function barred({ values, errors }: Plotted, rows: readonly number[]): Barred {
  const { mean, error } = summaryOf(rows.map((row) => values[row]))
  return { at: mean, bar: errors[rows[0]] && (rows.length > 1 ? error : errors[rows[0]]) }
}

/** Bars with caps, as one line with gaps. `places` says where each stands on the other axis. */
function errorBars(
  marks: readonly Barred[],
  places: readonly number[],
  cap: number,
): Record<'along' | 'aside', number[]> {
  const drawn = [...marks.keys()].filter((n) => marks[n].bar > 0)
  return {
    along: drawn.flatMap((n) =>
      [-1, -1, NaN, -1, 1, NaN, 1, 1, NaN].map((side) => marks[n].at + side * marks[n].bar),
    ),
    aside: drawn.flatMap((n) => [-1, 1, NaN, 0, 0, NaN, -1, 1, NaN].map((side) => places[n] + side * cap)),
  }
}

/** It holds zero, so that a proportion shows as a line through the origin. */
function rangeOf(values: readonly number[]): [number, number] {
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)]
  const margin = MARGIN * (most - least)
  return least === most ? [0, 1] : [least < 0 ? least - margin : 0, most + margin]
}
