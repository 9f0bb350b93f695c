/** Which step of the lesson is open, and putting it on the stage. */

import { create } from 'zustand'
import { areaOf } from '../../../src-shared/draw/scene/camera.ts'
import type { Lesson } from '../../../src-shared/lesson/lesson.ts'
import { renumberedView } from '../../../src-shared/lesson/places.ts'
import { isLocked, staged, unstaged, type Showing } from '../../../src-shared/lesson/staging.ts'
import { settingOf, type Lock, type Step } from '../../../src-shared/lesson/steps.ts'
import { isEvent } from '../../../src-shared/lesson/stops.ts'
import { stillOpen, type Work } from '../../../src-shared/lesson/work.ts'
import { settleDrafts } from '../../ui/drafts.ts'
import { magnification } from '../../ui/pixel-ratio.ts'
import {
  costsWork,
  currentLesson,
  setViewWithoutUndo,
  keepWork,
  restage,
  restoreOriginal,
  setLocks,
  travel,
  useDocument,
  type Way,
} from '../document/document.ts'
import type { NamedList } from '../../../src-shared/lesson/view.ts'
import { isComparing } from '../../../src-shared/run/viewing.ts'
import { sameContents } from '../document/parts.ts'
import { notify, withdraw } from '../notices.ts'
import {
  begin as beginRun,
  impactLimit,
  jumpToImpact,
  leapToStop,
  pause,
  playTo,
  playToImpact,
  restart,
  seek,
} from '../playback/playback.ts'
import { usePlayback } from '../playback/playback-state.ts'
import { sameData } from '../../../src-shared/same-data.ts'
import { say } from '../../../src-shared/words/say.ts'
import { useWorkspace, type Screen } from '../workspace.ts'
import { leapToEvent, playToEvent, type Arrival } from './event-stops.ts'

/** An author writes, or rehearses as a student would without leaving any work in the file. */
export type Role = 'student' | 'author' | 'rehearser'
export type LessonDialog =
  'notes' | 'hand-in' | 'worksheet' | 'key' | 'new-student' | 'revert' | 'undo' | 'redo'

export interface Player {
  readonly index: number
  readonly role: Role
  /** Whether the step's answer is showing. */
  readonly revealed: boolean
  /** The step's trial: an object that stands for the one being run, or that the last gave no row. */
  readonly trial: object | 'failed' | undefined
  readonly presenting: boolean
  readonly dialog: LessonDialog | undefined
}

const AT_FIRST = { index: 0, role: 'student', revealed: false, trial: undefined, dialog: undefined } as const

export const usePlayer = create<Player>(() => ({ ...AT_FIRST, presenting: false }))

/** Whether the run may differ from that of the scene that was last put on the stage. */
let sceneWasEdited = false

export function currentStep(): Step | undefined {
  return currentLesson().staging && currentLesson().steps?.[usePlayer.getState().index]
}

export function useLocked(lock: Lock): boolean {
  return useDocument(({ lesson }) => isLocked(lesson, lock))
}

/** Whether a step is being taken or presented, and not written. */
export function useTakingStep(): boolean {
  const isStaged = useDocument(({ lesson }) => lesson.staging !== undefined)
  return usePlayer(({ role }) => role !== 'author') && isStaged
}

/** Build would show a student's copy with no locks, and its Lesson tab would offer the editor. */
export function screensOf({ for: purpose, steps, code }: Lesson): Screen[] {
  if (!purpose) return ['gallery', 'build', 'lesson', 'code', 'marking']
  if (!steps?.length) return ['gallery', 'build', 'code']
  return code ? ['gallery', 'lesson', 'code'] : ['gallery', 'lesson']
}

export function showScreen(screen: Screen): void {
  if (!screensOf(currentLesson()).includes(screen)) return
  pause()
  useWorkspace.setState({ screen })
  if (screen === 'lesson') openStep(usePlayer.getState().index, false)
  else if (screen !== 'gallery') put(undefined)
}

export function setRole(role: Role): void {
  usePlayer.setState({ role })
  openStep(role === 'rehearser' ? 0 : usePlayer.getState().index, false)
}

export function showLessonDialog(dialog: LessonDialog | undefined): void {
  if (dialog) pause()
  usePlayer.setState({ dialog })
}

/** Sets the stage as a step has it, whatever was tried on it before. */
export function openStep(wanted: number, playing = true): void {
  const step = stageStep(wanted)
  if (!step) return
  // A step of trials, or a challenge, waits for the student to set each run up.
  void setOut(step, playing && !step.trials && !step.challenge).then(explain)
  const { index, role } = usePlayer.getState()
  if (role === 'student' && currentLesson().work) keepWork((work) => ({ ...work, step: index }))
}

