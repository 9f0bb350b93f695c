import { figures } from '../../../src-shared/words/figures.ts'
import { HIDDEN_MARK } from '../../../src-shared/run/hidden.ts'

/** On a card, a value that is NaN is one that the lesson hides. */
export function cardFigures(value: number): string {
  return Number.isNaN(value) ? HIDDEN_MARK : figures(value)
}
