/**
 * The masses that a bounce implies. Momentum is kept when each orb gives way by the other's share of the mass, so an
 * exchange shows that share. Any one exchange fits some masses: a fault shows as masses that differ between trials.
 */

import { message, type Message } from '../../words/message.ts'
import type { Property } from './orbs.ts'

export interface Masses {
  /** The second orb's share of the two masses. */
  readonly share: number
  /** Why the student's orbs cannot have the masses that the trials agree on. */
  readonly fault?: Message
  /** Why they may not be the masses that the student meant. */
  readonly doubt?: Message
}

export const SHARE_TOLERANCE = 2e-3
const POWERS = [1, 2, 3]

const isNear = (a: number, b: number): boolean => Math.abs(a - b) < SHARE_TOLERANCE
const shareOf = ([a, b]: readonly number[], power = 1): number => b ** power / (a ** power + b ** power)

export function figure(value: number): string {
  return String(Number(value.toPrecision(3))).replace('-', '−')
}

export function ratioOf(share: number): Message {
  if (share < 1e-12 || share > 1 - 1e-12)
    return message('bounce.ratioInfinite', { firstIsHeavier: share < 0.5 })
  const [first, second] = isNear(share, 0.5)
    ? [1, 1]
    : share < 0.5
      ? [1 / share - 1, 1]
      : [1, share / (1 - share)]
  return message('bounce.ratio', { first: figure(first), second: figure(second) })
}

/** `shares` are what the trials showed. */
export function massesOf(
  shares: readonly number[],
  properties: readonly Property[],
  radii: readonly number[],
): Masses {
  const positive = properties.filter(
    ({ values }) => values.every((value) => value >= 0) && values[0] + values[1] > 0,
  )
  const mass = positive.find(({ suggests }) => suggests === 'mass')
  const inverse = positive.find(({ suggests }) => suggests === 'inverse-mass')
  const pin = positive.find(({ suggests, values }) => suggests === 'pin' && values[0] !== values[1])
  const stated = (pin ?? mass) ? shareOf((pin ?? mass)!.values) : inverse && 1 - shareOf(inverse.values)
  const bySize = POWERS.map((power) => shareOf(radii, power))
  const natural = [...(stated === undefined ? [] : [stated]), ...bySize, 0.5]
  const [first] = shares
  if (first === undefined || !shares.every((share) => isNear(share, first))) {
    const votes = (share: number): number => shares.filter((each) => isNear(each, share)).length
    return { share: stated ?? natural.toSorted((a, b) => votes(b) - votes(a))[0] }
  }
  if (stated !== undefined && isNear(first, stated)) return { share: first }
  // An orb that never gives way may have a flag that says so, under any name.
  const isFlagged = positive.some(({ values }) => values[first] === 1 && values[1 - first] === 0)
  if ((first === 0 || first === 1) && !isFlagged) return { share: natural[0] }
  const field = mass ?? inverse
  const upsideDown = message('bounce.massesSwapped')
  if (stated !== undefined && isNear(first, 1 - stated)) return { share: stated, fault: upsideDown }
  const isExplained = positive.some(({ values, suggests }) => !suggests && isNear(first, shareOf(values)))
  const reversed = bySize.find((share) => isNear(first, 1 - share))
  if (reversed !== undefined && !isNear(first, 0.5) && !isExplained)
    return { share: reversed, fault: upsideDown }
  if (!field) return { share: first }
  const doubt = message('bounce.massIgnored', {
    ratio: ratioOf(first),
    field: field.name,
    values: field.values.map(figure),
  })
  return { share: first, doubt }
}
