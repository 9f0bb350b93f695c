/** What the tests measure of a list of orbs, written out afresh so as not to lean on the engine's ledger. */

export const sum = (items, term) => items.reduce((total, item, i) => total + term(item, i), 0)
export const speedOf = (orb) => Math.hypot(orb.vx, orb.vy)
export const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y)
export const fastest = (orbs) => orbs.reduce((most, orb) => Math.max(most, speedOf(orb)), 0)

export function energyOf({ G, field }, orbs) {
  const kinetic = sum(orbs, (orb) => (orb.mass * speedOf(orb) ** 2) / 2)
  const height = sum(orbs, (orb) => -orb.mass * (field.x * orb.x + field.y * orb.y))
  const pairs = (orb, i) => sum(orbs.slice(0, i), (other) => (orb.mass * other.mass) / apart(orb, other))
  const binding = G === 0 ? 0 : G * sum(orbs, pairs)
  return { total: kinetic + height - binding, size: kinetic + Math.abs(height) + binding }
}

/** The change of mechanical energy, with `thermal` added back, as a share of the energies involved. */
export function energyGain({ scene, start, orbs }, thermal = 0) {
  const [before, after] = [energyOf(scene, start), energyOf(scene, orbs)]
  return (after.total + thermal - before.total) / before.size
}

/** The change of momentum, less what was `given`, as a share of all the momenta. */
export function momentumChange({ start, orbs }, given = { x: 0, y: 0 }) {
  const change = (key) => sum(orbs, (orb) => orb.mass * orb[key]) - sum(start, (orb) => orb.mass * orb[key])
  const size = sum([...start, ...orbs], (orb) => orb.mass * speedOf(orb)) / 2
  return Math.hypot(change('vx') - given.x, change('vy') - given.y) / size
}

export function spinChange({ start, orbs }) {
  const spin = (orb) => orb.mass * (orb.x * orb.vy - orb.y * orb.vx)
  return Math.abs(sum(orbs, spin) - sum(start, spin)) / sum(start, (orb) => Math.abs(spin(orb)))
}

/** The deepest overlap with a wall or another orb, as a share of the smaller diameter. */
export function deepestOverlap({ scene, orbs }) {
  const { left = -Infinity, right = Infinity, bottom = -Infinity, top = Infinity } = scene.walls
  let deepest = 0
  for (const [i, orb] of orbs.entries()) {
    const toWall = Math.min(orb.x - left, right - orb.x, orb.y - bottom, top - orb.y)
    deepest = Math.max(deepest, (orb.radius - toWall) / (2 * orb.radius))
    for (let j = 0; j < i && scene.contact !== 'pass'; j++) {
      const depth = orb.radius + orbs[j].radius - apart(orb, orbs[j])
      deepest = Math.max(deepest, depth / (2 * Math.min(orb.radius, orbs[j].radius)))
    }
  }
  return deepest
}
