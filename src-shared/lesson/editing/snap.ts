/** Turns a place that is nearly right into one that is exact. */

import type { Scene, SceneOrb, Vector } from '../../physics/scene.ts'
import { lineCrossings, nearestOnRim } from './mend.ts'
import type { Circle } from './overlap.ts'
import { tidy, toDecimals, toMultiple } from './rounding.ts'

/** All in metres. */
export interface Snapping {
  /** How far a snap may pull. Zero switches snapping off. */
  readonly reach: number
  /** The grid's spacing, if one is shown. */
  readonly grid: number | undefined
  /** How finely the pointer can say where it is. */
  readonly pixel: number
}

/** A line through a point, along a unit vector. */
export interface Line {
  readonly through: Vector
  readonly along: Vector
}

export interface Snapped extends Vector {
  /** The lines that it lies on, for showing to the user. */
  readonly lines: readonly Line[]
}

/** In a crowd every place lines up with something, so only the nearest orbs count. */
const MOST_NEIGHBOURS = 12
const ACROSS = { x: 1, y: 0 }
const UP = { x: 0, y: 1 }

/** One coordinate or length: on the grid if it is near, and otherwise a short decimal. */
export function snapLength(value: number, { reach, grid, pixel }: Snapping): number {
  const onGrid = grid === undefined ? Infinity : toMultiple(value, grid)
  return Math.abs(onGrid - value) < reach ? onGrid : toDecimals(value, pixel)
}

/** Where a disc goes among the scene's orbs. Touching comes first, then lining up, then the walls and the grid. */
export function snapPlace({ orbs, walls }: Scene, disc: Circle, snapping: Snapping): Snapped {
  const { reach } = snapping
  const gap = (orb: Circle): number => Math.hypot(orb.x - disc.x, orb.y - disc.y) - orb.radius - disc.radius
  const neighbours = leastBy(orbs, gap, MOST_NEIGHBOURS)
  const [line] = leastBy(neighbours.flatMap(linesOf), (each) => distanceTo(each, disc), 1).filter(
    (each) => distanceTo(each, disc) < reach,
  )

  const touched = neighbours.find((orb) => Math.abs(gap(orb)) < reach)
  if (touched) {
    const rim = { ...touched, radius: touched.radius + disc.radius }
    const onLine = (line ? lineCrossings(rim, line.through, line.along) : []).find(
      ({ x, y }) => Math.hypot(x - disc.x, y - disc.y) < 2 * reach,
    )
    const { x, y } = onLine ?? nearestOnRim(rim, disc)
    return { x: tidy(x), y: tidy(y), lines: onLine ? [line] : [] }
  }
  if (line && line.along.x !== 0 && line.along.y !== 0) {
    const { through, along } = line
    const out = (disc.x - through.x) * along.x + (disc.y - through.y) * along.y
    return { x: through.x + out * along.x, y: through.y + out * along.y, lines: [line] }
  }

  const lines: Line[] = []
  const coordinate = (axis: 'x' | 'y', low = -Infinity, high = Infinity): number => {
    const [level] = leastBy(neighbours, (orb) => Math.abs(orb[axis] - disc[axis]), 1)
    if (level && Math.abs(level[axis] - disc[axis]) < reach) {
      lines.push({ through: level, along: axis === 'x' ? UP : ACROSS })
      return level[axis]
    }
    const atWall = [low + disc.radius, high - disc.radius].find(
      (place) => Math.abs(place - disc[axis]) < reach,
    )
    return atWall === undefined ? snapLength(disc[axis], snapping) : tidy(atWall)
  }
  return { x: coordinate('x', walls.left, walls.right), y: coordinate('y', walls.bottom, walls.top), lines }
}

/** The direction from one point towards the pointer: level, upright or straight at a target, if it is nearly so. */
export function snapDirection(
  from: Vector,
  pointer: Vector,
  targets: readonly Vector[],
  reach: number,
): Line & { readonly snapped: boolean } {
  const toward = (to: Vector): Line => ({ through: from, along: unit(to.x - from.x, to.y - from.y) })
  const free = toward(pointer)
  const nearest = leastBy(targets, ({ x, y }) => Math.hypot(x - from.x, y - from.y), MOST_NEIGHBOURS)
  const axes = [ACROSS, UP, { x: -1, y: 0 }, { x: 0, y: -1 }].map((along) => ({ through: from, along }))
  const ahead = [...axes, ...nearest.map(toward)].filter(
    ({ along }) => along.x * free.along.x + along.y * free.along.y > 0.95,
  )
  const [best] = leastBy(ahead, (line) => distanceTo(line, pointer), 1)
  return best && distanceTo(best, pointer) < reach ? { ...best, snapped: true } : { ...free, snapped: false }
}

/** An orb's row, its column, and the line that it sets off along. */
function linesOf(orb: SceneOrb): Line[] {
  const slanting = !orb.pinned && orb.vx !== 0 && orb.vy !== 0
  return [ACROSS, UP, ...(slanting ? [unit(orb.vx, orb.vy)] : [])].map((along) => ({ through: orb, along }))
}

function unit(x: number, y: number): Vector {
  const length = Math.hypot(x, y)
  return length === 0 ? ACROSS : { x: x / length, y: y / length }
}

function distanceTo({ through, along }: Line, { x, y }: Vector): number {
  return Math.abs((x - through.x) * along.y - (y - through.y) * along.x)
}

/** The few items with the least measure, least first, found in one pass. */
export function leastBy<Item>(items: Iterable<Item>, measure: (item: Item) => number, count: number): Item[] {
  const kept: { readonly item: Item; readonly size: number }[] = []
  for (const item of items) {
    const size = measure(item)
    if (kept.length === count && size >= kept[count - 1].size) continue
    kept.splice(kept.findLastIndex((other) => other.size <= size) + 1, 0, { item, size })
    kept.length = Math.min(kept.length, count)
  }
  return kept.map(({ item }) => item)
}
