/** Plays the open lesson: the clock, and what each edit does to the run. */

import { create } from 'zustand'
import { createStore } from 'zustand/vanilla'
import { orbsOf } from '../../src-shared/physics/orbs.ts'
import { classroomStep, lawsOf, type Laws, type Scene } from '../../src-shared/physics/scene.ts'
import type { Frame } from '../../src-shared/run/frame.ts'
import { currentLesson, useDocument, type DocumentState } from './document.ts'
import { FrameClock, PaceWatch, type DueFrame } from './frame-clock.ts'
import { notify } from './notices.ts'
import { RunLink } from './run-link.ts'
import type { Recording, Report } from './run-session.ts'
import { sameLaws, sameStart } from './scene-changes.ts'

/** How often React hears of the time while playing. The stage hears of every frame. */
const READOUT_MS = 80

export interface Playback {
  readonly playing: boolean
  readonly speed: number
  readonly time: number
  /** The latest time that Play or Step has reached in this run. */
  readonly playedTo: number
  /** The time being worked towards, while the `Time` slider is ahead of the run. */
  readonly seekingTo: number | undefined
  /** The share of the asked pace that this machine is managing, when it cannot keep up. */
  readonly slowedTo: number | undefined
  /** Whether the laws at this time are earlier ones than the panel shows. */
  readonly replaying: boolean
  readonly halted: string | undefined
  readonly crashed: string | undefined
}

const AT_START = {
  time: 0,
  playedTo: 0,
  seekingTo: undefined,
  slowedTo: undefined,
  replaying: false,
  halted: undefined,
  crashed: undefined,
}

export const usePlayback = create<Playback>(() => ({ playing: false, speed: 1, ...AT_START }))

/** The frame on the stage. It has no hook on purpose: frames bypass React. */
export const shownFrame = createStore<Frame>(() => firstFrame(currentLesson().scene))

const link = new RunLink({ report: receive, lawsRefused, crashed })
/** The worker's latest frame, which is ahead of the one shown while a frame takes several slices. */
let latest = shownFrame.getState()
/** The simulated time that the clock has asked for. */
let goal = 0
/** Whether the run has been asked to leave time zero since it started. */
let begun = false
let animation = 0
let readoutAt = 0

export function play(): void {
  const { playing, halted, crashed } = usePlayback.getState()
  if (playing) return
  if (halted !== undefined || crashed !== undefined) restart()
  link.go(undefined)
  goal = latest.time
  usePlayback.setState({ playing: true, seekingTo: undefined })
  const clock = new FrameClock(performance.now() / 1000)
  const watch = new PaceWatch()
  const tick = (now: number): void => {
    animation = requestAnimationFrame(tick)
    const due = clock.tick(now / 1000, isMeasured(latest.laws) ? Infinity : currentLesson().scene.fps)
    if (due) playFrame(due, watch)
  }
  animation = requestAnimationFrame(tick)
}

export function pause(): void {
  cancelAnimationFrame(animation)
  link.go(undefined)
  goal = latest.time
  usePlayback.setState({ playing: false, slowedTo: undefined, seekingTo: undefined })
  show(latest)
}

/** Goes on by one frame: one step of the classroom method, or what a frame at 1× covers. */
export function step(): void {
  const from = link.moving && !usePlayback.getState().playing ? goal : latest.time
  pause()
  const { scene, view } = currentLesson()
  const { laws } = latest
  const seconds =
    laws.method === 'classroom' && !isMeasured(laws) ? classroomStep(laws) : view.pace / scene.fps
  goal = from + seconds
  begun = true
  link.go(isMeasured(laws) ? { kind: 'stepMeasured', seconds } : { kind: 'advance', time: goal })
}

export function seek(time: number): void {
  pause()
  if (usePlayback.getState().crashed !== undefined) restart()
  goal = time
  begun = true
  usePlayback.setState({ seekingTo: time })
  link.go({ kind: 'seek', time })
}

/** Begins a new run of the scene as it is now. If it was playing, it plays on. */
export function restart(): void {
  const { scene } = currentLesson()
  latest = firstFrame(scene)
  goal = 0
  begun = false
  usePlayback.setState(AT_START)
  shownFrame.setState(latest, true)
  link.start(scene)
}

export function setSpeed(speed: number): void {
  usePlayback.setState({ speed })
}

