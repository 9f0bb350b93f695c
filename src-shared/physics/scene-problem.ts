import { massOf, type Scene } from './scene.ts'

/** Why a scene cannot be run, and where in it the fault lies, such as `['orbs', 3, 'radius']`. */
export interface SceneProblem {
  readonly path: readonly (string | number)[]
  readonly message: string
}

export class SceneError extends Error {
  override readonly name = 'SceneError'

  constructor({ path, message }: SceneProblem) {
    const place = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('')
    super(`scene${place}: ${message}.`)
  }
}

/** The densest packing of equal discs covers this share of the plane (Thue's theorem). */
const EQUAL_DISC_PACKING = Math.PI / Math.sqrt(12)

/** The first thing that makes a scene impossible, if there is one. */
export function sceneProblem(scene: Scene): SceneProblem | undefined {
  const { left = -Infinity, right = Infinity, bottom = -Infinity, top = Infinity } = scene.walls
  if (left >= right)
    return { path: ['walls', 'right'], message: `must be to the right of the left wall, at ${left}` }
  if (bottom >= top) return { path: ['walls', 'top'], message: `must be above the bottom wall, at ${bottom}` }
  const room = Math.min(right - left, top - bottom)
  for (const [index, orb] of scene.orbs.entries()) {
    // The slack forgives rounding, so that an orb may fit exactly.
    if (!orb.pinned && 2 * orb.radius > room * (1 + 1e-13)) {
      const message = `an orb ${2 * orb.radius} m wide cannot fit between walls ${room} m apart`
      return { path: ['orbs', index, 'radius'], message }
    }
    if (scene.contact !== 'pass' && !(massOf(orb, scene.massRule) > 0)) {
      return { path: ['orbs', index, 'mass'], message: 'must be more than 0, unless contact is "pass"' }
    }
  }
  return scene.contact === 'bounce' ? crowding(scene, (right - left) * (top - bottom)) : undefined
}

function crowding(scene: Scene, boxArea: number): SceneProblem | undefined {
  const radii = scene.orbs.filter((orb) => !orb.pinned).map((orb) => orb.radius)
  const covered = radii.reduce((sum, radius) => sum + Math.PI * radius * radius, 0) / boxArea
  const most = radii.every((radius) => radius === radii[0]) ? EQUAL_DISC_PACKING : 1
  if (covered <= most) return undefined
  const share = `${Math.round(100 * covered)}% of it`
  return {
    path: ['orbs'],
    message: `${radii.length} orbs cannot fit in this box: they would cover ${share}. Use fewer or smaller orbs, or move the walls apart`,
  }
}
