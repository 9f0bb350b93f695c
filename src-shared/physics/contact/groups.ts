import type { Orbs, Pair } from '../orbs.ts'
import { isSurface } from '../surfaces/surface.ts'

/** For each orb, one that it is joined to, plus one. It is all zeros between calls. */
let joined = new Int32Array(0)

/** Sorts contacts, or other ties between orbs, into groups that cannot affect each other. A wall or a pinned orb passes nothing on. */
export function groupsOf<Tie extends Pair>(ties: readonly Tie[], inverseMass: Float64Array): Tie[][] {
  if (ties.length < 2) return ties.map((tie) => [tie])
  if (joined.length < inverseMass.length) joined = new Int32Array(inverseMass.length)
  for (const { a, b } of ties) {
    if (isSurface(b) || inverseMass[a] === 0 || inverseMass[b] === 0) continue
    const one = rootOf(a)
    const other = rootOf(b)
    if (one !== other) joined[Math.max(one, other)] = Math.min(one, other) + 1
  }
  const groups = new Map<number, Tie[]>()
  let [group, lastRoot]: [Tie[], number] = [[], -1]
  for (const tie of ties) {
    const root = rootOf(inverseMass[tie.a] === 0 ? tie.b : tie.a)
    if (root !== lastRoot) groups.set(root, (group = groups.get(root) ?? []))
    lastRoot = root
    group.push(tie)
  }
  for (const { a, b } of ties) joined[a] = joined[isSurface(b) ? a : b] = 0
  return [...groups.values()]
}

function rootOf(orb: number): number {
  let root = orb
  while (joined[root] !== 0) root = joined[root] - 1
  if (root !== orb) joined[orb] = root + 1
  return root
}

/** Every orb that takes part in these ties, once each. */
export function membersOf(ties: readonly Pair[], { count }: Orbs): number[] {
  if (joined.length < count) joined = new Int32Array(count)
  const members: number[] = []
  for (const { a, b } of ties) {
    joined[a] ||= members.push(a)
    if (!isSurface(b)) joined[b] ||= members.push(b)
  }
  for (const i of members) joined[i] = 0
  return members
}