/** The run so far, with its live changes, and with the orbs' present names and colours. */
export async function recording(): Promise<Recording> {
  const recorded = await link.recording()
  const { scene } = currentLesson()
  if (!recorded) return { scene, history: { changes: [], measuredSteps: [] } }
  return { scene: { ...recorded.scene, orbs: scene.orbs }, history: recorded.history }
}

/** Starts the worker and keeps its run in step with the lesson. */
export function connectPlayback(): void {
  restart()
  useDocument.subscribe(follow)
}

/** Laws act from this moment. Orbs are only ever edited at the start, so the starting scene is never lost. */
function follow({ lesson: { scene }, opening }: DocumentState, before: DocumentState): void {
  if (opening !== before.opening) {
    setSpeed(1)
    stopAtStart()
  } else if (!sameStart(scene, before.lesson.scene)) {
    if (latest.time > 0) rewindToEdit()
    else stopAtStart()
  } else if (!sameLaws(scene, before.lesson.scene)) {
    const atStart = !begun || (latest.time === 0 && !link.moving)
    if (atStart) restart()
    else link.changeLaws(lawsOf(scene))
  }
}

/** Goes back to the start, where orbs and walls are edited, and says so. */
export function rewindToEdit(): void {
  if (latest.time === 0) return
  notify('news', 'Edits change how the scene starts, so the clock went back to 0.')
  stopAtStart()
}

function stopAtStart(): void {
  // The new run comes first, so that no frame of the old one is drawn with the new list of orbs.
  restart()
  pause()
}

function playFrame({ elapsed, frames }: DueFrame, watch: PaceWatch): void {
  const { scene, view } = currentLesson()
  const { laws } = latest
  const measured = isMeasured(laws)
  const wholeFrames = laws.method === 'classroom' && !measured
  const seconds = (wholeFrames ? frames / scene.fps : elapsed) * view.pace * usePlayback.getState().speed
  begun = true
  if (measured) {
    goal += seconds
    // A slow step makes the next one longer, as it does in a student's own loop.
    if (link.moving) return
    link.go({ kind: 'stepMeasured', seconds: Math.max(goal - latest.time, seconds) })
    return
  }
  // A little lateness is made up. Beyond that the clock slows, and the run loses no accuracy.
  const lost = link.moving ? Math.max(0, goal - latest.time - 2 * seconds) : 0
  if (link.moving) show(latest)
  goal += seconds - lost
  watch.add(elapsed, seconds, lost)
  if (watch.slowedTo !== usePlayback.getState().slowedTo) usePlayback.setState({ slowedTo: watch.slowedTo })
  link.go({ kind: 'advance', time: goal })
}

function receive({ frame, arrived, halted }: Report): void {
  latest = frame
  const { playing, seekingTo } = usePlayback.getState()
  if (arrived || !playing) show(frame)
  if (seekingTo !== undefined && !link.moving) usePlayback.setState({ seekingTo: undefined })
  // A run remembers its halt after a rewind, but is only stuck when it falls short of the goal.
  const stuck = arrived && !link.moving && frame.time < goal ? halted : undefined
  if (stuck !== undefined) pause()
  if (stuck !== usePlayback.getState().halted && (stuck !== undefined || frame.time >= goal))
    usePlayback.setState({ halted: stuck })
}

function show(frame: Frame): void {
  if (frame !== shownFrame.getState()) shownFrame.setState(frame, true)
  const { playing, playedTo, seekingTo } = usePlayback.getState()
  const now = performance.now()
  if (playing && now - readoutAt < READOUT_MS) return
  readoutAt = now
  usePlayback.setState({
    time: frame.time,
    playedTo: seekingTo === undefined ? Math.max(playedTo, frame.time) : playedTo,
    replaying: frame.time < playedTo && !sameLaws(frame.laws, currentLesson().scene),
  })
}

function lawsRefused(reason: string): void {
  stopAtStart()
  notify('warning', `That change cannot act in mid-run, so the clock went back to the start. ${reason}`)
}

function crashed(reason: string): void {
  pause()
  usePlayback.setState({ crashed: reason })
}

function isMeasured(laws: Laws): boolean {
  return laws.method === 'classroom' && laws.classroom.clock === 'measured'
}

/** The scene as a frame, so that an edit is drawn at once and not after a trip to the worker. */
export function firstFrame(scene: Scene): Frame {
  return { ...orbsOf(scene), time: 0, impacts: 0, laws: lawsOf(scene) }
}
