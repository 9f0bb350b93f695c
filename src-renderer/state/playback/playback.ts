/** Plays the open lesson: the clock, and what each edit does to the run. */

import type { RunRequest } from '../../../src-shared/export/clip.ts'
import type { Impact } from '../../../src-shared/physics/books.ts'
import { classroomStep, lawsOf, type Laws } from '../../../src-shared/physics/scene.ts'
import { timeBefore } from '../../../src-shared/run/impact-search.ts'
import { playedScene, type ViewedFrame } from '../../../src-shared/run/viewing.ts'
import { say } from '../../../src-shared/words/say.ts'
import { formatTime } from '../../ui/numbers.ts'
import { currentLesson, useDocument, type DocumentState } from '../document/document.ts'
import { FrameClock, PaceWatch, RateWatch, type DueFrame } from './frame-clock.ts'
import { notify, withdraw } from '../notices.ts'
import { AT_START, firstFrame, shownFrame, usePlayback } from './playback-state.ts'
import { RunLink } from './run-link.ts'
import type { Move, Report } from './run-session.ts'
import { sameLaws, sameStart } from '../document/scene-changes.ts'

/** How often React hears of the time while playing. The stage hears of every frame. */
const READOUT_MS = 80
/** The search for the next impact looks this many seconds of watching ahead. */
const LOOK_AHEAD = 120

/** Where playing is to pause by itself. */
interface Stop {
  readonly time: number
  readonly atImpact: boolean
  readonly settle: (reached: boolean) => void
}

const link = new RunLink({ report: receive, lawsRefused, crashed })
/** The worker's latest frame, which is ahead of the one shown while a frame takes several slices. */
let latest = shownFrame.getState()
/** The simulated time that the clock has asked for. */
let goal = 0
/** Whether the run has been asked to leave time zero since it started. */
let begun = false
let firstMethod = latest.laws.method
let animation = 0
let readoutAt = 0
let reported: Pick<Report, 'marks' | 'lastStep'> = { marks: [], lastStep: undefined }
let stop: Stop | undefined
let jumping: 'next' | 'last' | undefined
let rate = new RateWatch()
/** Why the clock last went back to 0, which is news only until it moves on. */
let rewound: string | undefined

export const askRun: RunLink['ask'] = (question) => link.ask(question)

export function play(): void {
  const { playing, halted, crashed } = usePlayback.getState()
  if (playing) return
  if (halted !== undefined || crashed !== undefined) restart()
  link.go(undefined)
  goal = latest.time
  usePlayback.setState({ playing: true, seekingTo: undefined, impacts: [] })
  rate = new RateWatch()
  const clock = new FrameClock(performance.now() / 1000)
  const watch = new PaceWatch()
  const tick = (now: number): void => {
    animation = requestAnimationFrame(tick)
    const due = clock.tick(now / 1000, isMeasured(latest.laws) ? Infinity : currentLesson().scene.fps)
    if (due) playFrame(due, watch)
  }
  animation = requestAnimationFrame(tick)
}

/** Plays up to a time and pauses there, or leaps back to it. Gives false if something else stopped it first. */
export function playTo(time: number): Promise<boolean> {
  return playUntil(time, false)
}

/** Plays to the next impact and pauses there with its card shown, or to `limit` if there is none before it. */
export function playToImpact(limit = Infinity): Promise<boolean> {
  return playUntil(limit, true)
}

/** The time after which a step stops waiting for an impact. */
export function impactLimit(from = 0): number {
  return from + LOOK_AHEAD * currentLesson().view.pace
}

/** Leaps to where playing was to pause, so that whoever waits for that stop still gets it. Says whether there was one. */
export function leapToStop(): boolean {
  const awaited = stop
  if (!awaited) return false
  stop = undefined
  if (awaited.atImpact) jumpToImpact('next')
  else seek(awaited.time)
  stop = awaited
  return true
}

