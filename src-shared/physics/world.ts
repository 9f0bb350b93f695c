import { openBooks, type Books } from './books.ts'
import { CalendarStepper } from './calendar/calendar-stepper.ts'
import { ClassroomStepper } from './classroom.ts'
import { LeapfrogStepper } from './leapfrog/leapfrog-stepper.ts'
import { mechanicalEnergy } from './ledger.ts'
import { freeCount, orbsOf, type Orbs } from './orbs.ts'
import { lawsOf, massOf, type Laws, type Scene } from './scene.ts'
import { SceneError, sceneProblem } from './scene-problem.ts'
import { SeriesStepper } from './series/series-stepper.ts'
import type { Moment, Stepper, Way } from './stepper.ts'
import { FEW_ORBS, MOST_LIGHT_ORBS, SOME_ORBS } from './tolerances.ts'

const STEPPERS = { series: SeriesStepper, calendar: CalendarStepper, leapfrog: LeapfrogStepper }

/** A slice of work: about a millisecond. */
const SLICE = 100_000

const HALTS = {
  runaway: 'An orb is now too far away or too fast to follow. Restart with a smaller G, field or time step.',
  crushed:
    'An orb is trapped by another of over a million million times its mass, which is too much to work out. Restart with masses that are more alike.',
}

/** The engine's changing state. It chooses how to advance the orbs, and changes its choice as they change. */
export class World {
  laws: Laws
  /** The time that `moment` shows. */
  time = 0
  /** The energy that changes of the laws have put in. */
  added = 0
  /** Why time can go no further, and the last state that could be trusted. */
  halt: { readonly reason: string; readonly moment: Moment } | undefined
  private stepper: Stepper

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
    while (!this.halt && this.stepper.due < time) {
      if (this.books.work > limit) {
        this.time = this.stepper.wholeStep ?? Math.max(this.time, this.stepper.due)
        return false
      }
      const outcome = this.stepper.work(measuredStep)
      if (outcome?.next === 'runaway' || outcome?.next === 'crushed')
        this.halt = { reason: HALTS[outcome.next], moment: outcome.moment }
      else if (outcome) this.stepper = new STEPPERS[outcome.next](outcome.moment, this.laws)
    }
    this.time = this.halt?.moment.time ?? this.stepper.wholeStep ?? time
    return true
  }

  moment(): Moment {
    return this.halt?.moment ?? this.stepper.sample(this.time)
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
    this.stepper = this.stepperFor({ ...before, orbs })
  }

  private stepperFor(moment: Moment): Stepper {
    const { laws } = this
    if (laws.method === 'classroom') return new ClassroomStepper(moment, laws)
    return new STEPPERS[firstWay(moment.orbs, laws)](moment, laws)
  }
}

/** The most exact way that is not plainly too slow. Each way hands over if it finds that it is. */
function firstWay(orbs: Orbs, laws: Laws): Way {
  const free = freeCount(orbs)
  if (laws.G !== 0) return orbs.count <= MOST_LIGHT_ORBS ? 'series' : 'leapfrog'
  return free <= FEW_ORBS || (free <= SOME_ORBS && orbs.count <= MOST_LIGHT_ORBS) ? 'series' : 'calendar'
}

/** With the exact method, the frame rate and the classroom options make no difference to the motion. */
function movesAlike(one: Laws, other: Laws): boolean {
  const motion = ({ restitution, massRule, G, softening, field, walls, contact }: Laws): unknown[] => [
    [restitution, G, softening, field.x, field.y, contact],
    [massRule.exponent, massRule.mass, massRule.radius],
    [walls.left, walls.right, walls.bottom, walls.top],
  ]
  return one.method === 'exact' && other.method === 'exact' && String(motion(one)) === String(motion(other))
}

/** A merged orb weighs what all its parts would. */
function massesUnder(laws: Laws, scene: Scene, { orbs, books }: Moment): Float64Array {
  const masses = Float64Array.from(scene.orbs, (orb) => massOf(orb, laws.massRule))
  for (let id = masses.length - 1; id >= 0; id--) {
    if (books.mergedInto[id] !== id) masses[books.mergedInto[id]] += masses[id]
  }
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
