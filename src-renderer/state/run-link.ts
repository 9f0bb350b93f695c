/** The page's end of the run's worker. It keeps one call in flight, and of each kind of request only the latest. */

import { wrap, type Remote } from 'comlink'
import type { Laws, Scene } from '../../src-shared/physics/scene.ts'
import { messageOf } from './notices.ts'
import type { Recording, Report, RunSession } from './run-session.ts'
import RunWorker from './run-worker.ts?worker&inline'

/** A worker that has been silent this long is replaced, not waited for, when a new run starts. */
const PATIENCE_MS = 500

export type Move =
  | { readonly kind: 'seek' | 'advance'; readonly time: number }
  | { readonly kind: 'stepMeasured'; readonly seconds: number }

export interface RunListener {
  report(report: Report): void
  lawsRefused(reason: string): void
  crashed(reason: string): void
}

export class RunLink {
  private worker: Worker | undefined
  private session: Remote<RunSession> | undefined
  private scene: Scene | undefined
  private laws: Laws | undefined
  private move: Move | undefined
  private calledAt: number | undefined

  constructor(private readonly listener: RunListener) {}

  /** Whether a move has been asked for and has not arrived. */
  get moving(): boolean {
    return this.move !== undefined
  }

  start(scene: Scene): void {
    if (this.calledAt !== undefined && performance.now() - this.calledAt > PATIENCE_MS) this.close()
    this.scene = scene
    this.laws = this.move = undefined
    if (!this.worker) this.open()
    void this.work()
  }

  changeLaws(laws: Laws): void {
    this.laws = laws
    void this.work()
  }

  /** Replaces the move in progress. With none, the run stays at the time that it has reached. */
  go(move: Move | undefined): void {
    this.move = move
    void this.work()
  }

  async recording(): Promise<Recording | undefined> {
    return this.session?.recording()
  }

  private open(): void {
    this.worker = new RunWorker()
    this.worker.addEventListener('error', (event) => this.crash(event.message || 'it could not be started'))
    this.session = wrap<RunSession>(this.worker)
  }

  private close(): void {
    this.worker?.terminate()
    this.worker = this.session = this.calledAt = this.move = undefined
  }

  private crash(reason: string): void {
    this.close()
    this.listener.crashed(reason)
  }

  private async work(): Promise<void> {
    const { session } = this
    if (!session || this.calledAt !== undefined) return
    const call = this.nextCall(session)
    if (!call) return
    this.calledAt = performance.now()
    try {
      const answer = await call
      if (session !== this.session) return
      this.calledAt = undefined
      // With a new scene waiting, this answer is about a run that is over.
      if (!this.scene) {
        if ('refused' in answer) this.listener.lawsRefused(answer.refused)
        else this.listener.report(answer)
      }
    } catch (error) {
      if (session === this.session) this.crash(messageOf(error))
    }
    void this.work()
  }

  private nextCall(session: Remote<RunSession>): Promise<ReturnType<RunSession['changeLaws']>> | undefined {
    const { scene, laws, move } = this
    if (scene) {
      this.scene = undefined
      return session.start(scene)
    }
    if (laws) {
      this.laws = undefined
      return session.changeLaws(laws)
    }
    return move && this.slice(session, move)
  }

  private async slice(session: Remote<RunSession>, move: Move): Promise<Report> {
    const report = await (move.kind === 'stepMeasured'
      ? session.stepMeasured(move.seconds)
      : session[move.kind](move.time))
    if (report.arrived && this.move === move) this.move = undefined
    return report
  }
}
