/** The one table of what can be measured. Graphs, tables, CSV and lesson answers all read it. Values are in SI. */

import type { QuantityId } from '../lesson/view.ts'
import { potentialEnergyOf } from '../physics/forces/force-laws.ts'
import type { FreeBody } from '../physics/forces/free-body.ts'
import { pullOf } from '../physics/forces/gravity/newton.ts'
import type { Ledger } from '../physics/ledger.ts'
import type { Orbs } from '../physics/orbs.ts'
import type { Scene, Vector } from '../physics/scene.ts'
import { message, type Message } from '../words/message.ts'
import { centreOf, type Centre } from './centre.ts'
import type { Frame } from './frame.ts'
import { orbitOf, type Orbit } from './orbits.ts'

/** A run at one time. The ledger can cost a sum over every pair of orbs, so it is worked out only when asked for. */
export interface Snapshot {
  readonly scene: Scene
  readonly frame: Frame
  ledger(): Ledger
}

/** What a value gives away. Hiding one of these hides everything that is made of it. */
export type Ingredient = 'mass' | 'radius' | 'position' | 'velocity'

export interface Quantity {
  readonly unit: string
  readonly madeOf: readonly Ingredient[]
  /** Quantities of one family are read off each other, as a vector's size is off its parts. */
  readonly family?: string
  /** Whether the frame must have the orb's free body. */
  readonly needsForces?: true
  /** `i` and `j` are places in the frame's arrays. */
  readonly ofOrb?: (now: Snapshot, i: number, j: number) => number
  /** For a quantity of two orbs: which `j` is, unless one is named. */
  readonly other?: 'nearest' | 'primary'
  readonly ofSystem?: (now: Snapshot) => number
  /** Whose the system's value is, where it is not a total. */
  readonly system?: 'centre' | 'clock' | 'gas'
}

const DEGREES = 180 / Math.PI
const size = ({ x, y }: Vector): number => Math.hypot(x, y)
const speedOf = ({ vx, vy }: Frame, i: number): number => Math.hypot(vx[i], vy[i])

const kinetic = ({ frame: { mass, vx, vy } }: Snapshot, i: number): number =>
  (mass[i] * (vx[i] * vx[i] + vy[i] * vy[i])) / 2

function orbsIn({ frame, scene }: Snapshot): Orbs {
  return { ...frame, pinned: Uint8Array.from(frame.id, (id) => Number(scene.orbs[id].pinned)) }
}

function potential(now: Snapshot, i: number): number {
  return potentialEnergyOf(orbsIn(now), now.frame.laws, i)
}

function freeBodyOf({ frame }: Snapshot, i: number): FreeBody {
  return frame.freeBodies!.find(({ id }) => id === frame.id[i])!
}

/** The force of gravity, from the field and from every other orb. */
export function gravityIn({ forces }: FreeBody): Vector {
  const pulls = forces.filter(({ kind }) => kind === 'weight' || kind === 'gravity')
  return pulls.reduce((sum, { x, y }) => ({ x: sum.x + x, y: sum.y + y }), { x: 0, y: 0 })
}

/** The size of the force with which two orbs pull each other. It is negative if they push. */
export function pullBetween(frame: Frame, i: number, j: number): number {
  return frame.mass[i] * Math.sign(frame.mass[j]) * size(pullOf(frame, frame.laws, i, j))
}

function freeOrbs({ frame, scene }: Snapshot): number[] {
  return Array.from(frame.id.keys()).filter((i) => !scene.orbs[frame.id[i]].pinned)
}

function meanOver(now: Snapshot, each: (i: number) => number): number {
  const free = freeOrbs(now)
  return free.reduce((sum, i) => sum + each(i), 0) / free.length
}

/** The walls' mean force on each metre of their length, since time zero. It takes a closed box. */
function pressure(now: Snapshot): number {
  const { left = NaN, right = NaN, bottom = NaN, top = NaN } = now.frame.laws.walls
  return now.ledger().wallPush / now.frame.time / (2 * (right - left + top - bottom))
}

/** A quantity of position or velocity, which the centre of mass has as an orb does. */
function motion(unit: string, of: Ingredient, read: (body: Centre) => number): Quantity {
  return {
    unit,
    madeOf: [of],
    family: of,
    system: 'centre',
    ofOrb: ({ frame: { x, y, vx, vy } }, i) => read({ x: x[i], y: y[i], vx: vx[i], vy: vy[i] }),
    ofSystem({ frame }) {
      const centre = centreOf(frame)
      return centre ? read(centre) : NaN
    },
  }
}

function acceleration(read: (vector: Vector) => number): Quantity {
  const ofOrb: Quantity['ofOrb'] = (now, i) => read(freeBodyOf(now, i).acceleration)
  return { unit: 'm/s²', madeOf: [], family: 'acceleration', needsForces: true, ofOrb }
}

function force(read: (vector: Vector) => number): Quantity {
  const ofOrb: Quantity['ofOrb'] = (now, i) => read(gravityIn(freeBodyOf(now, i)))
  return { unit: 'N', madeOf: ['mass'], family: 'force', needsForces: true, ofOrb }
}

function momentum(read: (vector: Vector) => number): Quantity {
  return {
    unit: 'kg·m/s',
    madeOf: ['mass', 'velocity'],
    family: 'momentum',
    ofOrb: ({ frame: { mass, vx, vy } }, i) => read({ x: mass[i] * vx[i], y: mass[i] * vy[i] }),
    ofSystem: (now) => read(now.ledger().momentum),
  }
}

