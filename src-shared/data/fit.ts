/** Adjusts a scene until the engine matches measured points. docs/real-data.md gives the method. */

import { DATA_QUANTITIES, type Axis, type DataQuantityId } from '../lesson/data.ts'
import { dot } from '../lesson/editing/vectors.ts'
import type { Scene } from '../physics/scene.ts'
import { distance } from '../physics/surfaces/pieces.ts'
import { FitProblem, mean, rootMeanSquare, sizeOf } from './fit-problem.ts'
import { fitValues } from './fit-values.ts'
import { hasPattern, leastSquares, spreadOf, studentT95, sumOfSquares } from './least-squares.ts'
import { directionOf, thinned, type Points, type Series } from './points.ts'

export interface FitRequest {
  readonly scene: Scene
  readonly orb: number
  readonly points: Points
  /** The keys of the values to adjust. */
  readonly keys: readonly string[]
  /** Without this, the clocks are lined up and the orb starts as it does now. */
  readonly mayMoveOrb: boolean
}

export interface Fitted {
  readonly scene: Scene
  /** For each key. The uncertainty is half the width of the 95% confidence interval. */
  readonly values: readonly {
    readonly value: number
    readonly uncertainty: number
    readonly isAtLimit: boolean
  }[]
  /** How far the orb's starting place was moved. */
  readonly moved: number
  /** What the scene's clock reads at the first point, if that was fitted in place of the orb's start. */
  readonly clock: number | undefined
  readonly series: readonly {
    readonly is: DataQuantityId
    /** Whether it had to be turned over. */
    readonly isTurned: boolean
    /** For a position: its reading, once turned, where the orb starts. */
    readonly start: number | undefined
    /** The root mean square of its residuals. */
    readonly scatter: number
  }[]
  /** Whether the residuals look like noise. If not, the uncertainties mean little. */
  readonly matches: boolean
  readonly hasImpacts: boolean
}

export type Unfitted =
  | { readonly fault: 'tooFew' | 'cannotRun' | 'noMatch' }
  | { readonly fault: 'noEffect' | 'tangled'; readonly key: string }

const LEAST_FREEDOM = 3
/** The search works on this many points, and only the last adjustment on all of them. */
const SEARCH_POINTS = 100
const LEAST_STRETCH = 8
/** The search tries no new beginning once it has run the engine this often. */
const MOST_RUNS = 2500
/** A try replaces an earlier one only if it leaves less than this share of its sum of squares. */
const CLEARLY_BETTER = 0.8
/** Residuals below this share of the data's size are rounding. */
const EXACT = 1e-5

/** Each way to begin: how many swings of the points are fitted first, and a factor for the chosen values. */
const BEGINNINGS = [
  { swings: 1, factor: 1 },
  { swings: 1 / 4, factor: 1 },
  { swings: 1 / 2, factor: 1 / 4 },
  { swings: 1 / 2, factor: 4 },
  { swings: 1 / 16, factor: 1 },
  { swings: Infinity, factor: 1, trustsScene: true },
]

export function fit({ scene, orb, points: given, keys, mayMoveOrb }: FitRequest): Fitted | Unfitted {
  const offered = fitValues(scene, orb)
  const chosen = keys.map((key) => offered.find((each) => each.key === key)!)
  if (!(given.times.at(-1)! > 0)) return { fault: 'tooFew' }
  const problem = new FitProblem(scene, orb, chosen, given, mayMoveOrb)
  const count = given.series.flatMap(({ values }) => values.filter((value) => !Number.isNaN(value))).length
  const origins = given.series.filter(({ is }) => DATA_QUANTITIES[is].of === 'position').length
  if (count < chosen.length + origins + LEAST_FREEDOM) return { fault: 'tooFew' }
  const found = search(problem, given, chosen.length)
  const rough = found && problem.compare(found.values, found.points)
  if (!found || !rough) return { fault: 'cannotRun' }

  // Each series now counts by its own scatter, so that a noisy one does not drown a careful one.
  const { points, turned } = found
  const scatters = rough.residuals.map((each, n) => Math.max(EXACT, rootMeanSquare(each) / problem.sizes[n]))
  const weights = scatters.map((scatter, n) => (problem.sizes[n] * scatter) / Math.max(...scatters))
  const residuals = problem.residuals(points, weights)
  const values = leastSquares(residuals, problem.unknowns, found.values)
  const spread = spreadOf(residuals, problem.unknowns, values, chosen.length)
  if ('fault' in spread) return { fault: spread.fault, key: keys[spread.unknown] }
  const freedom = count - chosen.length - origins - spread.used.filter(Boolean).length
  if (freedom < LEAST_FREEDOM) return { fault: 'tooFew' }
  const variance = sumOfSquares(residuals(values)) / freedom
  const compared = problem.compare(values, points)!
  const fitted = problem.sceneAt(values)
  const estimates = chosen.map(({ least, most }, n) => ({
    value: values[n],
    uncertainty: studentT95(freedom) * Math.sqrt(variance * spread.variances[n]),
    isAtLimit: values[n] === least || values[n] === most,
  }))
  const matches = looksLikeNoise(compared.residuals, points, problem)
  // Such a result would only spoil the scene.
  if (!matches && estimates.every(({ value, uncertainty }) => uncertainty > value))
    return { fault: 'noMatch' }
  return {
    scene: fitted,
    values: estimates,
    moved: distance(fitted.orbs[orb], scene.orbs[orb]),
    clock: problem.freedoms.length === 0 ? problem.clockAt(values) : undefined,
    series: points.series.map(({ is }, n) => {
      const { of, axis } = DATA_QUANTITIES[is]
      return {
        is,
        isTurned: turned.includes(axis),
        start:
          of === 'position'
            ? compared.origins[n] + dot(fitted.orbs[orb], directionOf(axis, fitted, orb))
            : undefined,
        scatter: rootMeanSquare(compared.residuals[n]),
      }
    }),
    matches,
    hasImpacts: compared.impacts > 0,
  }
}

