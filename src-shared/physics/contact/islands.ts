import type { Contact } from './contact.ts'

/** For each orb, one that it is joined to, plus one. It is all zeros between calls. */
let joined = new Int32Array(0)

/** Sorts contacts into groups that cannot affect each other. A wall or a pinned orb passes nothing on. */
export function islandsOf(contacts: readonly Contact[], mobility: Float64Array): Contact[][] {
  if (contacts.length < 2) return contacts.map((contact) => [contact])
  if (joined.length < mobility.length) joined = new Int32Array(mobility.length)
  for (const { a, b } of contacts) {
    if (b < 0 || mobility[a] === 0 || mobility[b] === 0) continue
    const one = rootOf(a)
    const other = rootOf(b)
    if (one !== other) joined[Math.max(one, other)] = Math.min(one, other) + 1
  }
  const islands = new Map<number, Contact[]>()
  let [island, lastRoot]: [Contact[], number] = [[], -1]
  for (const contact of contacts) {
    const root = rootOf(mobility[contact.a] === 0 ? contact.b : contact.a)
    if (root !== lastRoot) islands.set(root, (island = islands.get(root) ?? []))
    lastRoot = root
    island.push(contact)
  }
  for (const { a, b } of contacts) joined[a] = joined[Math.max(a, b)] = 0
  return [...islands.values()]
}

function rootOf(orb: number): number {
  let root = orb
  while (joined[root] !== 0) root = joined[root] - 1
  if (root !== orb) joined[orb] = root + 1
  return root
}

/** Every orb that takes part in these contacts, once each. */
export function membersOf(contacts: readonly Contact[]): number[] {
  if (contacts.length === 1) return contacts[0].b < 0 ? [contacts[0].a] : [contacts[0].a, contacts[0].b]
  return [...new Set(contacts.flatMap(({ a, b }) => (b < 0 ? [a] : [a, b])))]
}
