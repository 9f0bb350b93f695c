/** The stage in words, for a screen reader. A hidden value is never said. */

import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import type { Impact } from '../../src-shared/physics/books.ts'
import type { Frame } from '../../src-shared/run/frame.ts'
import { isHidden } from '../../src-shared/run/hidden.ts'
import { say } from '../../src-shared/words/say.ts'
import { formatTime } from '../ui/numbers.ts'
import { describeThings } from '../kinds/index.ts'
import { heading, nameOf } from '../kinds/orb/describe.ts'

export function summaryOf(lesson: Lesson, frame: Frame): string {
  const { walls, field, G } = frame.laws
  const sides = Object.entries(walls).flatMap(([side, place]) =>
    place === undefined ? [] : [say('narration.side', { side })],
  )
  const sentences = [
    sides.length === 4
      ? say('narration.inBox')
      : sides.length === 0
        ? say('narration.inOpenSpace')
        : say('narration.walls', { sides: sides.join(', ') }),
    field.x !== 0 || field.y !== 0 ? say('narration.field', { heading: heading(field.x, field.y) }) : '',
    G === 0 ? '' : say('narration.attract'),
    say('narration.time', { time: formatTime(frame.time, lesson.view.pace) }),
    ...describeThings(lesson, frame),
  ]
  return sentences.filter((sentence) => sentence !== '').join(' ')
}

export function impactsInWords(lesson: Lesson, impacts: readonly Impact[]): string {
  const { first, second, kind, time } = impacts[0]
  const other =
    typeof second === 'string' ? say('narration.wall', { side: second }) : nameOf(lesson, second.id)
  return say(kind === 'merge' ? 'narration.merger' : 'narration.impact', {
    orb: nameOf(lesson, first.id),
    other,
    time: formatTime(time, lesson.view.pace),
    alone: impacts.length === 1,
  })
}

export function impactCountInWords({ view }: Lesson, count: number): string {
  if (isHidden(view, { quantity: 'impacts' })) return say('narration.moreImpacts')
  return say('narration.impacts', { count })
}
