/** Numbers as Java prints and reads them. */

import { Fault } from './faults.ts'

/** `digits` follow the point, so 12.5 is 125 with a `point` of 2. */
interface Decimal {
  readonly digits: string
  readonly point: number
}

function decimalOf(exponential: string): Decimal {
  const [mantissa, exponent] = exponential.split('e')
  return { digits: mantissa.replace('.', ''), point: Number(exponent) + 1 }
}

/**
 * JDK 17 prints the fewest digits that tell a number from its neighbours, except for large whole numbers, where it often
 * prints more. `bits` is how many significant bits the type has.
 */
function largeDecimal(size: number, bits: number): Decimal {
  const exact = BigInt(size)
  const whole = { digits: String(exact), point: String(exact).length }
  const spare = exact.toString(2).length - bits
  const trimmed = ({ digits, point }: Decimal): Decimal => ({ digits: digits.replace(/0+$/, ''), point })
  if (size < 2 ** 63)
    return trimmed(rounded(whole, whole.point - Math.floor(Math.max(0, spare - 2) * Math.log10(2))))
  for (let kept = 1; ; kept++) {
    const near = rounded(whole, kept)
    const error = BigInt(near.digits.padEnd(near.point, '0')) - exact
    if (2n * (error < 0n ? -error : error) < 1n << BigInt(spare)) return trimmed(near)
  }
}

function javaText(value: number, bits: number, shortest: (size: number) => string): string {
  if (!Number.isFinite(value)) return String(value)
  const sign = value < 0 || Object.is(value, -0) ? '-' : ''
  const size = Math.abs(value)
  const decimal = size >= 2 ** bits ? largeDecimal(size, bits) : decimalOf(shortest(size))
  if (size === 0 || (size >= 1e-3 && size < 1e7))
    return sign + plain(decimal, Math.max(1, decimal.digits.length - decimal.point))
  // Java prints at least two digits. Among the very smallest numbers the second need not be 0.
  const { digits, point } =
    decimal.digits.length > 1 || size > 1e-37 ? decimal : decimalOf(size.toExponential(1))
  return `${sign}${digits[0]}.${digits.slice(1) || '0'}E${point - 1}`
}

export function doubleText(value: number): string {
  return javaText(value, 53, (size) => size.toExponential())
}

export function floatText(value: number): string {
  return javaText(value, 24, (size) => {
    let places = 0
    while (Math.fround(Number(size.toExponential(places))) !== size) places++
    return size.toExponential(places)
  })
}

/** Rounds the printed digits and not the binary value, which is why `%.2f` of 1.005 is 1.01. */
function rounded({ digits, point }: Decimal, kept: number): Decimal {
  if (kept >= digits.length) return { digits, point }
  const head = digits.slice(0, Math.max(0, kept))
  if (kept < 0 || digits[kept] < '5') return { digits: head, point }
  const raised = String(BigInt(`0${head}`) + 1n)
  return { digits: raised, point: point + raised.length - head.length }
}

function plain(decimal: Decimal, places: number): string {
  const { digits, point } = rounded(decimal, decimal.point + places)
  const all = ('0'.repeat(Math.max(0, 1 - point)) + digits).padEnd(Math.max(1, point) + places, '0')
  const whole = Math.max(1, point)
  return all.slice(0, whole) + (places > 0 ? `.${all.slice(whole, whole + places)}` : '')
}

function scientific(decimal: Decimal, places: number): string {
  const { digits, point } = rounded(decimal, places + 1)
  return `${plain({ digits, point: 1 }, places)}e${point > 0 ? '+' : '-'}${String(Math.abs(point - 1)).padStart(2, '0')}`
}

/** `%f`, `%e` or `%g` of a number that is finite and not negative. */
export function formatDecimal(size: number, conversion: string, precision: number): string {
  const decimal = decimalOf(size.toExponential())
  if (conversion !== 'g') return (conversion === 'f' ? plain : scientific)(decimal, precision)
  const significant = Math.max(1, precision)
  const { point } = rounded(decimal, significant)
  return point > -4 && point <= significant
    ? plain(decimal, significant - point)
    : scientific(decimal, significant - 1)
}

const DECIMAL = /^[+-]?(NaN|Infinity|(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?[fFdD]?)$/

export function parseDecimal(text: string): number {
  const trimmed = text.trim()
  if (DECIMAL.test(trimmed)) return Number(trimmed.replace(/(?<=[\d.])[fd]$/i, ''))
  throw new Fault('NumberFormatException', trimmed === '' ? 'empty String' : `For input string: "${trimmed}"`)
}

export function parseWhole(text: string, radix: number, bits: number): bigint {
  const digits = text
    .replace(/^[+-]/, '')
    .split('')
    .map((letter) => parseInt(letter, radix))
  if (digits.length > 0 && !digits.some(Number.isNaN)) {
    const size = digits.reduce((sum, digit) => sum * BigInt(radix) + BigInt(digit), 0n)
    const value = text[0] === '-' ? -size : size
    if (BigInt.asIntN(bits, value) === value) return value
  }
  throw new Fault(
    'NumberFormatException',
    `For input string: "${text}"${radix === 10 ? '' : ` under radix ${radix}`}`,
  )
}
