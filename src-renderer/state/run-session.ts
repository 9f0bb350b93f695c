/** The run, as the worker offers it to the page: every call does one short slice of work and reports. */

import { classroomStep, type Laws, type Scene } from '../../src-shared/physics/scene.ts'
import { SceneError } from '../../src-shared/physics/scene-problem.ts'
import type { Frame } from '../../src-shared/run/frame.ts'
import { Run, type RunHistory } from '../../src-shared/run/run.ts'

/** Long enough that messages cost little, and short enough that Pause is felt at once. */
const SLICE_MS = 20

export interface Report {
  readonly frame: Frame
  /** False when the slice ended first. Ask again to go on. */
  readonly arrived: boolean
  readonly halted: string | undefined
}

/** All that is needed to repeat a run elsewhere. */
export interface Recording {
  readonly scene: Scene
  readonly history: RunHistory
}

export class RunSession {
  private run!: Run
  /** The latest time that the run has reached under its present history. */
  private furthest = 0

  constructor(private readonly now: () => number = () => performance.now()) {}

  start(scene: Scene): Report {
    this.run = new Run(scene)
    this.furthest = 0
    return this.report(true)
  }

  seek(time: number): Report {
    const deadline = this.now() + SLICE_MS
    return this.report(this.run.seek(time, () => this.now() < deadline))
  }

  /** Goes forward only. The classroom method stops at the nearest step, so that rounding never adds one to a frame. */
  advance(time: number): Report {
    const { laws } = this.run.frame()
    const fixedSteps = laws.method === 'classroom' && laws.classroom.clock === 'fixed'
    const target = fixedSteps ? time - classroomStep(laws) / 2 : time
    return target > this.run.time ? this.seek(target) : this.report(true)
  }

  /** One step on the measured clock. After a rewind it repeats the recorded steps until they run out. */
  stepMeasured(seconds: number): Report {
    const { run, furthest } = this
    if (run.time < furthest) return this.seek(Math.min(furthest, run.time + seconds))
    run.stepMeasured(seconds)
    return this.report(true)
  }

  /** Gives the reason, and changes nothing, if the orbs as they are now cannot live under these laws. */
  changeLaws(laws: Laws): Report | { readonly refused: string } {
    try {
      this.run.changeLaws(laws)
    } catch (error) {
      if (error instanceof SceneError) return { refused: error.message }
      throw error
    }
    this.furthest = this.run.time
    return this.report(true)
  }

  recording(): Recording {
    return { scene: this.run.scene, history: this.run.history }
  }

  private report(arrived: boolean): Report {
    this.furthest = Math.max(this.furthest, this.run.time)
    return { frame: this.run.frame(), arrived, halted: this.run.halted }
  }
}
