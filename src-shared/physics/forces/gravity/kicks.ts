/** The pulls that no island follows. They are summed once a step, and given as a kick at each end of it. */

import type { Books } from '../../books.ts'
import type { Bodies } from '../../contact/contact.ts'
import { GONE, length, type Orbs, type Pair } from '../../orbs.ts'
import type { Laws, Vector } from '../../scene.ts'
import { FALL } from '../../tolerances.ts'
import { Following } from './following.ts'
import { gravityOf } from './all-pulls.ts'
import { pullOf } from './newton.ts'
import { addPulls, type Pulls } from './pulls.ts'
import { cancelTorque } from './torque.ts'

/** In a step an orb may travel this share of the way across its crowd, and be bent off its line by that share. */
const [TRAVEL, BEND] = [0.25, 0.004]
/** No orb of its crowd is taken to pass an orb at more than this many times the speed of the one that stands for them. */
const FAR_SIDE = 4
/** For the first step, its crowd is taken to be this share of the distance to its nearest orb. */
const FIRST = 0.25
/** A kick that changes a pair's relative speed by under this share need not keep step with their motion. */
const FAINT_KICK = 1e-5

export class Kicks {
  readonly following: Following
  /** The pairs that are left to islands through this step. */
  followed: readonly Pair[] = []
  /** Each orb's acceleration at the start of the step, and how fast that is changing. A pin's is what it withstands. */
  ax: Float64Array
  ay: Float64Array
  readonly jerkX: Float64Array
  readonly jerkY: Float64Array
  private close: readonly Pair[] = []
  private isFirst = true

  constructor(
    private readonly bodies: Bodies,
    private readonly laws: Laws,
  ) {
    this.following = new Following(bodies, laws)
    this.ax = new Float64Array(bodies.count)
    this.ay = new Float64Array(bodies.count)
    this.jerkX = new Float64Array(bodies.count)
    this.jerkY = new Float64Array(bodies.count)
  }

  /** Sums the pulls afresh. Given how long ago they were last summed, it finds how fast they are changing too. */
  measure(books: Books, since = 0): void {
    const { bodies, jerkX, jerkY } = this
    if (this.following.isComplete) {
      for (const values of [this.ax, this.ay, jerkX, jerkY]) values.fill(0)
      return
    }
    const { ax, ay, work } = gravityOf(bodies, this.laws, this.followed)
    for (let i = 0; since > 0 && i < bodies.count; i++) {
      jerkX[i] = (ax[i] - this.ax[i]) / since
      jerkY[i] = (ay[i] - this.ay[i]) / since
    }
    this.ax = ax
    this.ay = ay
    books.work += work + 100 * bodies.count
  }

  /** Chooses afresh which pulls stand out, and takes the last step's close pairs back among the kicks. */
  review(inHeaps: readonly number[], books: Books, mustMeasure: boolean): void {
    const { following } = this
    const wasComplete = following.isComplete
    const hasChanged = following.review(inHeaps, books) || following.isComplete !== wasComplete
    this.followed = following.standing
    if (hasChanged || mustMeasure) this.measure(books)
    else addPulls(this.bodies, this.laws, this.close, this, 1)
    this.close = []
  }

  leaveToIslands(close: readonly Pair[]): void {
    addPulls(this.bodies, this.laws, close, this, -1)
    this.close = close
    this.followed = [...this.following.standing, ...close]
  }

  /** One orb's acceleration by the pulls that are not followed, summed afresh. */
  pullOn(i: number): Vector {
    const { bodies, laws } = this
    let [x, y] = [0, 0]
    for (let j = 0; j < bodies.count; j++) {
      const pull = pullOf(bodies, laws, i, j)
      x += pull.x
      y += pull.y
    }
    for (const { a, b } of this.followed) {
      if (a !== i && b !== i) continue
      const pull = pullOf(bodies, laws, i, a + b - i)
      x -= pull.x
      y -= pull.y
    }
    return { x, y }
  }

