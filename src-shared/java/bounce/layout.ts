/**
 * Works out which of an orb's numbers are its position, velocity and radius. What the program does with them comes
 * first: the position is where it draws, and the velocity is what moves that. Names settle the rest.
 */

import { message, type Message } from '../../words/message.ts'
import { nameOfPath, plainName, type Path } from './fields.ts'
import type { Numbers, Sighting, Survey } from './survey.ts'

export interface Layout {
  readonly x: Path
  readonly y: Path
  readonly vx: Path
  readonly vy: Path
  /** Missing when the orbs do not hold their size. */
  readonly size?: Path
  /** How far a velocity of 1 moves an orb in a frame. It is 0 when nothing was seen to move. */
  readonly step: number
  readonly isDrawn: boolean
  /** Whether the radius is the one that is drawn, and not just a name's. */
  readonly isSizeDrawn?: boolean
  /** Gives an orb's radius from its `size`. */
  readonly radiusOf: (size: number) => number
}

type Sizing = Pick<Layout, 'size' | 'isSizeDrawn' | 'radiusOf'>

const positionName = (axis: string): RegExp =>
  new RegExp(
    `^((r|p|c|pos|position|loc|location|cent(er|re)|cur|current)?${axis}|${axis}(c|pos|position|coord|loc|cent(er|re)))$`,
  )
const velocityName = (axis: string): RegExp =>
  new RegExp(`^((v|d|delta|vel|velo|velocity|speed|spd)${axis}|${axis}(v|vel|velo|velocity|speed|spd))$`)
const RADIUS = /^(r|rad)$|radius$/
const DIAMETER = /^(diam|diameter)$/
/** Either a radius or a diameter. Only the drawing can tell. */
const SIZE = /size$|^(d|width|w)$/
/** A velocity must explain this share of an orb's steps, to within this. */
const [STEADY, SLACK] = [0.7, 0.05]

/** Gives the reason when it cannot be worked out. */
export function layoutOf(
  orbs: readonly Sighting[],
  { statics, drawsFromCorners }: Survey,
  whole: readonly string[],
): Layout | Message {
  const paths = [...orbs[0].history[0].keys()].filter((path) =>
    orbs.every(({ history }) => history[0].has(path)),
  )
  const [x, y] = (['x', 'y'] as const).map((axis) => positionOf(orbs, paths, axis))
  if (!x || !y || x === y) return message('bounce.noPosition')
  const others = paths.filter((path) => path !== x && path !== y)
  const [across, up] = [velocityOf(orbs, others, x, 'x'), velocityOf(orbs, others, y, 'y')]
  if (!across || !up || across.path === up.path) return message('bounce.noVelocity')
  const rounded = [x, y, across.path, up.path].find((path) => whole.includes(path.split('.').at(-1)!))
  if (rounded) return message('bounce.wholeNumber', { field: nameOfPath(rounded) })
  const radius = radiusOf(orbs, others, statics)
  if (!radius) return message('bounce.noSize')
  const isDrawn = orbs.some(({ shapes }) => shapes.length > 0)
  if (!isDrawn && drawsFromCorners) return message('bounce.corners')
  return { x, y, vx: across.path, vy: up.path, step: across.step || up.step, isDrawn, ...radius }
}

function positionOf(orbs: readonly Sighting[], paths: readonly Path[], axis: 'x' | 'y'): Path | undefined {
  const shapes = orbs.flatMap((orb) => orb.shapes)
  const votes = (path: Path): number => shapes.filter((shape) => shape[axis].includes(path)).length
  const most = Math.max(...paths.map(votes))
  const best = paths.filter((path) => votes(path) >= STEADY * most)
  const named = best.filter((path) => positionName(axis).test(plainName(path)))
  return named.at(0) ?? (most > 0 && best.length === 1 ? best[0] : undefined)
}

function velocityOf(
  orbs: readonly Sighting[],
  paths: readonly Path[],
  position: Path,
  axis: string,
): { path: Path; step: number } | undefined {
  const steps = orbs.flatMap(({ history }) =>
    history
      .slice(1)
      .map((after, at) => ({
        before: history[at],
        after,
        moved: after.get(position)! - history[at].get(position)!,
      }))
      .filter(({ moved }) => Math.abs(moved) > 0),
  )
  // A program may move an orb before it changes its velocity, or after.
  const fitOf = (path: Path, when: 'before' | 'after'): { path: Path; step: number; share: number } => {
    const ratios = steps.map((each) => each.moved / each[when].get(path)!).sort((a, b) => a - b)
    const step = ratios[ratios.length >> 1]
    const fitting = ratios.filter((ratio) => Math.abs(ratio / step - 1) < SLACK)
    return { path, step, share: step > 0 ? fitting.length / ratios.length : 0 }
  }
  const fits = paths
    .map((path) => [fitOf(path, 'before'), fitOf(path, 'after')].sort((a, b) => b.share - a.share)[0])
    .sort((a, b) => b.share - a.share)
  const steady = fits.filter(({ share }) => share >= STEADY)
  const named = fits.find(({ path }) => velocityName(axis).test(plainName(path)))
  if (steps.length === 0) return named && { path: named.path, step: 0 }
  // Bounces, a stiff field or several steps in a frame blur the fit, but a velocity still points the way that it goes.
  if (named && named.share > 0 && (named.share >= STEADY || steady.length === 0)) return named
  return steady.length === 1 ? steady[0] : undefined
}

function radiusOf(orbs: readonly Sighting[], paths: readonly Path[], statics: Numbers): Sizing | undefined {
  const times = (size: Path, factor: number): Sizing => ({
    size,
    radiusOf: (value) => factor * value,
  })
  const named = (pattern: RegExp): Path[] =>
    paths.filter(
      (path) => pattern.test(plainName(path)) && orbs.some(({ history }) => history[0].get(path)! > 0),
    )
  const drawn = orbs.filter(({ shapes }) => shapes.some(({ radius }) => radius !== undefined))
  // A smaller circle inside the largest may be a highlight, which says nothing of the size.
  const isDrawnAs = (path: Path, factor: number): boolean =>
    drawn.length > 0 &&
    drawn.every(({ shapes, history }) => {
      const radii = shapes.map(({ radius }) => radius ?? 0)
      const wanted = factor === 1 ? radii : [Math.max(...radii)]
      return history.some((numbers) => wanted.includes(factor * numbers.get(path)!))
    })
  // A colour has an r too.
  const radii = named(RADIUS).filter((path) => plainName(path) !== 'r' || named(/^[gb]$/).length < 2)
  for (const path of [...radii, ...named(DIAMETER), ...named(SIZE), ...paths])
    for (const factor of [1, 0.5])
      if (isDrawnAs(path, factor)) return { ...times(path, factor), isSizeDrawn: true }
  if (radii.length > 0) return times(radii[0], 1)
  if (named(DIAMETER).length > 0) return times(named(DIAMETER)[0], 0.5)
  const drawnRadii = new Set(drawn.flatMap(({ shapes }) => shapes.flatMap(({ radius }) => radius ?? [])))
  const shared = [...statics].filter(([path, value]) => RADIUS.test(plainName(path)) && value > 0)
  const radius = drawnRadii.size === 1 ? [...drawnRadii][0] : shared.length === 1 ? shared[0][1] : undefined
  return radius === undefined ? undefined : { radiusOf: () => radius }
}
