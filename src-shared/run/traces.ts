/** The recent past of a run, as trails, strobe flashes, swept areas and impulse arrows need it. */

import type { View } from '../lesson/lesson.ts'
import { shows } from '../lesson/view.ts'
import type { Impact } from '../physics/books.ts'
import type { Scene } from '../physics/scene.ts'
import { centreOf } from './centre.ts'
import type { Frame } from './frame.ts'

export interface Traces {
  /** The orbs that are traced, by their places in the scene's list. */
  readonly orbs: readonly number[]
  /** The ticks fall at `first * step`, `(first + 1) * step` and so on, and every `perInterval`th is a flash. */
  readonly first: number
  readonly step: number
  readonly perInterval: number
  /** One row for each tick. See `rowOf`. */
  readonly rows: Float64Array
  /** Where traced orbs have had impacts since the first tick: the orb, the time, x and y, for one after another. */
  readonly corners: Float64Array
  /** The last few of those impacts in full, oldest first. */
  readonly impacts: readonly Impact[]
}

/** Which ticks are needed. They depend on the view and never on the frame rate, so a trail is the same at any FPS. */
export interface TracePlan extends Pick<Traces, 'step' | 'perInterval'> {
  /** How many ticks back from now. */
  readonly ticks: number
}

export const FLASHES = 16
export const SECTORS = 12
/** An impulse arrow lasts this many seconds of watching. */
export const IMPULSE_LIFE = 0.8
export const MOST_IMPULSES = 12
/** A row is the time, the centre of mass's x and y, and then these four for each traced orb: NaN once it has gone. */
export const ROW = { time: 0, centreX: 1, centreY: 2, firstOrb: 3, x: 0, y: 1, vx: 2, vy: 3, perOrb: 4 }

const TICKS_A_SECOND = 60
const MOST_TICKS = 1500
/** All the orbs of a scene are picked out, up to this many. Of a crowd, only the largest few. */
const ALL_PICKED = 32
const PICKED_FROM_A_CROWD = 8

export function trailOf({ trail, pace }: View): number {
  return trail ?? 4 * pace
}

export function intervalOf({ interval, pace }: View): number {
  return interval ?? pace / 4
}

export function planFor(view: View): TracePlan | undefined {
  const interval = intervalOf(view)
  const smoothFor = Math.max(
    shows(view, 'trails') ? trailOf(view) : 0,
    shows(view, 'areas') ? SECTORS * interval : 0,
  )
  const flashes = shows(view, 'strobe') || shows(view, 'areas')
  const reach = Math.max(
    smoothFor,
    shows(view, 'strobe') ? FLASHES * interval : 0,
    shows(view, 'impulse') ? IMPULSE_LIFE * view.pace : 0,
  )
  if (reach === 0) return undefined
  const finest = shows(view, 'areas')
    ? Math.min(view.pace / TICKS_A_SECOND, interval / 60)
    : view.pace / TICKS_A_SECOND
  const wanted = smoothFor > 0 ? Math.max(finest, reach / (0.75 * MOST_TICKS)) : flashes ? interval : reach
  const perInterval = flashes ? Math.max(1, Math.floor(interval / wanted + 1e-9)) : 1
  const step = flashes ? interval / perInterval : wanted
  return { step, perInterval, ticks: Math.min(MOST_TICKS, Math.ceil(reach / step)) }
}

const picked = new WeakMap<Scene['orbs'], readonly number[]>()

/** The orbs that get trails and arrows. Ten thousand of either would hide the scene. */
export function pickedOrbs({ orbs }: Pick<Scene, 'orbs'>): readonly number[] {
  if (!picked.has(orbs)) {
    const all = [...orbs.keys()]
    const free = all.filter((id) => !orbs[id].pinned)
    const largest = free.toSorted((a, b) => orbs[b].radius - orbs[a].radius).slice(0, PICKED_FROM_A_CROWD)
    picked.set(orbs, all.length <= ALL_PICKED ? all : free.length <= ALL_PICKED ? free : largest)
  }
  return picked.get(orbs)!
}

export function rowLength(orbs: readonly number[]): number {
  return ROW.firstOrb + ROW.perOrb * orbs.length
}

export function rowOf(frame: Frame, orbs: readonly number[]): Float64Array {
  const row = new Float64Array(rowLength(orbs)).fill(NaN)
  const centre = centreOf(frame)
  row.set([frame.time, centre?.x ?? 0, centre?.y ?? 0])
  orbs.forEach((orb, slot) => {
    const i = frame.id.indexOf(orb)
    if (i >= 0) row.set([frame.x[i], frame.y[i], frame.vx[i], frame.vy[i]], ROW.firstOrb + ROW.perOrb * slot)
  })
  return row
}
