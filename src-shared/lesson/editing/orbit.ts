/** Putting orbs in orbit. */

import { massOf, type Scene, type SceneOrb, type Vector } from '../../physics/scene.ts'
import { changeOrbs, setLaws } from './edits.ts'
import type { Lesson } from '../lesson.ts'
import { AU, DAY, REAL_G, SUN } from '../../physics/constants.ts'
import { Refusal } from './refusal.ts'
import { leastBy } from './snap.ts'
import { message } from '../../words/message.ts'
import { say } from '../../words/say.ts'

/** A new satellite is to its host as Jupiter is to the Sun: a thousandth of the mass, and as dense. */
const SATELLITE = { mass: 1e-3, radius: 0.1 }
/** Moons are lost beyond about half the Hill radius (Domingos, Winter and Yokoyama, 2006). This leaves a margin. */
const SAFE_SHARE_OF_HILL = 0.35
/** Only the heaviest orbs are thought of as having satellites. */
const MOST_HOSTS = 40
/** With a suitable G, an orbit takes about this many seconds to watch. */
const WATCHABLE_PERIOD = 6

/** An orb that others can go round. */
export interface Host {
  readonly index: number
  /** Within this distance it, and not what it orbits itself, rules a satellite. Infinite for the heaviest orb. */
  readonly hillRadius: number
  /** How far out it can keep a satellite for good, even at its closest approach to its own host. */
  readonly safeRadius: number
  /** 1 if it goes anticlockwise round its own host, or has none, and otherwise −1. */
  readonly turn: number
}

/** What a satellite goes round: a host and all that lies well inside the orbit, taken as one mass. */
export interface Centre extends Vector {
  readonly vx: number
  readonly vy: number
  readonly mass: number
  readonly pinned: boolean
}

export interface Orbit {
  readonly eccentricity: number
  /** In seconds. Infinite if the orb escapes. */
  readonly period: number
  /** The least distance between the centres. */
  readonly closest: number
  readonly escapeSpeed: number
}

/** From the heaviest down. */
function hostsOf(scene: Scene): Host[] {
  const { orbs, massRule } = scene
  const mass = (index: number): number => massOf(orbs[index], massRule)
  const hosts: Host[] = []
  for (const index of leastBy(orbs.keys(), (each) => -mass(each), MOST_HOSTS).filter(
    (each) => mass(each) > 0,
  )) {
    const orb = orbs[index]
    const above = hosts.findLast((host) => apart(orbs[host.index], orb) < host.hillRadius)
    const over = above && orbs[above.index]
    const hillRadius = over ? apart(over, orb) * Math.cbrt(mass(index) / (3 * mass(above.index))) : Infinity
    const spin = over ? (orb.x - over.x) * (orb.vy - over.vy) - (orb.y - over.y) * (orb.vx - over.vx) : 0
    const safeRadius = SAFE_SHARE_OF_HILL * hillRadius * (over ? closestShare(scene, over, orb) : 1)
    if (safeRadius > (1 + 3 * SATELLITE.radius) * orb.radius)
      hosts.push({ index, hillRadius, safeRadius, turn: spin < 0 ? -1 : 1 })
  }
  return hosts
}

/** An orb's hold on its moons is weakest at its closest approach. This is that distance, as a share of the present one. */
function closestShare(scene: Scene, over: SceneOrb, orb: SceneOrb): number {
  if (orb.pinned || !(scene.G > 0)) return 1
  return Math.min(1, orbitOf(scene, alone(scene, over), orb).closest / apart(over, orb))
}

function alone({ massRule }: Scene, orb: SceneOrb): Centre {
  return { ...centreOfMass([orb], massRule), pinned: orb.pinned }
}

