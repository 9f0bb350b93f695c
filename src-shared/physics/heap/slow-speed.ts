/** The step and the slow speed that suit a heap. Each comes from its own orbs' size and what presses on them. */

import { FALL, SINK } from '../tolerances.ts'

export function heapStep(radius: number, pressing: number, slow: number): number {
  return Math.min(Math.sqrt((FALL * radius) / pressing), (SINK * radius) / slow)
}

/** Slower than this, a bounce would be over within a few steps. */
export function slowSpeed(radius: number, pressing: number): number {
  return 1.8 * Math.sqrt(FALL * radius * Math.max(0, pressing))
}
