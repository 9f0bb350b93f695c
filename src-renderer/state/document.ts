/** The open lesson, with its undo stack. Only a change made through `edit` can be undone. */

import { create } from 'zustand'
import { useShallow } from 'zustand/react/shallow'
import { Refusal } from '../../src-shared/lesson/editing/refusal.ts'
import { setView, type Edit } from '../../src-shared/lesson/edits.ts'
import type { Lesson, View } from '../../src-shared/lesson/lesson.ts'
import { parseLesson } from '../../src-shared/lesson/read.ts'
import { LOCK_NAMES, LOCKED_PARTS, unstaged } from '../../src-shared/lesson/staging.ts'
import type { Work } from '../../src-shared/lesson/work.ts'
import { explainProblem } from './explain-problem.ts'
import { sameData } from './same-data.ts'

const UNDO_DEPTH = 500

export interface DocumentState {
  readonly lesson: Lesson
  readonly past: readonly Lesson[]
  readonly future: readonly Lesson[]
  /** The lesson as it was when a drag began, for as long as the drag lasts. */
  readonly beforeDrag: Lesson | undefined
  /** The lesson as last opened or written. */
  readonly saved: Lesson
  /** The lesson as it was opened, which Revert brings back. */
  readonly original: Lesson
  readonly fileName: string | undefined
  /** Counts the lessons opened, so that slow work can tell whether its lesson is still the open one. */
  readonly opening: number
}

export function newLesson(): Lesson {
  return parseLesson({
    format: 'orblab',
    version: 1,
    title: 'Untitled',
    scene: { walls: { left: 0, right: 10, bottom: 0, top: 6 }, orbs: [] },
  }).lesson
}

function opened(lesson: Lesson, fileName: string | undefined, opening: number): DocumentState {
  return {
    lesson,
    past: [],
    future: [],
    beforeDrag: undefined,
    saved: lesson,
    original: lesson,
    fileName,
    opening,
  }
}

export const useDocument = create<DocumentState>(() => opened(newLesson(), undefined, 0))

export function currentLesson(): Lesson {
  return useDocument.getState().lesson
}

/** The lesson, for a component that is to be drawn again only when one of these parts of it changes. */
export function useLessonFor(parts: (lesson: Lesson) => unknown[]): Lesson {
  useDocument(useShallow(({ lesson }) => parts(lesson)))
  return currentLesson()
}

export function isUnsaved({ lesson, saved }: DocumentState): boolean {
  return !sameData(unstaged(lesson), unstaged(saved))
}

export function openLesson(lesson: Lesson, fileName?: string): void {
  useDocument.setState(({ opening }) => opened(lesson, fileName, opening + 1))
}

/** `written` is the state when the save began: edits made since then stay unsaved. */
export function markSaved(written: DocumentState, fileName: string): void {
  if (written.opening !== useDocument.getState().opening) return
  useDocument.setState({ saved: written.lesson, fileName })
}

/** Applies an edit, or leaves the lesson alone and gives the reason that it was refused. */
export function edit(change: Edit): string | undefined {
  const { lesson, beforeDrag } = useDocument.getState()
  let changed: Lesson
  try {
    changed = change(lesson)
  } catch (error) {
    if (error instanceof Refusal) return error.message
    throw error
  }
  if (sameData(changed, lesson)) return undefined
  const problem = lockProblem(lesson, changed) ?? explainProblem(changed, lesson)
  if (problem !== undefined) return problem
  useDocument.setState({ lesson: changed, ...(beforeDrag ? {} : remember(lesson)) })
  return undefined
}

function lockProblem({ staging, scene }: Lesson, changed: Lesson): string | undefined {
  const lock = staging?.locked.find(
    (each) => !sameData(LOCKED_PARTS[each](scene), LOCKED_PARTS[each](changed.scene)),
  )
  return lock && `${LOCK_NAMES[lock]}: locked in this step of the lesson.`
}

/** Changes what is on the stage, and not what the file holds. Edits that were only tried on the stage drop out of Undo. */
export function restage(change: (lesson: Lesson) => Lesson): void {
  useDocument.setState(({ lesson, past, future, saved }) => {
    const now = change(lesson)
    const distinct = (stack: readonly Lesson[]): Lesson[] =>
      stack.map(change).filter((each, index, all) => !sameData(each, all[index + 1] ?? now))
    return {
      lesson: now,
      past: distinct(past),
      future: distinct(future),
      beforeDrag: undefined,
      saved: change(saved),
    }
  })
}

/** Changes a student's work. It is unsaved work, but Undo cannot take back a prediction or lose a trial. */
export function keepWork(change: (work: Work) => Work): void {
  useDocument.setState(({ lesson, past, future, beforeDrag }) => {
    const work = change(lesson.work ?? {})
    const changed = (each: Lesson): Lesson => ({ ...each, work })
    return {
      lesson: changed(lesson),
      past: past.map(changed),
      future: future.map(changed),
      beforeDrag: beforeDrag && changed(beforeDrag),
    }
  })
}

/** Changes what is open beside the stage. The next save keeps it, but it is nothing to undo and no unsaved work. */
export function glance(view: Partial<View>): void {
  const changed = (lesson: Lesson): Lesson => setView(lesson, view)
  useDocument.setState(({ lesson, past, future, beforeDrag, saved }) => ({
    lesson: changed(lesson),
    past: past.map(changed),
    future: future.map(changed),
    beforeDrag: beforeDrag && changed(beforeDrag),
    saved: changed(saved),
  }))
}

/** Until `endDrag`, all edits count as one for undo. */
export function beginDrag(): void {
  useDocument.setState(({ lesson, beforeDrag }) => ({ beforeDrag: beforeDrag ?? lesson }))
}

export function endDrag(): void {
  const { lesson, beforeDrag } = useDocument.getState()
  if (!beforeDrag) return
  useDocument.setState({
    beforeDrag: undefined,
    ...(sameData(lesson, beforeDrag) ? {} : remember(beforeDrag)),
  })
}

export function cancelDrag(): void {
  const { beforeDrag } = useDocument.getState()
  if (beforeDrag) useDocument.setState({ lesson: beforeDrag, beforeDrag: undefined })
}

export function undo(): void {
  const { lesson, past, future, beforeDrag } = useDocument.getState()
  const earlier = past.at(-1)
  if (!earlier || beforeDrag) return
  useDocument.setState({ lesson: earlier, past: past.slice(0, -1), future: [...future, lesson] })
}

export function redo(): void {
  const { lesson, past, future, beforeDrag } = useDocument.getState()
  const later = future.at(-1)
  if (!later || beforeDrag) return
  useDocument.setState({ lesson: later, past: [...past, lesson], future: future.slice(0, -1) })
}

function remember(lesson: Lesson): Pick<DocumentState, 'past' | 'future'> {
  return { past: [...useDocument.getState().past, lesson].slice(-UNDO_DEPTH), future: [] }
}
