/** What the screen is told of the run. `playback.ts` is what changes it. */

import { create } from 'zustand'
import { createStore } from 'zustand/vanilla'
import type { View } from '../../../src-shared/lesson/lesson.ts'
import { orbsOf } from '../../../src-shared/physics/orbs.ts'
import { lawsOf, type Scene } from '../../../src-shared/physics/scene.ts'
import type { Frame } from '../../../src-shared/run/frame.ts'
import { Run } from '../../../src-shared/run/run.ts'
import { type ViewedFrame, orbsWithForces } from '../../../src-shared/run/viewing.ts'
import { currentLesson } from '../document/document.ts'
import { factsOf, PAUSED, type Facts } from './activity.ts'

export interface Playback extends Facts {
  readonly speed: number
  readonly time: number
  /** The latest time that Play or Step has reached in this run. */
  readonly playedTo: number
  /** The share of the asked pace that this machine is managing, when it cannot keep up. */
  readonly slowedTo: number | undefined
  /** Whether the laws at this time are earlier ones than the panel shows. */
  readonly replaying: boolean
  /** The times of the impacts so far. */
  readonly marks: readonly number[]
  /** The frames drawn in each real second, once that has been measured. */
  readonly achievedFps: number | undefined
}

export const AT_START = {
  time: 0,
  playedTo: 0,
  slowedTo: undefined,
  replaying: false,
  marks: [],
  achievedFps: undefined,
}

export const usePlayback = create<Playback>(() => ({ ...factsOf(PAUSED), speed: 1, ...AT_START }))

/** The frame on the stage. It has no hook on purpose: frames bypass React. */
export const shownFrame = createStore<ViewedFrame>(() => firstFrame(currentLesson().scene))

/** With more orbs than this, arrows of force wait for the worker's frame. */
const MOST_ORBS_FOR_FORCES = 100

/** The scene as a frame, so that an edit is drawn at once and not after a trip to the worker. */
export function firstFrame(scene: Scene, view?: View): Frame {
  const asked = view && scene.orbs.length <= MOST_ORBS_FOR_FORCES ? orbsWithForces(scene, view) : []
  if (asked.length > 0) return new Run(scene).frame(asked)
  return { ...orbsOf(scene), time: 0, impacts: 0, laws: lawsOf(scene) }
}
