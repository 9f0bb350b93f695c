/** The library's `native` methods for numbers. Each is found by its class and its name. */

import { doubleText, floatText, parseDecimal, parseWhole } from './number-text.ts'

export type Natives = Readonly<Record<string, (...args: never[]) => unknown>>

const SHARED =
  'sin cos tan asin acos atan atan2 sinh cosh tanh exp expm1 log log10 log1p sqrt cbrt floor ceil abs min max'.split(
    ' ',
  )
const UNBOUNDED = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '**': (a, b) => a ** b,
  wrap: (a, b) => BigInt.asIntN(Number(b), a),
} satisfies Record<string, (a: bigint, b: bigint) => bigint>
const bits = new DataView(new ArrayBuffer(8))

/** The product of two numbers, each held as a double and the error of that double (Dekker 1971). */
function times([a, aError]: readonly number[], [b, bError]: readonly number[]): number[] {
  const upperHalf = (value: number): number => 134217729 * value - (134217729 * value - value)
  const [aHigh, bHigh, product] = [upperHalf(a), upperHalf(b), a * b]
  const [aLow, bLow] = [a - aHigh, b - bHigh]
  const error =
    aHigh * bHigh - product + aHigh * bLow + aLow * bHigh + aLow * bLow + (a * bError + aError * b)
  return [product + error, error - (product + error - product)]
}

/** Java's powers are all but always the nearest double, and JavaScript's are often one off. Whole powers are mended. */
function pow(base: number, exponent: number): number {
  if (exponent === 2) return base * base
  if (exponent === 0.5 && base > 0) return Math.sqrt(base)
  const rough = base ** exponent
  if (
    !Number.isInteger(exponent) ||
    Math.abs(exponent) > 1024 ||
    !(Math.abs(rough) > 1e-280 && Math.abs(rough) < 1e280)
  )
    return rough
  let power = [1, 0]
  for (
    let left = Math.abs(exponent), square = [base, 0];
    left > 0;
    left >>= 1, square = times(square, square)
  )
    if (left & 1) power = times(power, square)
  if (exponent >= 0) return power[0]
  const [nearlyOne, error] = times(power, [rough, 0])
  return rough + rough * (1 - nearlyOne - error)
}

/** The root of the sum of the squares, with the sum rounded only once. */
function hypot(x: number, y: number): number {
  const size = Math.max(Math.abs(x), Math.abs(y))
  if (!(size > 1e-140 && size < 1e140)) return Math.hypot(x, y)
  const [[a, aError], [b, bError]] = [size, Math.min(Math.abs(x), Math.abs(y))].map((side) =>
    times([side, 0], [side, 0]),
  )
  return Math.sqrt(a + b + (b - (a + b - a) + aError + bError))
}

export const MATH_NATIVES: Natives = {
  ...Object.fromEntries(SHARED.map((name) => [`Math.${name}`, Reflect.get(Math, name)])),
  'Math.pow': pow,
  'Math.hypot': hypot,
  'Math.nearest': Math.round,
  'Double.toString': doubleText,
  'Float.toString': floatText,
  'Double.parseDouble': parseDecimal,
  'Double.doubleToLongBits': (value: number) => (
    bits.setFloat64(0, value),
    Number.isNaN(value) ? 0x7ff8n << 48n : bits.getBigInt64(0)
  ),
  'Double.longBitsToDouble': (value: bigint) => (bits.setBigInt64(0, value), bits.getFloat64(0)),
  'Float.floatToIntBits': (value: number) => (
    bits.setFloat32(0, value),
    Number.isNaN(value) ? 0x7fc00000 : bits.getInt32(0)
  ),
  'Long.toString': (value: bigint, radix = 10) => value.toString(radix >= 2 && radix <= 36 ? radix : 10),
  'Long.unsigned': (value: bigint, width: number, radix: number) =>
    BigInt.asUintN(width, value).toString(radix),
  'Long.parse': parseWhole,
  'BigInteger.parse': BigInt,
  'BigInteger.work': (a: bigint, operator: keyof typeof UNBOUNDED, b: bigint) => UNBOUNDED[operator](a, b),
}
