/** The time step for a course file. The assignments have one usual step each, but students' own worlds come in every size. */

import { COURSE_G } from './formats.ts'
import type { CourseRecord } from './scene.ts'

/** A step suits a world if the middling body takes between these many steps to go as far as its radius. */
const [FEWEST_STEPS, MOST_STEPS, GOOD_STEPS] = [2, 1e9, 300]
const BODIES_SAMPLED = 31

/** The assignment's step, unless that would empty the stage at once or show nothing moving. */
export function stepFor(records: readonly CourseRecord[], radius: number, usual: number): number {
  const stride = Math.ceil(records.length / BODIES_SAMPLED)
  const times = records
    .filter((_, at) => at % stride === 0)
    .map((body) => timeToCross(body, records, radius))
    .filter((time) => time > 0 && time < Infinity)
    .sort((a, b) => a - b)
  if (times.length === 0) return usual
  const isTooLong = times[times.length >> 1] < FEWEST_STEPS * usual
  const isTooShort = times[0] > MOST_STEPS * usual
  if (!isTooLong && !isTooShort) return usual
  return Number((times[(times.length - 1) >> 1] / GOOD_STEPS).toPrecision(1))
}

/** Roughly how long a body takes to go a distance, by its speed or by the others' pull. */
function timeToCross(body: CourseRecord, all: readonly CourseRecord[], distance: number): number {
  let [ax, ay] = [0, 0]
  for (const { x, y, mass } of all) {
    const strength = (COURSE_G * mass) / Math.hypot(x - body.x, y - body.y) ** 3
    if (!Number.isFinite(strength)) continue
    ax += strength * (x - body.x)
    ay += strength * (y - body.y)
  }
  return Math.min(distance / Math.hypot(body.vx, body.vy), Math.sqrt((2 * distance) / Math.hypot(ax, ay)))
}
