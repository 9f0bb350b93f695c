/** The frames of a gallery card, from the real engine. A worker keeps the one run that is being watched. */

import type { Lesson } from '../../../src-shared/lesson/lesson.ts'
import { Run } from '../../../src-shared/run/run.ts'
import { Viewing, type ViewedFrame } from '../../../src-shared/run/viewing.ts'

export type Previewed = Pick<Lesson, 'scene' | 'view'>

const MOST_MILLISECONDS = 30

let watched: Viewing | undefined

/** Given a lesson, it starts on that. Otherwise it goes on with the last. A heavy scene gives an earlier frame, and never a late one. */
export function movingFrame(time: number, lesson?: Previewed): ViewedFrame {
  if (lesson) {
    const { scene, view } = lesson
    // The measured clock's steps are not known in advance, so the fixed clock stands in for it.
    watched = new Viewing(new Run({ ...scene, classroom: { ...scene.classroom, clock: 'fixed' } }), view)
  }
  const deadline = performance.now() + MOST_MILLISECONDS
  watched!.seek(time, { keepGoing: () => performance.now() < deadline })
  return watched!.frame()
}
