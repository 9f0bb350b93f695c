/** The two of a student's own orbs that the trials use, and how to set them up and read them. */

import { nameOfPath, plainName, readerOf, write, type JavaObject, type Path } from './fields.ts'
import type { Layout } from './layout.ts'
import type { Disc, Pair, Vector } from './pair.ts'
import type { Numbers, Sighting, Survey } from './survey.ts'
import type { Scale } from './trials.ts'
import type { World } from './watch.ts'

/** A number that each of the two holds, other than its motion. */
export interface Property {
  readonly name: string
  readonly values: readonly [number, number]
  /** What its name suggests. That can show a mass ratio to be upside down, but the ratio comes from the bounce. */
  readonly suggests?: 'mass' | 'inverse-mass' | 'pin'
}

const MASS = /^(m|mass|masse|massa|masa|weight)$/
const INVERSE_MASS = /^(inv|inverse|oneover)m(ass)?$|^massinv/
const PINNED = /^(is)?(pinned|fixed|static|anchored|immovable)$/
/** The overlap in a trial, as a share of the smaller radius. */
const SUNK = 0.4

export class Orbs {
  readonly scale: Scale
  readonly properties: readonly Property[]
  /** Where the trials may take place, best first. */
  readonly places: readonly Vector[]
  readonly isSizeDrawn: boolean
  /** Whether every orb stays on one line along x. */
  readonly isOnALine: boolean
  readonly #chosen: readonly Sighting[]
  readonly #readers: Readonly<Record<keyof Disc, (orb: JavaObject) => number>>

  constructor(
    readonly kind: string,
    private readonly layout: Layout,
    sightings: readonly Sighting[],
    { canvas }: Survey,
  ) {
    const { x, y, vx, vy, size, step } = layout
    const readSize = size === undefined ? (): number => 0 : readerOf(size)
    const radius = (orb: JavaObject): number => layout.radiusOf(readSize(orb))
    this.#readers = { x: readerOf(x), y: readerOf(y), vx: readerOf(vx), vy: readerOf(vy), radius }
    this.#chosen = mostUnlike(sightings, layout)
    const [a, b] = this.#chosen.map(({ history }) => history[0])
    this.properties = [...a.keys()]
      .filter((path) => b.has(path) && ![x, y, vx, vy].includes(path))
      .map((path) => propertyOf(path, a, b))

    const radii = [radiusIn(a, layout), radiusIn(b, layout)] as const
    const overlap = SUNK * Math.min(...radii)
    const all = sightings.flatMap(({ history }) => history)
    this.isSizeDrawn = layout.isSizeDrawn ?? false
    this.isOnALine = step > 0 && all.every((each) => each.get(vy) === 0 && each.get(y) === all[0].get(y))
    const speeds = all.map((each) => Math.hypot(each.get(vx)!, each.get(vy)!)).filter((speed) => speed > 0)
    const usual = speeds.sort((p, q) => p - q).at(speeds.length >> 1) ?? overlap
    // A frame's motion must not change the overlap by much.
    const speed = Math.min(usual, overlap / (2 * step))
    const clearance = Math.max(
      0.05 * (radii[0] + radii[1]),
      layout.isDrawn ? Math.min(2 * canvas.pixel, overlap) : 0,
    )
    this.scale = { radii, overlap, speed, step, clearance }

    const middle = (path: Path): number => {
      const values = sightings.map(({ history }) => history[0].get(path)!)
      return (Math.min(...values) + Math.max(...values)) / 2
    }
    const centres: Vector[] = [[middle(x), middle(y)]]
    if (layout.isDrawn) centres.unshift([canvas.x, canvas.y])
    // At the origin itself, a position that was set would pass for one that was added to.
    const aside = radii[0] + radii[1]
    this.places = centres.flatMap(([across, up]): Vector[] =>
      Math.hypot(across, up) < aside
        ? [
            [across + 1.3 * aside, up + 0.7 * aside],
            [across, up],
          ]
        : [[across, up]],
    )
  }

  /** The two in a run, once it has made them. */
  in(world: World): [JavaObject, JavaObject] | undefined {
    const [a, b] = this.#chosen.map(({ index }) => world.orbs.get(this.kind)?.at(index))
    return a && b ? [a, b] : undefined
  }

  read([a, b]: readonly JavaObject[]): Pair {
    const { x, y, vx, vy, radius } = this.#readers
    const disc = (orb: JavaObject): Disc => ({
      x: x(orb),
      y: y(orb),
      vx: vx(orb),
      vy: vy(orb),
      radius: radius(orb),
    })
    return [disc(a), disc(b)]
  }

  /** Gives each object all that one of the two first held, and then the motion of its disc. */
  arrange(objects: readonly JavaObject[], pair: Pair): void {
    objects.forEach((orb, i) => {
      for (const [path, value] of this.#chosen[i].history[0]) {
        const held = orb[path]
        if (typeof held === 'number') orb[path] = value
        if (typeof held === 'boolean') orb[path] = value === 1
      }
    })
    this.move(objects, pair)
  }

  move(objects: readonly JavaObject[], pair: Pair): void {
    objects.forEach((orb, i) => {
      for (const part of ['x', 'y', 'vx', 'vy'] as const) write(orb, this.layout[part], pair[i][part])
    })
  }
}

function radiusIn(numbers: Numbers, { size, radiusOf }: Layout): number {
  return radiusOf(size === undefined ? 0 : numbers.get(size)!)
}

function propertyOf(path: Path, a: Numbers, b: Numbers): Property {
  const plain = plainName(path)
  const suggests = MASS.test(plain)
    ? 'mass'
    : INVERSE_MASS.test(plain)
      ? 'inverse-mass'
      : PINNED.test(plain)
        ? 'pin'
        : undefined
  return { name: nameOfPath(path), values: [a.get(path)!, b.get(path)!], suggests }
}

/** The lightest and the heaviest of the orbs that are in play, as far as one can tell before they meet. */
function mostUnlike(sightings: readonly Sighting[], layout: Layout): Sighting[] {
  const valueOf = ({ history }: Sighting, name: RegExp): number | undefined =>
    [...history[0]].find(([path]) => name.test(plainName(path)))?.[1]
  const radius = ({ history }: Sighting): number => radiusIn(history[0], layout)
  const preferences = [
    (orb: Sighting): boolean => radius(orb) > 0,
    (orb: Sighting): boolean => orb.shapes.length > 0,
    (orb: Sighting): boolean => !valueOf(orb, PINNED),
  ]
  const weight = (orb: Sighting): number => valueOf(orb, MASS) ?? 0
  const sorted = preferences
    .reduce((kept, holds) => (kept.filter(holds).length > 1 ? kept.filter(holds) : kept), [...sightings])
    .sort((a, b) => weight(a) - weight(b) || radius(a) - radius(b))
  return [sorted[0], sorted.at(-1)!]
}