function looksLikeNoise(residuals: readonly number[][], { series }: Points, { sizes }: FitProblem): boolean {
  const scatters = residuals.map(rootMeanSquare)
  const explainsSome = scatters.some((scatter, n) => scatter < 0.7 * sizeOf(series[n]))
  return explainsSome && residuals.every((each, n) => scatters[n] < EXACT * sizes[n] || !hasPattern(each))
}

interface Found {
  readonly values: readonly number[]
  readonly turned: readonly Axis[]
  readonly points: Points
  readonly error: number
}

/** Least squares finds only the nearest good values. So this tries several beginnings, with each axis either way up. */
function search(problem: FitProblem, given: Points, chosenCount: number): Found | undefined {
  const axes = [...new Set(given.series.map(({ is }) => DATA_QUANTITIES[is].axis))].filter(
    (axis) => axis !== 'size',
  )
  const turnings = axes.reduce<Axis[][]>((all, axis) => [...all, ...all.map((each) => [...each, axis])], [[]])
  let best: Found | undefined
  const allSwings = Math.max(1, ...given.series.map(swingsIn))
  const attempt = (
    turned: readonly Axis[],
    swings: number,
    guess: (first: Points) => readonly number[],
  ): Found => {
    const points = turnedOver(given, turned)
    const stretches = growing(points, swings / allSwings)
    const values = stretches.reduce(
      (from, stretch) => leastSquares(problem.residuals(stretch), problem.unknowns, from),
      guess(stretches[0]),
    )
    return { values, turned, points, error: sumOfSquares(problem.residuals(stretches.at(-1)!)(values)) }
  }
  for (const { swings, factor, trustsScene = false } of BEGINNINGS) {
    for (const turned of turnings) {
      const found = attempt(turned, swings, (first) => problem.guess(first, factor, trustsScene))
      if (found.error < Infinity && (!best || isClearlyBetter(found, best))) best = found
    }
    const sample = best && thinned(best.points, 10 * SEARCH_POINTS)
    const compared = sample && problem.compare(best!.values, sample)
    if (problem.runs > MOST_RUNS || (compared && looksLikeNoise(compared.residuals, sample, problem))) break
  }
  if (!best?.turned.length) return best
  // A swing fits as well either way up, so an axis is turned only if the values found do not also suit it as it is.
  const known = best.values.slice(0, chosenCount)
  const upright = attempt([], 1 / 4, (first) =>
    problem.guess(first, 1, false).map((value, n) => known[n] ?? value),
  )
  return upright.error < Infinity && !isClearlyBetter(best, upright) ? upright : best
}

function isClearlyBetter(one: Found, other: Found): boolean {
  return one.error < CLEARLY_BETTER * other.error && other.error > EXACT ** 2
}

/** About how many times a series goes up and down. Noise alone counts as none. */
function swingsIn({ values }: Series): number {
  const present = values.filter((value) => !Number.isNaN(value))
  const middle = mean(present)
  const spread = rootMeanSquare(present.map((value) => value - middle))
  const step = rootMeanSquare(present.slice(1).map((value, n) => value - present[n]))
  const sides = present
    .filter((value) => Math.abs(value - middle) > spread / 2)
    .map((value) => value > middle)
  return step < spread ? sides.filter((side, n) => n > 0 && side !== sides[n - 1]).length / 2 : 0
}

/** Ever longer stretches from the first point, up to the whole. A swing that is matched over one is not lost in the next. */
function growing(points: Points, share: number): Points[] {
  const { length } = points.times
  const counts = [Math.min(length, Math.max(LEAST_STRETCH, Math.ceil(share * length)))]
  while (counts.at(-1)! < length) counts.push(Math.min(length, 3 * counts.at(-1)!))
  return counts.map((count) => thinned(points, SEARCH_POINTS, count))
}

function turnedOver(points: Points, axes: readonly Axis[]): Points {
  const series = points.series.map(({ is, values }) => ({
    is,
    values: axes.includes(DATA_QUANTITIES[is].axis) ? values.map((value) => -value) : values,
  }))
  return { ...points, series }
}
