/** Small scenes in which the classroom method goes wrong, each with its cure. */

import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import { parseLesson } from '../../src-shared/lesson/read.ts'
import type { Scene } from '../../src-shared/physics/scene.ts'

export interface Fault {
  readonly label: string
  readonly lesson: Pick<Lesson, 'scene' | 'view'>
  readonly cause: string
  readonly cure: string
  isCured(scene: Scene): boolean
}

const TRACK = { area: { x: 0, y: 0, width: 7, height: 3 } }
const WALLS = { left: -3, right: 3 }

function lessonOf(view: object, scene: object): Lesson {
  return parseLesson({
    format: 'orblab',
    version: 1,
    view: { ...view, drawer: 'compare' },
    scene: { method: 'classroom', ...scene },
  }).lesson
}

export const FAULTS: readonly Fault[] = [
  {
    label: 'Sticking',
    lesson: lessonOf(TRACK, {
      fps: 30,
      restitution: 0.6,
      walls: WALLS,
      classroom: { overlap: 'ignore' },
      orbs: [
        { x: -1.605, y: 0, vx: 1, radius: 0.5, mass: 1 },
        { x: 1.605, y: 0, vx: -1, radius: 0.5, mass: 1 },
      ],
    }),
    cause: 'The orbs still overlap one frame after the bounce, so they bounce again, back into each other.',
    cure: 'Skip pairs that are parting, or mend overlaps.',
    isCured: ({ classroom }) => classroom.checkApproach || classroom.overlap !== 'ignore',
  },
  {
    label: 'Tunnelling',
    lesson: lessonOf(
      { ...TRACK, overlays: ['strobe'], interval: 0.25 },
      {
        fps: 4,
        walls: WALLS,
        orbs: [
          { x: -2.5, y: 0, vx: 4, radius: 0.2, mass: 1 },
          { x: 0, y: 0, radius: 0.2, mass: 1 },
        ],
      },
    ),
    cause: 'A leaps 1 m in each frame, right over B, so no frame ever finds them overlapping.',
    cure: 'Raise FPS to 30 or more, to shorten the leaps.',
    isCured: ({ fps }) => fps >= 30,
  },
  {
    label: 'Spiral',
    lesson: lessonOf(
      { area: { x: 0, y: 0, width: 4, height: 4 }, overlays: ['trails'], trail: 20 },
      {
        fps: 30,
        G: 1,
        classroom: { order: 'position-first' },
        orbs: [
          { x: 0, y: 0, radius: 0.2, mass: 1, pinned: true, color: '#f5bf4f' },
          { x: 1, y: 0, vy: 1, radius: 0.08, mass: 1, color: '#5fade0' },
        ],
      },
    ),
    cause: 'Each step follows the tangent, which lies outside the circle, so the orbit gains energy.',
    cure: 'Update the velocity first. A higher FPS only slows the spiral.',
    isCured: ({ classroom }) => classroom.order === 'velocity-first',
  },
]
