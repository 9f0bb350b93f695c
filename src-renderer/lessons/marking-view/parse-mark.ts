import { say } from '../../../src-shared/words/say.ts'
import { formatNumber, parseNumber, type Parsed } from '../../ui/numbers.ts'

/** To a teacher, `2/3` is two marks out of three, and not two thirds of a mark. Out of 1, the two readings agree. */
export function parseMark(text: string, worth: number): Parsed {
  const [, mark, outOf] = (/^([^/]+)\/([^/]+)$/.exec(text) ?? []) as (string | undefined)[]
  if (mark === undefined || outOf === undefined || worth === 1) return parseNumber(text)
  const total = parseNumber(outOf)
  return 'value' in total && total.value === worth
    ? parseNumber(mark)
    : { refused: say('marking.otherTotal', { worth: formatNumber(worth, 6) }) }
}
