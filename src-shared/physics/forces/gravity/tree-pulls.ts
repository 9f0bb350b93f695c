/**
 * Gravity between thousands of orbs. Far groups pull on each other as wholes. Both groups of a pair are treated
 * alike, so every pull has its equal and opposite, and momentum is kept to rounding (Dehnen, 2002).
 */

import { length, type Orbs, type Pair } from '../../orbs.ts'
import type { Laws } from '../../scene.ts'
import { MOST_FOR_ALL_PAIRS, TREE_OPENING } from '../../tolerances.ts'
import { handOn, pullAsWholes, pullX, pullY } from './far-pull.ts'
import { addPulls, PullSum, type Pulls } from './pulls.ts'
import { cancelTorque } from './torque.ts'
import { Cell, MOST_IN_A_LEAF, pointsOf, swap, type Points } from './tree.ts'

/** An orb with this share of all the mass stays out of the tree, so that orbits round it carry no tree error. */
const HEAVY = 1 / 50
/** A cell stands apart if the one that it is half of is this many times as wide. */
const APART = 30

interface Walk {
  readonly points: Points
  readonly sum: PullSum
  readonly softened: number
}

/** The pulls within the pairs in `except` are left out. */
export function treePulls(orbs: Orbs, laws: Laws, except: readonly Pair[]): Pulls {
  const { count, x, y, mass } = orbs
  const points = pointsOf(orbs, laws.G)
  // Only a pull that was summed by itself can be taken out again with no error left behind.
  for (const { a, b } of except) {
    const heavier = mass[a] > mass[b] ? a : b
    points.reach[heavier] = Math.max(points.reach[heavier], 1.01 * length(x[a] - x[b], y[a] - y[b]))
  }
  let total = 0
  for (let i = 0; i < count; i++) total += points.mass[i]
  let heavy = 0
  for (let i = 0; i < count; i++) if (points.mass[i] > HEAVY * total) swap(points, i, heavy++)
  const root = new Cell(points, heavy, count)

  const sum = new PullSum(orbs, laws, points.order)
  const walk = { points, sum, softened: laws.softening * laws.softening }
  sum.addPairs(0, heavy, 0, count)
  within(root, Infinity, walk)
  passDown(root, walk)
  sum.work += 100 * count
  const pulls = sum.total()
  addPulls(orbs, laws, except, pulls, -1)
  cancelTorque(orbs, pulls)
  return pulls
}

/** A group that stands apart in a far larger cell is summed as it would be if it were alone. */
function within(cell: Cell, outerRadius: number, walk: Walk): void {
  if (cell.mass === 0) return
  const standsApart = cell.to - cell.from <= MOST_FOR_ALL_PAIRS && APART * cell.radius < outerRadius
  if (standsApart || !cell.low || !cell.high) return walk.sum.addPairs(cell.from, cell.to, cell.from, cell.to)
  within(cell.low, cell.radius, walk)
  within(cell.high, cell.radius, walk)
  between(cell.low, cell.high, walk)
}

/** The first cell's orbs come before the other's. */
function between(one: Cell, other: Cell, walk: Walk): void {
  const dx = one.x - other.x
  const dy = one.y - other.y
  const radii = one.radius + other.radius
  const reach = Math.max(radii / TREE_OPENING, radii + one.reach + other.reach)
  if (reach * reach < dx * dx + dy * dy) {
    walk.sum.potential += pullAsWholes(one, other, walk.softened)
    return
  }
  if (isStraggling(one, other)) one.halve(walk.points)
  if (isStraggling(other, one)) other.halve(walk.points)
  if (one.low && one.high && (one.radius > other.radius || !other.low)) {
    between(one.low, other, walk)
    between(one.high, other, walk)
  } else if (other.low && other.high) {
    between(one, other.low, walk)
    between(one, other.high, walk)
  } else {
    walk.sum.addPairs(one.from, one.to, other.from, other.to)
  }
}

/** A leaf of far-flung orbs is too near to everything, and would meet a whole cluster pair by pair. */
function isStraggling(leaf: Cell, other: Cell): boolean {
  const isWide = !leaf.low && leaf.radius > 2 * other.radius && other.to - other.from > 3 * MOST_IN_A_LEAF
  return isWide && leaf.to - leaf.from > 1 && leaf.to - leaf.from <= MOST_IN_A_LEAF
}

/** Hands each cell's expansion on to its halves, and at last to its orbs. */
function passDown(cell: Cell, walk: Walk): void {
  if (cell.low && cell.high) {
    handOn(cell, cell.low)
    handOn(cell, cell.high)
    passDown(cell.low, walk)
    passDown(cell.high, walk)
    return
  }
  const { x, y } = walk.points
  for (let i = cell.from; i < cell.to; i++) {
    const dx = x[i] - cell.x
    const dy = y[i] - cell.y
    walk.sum.accelerate(i, pullX(cell, dx, dy), pullY(cell, dx, dy))
  }
}
