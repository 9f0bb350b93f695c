/** Which pulls on an orb stand out from those of the crowd, as the Sun's does from the dust's. */

import { GONE, length, type Orbs } from '../../orbs.ts'
import type { Laws } from '../../scene.ts'
import { Cell, pointsOf, type Points } from './tree.ts'

/** The crowd's pull on an orb is its pull of this rank. An orb with fewer pulls than that has no crowd. */
const RANK = 65
/** A pull stands out if it is this many times the crowd's. */
const STANDS_OUT = 1000

export interface Surroundings {
  /** The orbs whose pulls stand out on orb i are in `pullers`, from `firstPuller[i]` up to `firstPuller[i + 1]`. */
  readonly firstPuller: Int32Array
  readonly pullers: Int32Array
  /** The distance to the orb that pulls it hardest, and to the one that stands for its crowd. */
  readonly nearest: Float64Array
  readonly crowd: Float64Array
  /** That second orb. */
  readonly crowdOrb: Int32Array
  /** Whether every pull stands out. */
  readonly isComplete: boolean
}

/** The strongest pulls on one orb so far, strongest first. */
const ranking = { count: 0, pulls: new Float64Array(RANK), orbs: new Int32Array(RANK) }

export function surroundingsOf(orbs: Orbs, laws: Laws): Surroundings {
  const { count, id, x, y, pinned } = orbs
  const points = pointsOf(orbs, laws.G)
  const root = new Cell(points, 0, count)
  const softened = laws.softening * laws.softening
  const firstPuller = new Int32Array(count + 1)
  const pullers: number[] = []
  const nearest = new Float64Array(count).fill(Infinity)
  const crowd = nearest.slice()
  const crowdOrb = new Int32Array(count)
  let isComplete = true
  for (let i = 0; i < count; firstPuller[++i] = pullers.length) {
    if (pinned[i] || id[i] === GONE) continue
    ranking.count = 0
    rank(root, points, { orb: i, x: x[i], y: y[i], softened })
    if (ranking.count === 0) continue
    const distanceTo = (j: number): number =>
      length(length(x[j] - x[i], y[j] - y[i]), laws.softening) || Infinity
    nearest[i] = distanceTo(ranking.orbs[0])
    crowdOrb[i] = ranking.orbs[ranking.count - 1]
    crowd[i] = distanceTo(crowdOrb[i])
    const least = ranking.count < RANK ? 0 : STANDS_OUT * ranking.pulls[RANK - 1]
    for (let k = 0; k < ranking.count && ranking.pulls[k] > least; k++) pullers.push(ranking.orbs[k])
    isComplete &&= ranking.count < RANK
  }
  return { firstPuller, pullers: Int32Array.from(pullers), nearest, crowd, crowdOrb, isComplete }
}

interface Pulled {
  readonly orb: number
  readonly x: number
  readonly y: number
  readonly softened: number
}

function rank(cell: Cell, points: Points, pulled: Pulled): void {
  const { low, high } = cell
  if (low && high) {
    // The nearer half goes first, so that most of the other can be passed over.
    const isLowNearer =
      length(low.x - pulled.x, low.y - pulled.y) < length(high.x - pulled.x, high.y - pulled.y)
    const [near, far] = isLowNearer ? [low, high] : [high, low]
    if (mostPull(near, pulled) > weakest()) rank(near, points, pulled)
    if (mostPull(far, pulled) > weakest()) rank(far, points, pulled)
    return
  }
  const { pulls, orbs } = ranking
  for (let j = cell.from; j < cell.to; j++) {
    const [dx, dy] = [points.x[j] - pulled.x, points.y[j] - pulled.y]
    const pull = points.mass[j] / (dx * dx + dy * dy + pulled.softened)
    if (!(pull > weakest()) || points.order[j] === pulled.orb) continue
    let place = Math.min(ranking.count, RANK - 1)
    for (; place > 0 && pulls[place - 1] < pull; place--) {
      pulls[place] = pulls[place - 1]
      orbs[place] = orbs[place - 1]
    }
    pulls[place] = pull
    orbs[place] = points.order[j]
    ranking.count = Math.min(ranking.count + 1, RANK)
  }
}

function weakest(): number {
  return ranking.count < RANK ? 0 : ranking.pulls[RANK - 1]
}

/** No orb of a cell pulls harder than this. */
function mostPull(cell: Cell, { x, y, softened }: Pulled): number {
  const least = Math.max(0, length(cell.x - x, cell.y - y) - cell.radius)
  return cell.heaviest === 0 ? 0 : cell.heaviest / (least * least + softened)
}
