/** Drops the last digits' noise, so that 0.1 + 0.2 is saved as 0.3, and −0 as 0. */
export function tidy(value: number): number {
  return Number(value.toPrecision(15)) + 0
}

export function toMultiple(value: number, step: number): number {
  return tidy(Math.round(value / step) * step)
}

/** Keeps only the decimal places that something known to within `precision` deserves. */
export function toDecimals(value: number, precision: number): number {
  return toMultiple(value, Number(`1e${Math.floor(Math.log10(precision))}`))
}
