/** Finding the orbs that a disc overlaps. */

import type { Scene, Vector, Walls } from '../../physics/scene.ts'

export interface Circle extends Vector {
  readonly radius: number
}

/** Orbs that are meant to touch may overlap by these shares of their size and of their distance from the origin. */
const SIZE_SLACK = 1e-9
const PLACE_SLACK = 1e-13
/** For so few questions, looking at every orb is quicker than sorting them into squares. */
const FEW_QUESTIONS = 30

function slack({ x, y }: Vector, size: number): number {
  return SIZE_SLACK * size + PLACE_SLACK * (Math.abs(x) + Math.abs(y))
}

export function overlaps(a: Circle, b: Circle): boolean {
  const touching = a.radius + b.radius
  return Math.abs(a.x - b.x) < touching && Math.hypot(a.x - b.x, a.y - b.y) < touching - slack(a, touching)
}

/** The wall that a disc is in or beyond, if there is one. */
export function wallCrossed(walls: Walls, disc: Circle): keyof Walls | undefined {
  const { left = -Infinity, right = Infinity, bottom = -Infinity, top = Infinity } = walls
  const reach = disc.radius - slack(disc, disc.radius)
  if (disc.x - reach < left) return 'left'
  if (disc.x + reach > right) return 'right'
  if (disc.y - reach < bottom) return 'bottom'
  return disc.y + reach > top ? 'top' : undefined
}

/** Gives the place in `discs` of one that overlaps the disc asked about, other than that disc itself. */
export type OverlapFinder = (disc: Circle) => number | undefined

/** `questions` is about how often it will be asked. */
export function overlapFinder(discs: readonly Circle[], questions: number): OverlapFinder {
  const search = (places: Iterable<number>, disc: Circle): number | undefined => {
    for (const i of places) if (discs[i] !== disc && overlaps(disc, discs[i])) return i
    return undefined
  }
  if (questions <= FEW_QUESTIONS) return (disc) => search(discs.keys(), disc)

  // Each size of disc has a grid of its own, so one star does not coarsen the grid of all its dust.
  const grids = new Map<number, { all: number[]; squares: Map<string, number[]> }>()
  for (const [i, { x, y, radius }] of discs.entries()) {
    const side = 4 ** Math.ceil(Math.log2(2 * radius) / 2)
    const grid = grids.get(side) ?? { all: [], squares: new Map<string, number[]>() }
    const key = `${Math.floor(x / side)} ${Math.floor(y / side)}`
    grids.set(side, grid)
    grid.all.push(i)
    if (!grid.squares.get(key)?.push(i)) grid.squares.set(key, [i])
  }
  function* near({ x, y, radius }: Circle): Iterable<number> {
    for (const [side, { all, squares }] of grids) {
      const reach = radius + side / 2
      const [column, row] = [Math.floor((x - reach) / side), Math.floor((y - reach) / side)]
      const across = Math.ceil((2 * reach) / side) + 1
      if (across * across > all.length) yield* all
      else
        for (let k = 0; k < across * across; k++)
          yield* squares.get(`${column + (k % across)} ${row + Math.floor(k / across)}`) ?? []
    }
  }
  return (disc) => search(near(disc), disc)
}

export type Clash = { readonly orb: number } & ({ readonly other: number } | { readonly wall: keyof Walls })

/** The first of these orbs that is outside the walls or, unless orbs pass through each other, inside another. */
export function firstClash({ orbs, walls, contact }: Scene, indices: readonly number[]): Clash | undefined {
  const find = overlapFinder(contact === 'pass' ? [] : orbs, indices.length)
  for (const orb of indices) {
    const wall = wallCrossed(walls, orbs[orb])
    if (wall) return { orb, wall }
    const other = find(orbs[orb])
    if (other !== undefined) return { orb, other }
  }
  return undefined
}
