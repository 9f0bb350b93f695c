import { skinAt, type Bodies } from '../contact/contact.ts'
import { impulseOf } from '../contact/impulse.ts'
import { length, type Orbs } from '../orbs.ts'
import type { Vector } from '../scene.ts'
import { POSITION_NOISE, SPEED_NOISE, TIME_NOISE } from '../tolerances.ts'
import type { Curve } from './curves.ts'
import type { Grid } from './grid.ts'
import { HIT_TIME, INVERSE_MASS, RADIUS, ROW, SINCE, VX, VY, X, Y } from './rows.ts'
import { GENEROUS, timeToHitLine, timeToHitOrb } from './time-to-hit.ts'

/** An orb flies freely in the field, or goes in a straight line, or is on a curve that its island knows. */
export const FALLING = 0
export const STRAIGHT = 1
export const CURVED = 2
export type Shape = typeof FALLING | typeof STRAIGHT | typeof CURVED

/**
 * Orbs on their paths, each known as it was when something last happened to it, and what each will hit first.
 * Sides are numbered as the walls are: left, right, bottom, top.
 */
export class Flights {
  now = 0
  /** The orb or wall that each will hit. */
  readonly partner: Int32Array
  private readonly shapes: Uint8Array
  /** The orbs that the last `foreseeOrbs` could not judge, since they accelerate differently. */
  readonly unlike: number[] = []
  /** The side that the last `timeToLeave` found. */
  exit = 0
  /** Set when an orb that is foreseeing is close to touching something. */
  isCrowded = false
  /** The last `bounce`: its impulse, closing speed, and the two orbs' velocities before it. */
  push = 0
  closing = 0
  readonly before = new Float64Array(4)
  readonly rows: Float64Array
  private readonly field: Float64Array
  private readonly faces: Float64Array
  /** The bits in which two shapes differ. With no field, falling is going straight. */
  private readonly telling: number
  /** Whether any orb has been launched that does not fall. Until then, nobody need look at shapes. */
  isMixed = false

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
    this.faces = Float64Array.from(bodies.walls, (wall) => wall.face)
    this.shapes = new Uint8Array(bodies.count)
    this.telling = field.x !== 0 || field.y !== 0 ? STRAIGHT | CURVED : CURVED
  }

  /** Starts an orb's flight now, from its state among the bodies. */
  launch(i: number, shape: number): void {
    const { rows, bodies } = this
    const row = i * ROW
    this.shapes[i] = shape
    this.isMixed ||= shape !== FALLING
    rows[row + X] = bodies.x[i]
    rows[row + Y] = bodies.y[i]
    rows[row + VX] = bodies.vx[i]
    rows[row + VY] = bodies.vy[i]
    rows[row + SINCE] = this.now
    rows[row + RADIUS] = bodies.radius[i]
    rows[row + INVERSE_MASS] = bodies.inverseMass[i]
  }

  /** Moves an orb that is not on a curve up to now. Every method below expects that of its first orb. */
  catchUp(i: number): void {
    const { rows, field } = this
    const row = i * ROW
    const lag = this.now - rows[row + SINCE]
    const fall = lag * +(this.shapeOf(i) === FALLING)
    rows[row + X] += (rows[row + VX] + field[0] * fall * 0.5) * lag
    rows[row + Y] += (rows[row + VY] + field[1] * fall * 0.5) * lag
    rows[row + VX] += field[0] * fall
    rows[row + VY] += field[1] * fall
    rows[row + SINCE] = this.now
  }

  /** Writes the state of some orbs at a time into the bodies, or into a copy of them slot for slot. */
  write({ x, y, vx, vy }: Pick<Orbs, 'x' | 'y' | 'vx' | 'vy'>, from: number, to: number, time: number): void {
    const { rows, shapes, isMixed } = this
    const fieldX = this.field[0]
    const fieldY = this.field[1]
    for (let i = from, row = from * ROW; i < to; i++, row += ROW) {
      const lag = time - rows[row + SINCE]
      const fall = isMixed && shapes[i] !== FALLING ? 0 : lag
      const oldVx = rows[row + VX]
      const oldVy = rows[row + VY]
      x[i] = rows[row + X] + (oldVx + fieldX * fall * 0.5) * lag
      y[i] = rows[row + Y] + (oldVy + fieldY * fall * 0.5) * lag
      vx[i] = oldVx + fieldX * fall
      vy[i] = oldVy + fieldY * fall
    }
  }

  /** Writes an orb's parabola from now, in seconds. */
  trace(i: number, { x, y }: Curve): void {
    const { rows, field } = this
    const halfFall = +(this.shapeOf(i) === FALLING) / 2
    x[0] = rows[i * ROW + X]
    y[0] = rows[i * ROW + Y]
    x[1] = rows[i * ROW + VX]
    y[1] = rows[i * ROW + VY]
    x[2] = field[0] * halfFall
    y[2] = field[1] * halfFall
  }

  shapeOf(i: number): number {
    return this.isMixed ? this.shapes[i] : FALLING
  }

  hitTime(i: number): number {
    return this.rows[i * ROW + HIT_TIME]
  }

  setHit(i: number, time: number, partner: number): void {
    this.rows[i * ROW + HIT_TIME] = time
    this.partner[i] = partner
  }

  /** Whether an orb's edge is within a distance of some wall. */
  isNearWall(i: number, distance: number): boolean {
    const { rows, faces } = this
    const x = rows[i * ROW + X]
    const y = rows[i * ROW + Y]
    const reach = distance + rows[i * ROW + RADIUS]
    return x - faces[0] < reach || -x - faces[1] < reach || y - faces[2] < reach || -y - faces[3] < reach
  }

  /** Looks among the walls for an earlier hit. */
  foreseeWalls(i: number): void {
    const { rows, field, faces, now } = this
    const row = i * ROW
    const radius = rows[row + RADIUS]
    for (let axis = 0; axis < 2; axis++) {
      const place = rows[row + X + axis]
      const speed = rows[row + VX + axis]
      const fall = field[axis] * +(this.shapeOf(i) === FALLING)
      const nearest = Math.min(place - faces[2 * axis], -place - faces[2 * axis + 1]) - radius
      if (nearest < radius && nearest <= this.skin(i, i)) this.isCrowded = true
      if (fall === 0 && Math.abs(speed) <= this.ignored[i]) continue
      for (let wall = sideAhead(axis, speed), left = fall === 0 ? 1 : 2; left > 0; left--, wall ^= 1) {
        const inward = 1 - 2 * (wall & 1)
        if (faces[wall] === -Infinity) continue
        if (fall !== 0 && inward * fall > 0 && -inward * speed <= this.ignored[i]) continue
        const time = now + timeToHitLine(inward * place - faces[wall] - radius, inward * speed, inward * fall)
        if (time < rows[row + HIT_TIME]) this.setHit(i, time, ~wall)
      }
    }
  }

  /** Looks among the first `count` of `found` for an earlier hit. It skips the orb that `i` has just left. */
  foreseeOrbs(i: number, found: Int32Array, count: number, justLeft: number): void {
    const { rows, field, now, ignored } = this
    const own = i * ROW
    const fall = +(this.shapeOf(i) === FALLING)
    const alike = this.isMixed ? this.setUnlikeAside(i, found, count) : count
    const onCourse = this.keepOnCourse(i, found, alike, justLeft, fall)
    for (let k = 0; k < onCourse; k++) {
      const j = found[k]
      const row = j * ROW
      const lag = now - rows[row + SINCE]
      const dx = rows[row + X] + (rows[row + VX] + field[0] * fall * lag * 0.5) * lag - rows[own + X]
      const dy = rows[row + Y] + (rows[row + VY] + field[1] * fall * lag * 0.5) * lag - rows[own + Y]
      const dvx = rows[row + VX] + field[0] * fall * lag - rows[own + VX]
      const dvy = rows[row + VY] + field[1] * fall * lag - rows[own + VY]
      const reach = rows[own + RADIUS] + rows[row + RADIUS]
      const least = this.anyTouch ? 0 : ignored[i] < ignored[j] ? ignored[i] : ignored[j]
      const isTouching =
        dx * dx + dy * dy <= 1.01 * reach * reach && length(dx, dy) - reach <= this.skin(i, j)
      if (isTouching) this.isCrowded = true
      const time = isTouching && this.anyTouch ? now : now + timeToHitOrb(dx, dy, dvx, dvy, reach, least)
      if (!(time < rows[own + HIT_TIME])) continue
      rows[own + HIT_TIME] = time
      this.partner[i] = j
    }
  }

  /** When an orb will go out of its cell, if that is before `until`, or else `until`. It sets `exit`. */
  timeToLeave(i: number, grid: Grid, until: number): number {
    const { rows, field, now } = this
    const falls = +(this.shapeOf(i) === FALLING)
    let first = until
    for (let axis = 0; axis < 2; axis++) {
      const place = rows[i * ROW + X + axis]
      const speed = rows[i * ROW + VX + axis]
      const fall = falls * field[axis]
      for (let side = sideAhead(axis, speed), left = fall === 0 ? 1 : 2; left > 0; left--, side ^= 1) {
        const inward = 1 - 2 * (side & 1)
        const gap = inward * (place - grid.edge(i, side))
        const time = now + timeToHitLine(gap, inward * speed, inward * fall)
        this.exit = time < first ? side : this.exit
        first = time < first ? time : first
      }
    }
    return first
  }

  /**
   * Gives two free orbs an impulse of (1 + e) × reduced mass × closing speed, along their line of centres.
   * It does nothing, and says so, if they are hardly closing.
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
    const inverseMassA = rows[one + INVERSE_MASS]
    const inverseMassB = rows[other + INVERSE_MASS]
    if (!(closing > noise)) return false
    const push = (this.push = impulseOf(closing, restitution, inverseMassA + inverseMassB))
    rows[one + VX] += push * inverseMassA * nx
    rows[one + VY] += push * inverseMassA * ny
    rows[other + VX] -= push * inverseMassB * nx
    rows[other + VY] -= push * inverseMassB * ny
    this.ignored[a] = this.ignored[b] = noise
    return true
  }

  undoBounce(a: number, b: number): void {
    this.rows.set(this.before.subarray(0, 2), a * ROW + VX)
    this.rows.set(this.before.subarray(2, 4), b * ROW + VX)
  }

  /** Moves the orbs that accelerate differently from `i` out of `found` and into `unlike`. Gives how many are left. */
  private setUnlikeAside(i: number, found: Int32Array, count: number): number {
    const { shapes, telling } = this
    let kept = 0
    for (let k = 0; k < count; k++) {
      if (((shapes[found[k]] ^ shapes[i]) & telling) === 0) found[kept++] = found[k]
      else this.unlike.push(found[k])
    }
    return kept
  }

  /**
   * Most orbs will plainly miss. This leaves in `found` those that touch `i` or may hit it, and gives how many. It has
   * no `if`, since each is dear to the processor.
   */
  private keepOnCourse(i: number, found: Int32Array, count: number, justLeft: number, fall: number): number {
    const { rows, field, now } = this
    const own = i * ROW
    const x = rows[own + X]
    const y = rows[own + Y]
    const vx = rows[own + VX]
    const vy = rows[own + VY]
    const fieldX = field[0] * fall
    const fieldY = field[1] * fall
    const widened = rows[own + RADIUS] + 2 * POSITION_NOISE * (Math.abs(x) + Math.abs(y))
    let kept = 0
    for (let k = 0; k < count; k++) {
      const j = found[k]
      const row = j * ROW
      const lag = now - rows[row + SINCE]
      const gainX = fieldX * lag
      const gainY = fieldY * lag
      const dx = rows[row + X] + (rows[row + VX] + gainX * 0.5) * lag - x
      const dy = rows[row + Y] + (rows[row + VY] + gainY * 0.5) * lag - y
      const dvx = rows[row + VX] + gainX - vx
      const dvy = rows[row + VY] + gainY - vy
      const near = GENEROUS * (widened + rows[row + RADIUS])
      const clearance = (1 - 1e-12) * (dx * dx + dy * dy) - near * near
      const closing = -(dx * dvx + dy * dvy)
      const isOnCourse = +(closing * Math.abs(closing) > (dvx * dvx + dvy * dvy) * clearance)
      found[kept] = j
      kept += (isOnCourse | +(clearance <= 0)) & +(j !== i) & +(j !== justLeft)
    }
    return kept
  }

  /** As `Calendar.skin`, from the rows. */
  skin(i: number, j: number): number {
    const { rows } = this
    const { coarseness } = this.bodies
    const [own, other] = [i * ROW, j * ROW]
    const speeds =
      Math.abs(rows[own + VX]) +
      Math.abs(rows[own + VY]) +
      Math.abs(rows[other + VX]) +
      Math.abs(rows[other + VY])
    const widening = Math.max(coarseness[i], coarseness[j])
    const skin = skinAt(rows[own + X], rows[own + Y], rows[own + RADIUS], rows[other + RADIUS], widening)
    return skin + TIME_NOISE * this.now * speeds
  }
}

/** The side that an orb is heading for, along x (axis 0) or y (axis 1). Going straight, it can reach no other. */
function sideAhead(axis: number, speed: number): number {
  return 2 * axis + +(speed > 0)
}
