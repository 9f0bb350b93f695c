/** What is worth a word when a sound lesson is opened to be run. The reader's warnings are about the file alone. */

import { MOST_DEPTH } from '../../physics/watchdog.ts'
import { wallCrossed } from '../editing/overlap.ts'
import { placed } from '../lesson-error.ts'
import type { Lesson } from '../lesson.ts'
import { message, type Message } from '../../words/message.ts'

/** The exact method leaves an orb where it was put, even outside the walls, since moving it would add energy. */
export function cautionsFor({ scene }: Lesson): Message[] {
  const crossed = scene.orbs.map((orb) =>
    orb.pinned ? undefined : wallCrossed(scene.walls, { ...orb, radius: (1 - MOST_DEPTH) * orb.radius }),
  )
  const first = crossed.findIndex(Boolean)
  if (first < 0 || scene.method !== 'exact') return []
  const others = crossed.filter(Boolean).length - 1
  const outside = message('reader.beginsOutside', { side: crossed[first]!, others })
  return [placed({ path: ['scene', 'orbs', first], message: outside })]
}