/** What will become of a satellite. One that strays beyond its host's safe radius is `loose`, and may be lost. */
export function fateOf(scene: Scene, index: number, hostIndex: number): 'held' | 'loose' | 'hits' {
  const [orb, over] = [scene.orbs[index], scene.orbs[hostIndex]]
  const { closest, eccentricity } = orbitOf(scene, alone(scene, over), orb)
  if (scene.contact !== 'pass' && closest < over.radius + orb.radius && eccentricity < 1 + 1e-9) return 'hits'
  const { safeRadius = 0 } = hostsOf(scene).find((host) => host.index === hostIndex) ?? {}
  const furthest = (closest * (1 + eccentricity)) / (1 - eccentricity)
  // A moon that was put at the very limit is not loose by a rounding.
  return eccentricity < 1 && furthest <= 1.02 * safeRadius ? 'held' : 'loose'
}

/** The dominant body at a point. A point within `reach` of a planet counts as the planet's, however weak its hold. */
export function hostAt(scene: Scene, point: Vector, reach = 0): Host | undefined {
  const hosts = hostsOf(scene)
  const distance = ({ index }: Host): number => apart(scene.orbs[index], point)
  const near = hosts.filter((host) => distance(host) < reach && 3 * distance(host) < distance(hosts[0]))
  // Of a planet and its moon that are drawn as one, the planet is meant.
  const visible = near.filter((host) =>
    near.every(
      (other) =>
        other.hillRadius <= host.hillRadius ||
        apart(scene.orbs[other.index], scene.orbs[host.index]) > other.hillRadius,
    ),
  )
  const ruler = hosts.findLast((host) => distance(host) < host.hillRadius)
  return ruler === hosts[0] ? (leastBy(visible, distance, 1).at(0) ?? ruler) : ruler
}

/** A new satellite at rest, as near to a point as its host can keep it. */
export function satelliteAt({ orbs, massRule }: Scene, { index, safeRadius }: Host, point: Vector): SceneOrb {
  const host = orbs[index]
  const distance = apart(host, point)
  const kept = Math.max((1 + 3 * SATELLITE.radius) * host.radius, Math.min(safeRadius, distance))
  const [outX, outY] = distance > 0 ? [(point.x - host.x) / distance, (point.y - host.y) / distance] : [1, 0]
  const { x, y } = kept === distance ? point : { x: host.x + kept * outX, y: host.y + kept * outY }
  const short = (value: number): number => Number(value.toPrecision(6))
  return {
    x,
    y,
    vx: 0,
    vy: 0,
    radius: short(SATELLITE.radius * host.radius),
    mass: short(SATELLITE.mass * massOf(host, massRule)),
    pinned: false,
  }
}

export function centreFor({ orbs, massRule }: Scene, { index }: Host, point: Vector): Centre {
  const host = orbs[index]
  const distance = apart(host, point)
  const inner = orbs.filter((orb) => orb === host || apart(host, orb) < 0.7 * distance)
  const centre = centreOfMass(inner, massRule)
  if (host.pinned) return { ...host, vx: 0, vy: 0, mass: centre.mass }
  return centre.mass > 0 ? centre : centreOfMass([host], massRule)
}

/** The speed, relative to the centre, at which a mass goes round it in a circle. */
export function circularSpeed(
  { G, softening }: Scene,
  centre: Centre,
  distance: number,
  mass: number,
): number {
  return distance * Math.sqrt((G * pullingMass(centre, mass)) / Math.hypot(distance, softening) ** 3)
}

/** The same orb, going in a circle round a host. The scene should not hold the orb yet. */
export function circling(
  scene: Scene,
  host: Host,
  orb: SceneOrb,
  centre = centreFor(scene, host, orb),
): SceneOrb {
  const distance = apart(centre, orb)
  if (distance === 0) throw new Refusal(message('refusal.orbitFromCentre'))
  const rate = (host.turn * circularSpeed(scene, centre, distance, massOf(orb, scene.massRule))) / distance
  return {
    ...orb,
    pinned: false,
    vx: centre.vx - rate * (orb.y - centre.y),
    vy: centre.vy + rate * (orb.x - centre.x),
  }
}

