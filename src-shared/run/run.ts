import type { Impact } from '../physics/books.ts'
import { ledgerOf, mechanicalEnergy, type Ledger } from '../physics/ledger.ts'
import { copyOrbs, orbsOf } from '../physics/orbs.ts'
import { classroomStep, type Laws, type Scene } from '../physics/scene.ts'
import { SceneError, sceneProblem } from '../physics/scene-problem.ts'
import { World } from '../physics/world.ts'
import { Checkpoints, type Position } from './checkpoints.ts'
import type { Frame } from './frame.ts'

/** What was changed while a run played. With the scene, it is enough to repeat the run bit for bit. */
export interface RunHistory {
  readonly changes: readonly { readonly time: number; readonly laws: Laws }[]
  /** The steps that the classroom method took on the measured clock, in simulated seconds. */
  readonly measuredSteps: readonly number[]
}

const STEP_WHEN_THE_CLOCK_FAILS = 1 / 30

/** A scene played through time. */
export class Run {
  /** Told of each impact as it is worked out, and so again when a rewound run goes over it again. */
  onImpact: ((impact: Impact) => void) | undefined
  private changes: RunHistory['changes'][number][]
  private readonly measuredSteps: number[]
  private readonly checkpoints = new Checkpoints()
  private position: Position
  /** False when a seek was interrupted, perhaps between two impacts at the same instant. */
  private hasArrived = true
  private startingEnergy: number | undefined

  /** Throws a `SceneError` if the scene is impossible. */
  constructor(
    readonly scene: Scene,
    history: RunHistory = { changes: [], measuredSteps: [] },
  ) {
    const problem = sceneProblem(scene)
    if (problem) throw new SceneError(problem)
    this.changes = [...history.changes]
    this.measuredSteps = [...history.measuredSteps]
    this.position = { world: new World(scene), changes: 0 }
  }

  get time(): number {
    return this.position.world.time
  }

  /** The laws in force now. */
  get laws(): Laws {
    return this.position.world.laws
  }

  /** Why time can go no further, in a sentence for the user. */
  get halted(): string | undefined {
    return this.position.world.halt?.reason
  }

  get history(): RunHistory {
    return { changes: [...this.changes], measuredSteps: [...this.measuredSteps] }
  }

  /** The memory that checkpoints take. */
  get checkpointBytes(): number {
    return this.checkpoints.bytes
  }

  /**
   * Goes to a time, forward or back. The exact method stops at it; the classroom method takes whole steps until it is reached.
   * `keepGoing` is asked between small slices of work. When it says no, the run stays at the time reached and
   * the result is false; seek again to go on. A halted run returns true from where it halted.
   */
  seek(time: number, keepGoing: () => boolean = () => true): boolean {
    if (!(time >= 0 && time < Infinity))
      throw new RangeError(`time must be a number of seconds from 0 up, not ${time}`)
    const isPast = time < this.time || (time === this.time && !this.hasArrived)
    if (isPast || this.checkpoints.timeBefore(time) > this.time) {
      this.position = this.checkpoints.restoreBefore(time) ?? { world: new World(this.scene), changes: 0 }
    }
    const { position } = this
    const { world } = position
    const stepOf = (index: number): number => (this.measuredSteps[index] ??= classroomStep(world.laws))
    for (;;) {
      const change = this.changes.at(position.changes)
      world.books.onImpact = this.onImpact
      this.hasArrived = world.advance(Math.min(time, change?.time ?? time), stepOf)
      if (this.hasArrived && change && world.time >= change.time) {
        world.changeLaws(change.laws, this.scene)
        position.changes++
        world.books.work += 5000
      } else if (this.hasArrived) {
        this.checkpoints.offer(position)
        return true
      }
      this.checkpoints.offer(position)
      if (world.time < time && !keepGoing()) return false
    }
  }

  /** Takes and records one classroom step of a measured length: 1/30 s if that is not positive. */
  stepMeasured(seconds: number): void {
    this.settle()
    const step = seconds > 0 && seconds < Infinity ? seconds : STEP_WHEN_THE_CLOCK_FAILS
    if (this.measuredSteps.length > this.position.world.books.measuredSteps) this.forgetFuture()
    if (this.laws.method === 'classroom' && this.laws.classroom.clock === 'measured')
      this.measuredSteps.push(step)
    this.seek(this.time + step)
  }

  /** Changes the laws from this moment on. Throws a `SceneError`, and changes nothing, if the orbs cannot live under them. */
  changeLaws(laws: Laws): void {
    this.settle()
    this.position.world.changeLaws(laws, this.scene)
    this.forgetFuture()
    this.position.changes = this.changes.push({ time: this.time, laws })
  }

  /** A fresh copy of the state at this time. */
  frame(): Frame {
    const { time, laws } = this
    const { orbs, books } = this.position.world.moment()
    const { pinned: _pinned, ...state } = this.halted === undefined ? orbs : copyOrbs(orbs)
    return { time, laws, impacts: books.impacts, ...state }
  }

  ledger(): Ledger {
    const { world } = this.position
    this.startingEnergy ??= mechanicalEnergy(orbsOf(this.scene), this.scene)
    return ledgerOf(world.moment(), world.laws, this.startingEnergy, world.added)
  }

  /** Finishes the instant that an interrupted seek stopped in, since a replay could not stop half way through it. */
  private settle(): void {
    if (!this.hasArrived) this.seek(justAfter(this.time))
  }

  private forgetFuture(): void {
    this.changes = this.changes.slice(0, this.position.changes)
    this.measuredSteps.length = this.position.world.books.measuredSteps
    this.checkpoints.forgetFrom(this.time)
  }
}

/** The state at an impact's own time is the one before it. This time shows the one after. */
export function justAfter(time: number): number {
  return time * (1 + 4 * Number.EPSILON) + Number.MIN_VALUE
}
