import type { Contact } from './contact.ts'

/** Which contacts share an orb, so that a long impact need only look where the last round has pushed. */
export class Neighbours {
  /** For each contact, the lists of the contacts of its one or two orbs that can move. */
  private readonly around = new Map<Contact, Side[]>()
  private round = 0

  constructor(contacts: readonly Contact[], inverseMass: Float64Array) {
    const sides = new Map<number, Side>()
    for (const contact of contacts) {
      const entry = { contact, round: 0 }
      const movable = [contact.a, contact.b].filter((i) => i >= 0 && inverseMass[i] > 0)
      const around = movable.map((i) => sides.get(i) ?? [])
      movable.forEach((i, k) => sides.set(i, around[k]))
      for (const side of around) side.push(entry)
      this.around.set(contact, around)
    }
  }

  /** The contacts that pass a test, among these and those that share an orb with them. */
  of(contacts: readonly Contact[], passes: (contact: Contact) => boolean): Contact[] {
    const round = ++this.round
    const found: Contact[] = []
    for (const contact of contacts) {
      for (const side of this.around.get(contact)!) {
        for (const entry of side) {
          if (entry.round !== round && passes(entry.contact)) found.push(entry.contact)
          entry.round = round
        }
      }
    }
    return found
  }
}

/** One orb's contacts, each with the last round in which it was looked at. */
type Side = { readonly contact: Contact; round: number }[]
