/** The stage in words, for a screen reader. A hidden value is never said. */

import { withUnit } from '../../src-shared/words/figures.ts'
import { orbLetter } from '../../src-shared/draw/scene/orb-look.ts'
import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import type { Measure } from '../../src-shared/lesson/view.ts'
import type { Impact } from '../../src-shared/physics/books.ts'
import type { Frame } from '../../src-shared/run/frame.ts'
import { isHidden } from '../../src-shared/run/hidden.ts'
import { say } from '../../src-shared/words/say.ts'
import { formatTime } from '../ui/numbers.ts'

/** More orbs than this are left to the table. */
const MOST_DESCRIBED = 6
const HEADINGS = [
  'narration.right',
  'narration.upRight',
  'narration.up',
  'narration.upLeft',
  'narration.left',
  'narration.downLeft',
  'narration.down',
  'narration.downRight',
] as const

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
    ...Array.from(frame.id.subarray(0, MOST_DESCRIBED), (_, i) => describeOrb(lesson, frame, i)),
    frame.count > MOST_DESCRIBED ? say('narration.restInTable') : '',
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

function describeOrb(lesson: Lesson, { id, x, y, vx, vy }: Frame, i: number): string {
  const shows = (quantity: Measure['quantity']): boolean => !isHidden(lesson.view, { quantity, orb: id[i] })
  const speed = Math.hypot(vx[i], vy[i])
  const moving = say(shows('direction') ? 'narration.movingTowards' : 'narration.moving', {
    heading: heading(vx[i], vy[i]),
    speed: withUnit(speed, 'm/s'),
  })
  const still = say(lesson.scene.orbs[id[i]]?.pinned ? 'narration.pinned' : 'narration.still')
  const parts = [
    nameOf(lesson, id[i]),
    ...(shows('x') ? [`x ${withUnit(x[i], 'm')}`] : []),
    ...(shows('y') ? [`y ${withUnit(y[i], 'm')}`] : []),
    ...(shows('speed') ? [speed === 0 ? still : moving] : []),
  ]
  return `${parts.join(', ')}.`
}

function nameOf({ scene }: Lesson, id: number): string {
  return scene.orbs[id]?.name || say('narration.orb', { letter: orbLetter(id) })
}

function heading(x: number, y: number): string {
  return say(HEADINGS[(Math.round((4 * Math.atan2(y, x)) / Math.PI) + 8) % 8])
}
