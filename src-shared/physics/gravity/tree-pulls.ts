/**
 * Gravity between thousands of orbs. Far groups pull on each other as wholes, each by a Taylor expansion
 * about its centre of mass. Both groups of a pair are treated alike, so every pull has its equal and
 * opposite, and momentum is kept to rounding (Dehnen, 2002).
 */

import type { Orbs } from '../orbs.ts'
import { TREE_OPENING } from '../tolerances.ts'
import { Pulls } from './pulls.ts'
import { Cell, swap, type Points } from './tree.ts'

/** An orb with this share of all the mass stays out of the tree, so that orbits round it carry no tree error. */
const HEAVY = 1 / 50
/** Up to this many pairs cost less one by one than by opening a cell. */
const FEW_PAIRS = 16

export function addTreePulls(orbs: Orbs, pulls: Pulls): void {
  const { count } = orbs
  const points = {
    x: orbs.x.slice(),
    y: orbs.y.slice(),
    mass: orbs.mass.slice(),
    place: orbs.id.map((_, i) => i),
  }
  const sorted = new Pulls(count, pulls.laws, pulls.mostTide)
  const total = points.mass.reduce((sum, mass) => sum + mass, 0)
  let heavy = 0
  for (let i = 0; i < count; i++) if (points.mass[i] > HEAVY * total) swap(points, i, heavy++)
  for (let i = 0; i < heavy; i++) sorted.addRow(points, i, i + 1, count)

  const root = new Cell(points, heavy, count)
  within(root, points, sorted)
  passDown(root, points, sorted)
  points.place.forEach((place, i) => {
    pulls.ax[place] = sorted.ax[i]
    pulls.ay[place] = sorted.ay[i]
    pulls.tide[place] = sorted.tide[i]
  })
  pulls.potential = sorted.potential
  pulls.work = sorted.work + 100 * count
}

function within(cell: Cell, points: Points, pulls: Pulls): void {
  if (cell.mass === 0) return
  if (cell.low && cell.high) {
    within(cell.low, points, pulls)
    within(cell.high, points, pulls)
    between(cell.low, cell.high, points, pulls)
  } else {
    for (let i = cell.from; i < cell.to - 1; i++) pulls.addRow(points, i, i + 1, cell.to)
  }
}

function between(one: Cell, other: Cell, points: Points, pulls: Pulls): void {
  const dx = one.x - other.x
  const dy = one.y - other.y
  const reach = (one.radius + other.radius) / TREE_OPENING
  const isFew = (one.to - one.from) * (other.to - other.from) <= FEW_PAIRS
  if (!isFew && reach * reach < dx * dx + dy * dy) return pullAsWholes(one, other, dx, dy, pulls)
  const opened = one.low && (one.radius > other.radius || !other.low) ? one : other
  const kept = opened === one ? other : one
  if (!isFew && opened.low && opened.high) {
    between(opened.low, kept, points, pulls)
    between(opened.high, kept, points, pulls)
  } else {
    for (let i = one.from; i < one.to; i++) pulls.addRow(points, i, other.from, other.to)
  }
}

/** `g` is G / d. Each letter after it is one derivative, so `gxy` is ∂²g / ∂x ∂y. */
function pullAsWholes(one: Cell, other: Cell, dx: number, dy: number, pulls: Pulls): void {
  const { G, softening } = pulls.laws
  const inverse = 1 / (dx * dx + dy * dy + softening * softening)
  const g = G * Math.sqrt(inverse)
  const first = -g * inverse
  const second = -3 * first * inverse
  const thirdX = -5 * second * (inverse * dx * dx)
  const thirdY = -5 * second * (inverse * dy * dy)
  const gxx = first + second * dx * dx
  const gxy = second * dx * dy
  const gyy = first + second * dy * dy
  const gxxx = (3 * second + thirdX) * dx
  const gxxy = (second + thirdX) * dy
  const gxyy = (second + thirdY) * dx
  const gyyy = (3 * second + thirdY) * dy
  pulls.potential -= one.mass * other.mass * g
  pulls.work += 6
  // Seen from the other cell, the odd derivatives change sign.
  for (let sign = 1; sign >= -1; sign -= 2) {
    const cell = sign > 0 ? one : other
    const { mass, xx, xy, yy } = sign > 0 ? other : one
    pulls.potential -= (cell.mass * (xx * gxx + 2 * xy * gxy + yy * gyy)) / 2
    cell.ax += sign * (mass * first * dx + (xx * gxxx + 2 * xy * gxxy + yy * gxyy) / 2)
    cell.ay += sign * (mass * first * dy + (xx * gxxy + 2 * xy * gxyy + yy * gyyy) / 2)
    cell.axx += mass * gxx
    cell.axy += mass * gxy
    cell.ayy += mass * gyy
    cell.axxx += sign * mass * gxxx
    cell.axxy += sign * mass * gxxy
    cell.axyy += sign * mass * gxyy
    cell.ayyy += sign * mass * gyyy
  }
}

/** Hands each cell's expansion on to its halves, and at last to its orbs. */
function passDown(cell: Cell, points: Points, pulls: Pulls): void {
  if (!cell.low || !cell.high) {
    for (let i = cell.from; i < cell.to; i++) {
      pulls.ax[i] += pullX(cell, points.x[i] - cell.x, points.y[i] - cell.y)
      pulls.ay[i] += pullY(cell, points.x[i] - cell.x, points.y[i] - cell.y)
    }
    return
  }
  for (const half of [cell.low, cell.high]) {
    const dx = half.x - cell.x
    const dy = half.y - cell.y
    half.ax += pullX(cell, dx, dy)
    half.ay += pullY(cell, dx, dy)
    half.axx += cell.axx + cell.axxx * dx + cell.axxy * dy
    half.axy += cell.axy + cell.axxy * dx + cell.axyy * dy
    half.ayy += cell.ayy + cell.axyy * dx + cell.ayyy * dy
    half.axxx += cell.axxx
    half.axxy += cell.axxy
    half.axyy += cell.axyy
    half.ayyy += cell.ayyy
    passDown(half, points, pulls)
  }
}

function pullX({ ax, axx, axy, axxx, axxy, axyy }: Cell, dx: number, dy: number): number {
  return ax + axx * dx + axy * dy + (axxx * dx * dx + 2 * axxy * dx * dy + axyy * dy * dy) / 2
}

function pullY({ ay, axy, ayy, axxy, axyy, ayyy }: Cell, dx: number, dy: number): number {
  return ay + axy * dx + ayy * dy + (axxy * dx * dx + 2 * axyy * dx * dy + ayyy * dy * dy) / 2
}
