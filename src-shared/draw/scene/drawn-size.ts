/** How large an orb is drawn, when its true size would be too small to see. */

import type { SceneOrb } from '../../physics/scene.ts'
import { FEW_ORBS } from './orb-look.ts'

/** Radii in pixels: of a moon that lies within its planet's enlarged disc, and of the largest enlarged picture. */
const DOT = 3
const LARGEST_PICTURE = 20
/** In metres. Anything smaller is no planet or moon, and is enlarged no further for its picture. */
const SMALLEST_WORLD = 1e5
/** A picture takes at most this share of the way to its neighbour. */
const SHARE_OF_ROOM = 0.3

/**
 * The radius that an orb is drawn with, in metres: its own, unless that would be too small to see.
 * `orbs` is the scene's list, since a crowd needs finer dots than a few planets do, and `index` is its place there.
 */
export function drawnRadius(
  radius: number,
  metresPerPixel: number,
  orbs: readonly SceneOrb[] = [],
  index = -1,
): number {
  const crowd = orbs.length > FEW_ORBS ? crowdSize(orbs) : undefined
  const leastPixels = !crowd
    ? leastAmong(radius, metresPerPixel, orbs, index)
    : radius <= crowd.largest
      ? crowd.leastPixels
      : leastOfFew(radius)
  return Math.max(radius, leastPixels * metresPerPixel)
}

/** In pixels. It goes by where the orbs start, so that no size changes as they move. */
function leastAmong(radius: number, pixel: number, orbs: readonly SceneOrb[], index: number): number {
  const plain = leastOfFew(radius)
  if (!(index in orbs) || radius > LARGEST_PICTURE * pixel) return plain
  const orb = orbs[index]
  const pixelsTo = ({ x, y }: SceneOrb): number => Math.hypot(x - orb.x, y - orb.y) / pixel
  const larger = orbs.filter((other) => other.radius > orb.radius)
  const gaps = larger
    .filter((other) => other.radius < leastOfFew(other.radius) * pixel)
    .map((other) => pixelsTo(other) - leastOfFew(other.radius))
  const gap = Math.min(...gaps)
  if (gap < plain) return Math.max(DOT, gap)
  if (orb.picture === undefined || radius < SMALLEST_WORLD) return plain
  // A planet makes no room for its moons, but a star does for its planets.
  const neighbours = orbs.filter(
    (other) => other !== orb && (larger.length === 0 || other.radius >= orb.radius),
  )
  const room = SHARE_OF_ROOM * Math.min(...neighbours.map(pixelsTo))
  return Math.max(plain, Math.min(2 * plain, LARGEST_PICTURE, room))
}

/** In pixels. Stars, giant planets and rocky planets each have a least size of their own, so they can be told apart. */
function leastOfFew(radius: number): number {
  return radius > 2e8 ? 14 : radius > 2e7 ? 8.5 : radius > 2e6 ? 6.5 : 5
}

interface CrowdSize {
  /** An orb with a larger radius than this stands out from the crowd, as a star does from its dust. */
  readonly largest: number
  readonly leastPixels: number
}

const crowdSizes = new WeakMap<readonly SceneOrb[], CrowdSize>()

/** For a scene of more than a few orbs. */
export function crowdSize(orbs: readonly SceneOrb[]): CrowdSize {
  let size = crowdSizes.get(orbs)
  if (!size) {
    const radii = Float64Array.from(orbs, (orb) => orb.radius).sort()
    size = { largest: 2 * radii[orbs.length - FEW_ORBS], leastPixels: orbs.length <= 300 ? 2 : 1 }
    crowdSizes.set(orbs, size)
  }
  return size
}
