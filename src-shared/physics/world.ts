import { sameData } from '../same-data.ts'
import { openBooks, survivorOf, type Books } from './books.ts'
import { ClassroomStepper } from './classroom.ts'
import { ExactStepper } from './exact/exact-stepper.ts'
import { freeBodiesOf, type FreeBody } from './forces/free-body.ts'
import { mechanicalEnergy } from './ledger.ts'
import { orbsOf, type Orbs } from './orbs.ts'
import { lawsOf, massOf, type Laws, type Scene } from './scene.ts'
import { SceneError, sceneProblem } from './scene-problem.ts'
import type { Halt, Moment, Stepper, Trouble } from './stepper.ts'
import { isSurface } from './surfaces/surface.ts'
import { Watchdog } from './watchdog.ts'

/** A slice of work: about a millisecond. */
const SLICE = 100_000

/** The engine's changing state: the laws in force, the stepper that follows them, and the watch that is kept on it. */
export class World {
  laws: Laws
  /** The time that `moment` shows. */
  time = 0
  /** The energy that changes of the laws have put in. */
  added = 0
  /** Why time can go no further, and the last state that could be trusted. */
  halt: Halt | undefined
  private stepper: Stepper
  /** Absent under the classroom method, whose faults are there to be seen. */
  private watchdog: Watchdog | undefined

  constructor(scene: Scene) {
    const orbs = orbsOf(scene)
    this.laws = lawsOf(scene)
    this.stepper = this.stepperFor({ time: 0, orbs, books: openBooks(orbs) })
  }

  get books(): Books {
    return this.stepper.books
  }

  /**
   * Does one slice of work towards a later time, and says whether it got there. What falls due at exactly that
   * time is left undone, so time zero always shows the scene as it was built.
   */
  advance(time: number, measuredStep: (index: number) => number): boolean {
    const limit = this.books.work + SLICE
    const { stepper, watchdog } = this
    while (!this.halt) {
      const { due } = stepper
      const next = watchdog?.nextReview(due, stepper.books.work) ?? Infinity
      if (due >= time && next >= time) break
      if (stepper.books.work > limit) {
        this.time = stepper.wholeStep ?? Math.max(this.time, Math.min(due, next))
        return false
      }
      const allowance = { time: Math.min(time, next), work: Math.min(limit, watchdog?.quietUntil ?? 0) }
      this.halt =
        !watchdog || due < next ? stepper.work(measuredStep, allowance) : watchdog.review(stepper, next)
    }
    this.time = this.halt?.moment.time ?? this.stepper.wholeStep ?? time
    return true
  }

  /** Looks at the present moment as the watchdog would, without waiting for its next review. */
  trouble(): Trouble | undefined {
    return this.halt?.trouble ?? this.watchdog?.troubleWith(this.moment())
  }

  moment(): Moment {
    return this.halt?.moment ?? this.stepper.sample(this.time)
  }

  /** The forces on some orbs now, by their places in the scene's list. One that has merged into another is left out. */
  freeBodies(ids: readonly number[], { orbs } = this.moment()): FreeBody[] {
    const slotOf = (id: number): number => orbs.id.indexOf(id)
    const present = ids.filter((id) => slotOf(id) >= 0)
    const bearings = (this.halt ? [] : this.stepper.bearings(present)).map((bearing) => ({
      ...bearing,
      a: slotOf(bearing.a),
      b: isSurface(bearing.b) ? bearing.b : slotOf(bearing.b),
    }))
    return freeBodiesOf(orbs, this.laws, present.map(slotOf), bearings)
  }

  /** Goes on from now under other laws. Throws a `SceneError`, and changes nothing, if the orbs cannot live under them. */
  changeLaws(laws: Laws, scene: Scene): void {
    if (this.halt || movesAlike(laws, this.laws)) return void (this.laws = laws)
    const before = this.moment()
    const orbs = { ...before.orbs, mass: massesUnder(laws, scene, before) }
    const problem = sceneProblem({ ...laws, orbs: sceneOrbs(orbs) })
    if (problem) throw new SceneError(problem)
    this.added += mechanicalEnergy(orbs, laws) - mechanicalEnergy(before.orbs, this.laws)
    this.laws = laws
    before.books.work += 5000
    this.stepper = this.stepperFor({ ...before, orbs })
  }

  private stepperFor(moment: Moment): Stepper {
    const { laws } = this
    this.watchdog = laws.method === 'classroom' ? undefined : new Watchdog(moment, laws)
    if (laws.method === 'classroom') return new ClassroomStepper(moment, laws)
    return new ExactStepper(moment, laws, this.stepper instanceof ExactStepper ? this.stepper.heaped : [])
  }
}

/** With the exact method, the frame rate and the classroom options make no difference to the motion. */
function movesAlike(one: Laws, other: Laws): boolean {
  const motion = (laws: Laws): object => ({ ...laws, fps: undefined, classroom: undefined, orbs: undefined })
  return one.method === 'exact' && sameData(motion(one), motion(other))
}

/** A merged orb weighs what all its parts would. */
function massesUnder(laws: Laws, scene: Scene, { orbs, books }: Moment): Float64Array {
  const masses = new Float64Array(scene.orbs.length)
  scene.orbs.forEach((orb, id) => (masses[survivorOf(books.mergedInto, id)] += massOf(orb, laws.massRule)))
  return Float64Array.from(orbs.id, (id) => masses[id])
}

function sceneOrbs({ id, x, y, vx, vy, radius, mass, pinned }: Orbs): Scene['orbs'] {
  return Array.from(id, (_, i) => ({
    x: x[i],
    y: y[i],
    vx: vx[i],
    vy: vy[i],
    radius: radius[i],
    mass: mass[i],
    pinned: pinned[i] === 1,
  }))
}
