import type { Key } from 'react-aria-components'

interface MenuEntry {
  readonly id: Key
  readonly label: string
}

/** React Aria's `KeyboardDelegate`, as far as a menu uses it. */
interface KeyboardDelegate {
  getFirstKey(): Key | null
  getLastKey(): Key | null
  getKeyBelow(key: Key): Key
  getKeyAbove(key: Key): Key
  getKeyRightOf(key: Key): Key
  getKeyLeftOf(key: Key): Key
  getKeyForSearch(typed: string, from?: Key | null): Key | null
}

/**
 * The keys of a menu that is set in columns, given each section's enabled entries. React Aria's own take
 * an entry that lies above the one before it for a reversed list, and so never leave the first column.
 */
export function menuKeys(sections: readonly (readonly MenuEntry[])[]): KeyboardDelegate {
  const entries = sections.flat()
  const filled = sections.filter((section) => section.length > 0)
  const placeOf = (key: Key | null | undefined): number => entries.findIndex(({ id }) => id === key)
  const entryBeside = (key: Key, by: number): Key => entries.at((placeOf(key) + by) % entries.length)!.id
  const sectionBeside = (key: Key, by: number): Key => {
    const place = filled.findIndex((section) => section.some(({ id }) => id === key))
    return filled.at((place + by) % filled.length)![0].id
  }
  return {
    getFirstKey: () => entries.at(0)?.id ?? null,
    getLastKey: () => entries.at(-1)?.id ?? null,
    getKeyBelow: (key) => entryBeside(key, 1),
    getKeyAbove: (key) => entryBeside(key, -1),
    getKeyRightOf: (key) => sectionBeside(key, 1),
    getKeyLeftOf: (key) => sectionBeside(key, -1),
    getKeyForSearch: (typed, from) =>
      entries
        .slice(Math.max(0, placeOf(from)))
        .find(({ label }) => label.toLowerCase().startsWith(typed.toLowerCase()))?.id ?? null,
  }
}
