import { figures } from '../../../src-shared/draw/figures.ts'
import type { Vector } from '../../../src-shared/physics/scene.ts'
import { HIDDEN_MARK } from '../../../src-shared/run/hidden.ts'
import { shownViewport } from '../../state/camera.ts'
import './cards.css'

/** On a card, a value that is NaN is one that the lesson hides. */
export function cardFigures(value: number): string {
  return Number.isNaN(value) ? HIDDEN_MARK : figures(value)
}

/** A card goes in the corner furthest from what it describes. */
export function cardClass(places: readonly Vector[]): string {
  const { left, right, bottom, top } = shownViewport()
  const mean = (axis: 'x' | 'y'): number =>
    places.reduce((sum, place) => sum + place[axis], 0) / places.length
  const onRight = mean('x') > left + 0.56 * (right - left)
  const low = mean('y') < bottom + 0.4 * (top - bottom)
  return `stage-card floating${onRight ? ' left' : ''}${low ? ' high' : ''}`
}
