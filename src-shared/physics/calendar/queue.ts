/** Knows which orb's time is the earliest. It is a knock-out tournament: each node holds the winner of two. */
export class Queue {
  private readonly times: Float64Array
  private readonly winners: Int32Array
  private readonly leaves: number

  constructor(count: number) {
    this.leaves = Math.max(1, count)
    this.times = new Float64Array(2 * this.leaves).fill(Infinity)
    this.winners = new Int32Array(2 * this.leaves)
    for (let i = 0; i < count; i++) this.winners[this.leaves + i] = i
  }

  get first(): number {
    return this.winners[1]
  }

  get earliest(): number {
    return this.times[1]
  }

  set(orb: number, time: number): void {
    const { times, winners } = this
    let node = this.leaves + orb
    if (times[node] === time) return
    times[node] = time
    while (node > 1) {
      const left = node & ~1
      // A sum and not an `if`: the processor would guess this one wrong half of the time.
      const best = left + +(times[left + 1] < times[left])
      node >>= 1
      if (times[node] === times[best] && winners[node] === winners[best]) return
      times[node] = times[best]
      winners[node] = winners[best]
    }
  }
}