/** Kepler's orbit of an orb about a centre, as if nothing else pulled. */
export function orbitOf({ G, massRule }: Scene, centre: Centre, orb: SceneOrb): Orbit {
  const mu = G * pullingMass(centre, massOf(orb, massRule))
  const [x, y, vx, vy] = [orb.x - centre.x, orb.y - centre.y, orb.vx - centre.vx, orb.vy - centre.vy]
  const distance = Math.hypot(x, y)
  const energy = (vx * vx + vy * vy) / 2 - mu / distance
  const spin = x * vy - y * vx
  const eccentricity = Math.hypot((vy * spin) / mu - x / distance, (-vx * spin) / mu - y / distance)
  const semiMajorAxis = -mu / (2 * energy)
  return {
    eccentricity,
    period: energy < 0 ? 2 * Math.PI * Math.sqrt(semiMajorAxis ** 3 / mu) : Infinity,
    closest: (spin * spin) / (mu * (1 + eccentricity)),
    escapeSpeed: Math.sqrt((2 * mu) / distance),
  }
}

/** A round G at which an orbit of this radius about the heaviest orb is good to watch, or the real one if that will do. */
export function suitableG({ scene, view }: Lesson, radius: number): number {
  const mass = scene.orbs.reduce((most, orb) => Math.max(most, massOf(orb, scene.massRule)), 0) || 1
  const G = (4 * Math.PI ** 2 * radius ** 3) / (mass * (WATCHABLE_PERIOD * view.pace) ** 2)
  return Math.abs(Math.log10(G / REAL_G)) < 2 ? REAL_G : Number(G.toPrecision(1))
}

/** Turns an empty scene into open space with the real Sun in it, seen out to about the orbit of Mars. */
export function startSolarSystem(lesson: Lesson): Lesson {
  const sun = {
    x: 0,
    y: 0,
    vx: 0,
    vy: 0,
    ...SUN,
    pinned: false,
    name: say('orbName.sun'),
    color: '#f5bf2f',
    picture: 'sun',
  }
  const { scene } = setLaws(lesson, {
    G: REAL_G,
    softening: 0,
    walls: {},
    field: { x: 0, y: 0 },
    method: 'exact',
  })
  const view = { ...lesson.view, area: { x: 0, y: 0, width: 3.6 * AU, height: 3.6 * AU }, pace: 60 * DAY }
  return { ...lesson, view, scene: { ...scene, orbs: [sun] } }
}

/** Takes the centre of mass's velocity from every orb, which changes nothing of how they move about each other. */
export function stopDrift(lesson: Lesson): Lesson {
  const { orbs, massRule } = lesson.scene
  if (orbs.some((orb) => orb.pinned)) throw new Refusal(message('refusal.alreadyPinned'))
  const centre = centreOfMass(orbs, massRule)
  if (!(centre.mass > 0)) throw new Refusal(message('refusal.noCentreOfMass'))
  return changeOrbs(lesson, [...orbs.keys()], ({ vx, vy }) => ({ vx: vx - centre.vx, vy: vy - centre.vy }))
}

function centreOfMass(orbs: readonly SceneOrb[], rule: Scene['massRule']): Centre {
  const masses = orbs.map((orb) => massOf(orb, rule))
  const mass = masses.reduce((sum, each) => sum + each, 0)
  const mean = (of: (orb: SceneOrb) => number): number =>
    orbs.reduce((sum, orb, i) => sum + of(orb) * (masses[i] / mass), 0)
  const velocity = (key: 'vx' | 'vy'): number => mean((orb) => (orb.pinned ? 0 : orb[key]))
  return {
    x: mean((orb) => orb.x),
    y: mean((orb) => orb.y),
    vx: velocity('vx'),
    vy: velocity('vy'),
    mass,
    pinned: false,
  }
}

/** A free centre falls towards its satellite too, so both masses count. */
function pullingMass(centre: Centre, mass: number): number {
  return centre.pinned ? centre.mass : centre.mass + Math.max(0, mass)
}

export function apart(a: Vector, b: Vector): number {
  return Math.hypot(a.x - b.x, a.y - b.y)
}
