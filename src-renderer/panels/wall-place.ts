import { SIDES } from '../../src-shared/lesson/editing/mend.ts'
import type { Area } from '../../src-shared/lesson/lesson.ts'
import type { Scene, Walls } from '../../src-shared/physics/scene.ts'
import { roundUp } from '../ui/numbers.ts'

/** The share of the camera's area that new walls enclose, which leaves them in sight. */
const INSET = 0.85

/** Where a wall goes when it is switched on: at a round number near the edge of the view, and beyond every orb. */
export function wallPlace(scene: Scene, camera: Area, side: keyof Walls): number {
  const { axis, outward } = SIDES[side]
  const size = axis === 'x' ? camera.width : camera.height
  const reach = scene.orbs.reduce(
    (furthest, orb) => Math.max(furthest, outward * orb[axis] + orb.radius),
    outward * camera[axis] + (INSET * size) / 2,
  )
  const grain = roundUp(size / 50)
  return Number((outward * Math.ceil(reach / grain) * grain).toPrecision(12))
}