function playUntil(time: number, atImpact: boolean): Promise<boolean> {
  // The run may still be on its way to a time that was sought.
  const from = link.moving ? goal : latest.time
  return new Promise((settle) => {
    pause()
    if (time <= from) {
      seek(time)
      stop = { time, atImpact, settle }
      return
    }
    if (from !== latest.time) seek(from)
    stop = { time, atImpact, settle }
    if (!link.moving) play()
  })
}

export function pause(): void {
  cancelAnimationFrame(animation)
  link.go(undefined)
  goal = latest.time
  jumping = undefined
  endStop(false)
  usePlayback.setState({ playing: false, slowedTo: undefined, seekingTo: undefined })
  show(latest)
}

function endStop(reached: boolean): void {
  stop?.settle(reached)
  stop = undefined
}

function go(move: Move): void {
  begun = true
  if (usePlayback.getState().impacts.length > 0) closeImpactCard()
  link.go(move)
}

export function closeImpactCard(): void {
  usePlayback.setState({ impacts: [] })
}

/** Leaps to the next or the last impact, and shows its card. */
export function jumpToImpact(which: 'next' | 'last'): void {
  const { impacts, crashed } = usePlayback.getState()
  pause()
  if (crashed !== undefined) restart()
  jumping = which
  if (which === 'next') go({ kind: 'nextImpact', time: impactLimit(latest.time) })
  else go({ kind: 'lastImpact', time: impacts.length > 0 ? timeBefore(impacts) : latest.time })
}

/** Goes back by one frame, as `step` goes on. */
export function stepBack(): void {
  const from = link.moving && !usePlayback.getState().playing ? goal : latest.time
  const { scene, view } = currentLesson()
  // The classroom method takes whole steps until it reaches a time, so it is sent to just short of the last.
  const seconds = reported.lastStep === undefined ? view.pace / scene.fps : reported.lastStep * (1 + 1e-6)
  seek(from - seconds < 1e-6 * seconds ? 0 : from - seconds)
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
  go(isMeasured(laws) ? { kind: 'stepMeasured', seconds } : { kind: 'advance', time: goal })
}

export function seek(time: number): void {
  pause()
  if (usePlayback.getState().crashed !== undefined) restart()
  goal = time
  usePlayback.setState({ seekingTo: time })
  go({ kind: 'seek', time })
}

/** Begins a new run of the scene as it is now. If it was playing, it plays on. */
export function restart(): void {
  begin(true)
}

function begin(again: boolean): void {
  const lesson = currentLesson()
  const scene = playedScene(lesson)
  latest = firstFrame(scene)
  goal = 0
  begun = false
  firstMethod = scene.method
  jumping = undefined
  reported = { marks: [], lastStep: undefined }
  endStop(false)
  link.start(scene, lesson.view, again)
  usePlayback.setState(AT_START)
  shownFrame.setState(latest, true)
}

export function setSpeed(speed: number): void {
  usePlayback.setState({ speed })
}

/** The run so far, with its live changes, and with the orbs' present names and colours. */
export async function recording(): Promise<RunRequest> {
  const recorded = await askRun((session) => session.recording())
  const lesson = currentLesson()
  if (!recorded) return { lesson }
  const { scene, history, lastRun } = recorded
  return { lesson: { ...lesson, scene: { ...scene, orbs: lesson.scene.orbs } }, history, lastRun }
}

/** Starts the worker and keeps its run in step with the lesson. */
export function connectPlayback(): void {
  restart()
  useDocument.subscribe(follow)
}

/** Laws act from this moment. Orbs are only ever edited at the start, so the starting scene is never lost. */
function follow({ lesson, opening }: DocumentState, before: DocumentState): void {
  if (lesson === before.lesson && opening === before.opening) return
  const [scene, earlier] = [playedScene(lesson), playedScene(before.lesson)]
  const compared = (lesson.view.drawer === 'compare') !== (before.lesson.view.drawer === 'compare')
  if (opening !== before.opening) {
    setSpeed(1)
    begin(false)
    pause()
  } else if (!sameStart(scene, earlier)) {
    if (latest.time > 0) rewindToEdit()
    else stopAtStart()
  } else if (compared && (scene.method !== earlier.method || scene.method !== firstMethod)) {
    if (latest.time > 0) notify('news', (rewound = 'The method has changed, so the clock went back to 0.'))
    stopAtStart()
  } else {
    if (lesson.view !== before.lesson.view) link.show(lesson.view)
    const atStart = !begun || (latest.time === 0 && !link.moving)
    if (!sameLaws(scene, earlier)) {
      if (atStart) restart()
      else link.changeLaws(lawsOf(scene))
    }
    // An overlay that has just been switched on may need the run's past.
    if (lesson.view !== before.lesson.view && !link.moving && !usePlayback.getState().playing)
      link.go({ kind: 'seek', time: latest.time })
  }
}

