/**
 * Orb Lab and the game engines behind one face. Each peer is set up for ideal physics, with no friction, damping,
 * sleep or restitution threshold, and takes 60 steps a second with its own default solver settings.
 */
import rapier from '@dimforge/rapier2d-compat'
import loadBox2d from 'box2d3-wasm'
import Matter from 'matter-js'
import { Run } from '../../src-shared/run/run.ts'
import { orbsIn } from '../shared/physics/scenes.ts'

export const b2 = await loadBox2d()
await rapier.init()

/** The four walls as thick slabs: centre, then half the size. */
function slabs({ left, right, bottom, top }) {
  const [x, y, halfX, halfY] = [
    (left + right) / 2,
    (bottom + top) / 2,
    (right - left) / 2,
    (top - bottom) / 2,
  ]
  return [
    [left - 1, y, 1, halfY + 2],
    [right + 1, y, 1, halfY + 2],
    [x, bottom - 1, halfX + 2, 1],
    [x, top + 1, halfX + 2, 1],
  ]
}

/** Like the app, it copies out a frame for every step. The peers are spared that. */
export function orbLab(scene) {
  const run = new Run(scene)
  let frames = 0
  const step = () => {
    run.seek(++frames / 60)
    run.frame()
  }
  return { step, orbs: () => orbsIn(run.frame()), free: () => {} }
}

export function box2d(scene, { substeps = 4, contactHertz = 30 } = {}) {
  const worldDef = b2.b2DefaultWorldDef()
  worldDef.gravity.Set(scene.field.x, scene.field.y)
  Object.assign(worldDef, { enableSleep: false, restitutionThreshold: 0, contactHertz })
  const world = b2.b2CreateWorld(worldDef)
  const shapeDef = b2.b2DefaultShapeDef()
  Object.assign(shapeDef.material, { friction: 0, restitution: scene.restitution })
  const bodyDef = b2.b2DefaultBodyDef()
  for (const [x, y, halfX, halfY] of slabs(scene.walls)) {
    bodyDef.position.Set(x, y)
    b2.b2CreatePolygonShape(b2.b2CreateBody(world, bodyDef), shapeDef, b2.b2MakeBox(halfX, halfY))
  }
  bodyDef.type = b2.b2BodyType.b2_dynamicBody
  const circle = new b2.b2Circle()
  const bodies = scene.orbs.map((orb) => {
    bodyDef.position.Set(orb.x, orb.y)
    bodyDef.linearVelocity.Set(orb.vx, orb.vy)
    circle.radius = orb.radius
    shapeDef.density = orb.mass / (Math.PI * orb.radius ** 2)
    const body = b2.b2CreateBody(world, bodyDef)
    b2.b2CreateCircleShape(body, shapeDef, circle)
    return body
  })
  return {
    step: () => b2.b2World_Step(world, 1 / 60, substeps),
    orbs: () =>
      bodies.map((body, i) =>
        moved(scene.orbs[i], b2.b2Body_GetPosition(body), b2.b2Body_GetLinearVelocity(body)),
      ),
    free: () => b2.b2DestroyWorld(world),
  }
}

export function rapier2d(scene) {
  const world = new rapier.World(scene.field)
  const ideal = (collider) => collider.setFriction(0).setRestitution(scene.restitution)
  for (const [x, y, halfX, halfY] of slabs(scene.walls))
    world.createCollider(ideal(rapier.ColliderDesc.cuboid(halfX, halfY).setTranslation(x, y)))
  const bodies = scene.orbs.map(({ x, y, vx, vy, radius, mass }) => {
    const body = world.createRigidBody(
      rapier.RigidBodyDesc.dynamic().setTranslation(x, y).setLinvel(vx, vy).setCanSleep(false),
    )
    world.createCollider(ideal(rapier.ColliderDesc.ball(radius).setMass(mass)), body)
    return body
  })
  return {
    step: () => world.step(),
    orbs: () => bodies.map((body, i) => moved(scene.orbs[i], body.translation(), body.linvel())),
    free: () => world.free(),
  }
}

/** matter-js is tuned for pixels, and counts speed in pixels a step. */
export function matter(scene) {
  const PIXELS = 200
  Matter.Resolver._restingThresh = 0
  const engine = Matter.Engine.create({ gravity: { x: 0, y: 0 } })
  const ideal = {
    friction: 0,
    frictionAir: 0,
    frictionStatic: 0,
    restitution: scene.restitution,
    inertia: Infinity,
  }
  const walls = slabs(scene.walls).map(([x, y, halfX, halfY]) =>
    Matter.Bodies.rectangle(x * PIXELS, y * PIXELS, 2 * halfX * PIXELS, 2 * halfY * PIXELS, {
      ...ideal,
      isStatic: true,
    }),
  )
  const bodies = scene.orbs.map(({ x, y, vx, vy, radius }) => {
    const body = Matter.Bodies.circle(x * PIXELS, y * PIXELS, radius * PIXELS, ideal)
    Matter.Body.setVelocity(body, { x: (vx * PIXELS) / 60, y: (vy * PIXELS) / 60 })
    return body
  })
  Matter.Composite.add(engine.world, [...walls, ...bodies])
  const scaled = (vector, by) => Matter.Vector.mult(vector, by / PIXELS)
  return {
    step: () => Matter.Engine.update(engine, 1000 / 60),
    orbs: () =>
      bodies.map((body, i) =>
        moved(scene.orbs[i], scaled(body.position, 1), scaled(Matter.Body.getVelocity(body), 60)),
      ),
    free: () => Matter.Engine.clear(engine),
  }
}

function moved(orb, position, velocity) {
  return { ...orb, x: position.x, y: position.y, vx: velocity.x, vy: velocity.y }
}
