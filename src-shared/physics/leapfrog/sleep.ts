import { bookField } from '../books.ts'
import { copyOrbs, freeMass, length, type Orbs } from '../orbs.ts'
import { kineticEnergy } from '../ledger.ts'
import type { Vector } from '../scene.ts'
import type { Moment } from '../stepper.ts'

/** A pile is still when no orb is faster than this share of the speed that is too slow to bounce. */
const STILL = 1e-3
/** It has to stay so for this many steps, and end them no faster than it began. */
const STILL_STEPS = 30

/** Notices when every orb has come to rest. */
export class Stillness {
  private steps = 0
  private firstSpeed = 0

  isReached({ count, vx, vy }: Orbs, slow: number): boolean {
    let fastest = 0
    for (let i = 0; i < count && fastest <= STILL * slow; i++)
      fastest = Math.max(fastest, length(vx[i], vy[i]))
    this.steps = fastest < STILL * slow ? this.steps + 1 : 0
    if (this.steps === 1) this.firstSpeed = fastest
    if (this.steps < STILL_STEPS) return false
    this.steps = 0
    // An orb that is tipping off its perch gains speed. Rounding alone does not.
    return fastest <= Math.max(this.firstSpeed, 1e-6 * STILL * slow)
  }
}

/** A pile at rest in a field. Nothing can change any more, so there is nothing to work out. */
export class Sleep {
  /** `wallForce` is the walls' share in bearing the orbs' weight, where pins bear the rest. */
  constructor(
    private readonly moment: Moment,
    private readonly field: Vector,
    private readonly wallForce: Vector,
  ) {
    moment.books.thermal += kineticEnergy(moment.orbs)
    const { mass, vx, vy } = moment.orbs
    moment.books.wallsX -= mass.reduce((sum, each, i) => sum + each * vx[i], 0)
    moment.books.wallsY -= mass.reduce((sum, each, i) => sum + each * vy[i], 0)
    vx.fill(0)
    vy.fill(0)
  }

  sample(time: number): Moment {
    const { moment, field } = this
    const books = { ...moment.books }
    const mass = freeMass(moment.orbs)
    const duration = time - moment.time
    const support = { x: -field.x * mass, y: -field.y * mass }
    const walls = moment.orbs.pinned.includes(1) ? this.wallForce : support
    bookField(books, field, mass, duration)
    books.wallsX += walls.x * duration
    books.wallsY += walls.y * duration
    books.pinsX += (support.x - walls.x) * duration
    books.pinsY += (support.y - walls.y) * duration
    return { time, orbs: copyOrbs(moment.orbs), books }
  }
}
