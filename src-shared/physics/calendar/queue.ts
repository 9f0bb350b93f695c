/** Knows which orb's time is the earliest. It is a knock-out tournament: each node holds the winner of two. */
export class Queue {
  readonly times: Float64Array
  private readonly winner: Int32Array
  private readonly leaves: number

  constructor(count: number) {
    let leaves = 2
    while (leaves < count) leaves *= 2
    this.leaves = leaves
    this.times = new Float64Array(leaves).fill(Infinity)
    this.winner = new Int32Array(2 * leaves)
    for (let i = 0; i < leaves; i++) this.winner[leaves + i] = i
    for (let node = leaves - 1; node >= 1; node--) this.winner[node] = this.winner[2 * node]
  }

  get first(): number {
    return this.winner[1]
  }

  set(orb: number, time: number): void {
    const { times, winner } = this
    if (times[orb] === time) return
    times[orb] = time
    for (let node = (this.leaves + orb) >> 1; node >= 1; node >>= 1) {
      const left = winner[2 * node]
      const right = winner[2 * node + 1]
      const best = times[right] < times[left] ? right : left
      if (best === winner[node] && best !== orb) return
      winner[node] = best
    }
  }
}
