/** What the user is looking at and pointing with. None of it is saved in the lesson, and none of it changes a run. */

import { create } from 'zustand'
import { areaOf, type Following } from '../../src-shared/draw/scene/camera.ts'
import type { Area } from '../../src-shared/lesson/lesson.ts'
import { currentLesson, useDocument } from './document/document.ts'
import { KIND_NAMES } from '../../src-shared/lesson/kinds/index.ts'
import { thingsOf, type KindName } from '../../src-shared/lesson/kinds/kind.ts'

export type Screen = 'gallery' | 'build' | 'lesson' | 'code'
export type ToolId = 'select' | 'add' | 'orbit' | 'fill' | 'ruler' | 'protractor' | 'pan'

export interface Workspace {
  readonly screen: Screen
  readonly tool: ToolId
  /** Whether drags snap to the grid, to touching and to lines. */
  readonly snap: boolean
  /** The selected orbs' places in the scene's list. */
  readonly selected: readonly number[]
  /** A thing of another kind, which is selected only on its own. */
  readonly selectedThing: { readonly kind: KindName; readonly index: number } | undefined
  /** What the stage shows at least. `shownArea` moves it to whatever is being followed. */
  readonly camera: Area
  readonly following: Following | undefined
  /** The stage's size in CSS pixels. */
  readonly stageSize: { readonly width: number; readonly height: number }
  readonly exporting: boolean
}

export const useWorkspace = create<Workspace>(() => ({
  screen: 'gallery',
  tool: 'select',
  snap: true,
  selected: [],
  selectedThing: undefined,
  camera: areaOf(currentLesson()),
  following: undefined,
  stageSize: { width: 960, height: 540 },
  exporting: false,
}))

export function select(selected: readonly number[]): void {
  useWorkspace.setState({ selected, selectedThing: undefined })
}

export function selectThing(kind: KindName, index: number): void {
  useWorkspace.setState({ selected: [], selectedThing: { kind, index } })
}

export function chooseTool(tool: ToolId): void {
  useWorkspace.setState({ tool })
}

useDocument.subscribe(({ lesson, opening }, before) => {
  const { length } = lesson.scene.orbs
  const isResized = (kind: KindName): boolean =>
    thingsOf(lesson.scene, kind).length !== thingsOf(before.lesson.scene, kind).length
  if (opening !== before.opening) {
    useWorkspace.setState({
      screen: length === 0 && lesson.code?.files.length ? 'code' : 'build',
      tool: length === 0 ? 'add' : 'select',
      selected: [],
      selectedThing: undefined,
      camera: areaOf(lesson),
      following: undefined,
      exporting: false,
    })
  } else if (KIND_NAMES.some(isResized)) {
    // Places in a list have shifted, so the selection might now name other things.
    select([])
  }
})
