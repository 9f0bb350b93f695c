/** A deep copy of plain data, typed arrays and class instances, and roughly the memory that it takes. */
export function copyState<State extends object>(state: State): { copy: State; bytes: number } {
  const copies = new Map<object, object>()
  let bytes = 0

  function copy(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value
    const known = copies.get(value)
    if (known) return known
    if (value instanceof Float64Array || value instanceof Int32Array || value instanceof Uint8Array) {
      const array = value.slice()
      bytes += 200 + array.byteLength
      copies.set(value, array)
      return array
    }
    const result = (Array.isArray(value) ? [] : Object.create(Object.getPrototypeOf(value))) as Record<
      string,
      unknown
    >
    copies.set(value, result)
    bytes += 50
    for (const [key, field] of Object.entries(value)) {
      result[key] = copy(field)
      bytes += 24
    }
    return result
  }

  return { copy: copy(state) as State, bytes }
}
