/** The graphs that the run's worker is working on. */

import type { Measure } from '../../../src-shared/lesson/view.ts'
import { Series, type SeriesData } from '../../../src-shared/run/series.ts'
import { exactly, type Recording } from '../../../src-shared/run/viewing.ts'

/** Comparing methods takes two. */
const MOST_KEPT = 2

export interface SeriesRequest {
  readonly measures: readonly Measure[]
  /** The simulated seconds between rows, at first. */
  readonly step: number
  /** Measures the same run under the exact method. */
  readonly exact?: boolean
}

export interface SeriesAnswer extends SeriesData {
  /** False while there is more to measure. Ask again to go on. */
  readonly whole: boolean
}

export class SeriesShelf {
  private readonly kept = new Map<string, { readonly series: Series; readonly exact: boolean }>()

  extend(
    request: SeriesRequest,
    recording: Recording,
    until: number,
    keepGoing: () => boolean,
  ): SeriesAnswer {
    const { measures, step, exact = false } = request
    const key = JSON.stringify(request)
    const own = exact ? exactly(recording) : recording
    const { series } = this.kept.get(key) ?? { series: new Series(own, measures, step) }
    this.kept.delete(key)
    this.kept.set(key, { series, exact })
    if (this.kept.size > MOST_KEPT) this.kept.delete(this.kept.keys().next().value!)
    // The measured clock's steps are added to the history as the run plays.
    series.adopt(own.history, Infinity)
    const whole = series.extend(until, keepGoing)
    return { ...series.data(), whole }
  }

  /** The run's history has changed from a time on. */
  adopt(recording: Recording, time: number): void {
    for (const { series, exact } of this.kept.values())
      series.adopt((exact ? exactly(recording) : recording).history, time)
  }
}
