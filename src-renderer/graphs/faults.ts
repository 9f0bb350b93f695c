/** Small scenes in which the classroom method goes wrong, each with its cure. */

import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import { parseLesson } from '../../src-shared/lesson/files/read.ts'
import { classroomStep, type Scene } from '../../src-shared/physics/scene.ts'
import type { Frame } from '../../src-shared/run/frame.ts'
import { Run } from '../../src-shared/run/run.ts'
import type { MessageCode } from '../../src-shared/words/message.ts'
import { say } from '../../src-shared/words/say.ts'
import { formatNumber } from '../ui/numbers.ts'

export interface Fault {
  readonly label: MessageCode
  readonly lesson: Pick<Lesson, 'scene' | 'view'>
  readonly cause: (scene: Scene) => string
  readonly cure: MessageCode
  readonly hasCure: (scene: Scene) => boolean
  /** A value in which the two methods differ while the fault lasts, and the time at which to read it. */
  readonly symptom: { readonly at: number; readonly of: (frame: Frame) => number }
}

/** `step` is for a scene that has the cure, and a time step too long for it to work. `untried` took too long to run. */
export type Diagnosis = 'fault' | 'step' | 'cured' | 'untried'

/** The methods agree if they differ by less than this, in metres or metres a second. */
const AGREEMENT = 0.1
/** A shorter step than this, in seconds, is tried as this one, which is short enough and quick to run. */
const FINE_STEP = 1e-3

/** Plays the scene under both methods, so that every setting has its say. */
export function diagnose({ hasCure, symptom }: Fault, scene: Scene, inTime = (): boolean => true): Diagnosis {
  if (!hasCure(scene)) return 'fault'
  const classroom = { ...scene.classroom, clock: 'fixed', dt: Math.max(FINE_STEP, stepOf(scene)) } as const
  const [stepped, exact] = (['classroom', 'exact'] as const).map((method) => {
    const run = new Run({ ...scene, method, classroom })
    return run.seek(symptom.at, inTime) && run.time >= symptom.at ? symptom.of(run.frame()) : NaN
  })
  if (Number.isNaN(stepped - exact)) return 'untried'
  return Math.abs(stepped - exact) < AGREEMENT ? 'cured' : 'step'
}

/** A measured clock takes no notice of a typed step. */
function stepOf(scene: Scene): number {
  return scene.classroom.clock === 'measured' ? 1 / scene.fps : classroomStep(scene)
}

const lastVelocity = ({ vx, count }: Frame): number => vx[count - 1]
const leapOf = (scene: Scene): number => scene.orbs[0].vx * stepOf(scene)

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
    label: 'fault.sticking',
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
    cause: () => say('fault.stickingCause'),
    cure: 'fault.stickingCure',
    hasCure: ({ classroom }) => classroom.checkApproach || classroom.overlap !== 'ignore',
    symptom: { at: 2, of: lastVelocity },
  },
  {
    label: 'fault.tunnelling',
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
    cause: (scene) => say('fault.tunnellingCause', { leap: formatNumber(leapOf(scene), 2) }),
    cure: 'fault.tunnellingCure',
    hasCure: (scene) => leapOf(scene) < scene.orbs[0].radius + scene.orbs[1].radius,
    symptom: { at: 1, of: lastVelocity },
  },
  {
    label: 'fault.spiral',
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
    cause: () => say('fault.spiralCause'),
    cure: 'fault.spiralCure',
    hasCure: ({ classroom }) => classroom.order === 'velocity-first',
    symptom: { at: 5, of: ({ x, y, count }) => Math.hypot(x[count - 1], y[count - 1]) },
  },
]
