/** What the screen is told of the run. `playback.ts` is what changes it. */

import { create } from 'zustand'
import { createStore } from 'zustand/vanilla'
import { orbsOf } from '../../../src-shared/physics/orbs.ts'
import { lawsOf, type Scene } from '../../../src-shared/physics/scene.ts'
import type { Frame } from '../../../src-shared/run/frame.ts'
import type { ViewedFrame } from '../../../src-shared/run/viewing.ts'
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

/** The scene as a frame, so that an edit is drawn at once and not after a trip to the worker. */
export function firstFrame(scene: Scene): Frame {
  return { ...orbsOf(scene), time: 0, impacts: 0, laws: lawsOf(scene) }
}
