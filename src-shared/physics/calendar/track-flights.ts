/** Looking ahead to the tracks. Most orbs of a crowd are nowhere near one, and are passed over at once. */

import { skinAt, type Bodies } from '../contact/contact.ts'
import { sinkingAllowed } from '../heap/sinking.ts'
import { length } from '../orbs.ts'
import { distance } from '../surfaces/pieces.ts'
import { Curve } from './curves.ts'
import { STRAIGHT, type Flights } from './flights.ts'

const parabola = new Curve()

export class TrackFlights {
  /** For each orb, a circle that its centre can roam in and touch no track: x, y and radius. */
  private readonly clearings: Float64Array
  /** Every track is within this distance of the first one's middle. */
  private readonly extent: number

  constructor(
    private readonly bodies: Bodies,
    private readonly flights: Flights,
    private readonly ignored: Float64Array,
  ) {
    const { tracks, count } = bodies
    this.clearings = new Float64Array(3 * count)
    this.extent = tracks.reduce(
      (most, each) => Math.max(most, distance(each.middle, tracks[0].middle) + each.extent),
      0,
    )
  }

  /** For an orb that is not on a curve. Gives the time of its hit, or `until` if it has none before that. */
  foresee(i: number, until: number): number {
    const { flights, clearings } = this
    const { x, y } = parabola
    flights.trace(i, parabola)
    const speed = length(x[1], y[1])
    const halfFall = length(x[2], y[2])
    let duration = until - flights.now
    const strayed = length(x[0] - clearings[3 * i], y[0] - clearings[3 * i + 1])
    if (strayed + (speed + halfFall * duration) * duration < clearings[3 * i + 2]) return until

    const { middle } = this.bodies.tracks[0]
    const far = length(x[0] - middle.x, y[0] - middle.y) + this.extent + 2 * this.bodies.radius[i]
    const gone =
      halfFall === 0 ? far / speed : (speed + Math.sqrt(speed * speed + 4 * halfFall * far)) / (2 * halfFall)
    duration = Math.min(duration, gone < Infinity ? gone : 0)
    x[1] *= duration
    y[1] *= duration
    x[2] *= duration * duration
    y[2] *= duration * duration
    this.look(i, parabola, (speed + halfFall * duration) * duration, duration)
    return Math.min(until, flights.hitTime(i))
  }

  /** Looks for an earlier hit along a curve that lasts for `duration`, and goes no further than `travel`. */
  look(
    i: number,
    curve: Curve,
    travel: number,
    duration: number,
    isUnwatched?: (surface: number) => boolean,
  ): void {
    const { flights, clearings } = this
    const { tracks, walls, coarseness } = this.bodies
    const [x, y, radius] = [curve.x[0], curve.y[0], this.bodies.radius[i]]
    const skin = skinAt(x, y, radius, radius, coarseness[i])
    const isDrifting = flights.shapeOf(i) === STRAIGHT
    if (isDrifting) flights.write(this.bodies, i, i + 1, flights.now)
    let clear = Infinity
    for (let s = 0, first = 1; s < tracks.length; s++) {
      const gap = tracks[s].leastDistance(x, y) - radius - skin
      clear = Math.min(clear, gap)
      if (gap > travel || isUnwatched?.(~(walls.length + s))) continue
      const sinking = isDrifting ? sinkingAllowed(this.bodies, i, ~(walls.length + s), this.ignored[i]) : 0
      const share = tracks[s].timeToHit(curve, radius - sinking, skin, first)
      if (!(share < first && flights.now + share * duration < flights.hitTime(i))) continue
      first = share
      flights.setHit(i, flights.now + share * duration, ~(walls.length + s))
    }
    if (clear <= 0) flights.isCrowded = true
    clearings[3 * i] = x
    clearings[3 * i + 1] = y
    clearings[3 * i + 2] = clear
  }
}