/** Goes to where a step opens and, if it is `playing`, plays on to its stop. */
async function setOut({ at = 0, play: stop, challenge }: Step, playing: boolean): Promise<Arrival> {
  if (challenge) goTo(0)
  else if (typeof at === 'number' || (at === 'impact' && !(playing && isEvent(stop)))) goTo(at)
  else {
    const arrival = await leapToEvent(at)
    if (arrival !== true) return arrival
  }
  if (!playing || stop === undefined) return true
  if (typeof stop === 'number') return playTo(stop)
  if (isEvent(stop)) return playToEvent(stop, at)
  const limit = impactLimit(typeof at === 'number' ? at : 0)
  const reached = await playToImpact(limit)
  if (!reached && usePlayback.getState().time >= limit) notify('news', say('step.noImpact'))
  return reached
}

/** What was last said of a stop that never comes. */
let excuse: string | undefined

/** Says why a stop never comes. An author is told in the editor. */
export function explain(arrival: Arrival, code: 'stop.notPlayed' | 'stop.noTrial' = 'stop.notPlayed'): void {
  if (typeof arrival === 'boolean' || usePlayer.getState().role === 'author') return
  excuse = say(code, { why: arrival })
  notify('warning', excuse)
}

/** Plays the step again from its beginning, with the scene as it now is. */
export function replayStep(): Promise<Arrival> {
  const step = currentStep()
  pause()
  restart()
  withdraw(excuse)
  if (!step) return Promise.resolve(true)
  return setOut(step.at === 'impact' && !isEvent(step.play) ? { ...step, at: 0 } : step, true)
}

/** Leaps to where the step is playing to. */
export function skipToStop(): void {
  const stop = currentStep()?.play
  // An event that is still being looked for has no time to leap to yet.
  if (leapToStop() || isEvent(stop)) return
  if (stop === 'impact') jumpToImpact('next')
  else if (stop === undefined) pause()
  else seek(stop)
}

/** Shows or hides the step's answer, and with it the values that the step hides. */
export function reveal(revealed: boolean): void {
  usePlayer.setState({ revealed })
  const lesson = currentLesson()
  const { staging, view } = lesson
  if (!staging) return
  const { scene } = showing()
  const places = staging.places ?? {
    orbs: [...scene.orbs.keys()],
    links: [...(scene.links ?? []).keys()],
    tracks: [...(scene.tracks ?? []).keys()],
  }
  // A copy that was pasted on the stage keeps its secrets.
  const isCopy = (place: number | undefined, list: NamedList): boolean =>
    place !== undefined && !places[list].includes(place)
  const ofCopies = view.hidden?.filter(({ orb, link }) => isCopy(orb, 'orbs') || isCopy(link, 'links')) ?? []
  const { hidden: ofStep = [] } = renumberedView(showing().view, (place, list) => places[list][place])
  const hidden = [...ofStep, ...ofCopies]
  if (!sameData(hidden, view.hidden ?? []))
    setViewWithoutUndo({ hidden: hidden.length > 0 ? hidden : undefined })
}

export function doWork(change: (work: Work) => Work): void {
  keepWork((work) => {
    const changed = change(work)
    // A teacher who reads a hand-in may plot it another way, or look at a good answer.
    const [now, then] = [changed, work].map(({ names, answers, tries, trials }) => [
      names,
      tries,
      answers?.map(({ step, given }) => [step, given]),
      trials,
    ])
    const isSame = sameData(now, then)
    return { ...(isSame ? changed : stillOpen(changed)), step: usePlayer.getState().index }
  })
}

/** In a student's copy it would wipe out a first try, and leave the numbers whose answers had just been shown. */
export function mayRevert({ for: purpose, steps }: Lesson): boolean {
  return purpose === undefined || (purpose === 'practice' && !steps?.length)
}

/** Brings the lesson and the work back as they were opened. It asks first, unless only the stage would change. */
export function revert(): void {
  if (!settleDrafts()) return
  const { lesson, original } = useDocument.getState()
  if (sameContents(lesson, original)) revertNow()
  else showLessonDialog('revert')
}

export function revertNow(): void {
  pause()
  put(undefined)
  restart()
  restoreOriginal()
  useWorkspace.setState({ camera: areaOf(currentLesson()), following: undefined })
  usePlayer.setState(AT_FIRST)
  if (useWorkspace.getState().screen === 'lesson') showStep(0)
}

/** Undo or Redo, which asks first if it would take away answers or trials that were given since. */
export function retrace(way: Way): void {
  if (costsWork(way)) showLessonDialog(way)
  else travel(way)
}

