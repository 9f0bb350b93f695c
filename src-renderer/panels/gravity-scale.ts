/**
 * Where each G lies on its slider. The real G does nothing to orbs of a few kilograms and everything to planets, so the
 * scale is logarithmic in pieces: it always holds off and the real value, and gives most of its length to the four
 * powers of ten in which this scene responds.
 */

import { areaOf } from '../../src-shared/draw/scene/camera.ts'
import { REAL_G } from '../../src-shared/physics/constants.ts'
import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import { massOf } from '../../src-shared/physics/scene.ts'

export const G_POSITIONS = 100

interface Knot {
  readonly position: number
  readonly G: number
}

/** Position 0 is off. Between knots, equal moves multiply G by equal factors. */
export type GravityScale = readonly Knot[]

/** It does not depend on the scene's G, so the marks hold still during a drag. */
export function gravityScale(lesson: Lesson): GravityScale {
  const strong = strongG(lesson)
  const faint = strong / 1e4
  const knots = (...pairs: [number, number][]): Knot[] => pairs.map(([position, G]) => ({ position, G }))
  if (REAL_G < faint)
    return knots([1, REAL_G / 10], [20, REAL_G], [28, Math.max(faint, REAL_G * 2)], [100, strong])
  if (REAL_G > strong * 10) return knots([1, faint], [64, strong], [70, REAL_G], [100, REAL_G * 10])
  return knots([1, Math.min(faint, REAL_G / 100)], [50, REAL_G], [100, Math.max(strong, REAL_G * 10)])
}

export function gAt(scale: GravityScale, position: number): number {
  if (position < 1) return 0
  const [low, high] = pieceOf(scale, (knot) => knot.position >= position)
  if (position === high.position) return high.G
  const share = (position - low.position) / (high.position - low.position)
  return Number((low.G * (high.G / low.G) ** share).toPrecision(3))
}

export function positionOf(scale: GravityScale, G: number): number {
  if (G <= 0) return 0
  const [low, high] = pieceOf(scale, (knot) => knot.G >= G)
  const share = Math.log(G / low.G) / Math.log(high.G / low.G)
  return Math.max(1, Math.min(G_POSITIONS, Math.round(low.position + share * (high.position - low.position))))
}

function pieceOf(scale: GravityScale, reaches: (knot: Knot) => boolean): [Knot, Knot] {
  const found = scale.findIndex(reaches)
  const end = found < 0 ? scale.length - 1 : Math.max(1, found)
  return [scale[end - 1], scale[end]]
}

/** The power of ten at which the scene would fall together in about a second of watching: `G M t² ≈ L³`. */
function strongG(lesson: Lesson): number {
  const { orbs, massRule } = lesson.scene
  const { width, height } = areaOf(lesson)
  const reach = Math.max(width, height) / 2
  const mass = orbs.reduce((sum, orb) => sum + Math.abs(massOf(orb, massRule)), 0) || massRule.mass
  const exponent = Math.round(3 * Math.log10(reach) - Math.log10(mass) - 2 * Math.log10(lesson.view.pace))
  return Number(`1e${Math.max(-200, Math.min(200, exponent))}`)
}
