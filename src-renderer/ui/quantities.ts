/** Numbers with units, as people type and read them. */

import { AU, DAY, SUN, YEAR } from '../../src-shared/lesson/editing/constants.ts'
import { tidy } from '../../src-shared/lesson/editing/rounding.ts'
import { formatNumber, parseNumber, type Parsed } from './numbers.ts'

/** Each unit's size in SI, by what it measures. */
const LENGTHS = { nm: 1e-9, µm: 1e-6, mm: 1e-3, cm: 1e-2, m: 1, km: 1e3, AU }
const SPEEDS = { 'm/s': 1, 'km/h': 1 / 3.6, 'km/s': 1e3, 'AU/yr': AU / YEAR }
const MASSES = { g: 1e-3, kg: 1, Earths: 5.9722e24, Suns: SUN.mass }
const TIMES = { ns: 1e-9, µs: 1e-6, ms: 1e-3, s: 1, min: 60, h: 3600, days: DAY, years: YEAR }
const SIZES = { ...LENGTHS, ...SPEEDS, ...MASSES, ...TIMES }

export type Unit = keyof typeof SIZES

export interface Units {
  readonly length: keyof typeof LENGTHS
  /** For a radius, which in space is far smaller than a distance. */
  readonly size: keyof typeof LENGTHS
  readonly speed: keyof typeof SPEEDS
  readonly mass: keyof typeof MASSES
}

export function inUnit(si: number, unit: Unit): number {
  return si / SIZES[unit]
}

export function formatQuantity(si: number, unit: Unit, digits = 3): string {
  return `${formatNumber(inUnit(si, unit), digits)} ${unit}`
}

/** The largest unit of which a time is at least one. */
export function timeUnit(seconds: number): Unit {
  return (Object.keys(TIMES) as Unit[]).findLast((unit) => seconds >= SIZES[unit]) ?? 'ns'
}

/** The unit for times of about one second of watching. */
export function paceUnit(pace: number): Unit {
  return pace >= 0.01 && pace < 60 ? 's' : timeUnit(pace)
}

/** Reads a number in the unit shown, or in another that is typed after it, and gives it in SI. */
export function parseQuantity(text: string, shown: Unit): Parsed {
  const [, number = text, typed] = /^(.*[\d.])\s*(\p{L}[\p{L}/]*)\s*$/u.exec(text) ?? []
  const kin = Object.keys([LENGTHS, SPEEDS, MASSES, TIMES].find((kind) => shown in kind)!) as Unit[]
  const unit = typed === undefined ? shown : kin.find((name) => spelling(name) === spelling(typed))
  if (!unit) return { refused: `“${typed}” is not a unit for this. Use one of ${kin.join(', ')}.` }
  const parsed = parseNumber(number)
  return 'refused' in parsed || SIZES[unit] === 1 ? parsed : { value: tidy(parsed.value * SIZES[unit]) }
}

/** Lets capitals, a singular and `u` for `µ` pass. */
function spelling(unit: string): string {
  return unit
    .toLowerCase()
    .replace(/^[uμ]/, 'µ')
    .replace(/(?<=\p{L}{3})s$/u, '')
}
