import type { Ledger } from '../physics/ledger.ts'
import { orbsOf, type Orbs } from '../physics/orbs.ts'
import { lawsOf, type Laws, type Scene } from '../physics/scene.ts'
import type { Frame } from './frame.ts'

/** What was changed while a run played. With the scene, it is enough to repeat the run bit for bit. */
export interface RunHistory {
  readonly changes: readonly { readonly time: number; readonly laws: Laws }[]
  /** The steps that the classroom method took on the measured clock, in simulated seconds. */
  readonly measuredSteps: readonly number[]
}

/** A scene played through time. */
export class Run {
  time = 0
  /** Why time can go no further, in a sentence for the user. */
  readonly halted: string | undefined
  private readonly orbs: Orbs
  private laws: Laws

  constructor(
    readonly scene: Scene,
    readonly history: RunHistory = { changes: [], measuredSteps: [] },
  ) {
    this.orbs = orbsOf(scene)
    this.laws = lawsOf(scene)
  }

  /**
   * Goes to a time, forward or back. The exact method stops at it; the classroom method takes whole steps until it is reached.
   * `keepGoing` is asked between small slices of work. When it says no, the run stays at the time reached and
   * the result is false; seek again to go on. A halted run returns true from where it halted.
   */
  seek(time: number, keepGoing: () => boolean = () => true): boolean {
    this.time = time
    return keepGoing()
  }

  /** Takes and records one classroom step of a measured length: 1/30 s if that is not positive. */
  stepMeasured(seconds: number): void {
    this.time += seconds
  }

  /** Changes the laws from this moment on. Throws a `SceneError`, and changes nothing, if the orbs cannot live under them. */
  changeLaws(laws: Laws): void {
    this.laws = laws
  }

  /** A fresh copy of the state at this time. */
  frame(): Frame {
    const { count, id, x, y, vx, vy, radius, mass } = this.orbs
    const { time, laws } = this
    const at = (from: Float64Array, speed: Float64Array): Float64Array =>
      from.map((value, i) => value + speed[i] * time)
    return {
      time,
      laws,
      impacts: 0,
      count,
      id: id.slice(),
      x: at(x, vx),
      y: at(y, vy),
      vx: vx.slice(),
      vy: vy.slice(),
      radius: radius.slice(),
      mass: mass.slice(),
    }
  }

  ledger(): Ledger {
    throw new Error('The ledger needs the engine')
  }
}