function energy(read: (energies: Ledger['energy']) => number): Quantity {
  return { unit: 'J', madeOf: ['mass', 'velocity'], ofSystem: (now) => read(now.ledger().energy) }
}

function orbital(unit: string, read: (orbit: Orbit) => number): Quantity {
  const ofOrb: Quantity['ofOrb'] = ({ frame, scene }, i, j) => {
    const orbit = orbitOf(frame, scene, i, j)
    return orbit ? read(orbit) : NaN
  }
  return { unit, madeOf: [], other: 'primary', ofOrb }
}

export const QUANTITIES: Readonly<Record<QuantityId, Quantity>> = {
  time: { unit: 's', madeOf: [], system: 'clock', ofSystem: ({ frame }) => frame.time },
  x: motion('m', 'position', ({ x }) => x),
  y: motion('m', 'position', ({ y }) => y),
  height: {
    unit: 'm',
    madeOf: ['position'],
    ofOrb: ({ frame: { y, radius, laws } }, i) => y[i] - radius[i] - (laws.walls.bottom ?? NaN),
  },
  distance: {
    unit: 'm',
    madeOf: ['position'],
    other: 'primary',
    ofOrb: ({ frame: { x, y } }, i, j) => Math.hypot(x[j] - x[i], y[j] - y[i]),
  },
  vx: motion('m/s', 'velocity', ({ vx }) => vx),
  vy: motion('m/s', 'velocity', ({ vy }) => vy),
  speed: motion('m/s', 'velocity', ({ vx, vy }) => Math.hypot(vx, vy)),
  direction: motion('°', 'velocity', ({ vx, vy }) =>
    vx === 0 && vy === 0 ? NaN : Math.atan2(vy, vx) * DEGREES,
  ),
  angle: {
    unit: '°',
    madeOf: ['velocity'],
    other: 'nearest',
    ofOrb({ frame }, i, j) {
      const { vx, vy } = frame
      if (speedOf(frame, i) === 0 || speedOf(frame, j) === 0) return NaN
      return Math.abs(Math.atan2(vx[i] * vy[j] - vy[i] * vx[j], vx[i] * vx[j] + vy[i] * vy[j])) * DEGREES
    },
  },
  ax: acceleration(({ x }) => x),
  ay: acceleration(({ y }) => y),
  acceleration: acceleration(size),
  'force-x': force(({ x }) => x),
  'force-y': force(({ y }) => y),
  force: force(size),
  pull: {
    unit: 'N',
    madeOf: ['mass'],
    family: 'force',
    other: 'primary',
    ofOrb: ({ frame }, i, j) => pullBetween(frame, i, j),
  },
  'momentum-x': momentum(({ x }) => x),
  'momentum-y': momentum(({ y }) => y),
  momentum: momentum(size),
  impulse: {
    unit: 'N·s',
    madeOf: ['mass', 'velocity'],
    ofOrb({ frame: { id, mass, vx, vy }, scene }, i) {
      const start = scene.orbs[id[i]]
      return start.pinned ? 0 : Math.abs(mass[i]) * Math.hypot(vx[i] - start.vx, vy[i] - start.vy)
    },
  },
  'angular-momentum': {
    unit: 'kg·m²/s',
    madeOf: ['mass', 'velocity'],
    ofOrb: ({ frame: { mass, x, y, vx, vy } }, i) => mass[i] * (x[i] * vy[i] - y[i] * vx[i]),
    ofSystem: (now) => now.ledger().angularMomentum,
  },
  kinetic: { ...energy((all) => all.kinetic), ofOrb: kinetic },
  potential: {
    ...energy((all) => all.potential),
    madeOf: ['mass', 'position'],
    ofOrb: potential,
  },
  mechanical: {
    ...energy((all) => all.kinetic + all.potential),
    ofOrb: (now, i) => kinetic(now, i) + potential(now, i),
  },
  thermal: energy((all) => all.thermal),
  energy: energy((all) => all.kinetic + all.potential + all.thermal),
  mass: {
    unit: 'kg',
    madeOf: ['mass'],
    family: 'mass',
    ofOrb: ({ frame }, i) => frame.mass[i],
    ofSystem: ({ frame }) => frame.mass.reduce((sum, each) => sum + each, 0),
  },
  radius: {
    unit: 'm',
    madeOf: ['radius'],
    family: 'radius',
    ofOrb: ({ frame }, i) => frame.radius[i],
  },
  period: orbital('s', (orbit) => orbit.period),
  'semi-major-axis': orbital('m', (orbit) => orbit.semiMajorAxis),
  eccentricity: orbital('', (orbit) => size(orbit.eccentricity)),
  impacts: { unit: '', madeOf: [], ofSystem: ({ frame }) => frame.impacts },
  'mean-kinetic': {
    unit: 'J',
    madeOf: ['mass', 'velocity'],
    system: 'gas',
    ofSystem: (now) => meanOver(now, (i) => kinetic(now, i)),
  },
  'rms-speed': {
    unit: 'm/s',
    madeOf: ['velocity'],
    system: 'gas',
    ofSystem: (now) => Math.sqrt(meanOver(now, (i) => speedOf(now.frame, i) ** 2)),
  },
  pressure: {
    unit: 'N/m',
    madeOf: ['mass', 'velocity'],
    system: 'gas',
    ofSystem: pressure,
  },
}

export function quantityName(quantity: QuantityId): Message {
  return message(`quantity.${quantity}`)
}

/** What the system's value of a quantity is called. */
export function systemName(quantity: QuantityId): Message {
  return message(`system.${QUANTITIES[quantity].system ?? 'total'}`)
}
