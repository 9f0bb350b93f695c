/** Why an edit is refused, in sentences that name things as the screen does, where a file's message gives a path. */

import { orbLetter } from '../../../src-shared/draw/scene/orb-look.ts'
import type { Clash } from '../../../src-shared/lesson/editing/overlap.ts'
import type { Lesson } from '../../../src-shared/lesson/lesson.ts'
import { LARGEST_NUMBER, LIMITS, SMALLEST_SIZE } from '../../../src-shared/lesson/limits.ts'
import { physicalProblem } from '../../../src-shared/lesson/schema/problems.ts'
import { lessonSchema } from '../../../src-shared/lesson/schema/schema.ts'
import type { Scene, SceneOrb } from '../../../src-shared/physics/scene.ts'

const OUT_OF_RANGE = `That number is beyond what Orb Lab can calculate with. Keep to sizes from ${SMALLEST_SIZE} to ${LARGEST_NUMBER} in SI units.`

/** The orbs need looking through only when one of these has changed. */
const ABOUT_ORBS = ['orbs', 'walls', 'massRule', 'contact'] as const

export function orbName({ orbs }: Scene, index: number): string {
  return orbs[index].name ?? `Orb ${orbLetter(index)}`
}

/** Why an edited lesson could not be run, or could not be opened again once it was saved. */
export function explainProblem(lesson: Lesson, before: Lesson): string | undefined {
  const { scene } = lesson
  if (scene.orbs.length > LIMITS.orbs)
    return `A scene holds at most ${LIMITS.orbs.toLocaleString('en')} orbs.`
  // The schema is too slow to see every orb and picture at each move of a drag.
  const outline = { ...lesson, scene: { ...scene, orbs: [] }, images: undefined, steps: undefined }
  if (!lessonSchema.safeParse(outline).success) return OUT_OF_RANGE
  if (ABOUT_ORBS.every((part) => scene[part] === before.scene[part])) return undefined
  if (!scene.orbs.every(inRange)) return OUT_OF_RANGE
  const problem = physicalProblem(lesson)
  if (!problem) return undefined
  const { message } = problem
  const [, part, place, key] = problem.path
  if (part === 'walls') return `The ${place} wall ${message}.`
  if (part !== 'orbs' || typeof place !== 'number') return `${message[0].toUpperCase()}${message.slice(1)}.`
  return `${orbName(scene, place)}: ${message.startsWith('must') ? `its ${key} ` : ''}${message}.`
}

export function explainClash(scene: Scene, clash: Clash): string {
  const name = orbName(scene, clash.orb)
  return 'wall' in clash
    ? `${name} would go through the ${clash.wall} wall.`
    : `${name} would overlap ${orbName(scene, clash.other)}.`
}

function inRange({ x, y, vx, vy, radius, mass = 0 }: SceneOrb): boolean {
  const largest = Math.max(Math.abs(x), Math.abs(y), Math.abs(vx), Math.abs(vy), radius, Math.abs(mass))
  return (
    largest <= LARGEST_NUMBER && radius >= SMALLEST_SIZE && (mass === 0 || Math.abs(mass) >= SMALLEST_SIZE)
  )
}
