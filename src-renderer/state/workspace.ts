/** What the user is looking at and pointing with. None of it is saved in the lesson, and none of it changes a run. */

import { create } from 'zustand'
import { areaOf } from '../../src-shared/draw/camera.ts'
import type { Area } from '../../src-shared/lesson/lesson.ts'
import { currentLesson, useDocument } from './document.ts'

export type Screen = 'gallery' | 'build'
export type ToolId = 'select' | 'add'

export interface Workspace {
  readonly screen: Screen
  readonly tool: ToolId
  /** The selected orb's place in the scene's list. */
  readonly selected: number | undefined
  /** What the stage shows at least. */
  readonly camera: Area
  /** The stage's size in CSS pixels. */
  readonly stageSize: { readonly width: number; readonly height: number }
  readonly exporting: boolean
}

export const useWorkspace = create<Workspace>(() => ({
  screen: 'gallery',
  tool: 'select',
  selected: undefined,
  camera: areaOf(currentLesson()),
  stageSize: { width: 960, height: 540 },
  exporting: false,
}))

export function select(selected: number | undefined): void {
  useWorkspace.setState({ selected })
}

useDocument.subscribe(({ lesson, opening }, before) => {
  if (opening !== before.opening) {
    const tool = lesson.scene.orbs.length === 0 ? 'add' : 'select'
    useWorkspace.setState({ screen: 'build', tool, selected: undefined, camera: areaOf(lesson), exporting: false })
  } else if (lesson.scene.orbs.length !== before.lesson.scene.orbs.length) {
    // Places in the list have shifted, so the selection might now name another orb.
    select(undefined)
  }
})
