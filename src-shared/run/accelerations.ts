/** What pulls on one orb of a frame. Here an orb is named by its place in the frame's arrays. */

import type { Scene, Vector } from '../physics/scene.ts'
import type { Frame } from './frame.ts'

/** An orb is at rest on something if it is within this share of its radius of it, and could not hop any higher. */
const RESTING = 1e-3

/** The force of gravity on each kilogram of an orb, from the field and from every other orb. */
export function gravityAt(frame: Frame, i: number): Vector {
  const { count, x, y, mass } = frame
  const { field, G, softening } = frame.laws
  const pull = { ...field }
  for (let j = 0; G !== 0 && j < count; j++) {
    const squared = (x[j] - x[i]) ** 2 + (y[j] - y[i]) ** 2 + softening * softening
    const strength = squared > 0 ? (G * mass[j]) / (squared * Math.sqrt(squared)) : 0
    pull.x += strength * (x[j] - x[i])
    pull.y += strength * (y[j] - y[i])
  }
  return pull
}

/** Gravity's, less what a pin, or whatever the orb rests on, holds back. An impact takes no time, so it adds none. */
export function accelerationAt(frame: Frame, scene: Scene, i: number): Vector {
  if (scene.orbs[frame.id[i]]?.pinned) return { x: 0, y: 0 }
  const { x, y, vx, vy, radius, laws } = frame
  const pull = gravityAt(frame, i)
  const slack = RESTING * radius[i]
  const { left = -Infinity, right = Infinity, bottom = -Infinity, top = Infinity } = laws.walls
  const free = (along: number, place: number, speed: number, low: number, high: number): number => {
    const gap = (along < 0 ? place - low : high - place) - radius[i]
    return gap < slack && speed * speed < 2 * Math.abs(along) * slack ? 0 : along
  }
  const isSlow = vx[i] ** 2 + vy[i] ** 2 < 2 * Math.hypot(pull.x, pull.y) * slack
  const holdsItUp = (other: number, j: number): boolean => {
    const [dx, dy] = [x[j] - x[i], y[j] - y[i]]
    return dx * pull.x + dy * pull.y > 0 && Math.hypot(dx, dy) < radius[i] + other + slack
  }
  if (isSlow && frame.time > 0 && laws.contact === 'bounce' && radius.some(holdsItUp)) return { x: 0, y: 0 }
  return { x: free(pull.x, x[i], vx[i], left, right), y: free(pull.y, y[i], vy[i], bottom, top) }
}

/** The size of the force with which two orbs pull each other. */
export function pullBetween({ x, y, mass, laws }: Frame, i: number, j: number): number {
  const distance = Math.hypot(x[j] - x[i], y[j] - y[i])
  return (laws.G * mass[i] * mass[j] * distance) / Math.hypot(distance, laws.softening) ** 3
}