  /** The same, as foreseen so long after the pulls were summed. */
  foreseenOn(i: number, elapsed: number): Vector {
    return { x: this.ax[i] + this.jerkX[i] * elapsed, y: this.ay[i] + this.jerkY[i] * elapsed }
  }

  /** The velocity that the orbs share, if nothing outside them is at rest. */
  get drift(): Vector {
    const { count, vx, vy } = this.bodies
    const mean = (values: Float64Array): number => values.reduce((sum, each) => sum + each, 0) / count
    return this.isGrounded ? { x: 0, y: 0 } : { x: mean(vx), y: mean(vy) }
  }

  /** The longest step in which nothing moves an orb far among its crowd, however weak the pulls are. */
  longestStep(): number {
    const { bodies, ax, ay, drift, laws } = this
    const { count, id, x, y, vx, vy, radius, pinned, walls } = bodies
    const { nearest, crowd, crowdOrb } = this.following.surroundings
    const falling = this.isGrounded || this.isFirst ? length(laws.field.x, laws.field.y) : 0
    const hasWalls = walls.some((wall) => wall.exists)
    // The first step is short, and steps grow little by little. So a step's error is small beside all that the pulls have done.
    const room = this.isFirst ? nearest.map((distance) => FIRST * distance) : crowd
    this.isFirst = false
    let longest = Infinity
    for (let i = 0; i < count; i++) {
      if (pinned[i] || id[i] === GONE || room[i] === Infinity) continue
      // A crowd that travels as one, such as a clump in orbit, is not being crossed.
      const inCrowd = FAR_SIDE * length(vx[i] - vx[crowdOrb[i]], vy[i] - vy[crowdOrb[i]])
      const speed = Math.min(length(vx[i] - drift.x, vy[i] - drift.y), inCrowd)
      const bend = Math.min(
        BEND * room[i],
        hasWalls ? FALL * Math.max(radius[i], nearest[i] / 100) : Infinity,
      )
      const bending = Math.min(bend / length(ax[i], ay[i]), (TRAVEL * room[i]) / falling)
      longest = Math.min(longest, (TRAVEL * room[i]) / speed, Math.sqrt(bending))
    }
    for (const { a, b } of this.followed) {
      const speed = length(vx[a] - vx[b], vy[a] - vy[b])
      const [ofA, ofB] = [1 - pinned[a], 1 - pinned[b]]
      const tide = length(ofA * ax[a] - ofB * ax[b], ofA * ay[a] - ofB * ay[b])
      const passing = length(length(x[a] - x[b], y[a] - y[b]), laws.softening) / speed / 2
      const limit = Math.max(passing, (FAINT_KICK * speed) / tide)
      if (limit < longest) longest = limit
    }
    return longest
  }

  /** Gives the pulls for this long, as they are so long after they were summed, to the bodies or to a copy of them. */
  give(orbs: Orbs, duration: number, elapsed: number, books: Books): void {
    const { count, vx, vy, mass, pinned } = orbs
    const { ax, ay } = elapsed === 0 ? this : this.foreseen(orbs, elapsed)
    for (let i = 0; i < count; i++) {
      const [gainX, gainY] = [ax[i] * duration, ay[i] * duration]
      if (pinned[i]) {
        books.pinsX -= mass[i] * gainX
        books.pinsY -= mass[i] * gainY
      } else {
        vx[i] += gainX
        vy[i] += gainY
      }
    }
  }

  private foreseen(orbs: Orbs, elapsed: number): Pick<Pulls, 'ax' | 'ay'> {
    const pulls = { ax: this.ax.slice(), ay: this.ay.slice() }
    for (let i = 0; i < orbs.count; i++) {
      pulls.ax[i] += this.jerkX[i] * elapsed
      pulls.ay[i] += this.jerkY[i] * elapsed
    }
    if (orbs.mass.every((mass) => mass >= 0)) cancelTorque(orbs, pulls)
    return pulls
  }

  private get isGrounded(): boolean {
    return this.bodies.walls.some((wall) => wall.exists) || this.bodies.pinned.includes(1)
  }
}
