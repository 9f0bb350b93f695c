/** Knows which orb's time is the earliest. It is a knock-out tournament: each node holds the winner of two. */
export class Queue {
  /** Node n has its time at 2n and its orb at 2n + 1. Node 1 is the final, and node n is fed by 2n and 2n + 1. */
  private readonly nodes: Float64Array
  private readonly leaves: number

  constructor(count: number) {
    this.leaves = Math.max(1, count)
    this.nodes = new Float64Array(4 * this.leaves).fill(Infinity)
    for (let i = 0; i < count; i++) this.nodes[2 * (this.leaves + i) + 1] = i
  }

  get first(): number {
    return this.nodes[3] | 0
  }

  get earliest(): number {
    return this.nodes[2]
  }

  set(orb: number, time: number): void {
    const { nodes } = this
    let at = 2 * (this.leaves + orb)
    nodes[at] = time
    // Wherever the orb had won, the match is played again.
    for (let above = (at >> 2) << 1; above > 0 && nodes[above + 1] === orb; above = (at >> 2) << 1) {
      const left = at & ~3
      // A sum and not an `if`: the processor would guess this one wrong half of the time.
      const best = left | (+(nodes[left | 2] < nodes[left]) << 1)
      nodes[above] = nodes[best]
      nodes[above | 1] = nodes[best | 1]
      at = above
    }
    // From there on it only has to beat the holders.
    for (let above = (at >> 2) << 1; above > 0 && time < nodes[above]; above = (above >> 2) << 1) {
      nodes[above] = time
      nodes[above | 1] = orb
    }
  }
}
