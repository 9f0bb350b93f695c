import type { Impact } from '../physics/books.ts'
import type { Run } from './run.ts'
import { MOST_IMPULSES, pickedOrbs, ROW, rowLength, rowOf, type TracePlan, type Traces } from './traces.ts'

/** The latest this many impacts are kept. An older one only loses a trail its sharp corner. */
const MOST_IMPACTS = 600
/** Ticks are taken this share of a step early, so that a round time which rounding left short still has its tick. */
const AS_GOOD_AS_THERE = 1e-9

type ImpactListener = (impact: Impact) => void

export interface Journey {
  /** Asked between slices of work. */
  readonly keepGoing?: () => boolean
  /** It may hear of an impact more than once, and of some from before the run's time. */
  readonly listener?: ImpactListener
  /** Leaves out a past that has not been traced, since going back for it would hold up a run that is playing. */
  readonly onward?: boolean
}

/**
 * Moves a run, stopping at each tick on the way to note where the orbs are. Looking never changes a run, so
 * the traces at a time are the same however that time was reached.
 */
export class Tracer {
  private plan: TracePlan | undefined
  private readonly orbs: readonly number[]
  /** The ticks from `first` on, with none missing. */
  private rows: Float64Array[] = []
  private first = 0
  private impacts: Impact[] = []
  /** Every impact from the first tick up to this time has been heard. */
  private heardTo = 0

  constructor(readonly run: Run) {
    this.orbs = pickedOrbs(run.scene)
  }

  follow(plan: TracePlan | undefined): void {
    if (JSON.stringify(plan) === JSON.stringify(this.plan)) return
    this.plan = plan
    this.beginAt(0)
  }

  /** As `Run.seek`. */
  seek(time: number, { keepGoing = () => true, listener, onward }: Journey = {}): boolean {
    const { run, plan } = this
    if (!plan) return this.listening(listener, () => run.reach(time, keepGoing))
    const last = tickAt(time, plan)
    const first = Math.max(onward ? this.firstWithoutReplay(plan) : 0, last - plan.ticks)
    if (first < this.first || first > this.first + this.rows.length) this.beginAt(first)
    this.rows.splice(0, first - this.first)
    this.first = first
    const noting: ImpactListener = (impact) => {
      this.note(impact)
      listener?.(impact)
    }
    // The run may have been moved on since the last tick, past impacts that nobody heard.
    const heardTo = this.rows.length === 0 ? Math.min(time, timeOf(first, plan)) : this.heardTo
    if (heardTo < time && run.time !== heardTo) {
      if (!this.listening(listener, () => run.reach(heardTo, keepGoing))) return false
    }
    for (let tick = first + this.rows.length; tick <= last; tick++) {
      if (!this.listenTo(Math.min(time, timeOf(tick, plan)), keepGoing, noting)) return false
      this.rows.push(rowOf(run.frame(), this.orbs))
      if (tick < last && !keepGoing()) return false
    }
    if (!this.listenTo(time, keepGoing, noting)) return false
    // A classroom step can land past the time asked for, and past further ticks.
    while (this.first + this.rows.length <= tickAt(run.time, plan))
      this.rows.push(rowOf(run.frame(), this.orbs))
    return true
  }

  /** Forgets a future that is no longer going to happen. */
  forgetAfter(time: number): void {
    if (!this.plan) return
    this.rows.length = Math.max(0, Math.min(this.rows.length, tickAt(time, this.plan) + 1 - this.first))
    this.impacts = this.impacts.filter((impact) => impact.time <= time)
    this.heardTo = Math.min(this.heardTo, time)
  }

  /** Up to the run's present time. */
  traces(): Traces | undefined {
    const { plan, orbs, run } = this
    if (!plan) return undefined
    const length = rowLength(orbs)
    const last = tickAt(run.time, plan)
    const first = Math.max(this.first, last - plan.ticks)
    const kept = this.rows.slice(first - this.first, Math.max(0, last + 1 - this.first))
    const rows = new Float64Array(kept.length * length)
    kept.forEach((row, index) => rows.set(row, index * length))
    const [since, count] = [first === 0 ? -Infinity : rows[ROW.time], run.impacts]
    const impacts = this.impacts.filter(({ time, number }) => time > since && number <= count)
    const corners: number[] = []
    for (const impact of impacts) {
      for (const side of [impact.first, impact.second])
        if (typeof side !== 'string' && orbs.includes(side.id))
          corners.push(side.id, impact.time, side.x, side.y)
    }
    const { step, perInterval } = plan
    return {
      orbs,
      first,
      step,
      perInterval,
      rows,
      corners: Float64Array.from(corners),
      impacts: impacts.slice(-MOST_IMPULSES),
    }
  }

  private firstWithoutReplay(plan: TracePlan): number {
    const next = this.run.time === 0 ? 0 : tickAt(this.run.time, plan) + 1
    return next >= this.first && next <= this.first + this.rows.length ? this.first : next
  }

  private listenTo(time: number, keepGoing: () => boolean, listener: ImpactListener): boolean {
    const arrived = this.listening(listener, () => this.run.reach(time, keepGoing))
    this.heardTo = Math.max(this.heardTo, this.run.time)
    return arrived
  }

  private listening(listener: ImpactListener | undefined, move: () => boolean): boolean {
    this.run.onImpact = listener
    const arrived = move()
    this.run.onImpact = undefined
    return arrived
  }

  private note(impact: Impact): void {
    const { impacts, orbs } = this
    const { first, second, number } = impact
    if (number <= (impacts.at(-1)?.number ?? 0)) return
    if (!orbs.includes(first.id) && (typeof second === 'string' || !orbs.includes(second.id))) return
    if (impacts.push(impact) > MOST_IMPACTS) impacts.shift()
  }

  private beginAt(tick: number): void {
    this.first = tick
    this.rows = []
    this.impacts = []
    this.heardTo = 0
  }
}

function tickAt(time: number, { step }: TracePlan): number {
  return Math.floor(time / step + AS_GOOD_AS_THERE)
}

function timeOf(tick: number, { step }: TracePlan): number {
  return Math.max(0, tick - AS_GOOD_AS_THERE) * step
}
