import { skinAt, type Bodies } from '../contact/contact.ts'
import { length, type Orbs } from '../orbs.ts'
import type { Vector } from '../scene.ts'
import { POSITION_NOISE, SPEED_NOISE } from '../tolerances.ts'
import type { Grid } from './grid.ts'
import { timeToHitLine, timeToHitOrb, timeToHitPin } from './time-to-hit.ts'

// One row of numbers for each orb, side by side: fetching an orb from memory costs more than the sums on it.
const X = 0
const Y = 1
const VX = 2
const VY = 3
const SINCE = 4
const RADIUS = 5
const MOBILITY = 6
const HIT_TIME = 7
const ROW = 8

/** A first look counts an orb as this much wider, which is far more than the skin. */
const GENEROUS = 1 + 1e-6

/**
 * Orbs in free flight, each known as it was when something last happened to it, and what each will hit first.
 * Sides are numbered as in `WALLS`: left, right, bottom, top.
 */
export class Flights {
  now = 0
  /** The orb or wall that each will hit. */
  readonly partner: Int32Array
  /** Set when an orb that is foreseeing is close to touching something. */
  isCrowded = false
  /** The last `bounce`: its impulse, closing speed, and the two orbs' velocities before it. */
  push = 0
  closing = 0
  readonly before = new Float64Array(4)
  private readonly rows: Float64Array
  private readonly field: Float64Array
  private readonly faces: Float64Array
  /** 1 if there is a field, which bends free orbs' paths and not pinned ones'. */
  private readonly isFalling: number

  /** An approach no faster than both orbs' `ignored` is not an impact, unless `anyTouch` counts, as in merging. */
  constructor(
    private readonly bodies: Bodies,
    field: Vector,
    private readonly ignored: Float64Array,
    private readonly anyTouch: boolean,
  ) {
    this.rows = new Float64Array(bodies.count * ROW)
    this.partner = new Int32Array(bodies.count)
    this.field = Float64Array.of(field.x, field.y)
    this.faces = Float64Array.from(bodies.faces)
    this.isFalling = Number(field.x !== 0 || field.y !== 0)
    for (let i = 0; i < bodies.count; i++) this.launch(i)
  }

  /** Starts an orb's flight now, from its state among the bodies. */
  launch(i: number): void {
    const { rows, bodies } = this
    const row = i * ROW
    rows[row + X] = bodies.x[i]
    rows[row + Y] = bodies.y[i]
    rows[row + VX] = bodies.vx[i]
    rows[row + VY] = bodies.vy[i]
    rows[row + SINCE] = this.now
    rows[row + RADIUS] = bodies.radius[i]
    rows[row + MOBILITY] = bodies.mobility[i]
  }

  /** Moves an orb up to now. Every method below expects that of its first orb. */
  catchUp(i: number): void {
    const { rows, field } = this
    const row = i * ROW
    const lag = rows[row + MOBILITY] === 0 ? 0 : this.now - rows[row + SINCE]
    rows[row + X] += (rows[row + VX] + field[0] * lag * 0.5) * lag
    rows[row + Y] += (rows[row + VY] + field[1] * lag * 0.5) * lag
    rows[row + VX] += field[0] * lag
    rows[row + VY] += field[1] * lag
    rows[row + SINCE] = this.now
  }

  /** Writes the state of some orbs at a time into the bodies, or into a copy of them slot for slot. */
  write({ x, y, vx, vy }: Pick<Orbs, 'x' | 'y' | 'vx' | 'vy'>, from: number, to: number, time: number): void {
    const { rows, field } = this
    for (let i = from, row = from * ROW; i < to; i++, row += ROW) {
      const lag = rows[row + MOBILITY] === 0 ? 0 : time - rows[row + SINCE]
      x[i] = rows[row + X] + (rows[row + VX] + field[0] * lag * 0.5) * lag
      y[i] = rows[row + Y] + (rows[row + VY] + field[1] * lag * 0.5) * lag
      vx[i] = rows[row + VX] + field[0] * lag
      vy[i] = rows[row + VY] + field[1] * lag
    }
  }

  hitTime(i: number): number {
    return this.rows[i * ROW + HIT_TIME]
  }

  /** Forgets what an orb was going to hit, and finds the first wall that it will. */
  foreseeWalls(i: number): void {
    const { rows, field, faces, now } = this
    const row = i * ROW
    const radius = rows[row + RADIUS]
    rows[row + HIT_TIME] = Infinity
    for (let wall = 0; wall < 4; wall++) {
      if (faces[wall] === -Infinity) continue
      const axis = wall >> 1
      const inward = 1 - 2 * (wall & 1)
      const gap = inward * rows[row + X + axis] - faces[wall] - radius
      const speed = inward * rows[row + VX + axis]
      const fall = inward * field[axis]
      if (gap < radius && gap <= this.skin(i, i)) this.isCrowded = true
      if (fall >= 0 && -speed <= this.ignored[i]) continue
      const time = now + timeToHitLine(gap, speed, fall)
      if (!(time < rows[row + HIT_TIME])) continue
      rows[row + HIT_TIME] = time
      this.partner[i] = ~wall
    }
  }

