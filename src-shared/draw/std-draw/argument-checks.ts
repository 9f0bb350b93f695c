/** Named as in Java, so that a student meets the error they know from class. */
export class IllegalArgumentException extends Error {
  override readonly name = 'IllegalArgumentException'
}

export function checkPresent(name: string, value: unknown): void {
  if (value === null || value === undefined) throw new IllegalArgumentException(`${name} is null`)
}

export function checkFinite(name: string, value: number | undefined): asserts value is number {
  if (Number.isFinite(value)) return
  if (typeof value !== 'number') throw new IllegalArgumentException(`${name} is not a number`)
  throw new IllegalArgumentException(`${name} is ${Number.isNaN(value) ? 'NaN' : 'infinite'}`)
}

export function checkSize(name: string, value: number | undefined): asserts value is number {
  checkFinite(name, value)
  if (value < 0) throw new IllegalArgumentException(`${name} negative`)
}
