/** Copy, paste and duplicate. What is copied is the text of a small lesson, so it goes between windows too. */

import { areaOf } from '../../../src-shared/draw/scene/camera.ts'
import { excerpt, paste } from '../../../src-shared/lesson/editing/copies.ts'
import { clearShift } from '../../../src-shared/lesson/editing/mend.ts'
import { toDecimals } from '../../../src-shared/lesson/editing/rounding.ts'
import type { Lesson } from '../../../src-shared/lesson/lesson.ts'
import { lessonFromFile } from '../../../src-shared/lesson/files/read.ts'
import { writeLesson } from '../../../src-shared/lesson/files/write.ts'
import { say } from '../../../src-shared/words/say.ts'
import { messageOf } from '../../../src-shared/words/worded-error.ts'
import { shownArea } from '../camera.ts'
import { currentLesson } from '../document/document.ts'
import { notify } from '../notices.ts'
import { addAndSelect } from './orb-actions.ts'
import { useWorkspace } from '../workspace.ts'

/** What was last copied here. A page may not read the system's clipboard when a menu asks it to paste. */
let copied: string | undefined

/** `write` puts text on the system's clipboard. Where that is refused, the copy can still be pasted in this window. */
export async function copySelected(write: (text: string) => unknown): Promise<void> {
  const { selected } = useWorkspace.getState()
  const count = selected.length
  copied = writeLesson(excerpt(currentLesson(), selected))
  try {
    await write(copied)
    notify('news', say('clipboard.copied', { count }))
  } catch {
    notify('news', say('clipboard.blocked', { count }))
  }
}

export function copyToClipboard(): Promise<void> {
  return copySelected((text) => navigator.clipboard.writeText(text))
}

export function forgetCopiedOrbs(): void {
  copied = undefined
}

export function holdsOrbs(text: string): boolean {
  return /^\s*\{\s*"format":\s*"orblab"/.test(text)
}

export function pasteOrbs(text = copied): void {
  if (text === undefined) return notify('news', say('clipboard.empty'))
  try {
    addCopies(lessonFromFile(text).lesson)
  } catch (error) {
    notify('warning', say('clipboard.cannotPaste', { reason: messageOf(error) }))
  }
}

export function duplicateSelected(): void {
  addCopies(excerpt(currentLesson(), useWorkspace.getState().selected))
}

/** Copies go where the orbs were if that is clear and in view. Otherwise they go beside them, or to the middle of the view. */
function addCopies(source: Lesson): void {
  const { scene } = currentLesson()
  const { orbs } = source.scene
  const view = shownArea()
  const group = areaOf(
    { scene: { ...source.scene, walls: {} }, view: { ...source.view, area: undefined } },
    0,
  )
  const inView = Math.abs(group.x - view.x) < view.width && Math.abs(group.y - view.y) < view.height
  const grain = Math.min(view.width, view.height) / 100
  const [x, y] = inView ? [0, 0] : [toDecimals(view.x - group.x, grain), toDecimals(view.y - group.y, grain)]
  // Orbs that are drawn larger than life need a gap that can be seen.
  const [across, up] = [Math.max(group.width, 3 * grain), Math.max(group.height, 3 * grain)]
  const shifts = [
    [x, y],
    [x + across, y],
    [x - across, y],
    [x, y - up],
    [x, y + up],
  ]
  const isClear = ([right, above]: number[]): boolean => {
    const shift = clearShift(
      { ...scene, contact: 'bounce' },
      orbs.map((orb) => ({ ...orb, x: orb.x + right, y: orb.y + above })),
    )
    return shift?.x === 0 && shift.y === 0
  }
  const [right, above] = shifts.find(isClear) ?? shifts[1]
  addAndSelect((lesson) => paste(lesson, source, right, above))
}
