/** Seeded scenes for the engine's tests and benchmarks. */
import { parseLesson } from '../../../src-shared/lesson/files/read.ts'
import { Run } from '../../../src-shared/run/run.ts'

export const EARTH = { y: -9.8 }

export function sceneOf(scene) {
  return parseLesson({ format: 'orblab', version: 1, scene }).lesson.scene
}

export function orbsIn(frame) {
  const { id, x, y, vx, vy, radius, mass } = frame
  return Array.from(id, (_, i) => ({
    x: x[i],
    y: y[i],
    vx: vx[i],
    vy: vy[i],
    radius: radius[i],
    mass: mass[i],
  }))
}

/** Plays a scene, written as in a file, to a time. */
export function play(written, until) {
  const run = new Run(sceneOf(written))
  const start = orbsIn(run.frame())
  run.seek(until)
  const frame = run.frame()
  return { run, scene: run.scene, start, orbs: orbsIn(frame), impacts: frame.impacts, ...run.ledger() }
}

export const ball = (x, y, vx = 0, vy = 0, more = {}) => ({ x, y, vx, vy, radius: 0.5, mass: 1, ...more })

export const box = (width, height = width) => ({ left: 0, right: width, bottom: 0, top: height })

export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i))

/** Park and Miller's generator: numbers from 0 to 1. */
export function seeded(seed) {
  let state = 1 + ((seed * 7919 + 104729) % 2147483646)
  const next = () => (state = (state * 48271) % 2147483647) / 2147483647
  times(3, next)
  return next
}

export const normal = (random) => Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random())

/** Discs on a shaken square lattice, all at one speed in random directions. */
export function gas(count, { fraction = 0.2, radius = 0.05, speed = 1, seed = 1 } = {}) {
  const random = seeded(seed)
  const side = radius * Math.sqrt((count * Math.PI) / fraction)
  const across = Math.ceil(Math.sqrt(count))
  const spacing = side / across
  const place = (cell) => (cell + 0.5) * spacing + (random() - 0.5) * 0.98 * (spacing - 2 * radius)
  const orbs = times(count, (i) => {
    const angle = 2 * Math.PI * random()
    const [x, y] = [place(i % across), place(Math.floor(i / across))]
    return ball(x, y, speed * Math.cos(angle), speed * Math.sin(angle), { radius })
  })
  return { walls: box(side), orbs }
}

/** Loose rows of discs, about to fall to the bottom of a tall box. */
export function pile(count, { across = 20, restitution = 0.5, seed = 1 } = {}) {
  const random = seeded(seed)
  const shake = (size) => (2 * random() - 1) * size
  const orbs = times(count, (i) => {
    const row = Math.floor(i / across)
    const x = 0.075 + 0.122 * (i % across) + 0.055 * (row % 2) + shake(0.01)
    return ball(x, 0.2 + 0.125 * row + shake(0.01), shake(0.1), shake(0.1), { radius: 0.05 })
  })
  return { restitution, field: EARTH, walls: box(0.122 * across + 0.09, 3 + (0.125 * count) / across), orbs }
}

/** A gas with its walls taken away, centred on the origin and turning as one. */
export function cloud(count, { turning = 0.15, fraction = 0.2, seed = 1 } = {}) {
  const { walls, orbs } = gas(count, { fraction, seed })
  const centred = orbs.map((orb) => ({ ...orb, x: orb.x - walls.right / 2, y: orb.y - walls.top / 2 }))
  return { orbs: centred.map((orb) => ({ ...orb, vx: -turning * orb.y, vy: turning * orb.x })) }
}

/** A star of unit mass and a disc of orbs on near-circles from 1 to 2, with G = 1. */
export function disc(count, { mass = 0.01, radius = 0.002, seed = 1 } = {}) {
  const random = seeded(seed)
  const orbs = times(count, (i) => {
    const distance = Math.sqrt(1 + (3 * (i + 0.5)) / count)
    const [cos, sin] = [Math.cos(2.399963 * i), Math.sin(2.399963 * i)]
    const speed = (1 + 0.03 * normal(random)) / Math.sqrt(distance)
    return ball(distance * cos, distance * sin, -speed * sin, speed * cos, { radius, mass: mass / count })
  })
  return { G: 1, orbs: [ball(0, 0, 0, 0, { radius: 0.1 }), ...orbs] }
}

const starField = (place) => (count) => {
  const random = seeded(5)
  const orbs = times(count, () => ({ ...place(random), radius: 1e-6, mass: 1 + random() }))
  return { G: 1, contact: 'pass', orbs }
}

/** Bodies at rest, spread evenly over a square or gathered in five Plummer-like clusters of different sizes. */
export const STAR_FIELDS = {
  'spread evenly': starField((random) => ({ x: random(), y: random() })),
  'in clusters': starField((random) => {
    const cluster = Math.floor(5 * random())
    const distance = 0.02 * (1 + cluster) * Math.sqrt(1 / random() - 1)
    const angle = 2 * Math.PI * random()
    return {
      x: Math.cos(2 * cluster) + distance * Math.cos(angle),
      y: Math.sin(3 * cluster) + distance * Math.sin(angle),
    }
  }),
}

/** One orb's acceleration from all the others, with G = 1. */
export function exactPull(orbs, orb) {
  const pull = { x: 0, y: 0 }
  for (const other of orbs) {
    if (other === orb) continue
    const strength = other.mass / Math.hypot(other.x - orb.x, other.y - orb.y) ** 3
    pull.x += strength * (other.x - orb.x)
    pull.y += strength * (other.y - orb.y)
  }
  return pull
}