/** Goes back to the start, where orbs and walls are edited, and says so. */
export function rewindToEdit(): void {
  if (latest.time === 0) return
  notify('news', (rewound = 'Edits change how the scene starts, so the clock went back to 0.'))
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
  const until = stop?.time ?? Infinity
  const toImpact = stop ? stop.atImpact : view.pauseOnImpact
  if (measured) {
    goal = Math.min(until, goal + seconds)
    // A slow step makes the next one longer, as it does in a student's own loop.
    if (link.moving) return
    go({ kind: 'stepMeasured', seconds: Math.max(goal - latest.time, seconds), toImpact })
    return
  }
  if (link.moving && goal >= until) return show(latest)
  // A little lateness is made up. Beyond that the clock slows, and the run loses no accuracy.
  const lost = link.moving ? Math.max(0, goal - latest.time - 2 * seconds) : 0
  if (link.moving) show(latest)
  goal = Math.min(until, goal + seconds - lost)
  watch.add(elapsed, seconds, lost)
  if (watch.slowedTo !== usePlayback.getState().slowedTo) usePlayback.setState({ slowedTo: watch.slowedTo })
  go({ kind: 'advance', time: goal, toImpact })
}

function receive({ frame, arrived, halted, impacts, marks, lastStep }: Report): void {
  const isNew = frame.time !== latest.time
  if (isNew && latest.time === 0) withdraw(rewound)
  latest = frame
  reported = { marks, lastStep }
  const { playing, seekingTo } = usePlayback.getState()
  if (impacts && (playing || jumping)) return stopAtImpacts(impacts)
  if (arrived && playing && isNew) rate.count(performance.now() / 1000)
  if (arrived || !playing) show(frame)
  if (seekingTo !== undefined && !link.moving) usePlayback.setState({ seekingTo: undefined })
  // A run remembers its halt after a rewind, but is only stuck when it falls short of the goal.
  const stuck = arrived && !link.moving && frame.time < goal ? halted && say(halted) : undefined
  if (stuck !== undefined) pause()
  if (stuck !== usePlayback.getState().halted && (stuck !== undefined || frame.time >= goal))
    usePlayback.setState({ halted: stuck })
  if (!stop || !arrived || link.moving) return
  if (goal >= stop.time) {
    endStop(!stop.atImpact)
    pause()
  } else if (!playing) {
    play()
  }
}

function stopAtImpacts(impacts: readonly Impact[]): void {
  const { pace } = currentLesson().view
  if (impacts.length === 0 && jumping === 'last') notify('news', 'There is no earlier impact.')
  else if (impacts.length === 0)
    notify('news', `There is no impact in the next ${formatTime(LOOK_AHEAD * pace, pace)}.`)
  endStop(impacts.length > 0)
  pause()
  usePlayback.setState({ impacts })
}

function show(frame: ViewedFrame): void {
  if (frame !== shownFrame.getState()) shownFrame.setState(frame, true)
  const { playing, playedTo, seekingTo } = usePlayback.getState()
  const now = performance.now()
  if (playing && now - readoutAt < READOUT_MS) return
  readoutAt = now
  usePlayback.setState({
    time: frame.time,
    marks: reported.marks,
    achievedFps: rate.achieved,
    playedTo: seekingTo === undefined && !jumping ? Math.max(playedTo, frame.time) : playedTo,
    replaying: frame.time < playedTo && !sameLaws(frame.laws, playedScene(currentLesson())),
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
