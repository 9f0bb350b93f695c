/** How long a leapfrog step may be. Every limit comes from the scene's own sizes, masses and speeds. */

import type { Pulls, Tides } from '../gravity/pulls.ts'
import { length, type Orbs } from '../orbs.ts'
import type { Laws } from '../scene.ts'

/** In one step, whatever presses orbs together may move them by this share of a radius. */
const FALL = 0.008
/** An orb that approaches too slowly to bounce may sink in by this share of a radius before it is stopped. */
export const SINK = 0.025
/** A step has to be this many times shorter than allowed before it is doubled. */
const SPARE = 2.1

/** The radius that contacts have to be true to: the smallest, unless that is a mere speck. */
export function smallRadius({ radius, pinned }: Orbs): number {
  const radii = radius.filter((_, i) => !pinned[i]).sort()
  return radii.length === 0 ? Infinity : Math.max(radii[0], radii[radii.length >> 1] / 30)
}

/**
 * In a step, the closest pair may turn through a small angle. It is larger for more orbs, and one close pair
 * among thousands may shorten everybody's step only so far.
 */
function gravityRules(count: number, laws: Laws): { angle: number; shortening: number } {
  // Where contact takes energy anyway, its last digits matter less.
  const isLossy = laws.contact === 'merge' || (laws.contact === 'bounce' && laws.restitution < 1)
  return {
    angle: Math.min(0.1, (isLossy ? 0.035 : 0.02) * Math.max(1, Math.sqrt(count / 300))),
    shortening: Math.min(256, Math.max(2, 8000 / count)),
  }
}

/** The tides that can bear on the next step, given the last. At the first, which is 0, they all can. */
export function tidesAfter(lastStep: number, count: number, laws: Laws): Tides {
  if (lastStep === 0) return { least: 0, most: Infinity }
  const { angle, shortening } = gravityRules(count, laws)
  const slowest = angle / (1.1 * SPARE * lastStep * shortening)
  return { least: slowest * slowest, most: 1 / (lastStep * lastStep) }
}

export function gravityLimit({ tide }: Pulls, laws: Laws): number {
  const count = tide.length
  const { angle, shortening } = gravityRules(count, laws)
  const sorted = tide.toSorted()
  const usual = sorted[Math.max(0, count - 1 - Math.max(4, Math.floor(count / 50)))]
  const strongest =
    usual > 0 ? Math.min(sorted[count - 1], usual * shortening * shortening) : sorted[count - 1]
  return angle / Math.sqrt(strongest)
}

export function contactLimit(radius: number, pressing: number, slow: number): number {
  return Math.min(Math.sqrt((FALL * radius) / pressing), (SINK * radius) / slow)
}

/** With no forces at all, the step in which the average orb moves half a radius. */
export function coastingLimit({ count, vx, vy }: Orbs, radius: number): number {
  return (count * radius) / 2 / vx.reduce((sum, _, i) => sum + length(vx[i], vy[i]), 0)
}

/** Leapfrog keeps energy best with a steady step. So the step is only ever halved or doubled, and seldom. */
export class StepLadder {
  step = Infinity
  private spareSteps = 0
  /** For how many steps there must be room to spare. It grows each time a doubling proves hasty. */
  private patience = 8
  private hasJustDoubled = false

  fit(limit: number): number {
    if (this.step === Infinity) this.step = 0.9 * limit
    while (this.step > limit) {
      this.step /= 2
      if (this.hasJustDoubled) this.patience = Math.min(2 * this.patience, 4096)
      this.hasJustDoubled = false
    }
    this.spareSteps = SPARE * this.step < limit ? this.spareSteps + 1 : 0
    if (this.spareSteps >= this.patience) {
      this.hasJustDoubled = true
      this.step *= 2
      this.spareSteps = 0
    }
    return this.step
  }
}
