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
    // A spread keeps a plain object's inner layout, so the copy is as quick to work on as the original.
    const prototype = Object.getPrototypeOf(value) as object
    const shallow = Array.isArray(value)
      ? value.slice()
      : prototype === Object.prototype
        ? { ...value }
        : Object.assign(Object.create(prototype) as object, value)
    const result = shallow as Record<string, unknown>
    copies.set(value, result)
    bytes += 50
    for (const key in result) {
      if (typeof result[key] === 'object') result[key] = copy(result[key])
      bytes += 24
    }
    return result
  }

  return { copy: copy(state) as State, bytes }
}
