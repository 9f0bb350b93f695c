/** A file holds neither `undefined` nor −0, so a lesson does not either: it reopens equal to what was saved. */
export function withoutBlanks<T extends object>(record: T): T {
  const kept = {} as T
  for (const key in record) {
    const value = record[key]
    if (value !== undefined) kept[key] = value === 0 ? (0 as typeof value) : value
  }
  return kept
}
