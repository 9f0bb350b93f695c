/** A run together with all that its view shows beside it. The stage and every export get their frames here. */

import { setMethod } from '../lesson/editing/law-edits.ts'
import type { Lesson, View } from '../lesson/lesson.ts'
import { shows } from '../lesson/view.ts'
import type { Laws, Scene } from '../physics/scene.ts'
import type { Frame } from './frame.ts'
import { Run, type RunHistory } from './run.ts'
import { Tracer, type Journey } from './tracer.ts'
import { pickedOrbs, planFor, type Traces } from './traces.ts'

/** The checkpoints of a run that is shown beside the main one stay under this. */
const COMPANION_BYTES = 6 * 1024 * 1024

/** All that is needed to repeat a run elsewhere. */
export interface Recording {
  readonly scene: Scene
  readonly history: RunHistory
}

export interface ViewedFrame extends Frame {
  readonly traces?: Traces
  /** The last run, at the same time. */
  readonly ghost?: ViewedFrame
  /** The exact method's frame at the same time, while methods are compared. */
  readonly exact?: ViewedFrame
}

/** While methods are compared, the classroom method leads, since the exact one can stop at any time that it reaches. */
export function playedScene(lesson: Lesson): Scene {
  return lesson.view.drawer === 'compare' ? setMethod(lesson, 'classroom').scene : lesson.scene
}

/** The same scene and the same changes, under the exact method. */
export function exactly({ scene, history }: Recording): Recording {
  const exact = <Given extends Laws>(laws: Given): Given => ({ ...laws, method: 'exact' })
  const changes = history.changes.map(({ time, laws }) => ({ time, laws: exact(laws) }))
  return { scene: exact(scene), history: { changes, measuredSteps: [] } }
}

/** The orbs whose forces a view needs. */
export function orbsWithForces(scene: Scene, view: View): readonly number[] {
  return shows(view, 'force') || shows(view, 'acceleration') ? pickedOrbs(scene) : []
}

export class Viewing {
  private readonly tracer: Tracer
  private ghost: Tracer | undefined
  private exact: Tracer | undefined
  private asked: readonly number[] = []

  constructor(
    readonly run: Run,
    view: View,
    private readonly lastRun?: Recording,
  ) {
    this.tracer = new Tracer(run)
    this.show(view)
  }

  get recording(): Recording {
    return { scene: this.run.scene, history: this.run.history }
  }

  /** Takes effect at the next seek. */
  show(view: View): void {
    const { lastRun } = this
    this.ghost = lastRun && shows(view, 'ghost') ? (this.ghost ?? companion(lastRun)) : undefined
    this.exact = view.drawer === 'compare' ? (this.exact ?? companion(exactly(this.recording))) : undefined
    this.asked = orbsWithForces(this.run.scene, view)
    this.tracer.follow(planFor(view))
    this.exact?.follow(planFor(view))
    this.ghost?.follow(planFor({ ...view, overlays: view.overlays?.filter((each) => each === 'trails') }))
  }

  /** As `Run.seek`. */
  seek(time: number, journey: Journey = {}): boolean {
    const { run, tracer, ghost, exact } = this
    if (!tracer.seek(time, journey)) return false
    return [exact, ghost].every((each) => each?.seek(run.time, { keepGoing: journey.keepGoing }) ?? true)
  }

  /** As `Run.changeLaws`. */
  changeLaws(laws: Laws): void {
    const { run, tracer, exact } = this
    run.changeLaws(laws)
    tracer.forgetAfter(run.time)
    exact?.run.adopt(exactly(this.recording).history, run.time)
    exact?.forgetAfter(run.time)
  }

  frame(): ViewedFrame {
    const { tracer, ghost, exact } = this
    const keepsUp = ghost && ghost.run.time >= this.run.time * (1 - 1e-6)
    return {
      ...tracedFrame(tracer, this.asked),
      ghost: keepsUp ? tracedFrame(ghost) : undefined,
      exact: exact && tracedFrame(exact, this.asked),
    }
  }
}

function companion({ scene, history }: Recording): Tracer {
  return new Tracer(new Run(scene, history, COMPANION_BYTES))
}

function tracedFrame(tracer: Tracer, asked?: readonly number[]): ViewedFrame {
  return { ...tracer.run.frame(asked), traces: tracer.traces() }
}
