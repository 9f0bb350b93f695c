import { InvalidArgumentError } from 'commander'

/** `Number` alone would take `0x10` and an empty string. */
const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i

type Parser = (text: string) => number

/** Reads a decimal, or a fraction such as `1/60`. */
function numberFlag(expected: string, allowed: (value: number) => boolean): Parser {
  return (text) => {
    const [above, below = 1, ...extra] = text
      .split('/')
      .map((part) => (DECIMAL.test(part) ? Number(part) : NaN))
    const value = above / below
    if (extra.length === 0 && Number.isFinite(value) && allowed(value)) return value
    throw new InvalidArgumentError(`Expected ${expected}.`)
  }
}

export const zeroOrMore = numberFlag('a number, 0 or more, such as 2.5', (value) => value >= 0)
export const aboveZero = numberFlag('a number above 0, such as 0.1 or 1/60', (value) => value > 0)

export function between(least: number, most: number): Parser {
  return numberFlag(`a number from ${least} to ${most}`, (value) => value >= least && value <= most)
}

export function wholeBetween(least: number, most: number): Parser {
  const allowed = (value: number): boolean => Number.isInteger(value) && value >= least && value <= most
  return numberFlag(`a whole number from ${least} to ${most}`, allowed)
}
