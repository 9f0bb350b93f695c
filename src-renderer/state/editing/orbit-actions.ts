/** Actions about gravity that the stage, the inspector and the commands share. */

import { circling, hostAt, stopDrift, suitableG } from '../../../src-shared/lesson/editing/orbit.ts'
import { Refusal } from '../../../src-shared/lesson/editing/refusal.ts'
import { changeOrbs, sceneWithout, setLaws } from '../../../src-shared/lesson/editing/edits.ts'
import type { Lesson } from '../../../src-shared/lesson/lesson.ts'
import { message } from '../../../src-shared/words/message.ts'
import { say } from '../../../src-shared/words/say.ts'
import { formatNumber } from '../../ui/numbers.ts'
import { currentLesson, edit } from '../document/document.ts'
import { notify, reportRefusal } from '../notices.ts'
import { aim } from '../playback/prediction.ts'
import { useWorkspace } from '../workspace.ts'

/** The G that suits orbits of about the size of the view. */
export function offeredG(lesson: Lesson): number {
  const { width, height } = useWorkspace.getState().camera
  return suitableG(lesson, Math.min(width, height) / 3)
}

/** Nothing orbits without gravity, so an edit that makes an orbit begins with this. */
export function withGravity(lesson: Lesson): Lesson {
  return lesson.scene.G > 0 ? lesson : setLaws(lesson, { G: offeredG(lesson) })
}

/** Does something that may switch gravity on, and says so if it did. */
export function tellingOfGravity<Result>(act: () => Result): Result {
  const before = currentLesson().scene.G
  const result = act()
  const { G } = currentLesson().scene
  if (G !== before) notify('news', say('edit.gravityOn', { G: formatNumber(G) }))
  return result
}

/** Gives the selected orb the velocity of a circular orbit from where it is. */
export function orbitSelected(): void {
  const [index] = useWorkspace.getState().selected
  const putInOrbit = (plain: Lesson): Lesson => {
    const lesson = withGravity(plain)
    const others = sceneWithout(lesson.scene, [index])
    const host = hostAt(others, lesson.scene.orbs[index])
    if (!host) throw new Refusal(message('edit.nothingToOrbit'))
    return changeOrbs(lesson, [index], (orb) => circling(others, host, orb))
  }
  reportRefusal(tellingOfGravity(() => edit(putInOrbit)))
  aim({ index })
}

export function stopCentreDrifting(): void {
  const refusal = edit(stopDrift)
  reportRefusal(refusal)
  if (refusal === undefined) notify('news', say('edit.driftStopped'))
}
