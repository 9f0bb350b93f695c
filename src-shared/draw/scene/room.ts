/** Finding room on a picture for words. */

import type { Area } from '../../lesson/lesson.ts'
import type { Viewport } from './viewport.ts'

/** In pixels. */
const STRIDE = 4

export function overlaps(a: Area, b: Area): boolean {
  return 2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height
}

/** How far a box must go up to be clear of everything that is `covered`. With no room above, it stays where it is. */
export function liftClear(box: Area, covered: readonly Area[], { top, bottom, pixel }: Viewport): number {
  for (let pixels = 0; pixels < (top - bottom) / pixel; pixels += STRIDE) {
    const lifted = { ...box, y: box.y + pixels * pixel }
    if (lifted.y + box.height / 2 > top) break
    if (!covered.some((other) => overlaps(lifted, other))) return pixels * pixel
  }
  return 0
}