  /** Looks among the first `count` of `found` for an earlier hit. It skips the orb that `i` has just left. */
  foreseeOrbs(i: number, found: Int32Array, count: number, justLeft: number): void {
    const { rows, field, now, ignored } = this
    const own = i * ROW
    const x = rows[own + X]
    const y = rows[own + Y]
    const vx = rows[own + VX]
    const vy = rows[own + VY]
    const isFalling = this.isFalling | 0
    const fieldX = field[0]
    const fieldY = field[1]
    const widened = rows[own + RADIUS] + 2 * POSITION_NOISE * (Math.abs(x) + Math.abs(y))
    for (let k = 0; k < count; k++) {
      const j = found[k]
      const row = j * ROW
      const isStill = isFalling & +(rows[row + MOBILITY] === 0)
      const lag = now - rows[row + SINCE]
      const dx = rows[row + X] + (rows[row + VX] + fieldX * lag * 0.5) * lag - x
      const dy = rows[row + Y] + (rows[row + VY] + fieldY * lag * 0.5) * lag - y
      const dvx = rows[row + VX] + fieldX * lag - vx
      const dvy = rows[row + VY] + fieldY * lag - vy
      const near = GENEROUS * (widened + rows[row + RADIUS])
      const clearance = (1 - 1e-12) * (dx * dx + dy * dy) - near * near
      const closing = -(dx * dvx + dy * dvy)
      // Most orbs will plainly miss. One test sees them all off, since each `if` is dear to the processor.
      // A pin in a field is always looked at closely, as these sums have let it fall.
      const isOnCourse = +(closing * Math.abs(closing) > (dvx * dvx + dvy * dvy) * clearance)
      if (((isOnCourse | +(clearance <= 0) | isStill) & +(j !== i) & +(j !== justLeft)) === 0) continue

      const reach = rows[own + RADIUS] + rows[row + RADIUS]
      const least = this.anyTouch ? 0 : ignored[i] < ignored[j] ? ignored[i] : ignored[j]
      const isTouching = (clearance <= 0 || isStill === 1) && this.touches(i, j)
      if (isTouching) this.isCrowded = true
      let time = now
      if (!(isTouching && this.anyTouch))
        time += isStill === 1 ? this.timeToHitPin(i, j) : timeToHitOrb(dx, dy, dvx, dvy, reach, least)
      if (!(time < rows[own + HIT_TIME])) continue
      rows[own + HIT_TIME] = time
      this.partner[i] = j
    }
  }

  /** When an orb will go out by one side of its cell. */
  timeToLeave(i: number, side: number, grid: Grid): number {
    const { rows } = this
    const axis = side >> 1
    const inward = 1 - 2 * (side & 1)
    const gap = inward * (rows[i * ROW + X + axis] - grid.edge(i, side))
    return this.now + timeToHitLine(gap, inward * rows[i * ROW + VX + axis], inward * this.field[axis])
  }

  /** The side that an orb is heading for, along x (axis 0) or y (axis 1). */
  sideAhead(i: number, axis: number): number {
    return 2 * axis + +(this.rows[i * ROW + VX + axis] > 0)
  }

  touches(i: number, j: number): boolean {
    const { rows, field } = this
    const row = j * ROW
    const lag = rows[row + MOBILITY] === 0 ? 0 : this.now - rows[row + SINCE]
    const dx = rows[row + X] + (rows[row + VX] + field[0] * lag * 0.5) * lag - rows[i * ROW + X]
    const dy = rows[row + Y] + (rows[row + VY] + field[1] * lag * 0.5) * lag - rows[i * ROW + Y]
    const reach = rows[i * ROW + RADIUS] + rows[row + RADIUS]
    return dx * dx + dy * dy <= 1.1 * reach * reach && length(dx, dy) - reach <= this.skin(i, j)
  }

  /**
   * Gives two free orbs an impulse of (1 + e) × reduced mass × closing speed, along their line of centres.
   * It does nothing, and says so, if one is pinned or they are hardly closing.
   */
  bounce(a: number, b: number, restitution: number): boolean {
    const { rows, before } = this
    const one = a * ROW
    const other = b * ROW
    const dx = rows[one + X] - rows[other + X]
    const dy = rows[one + Y] - rows[other + Y]
    const nx = dx / length(dx, dy)
    const ny = dy / length(dx, dy)
    const vxA = (before[0] = rows[one + VX])
    const vyA = (before[1] = rows[one + VY])
    const vxB = (before[2] = rows[other + VX])
    const vyB = (before[3] = rows[other + VY])
    const noise = SPEED_NOISE * (Math.abs(vxA) + Math.abs(vyA) + Math.abs(vxB) + Math.abs(vyB))
    const closing = (this.closing = (vxB - vxA) * nx + (vyB - vyA) * ny)
    const mobilityA = rows[one + MOBILITY]
    const mobilityB = rows[other + MOBILITY]
    if (!(closing > noise) || mobilityA === 0 || mobilityB === 0) return false
    const push = (this.push = ((1 + restitution) * closing) / (mobilityA + mobilityB))
    rows[one + VX] += push * mobilityA * nx
    rows[one + VY] += push * mobilityA * ny
    rows[other + VX] -= push * mobilityB * nx
    rows[other + VY] -= push * mobilityB * ny
    this.ignored[a] = this.ignored[b] = noise
    return true
  }

  undoBounce(a: number, b: number): void {
    this.rows.set(this.before.subarray(0, 2), a * ROW + VX)
    this.rows.set(this.before.subarray(2, 4), b * ROW + VX)
  }

  private skin(i: number, j: number): number {
    const { rows } = this
    return skinAt(rows[i * ROW + X], rows[i * ROW + Y], rows[i * ROW + RADIUS], rows[j * ROW + RADIUS], 1)
  }

  private timeToHitPin(i: number, pin: number): number {
    const { rows, field } = this
    const from = (column: number): number => rows[i * ROW + column] - rows[pin * ROW + column]
    const motion = { x: from(X), y: from(Y), vx: from(VX), vy: from(VY), ax: field[0], ay: field[1] }
    return timeToHitPin(motion, rows[i * ROW + RADIUS] + rows[pin * ROW + RADIUS], this.skin(i, pin))
  }
}
