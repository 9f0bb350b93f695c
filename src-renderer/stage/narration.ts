/** The stage in words, for a screen reader. A hidden value is never said. */

import { withUnit } from '../../src-shared/words/figures.ts'
import { orbLetter } from '../../src-shared/draw/scene/orb-look.ts'
import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import type { Measure } from '../../src-shared/lesson/view.ts'
import type { Impact } from '../../src-shared/physics/books.ts'
import type { Frame } from '../../src-shared/run/frame.ts'
import { isHidden } from '../../src-shared/run/hidden.ts'
import { formatTime } from '../ui/numbers.ts'

/** More orbs than this are left to the table. */
const MOST_DESCRIBED = 6
const HEADINGS = [
  'right',
  'up and right',
  'up',
  'up and left',
  'left',
  'down and left',
  'down',
  'down and right',
]

export function summaryOf(lesson: Lesson, frame: Frame): string {
  const { walls, field, G } = frame.laws
  const sides = Object.entries(walls).flatMap(([side, place]) => (place === undefined ? [] : [side]))
  const sentences = [
    sides.length === 4 ? 'In a box.' : sides.length === 0 ? 'In open space.' : `Walls: ${sides.join(', ')}.`,
    field.x !== 0 || field.y !== 0 ? `A field pulls ${heading(field.x, field.y)}.` : '',
    G === 0 ? '' : 'The orbs attract each other.',
    `At ${formatTime(frame.time, lesson.view.pace)}.`,
    ...Array.from(frame.id.subarray(0, MOST_DESCRIBED), (_, i) => describeOrb(lesson, frame, i)),
    frame.count > MOST_DESCRIBED ? 'The table of orbs has the rest.' : '',
  ]
  return sentences.filter((sentence) => sentence !== '').join(' ')
}

export function impactsInWords(lesson: Lesson, impacts: readonly Impact[]): string {
  const { first, second, kind, time } = impacts[0]
  const other = typeof second === 'string' ? `the ${second} wall` : nameOf(lesson, second.id)
  const more = impacts.length > 1 ? ', with others in the same instant' : ''
  return `${nameOf(lesson, first.id)} ${kind === 'merge' ? 'merged with' : 'hit'} ${other} at ${formatTime(time, lesson.view.pace)}${more}.`
}

export function impactCountInWords({ view }: Lesson, count: number): string {
  if (isHidden(view, { quantity: 'impacts' })) return 'More impacts.'
  return count === 1 ? 'One impact.' : `${count} impacts.`
}

function describeOrb(lesson: Lesson, { id, x, y, vx, vy }: Frame, i: number): string {
  const shows = (quantity: Measure['quantity']): boolean => !isHidden(lesson.view, { quantity, orb: id[i] })
  const speed = Math.hypot(vx[i], vy[i])
  const moving = `moving ${shows('direction') ? `${heading(vx[i], vy[i])} ` : ''}at ${withUnit(speed, 'm/s')}`
  const still = lesson.scene.orbs[id[i]]?.pinned ? 'pinned' : 'still'
  const parts = [
    nameOf(lesson, id[i]),
    ...(shows('x') ? [`x ${withUnit(x[i], 'm')}`] : []),
    ...(shows('y') ? [`y ${withUnit(y[i], 'm')}`] : []),
    ...(shows('speed') ? [speed === 0 ? still : moving] : []),
  ]
  return `${parts.join(', ')}.`
}

function nameOf({ scene }: Lesson, id: number): string {
  return scene.orbs[id]?.name || `Orb ${orbLetter(id)}`
}

function heading(x: number, y: number): string {
  return HEADINGS[(Math.round((4 * Math.atan2(y, x)) / Math.PI) + 8) % 8]
}