export function setPresenting(presenting: boolean): void {
  if (presenting && currentLesson().for) return
  usePlayer.setState({ presenting })
  const lesson = currentLesson()
  useWorkspace.setState({ selected: [], selectedThings: [], tool: 'select' })
  if (presenting && lesson.steps?.length && (!lesson.staging || usePlayer.getState().role === 'author')) {
    usePlayer.setState({ role: 'student' })
    showScreen('lesson')
  } else if (lesson.staging) {
    // Only the locks change: what the class was looking at stays.
    setLocks(showing().locked)
    useWorkspace.setState({ screen: 'lesson' })
  } else if (useWorkspace.getState().screen !== 'lesson') {
    useWorkspace.setState({ screen: 'build' })
  }
}

function showStep(wanted: number): void {
  const step = stageStep(wanted)
  if (step) void setOut(step, false).then(explain)
}

function stageStep(wanted: number): Step | undefined {
  const { steps = [] } = currentLesson()
  const index = Math.max(0, Math.min(steps.length - 1, wanted))
  usePlayer.setState({ index, revealed: false, trial: undefined })
  put(steps.length > 0 ? showing() : undefined)
  withdraw(excuse)
  return steps.at(index)
}

/** An author sees every value, and neither an author nor a presenter meets a lock. */
function showing(): Showing {
  const { index, role, revealed, presenting } = usePlayer.getState()
  const lesson = unstaged(currentLesson())
  const { scene, view } = settingOf(lesson, index)
  const { hidden: forNow = [], locked = [] } = lesson.steps?.[index] ?? {}
  // A graph that is to be matched has to be seen.
  const isMatching = role !== 'author' && lesson.steps?.[index]?.challenge?.goal === 'match'
  const { hidden: always = [], ...open } = isMatching ? { ...view, drawer: 'motion' as const } : view
  const hidden = role === 'author' ? [] : [...always, ...(revealed ? [] : forNow)]
  return {
    scene,
    view: hidden.length > 0 ? { ...open, hidden } : open,
    step: index,
    authoring: role === 'author',
    locked: role === 'author' || presenting ? [] : locked,
    rehearsing: role === 'rehearser',
  }
}

/** Puts a step on the stage, or with none the lesson's own scene. */
function put(shown: Showing | undefined): void {
  const change = (lesson: Lesson): Lesson => (shown ? staged(lesson, shown) : unstaged(lesson))
  const before = currentLesson()
  if (!shown && !before.staging) return
  const after = change(before)
  pause()
  // With the clock at zero, playback does not take the new scene for an edit made in mid-run.
  // A run of some other scene would make a misleading ghost.
  if (!sameData(after.scene, before.scene)) beginRun(false)
  else if (sceneWasEdited || isComparing(after) !== isComparing(before)) restart()
  restage(change)
  sceneWasEdited = false
  useWorkspace.setState({
    camera: areaOf(after),
    following: undefined,
    selected: [],
    selectedThings: [],
    tool: 'select',
  })
}

function goTo(stop: number | 'impact'): void {
  const { time, impacts } = usePlayback.getState()
  if (stop !== 'impact') return time === stop ? undefined : seek(stop)
  if (impacts[0]?.number === 1) return
  restart()
  jumpToImpact('next')
}

/** A lesson with steps opens at its first, or where its student left off, or at the marks that it holds. */
export function connectPlayer(): void {
  useDocument.subscribe(({ lesson, opening }, before) => {
    if (lesson.scene !== before.lesson.scene) sceneWasEdited = true
    if (opening !== before.opening) {
      usePlayer.setState(AT_FIRST)
      // It waits until every listener has heard of the opening, so their order does not matter.
      if (lesson.steps?.length) queueMicrotask(begin)
    } else if (setsStepsAnew(lesson, before.lesson) && useWorkspace.getState().screen === 'lesson') {
      const { index } = usePlayer.getState()
      const [now, then] = [lesson, before.lesson].map((each) => settingOf(unstaged(each), index))
      const isGone = index >= (lesson.steps?.length ?? 0)
      if (isGone || !lesson.staging || !sameData(now, then))
        queueMicrotask(() => openStep(usePlayer.getState().index, false))
    }
  })
}

function setsStepsAnew(lesson: Lesson, before: Lesson): boolean {
  const [now, then] = [unstaged(lesson), unstaged(before)]
  return now.steps !== then.steps || (!!now.steps && (now.scene !== then.scene || now.view !== then.view))
}

function begin(): void {
  if (currentLesson().work?.marking?.handIns?.length && !currentLesson().for) return showScreen('marking')
  useWorkspace.setState({ screen: 'lesson' })
  showStep(currentLesson().work?.step ?? 0)
}

/** A stage narrower than this many pixels cannot hold its caption and scale bar any larger. */
const ROOM_FOR_TYPE = 240

/** How much larger the stage draws its type and lines. From the back of a room they need more than the panels do. */
export function stageZoom(): number {
  const most = Math.max(1, useWorkspace.getState().stageSize.width / ROOM_FOR_TYPE)
  return Math.min(most, (usePlayer.getState().presenting ? 1.2 : 1) * magnification())
}
