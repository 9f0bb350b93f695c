/** Four textbook problems, each built in Orb Lab and in Box2D, and measured against its closed form. */
import { G_EARTH as g, line, onEarth, orb, sceneOf } from '../shared/physics/machines/written.ts'
import { b2, orbLab } from './engines.ts'
import { race, report, timed } from './race.ts'

const RADIUS = 0.1

/** Box2D with no damping, sleep or limit on spin. Each step has its default four substeps. */
function box2d(build, stepsInFrame) {
  const worldDef = b2.b2DefaultWorldDef()
  worldDef.gravity.Set(0, -g)
  worldDef.enableSleep = false
  const world = b2.b2CreateWorld(worldDef)
  const body = ({ x, y }, { mass = 0, inertia = 0, angle = 0 } = {}) => {
    const def = b2.b2DefaultBodyDef()
    def.position.Set(x, y)
    def.allowFastRotation = true
    // Its own sine and cosine are rough, and would tilt the ramp.
    Object.assign(def.rotation, { c: Math.cos(angle), s: Math.sin(angle) })
    if (mass > 0) def.type = b2.b2BodyType.b2_dynamicBody
    const made = b2.b2CreateBody(world, def)
    if (mass > 0)
      b2.b2Body_SetMassData(made, Object.assign(new b2.b2MassData(), { mass, rotationalInertia: inertia }))
    return made
  }
  const joining = (def, bodyIdA, bodyIdB, x = 0) => {
    Object.assign(def.base, { bodyIdA, bodyIdB })
    def.base.localFrameA.p.Set(x, 0)
    return def
  }
  const watched = build({
    body,
    axle: (a, b) => b2.b2CreateRevoluteJoint(world, joining(b2.b2DefaultRevoluteJointDef(), a, b)),
    rod: (a, b, length, x) =>
      b2.b2CreateDistanceJoint(
        world,
        joining(Object.assign(b2.b2DefaultDistanceJointDef(), { length }), a, b, x),
      ),
  })
  return {
    step: () => {
      for (let step = 0; step < stepsInFrame; step++) b2.b2World_Step(world, 1 / 60 / stepsInFrame, 4)
    },
    orbs: () => [b2.b2Body_GetPosition(watched)].map(({ x, y }) => ({ x, y })),
    free: () => b2.b2DestroyWorld(world),
  }
}

/** It is let go at 120°, and its length gives it a period of 3 s. So it passes its lowest point at 9.75 s. */
function pendulum() {
  const swing = (2 * Math.PI) / 3
  // The period is 2π √(L / g), divided by the arithmetic-geometric mean of 1 and the cosine of half the swing.
  let [mean, geometric] = [1, Math.cos(swing / 2)]
  for (let n = 0; n < 8; n++) [mean, geometric] = [(mean + geometric) / 2, Math.sqrt(mean * geometric)]
  const length = g * ((3 * mean) / (2 * Math.PI)) ** 2
  const [pivot, start] = [
    { x: 0, y: 0 },
    { x: length * Math.sin(swing), y: -length * Math.cos(swing) },
  ]
  return {
    seconds: 9.75,
    end: { x: 0, y: -length },
    scene: { orbs: [orb('bob', start.x, start.y)], links: [{ kind: 'rod', from: pivot, to: 'bob' }] },
    build: ({ body, rod }) => {
      const bob = body(start, { mass: 1 })
      rod(body(pivot), bob, length)
      return bob
    },
  }
}

/** A slope of 30° with a friction of 0.3, which a block slides down and a disc rolls down. */
function ramp(rolls) {
  const [slope, friction, seconds] = [Math.PI / 6, 0.3, 2]
  const [sin, cos] = [Math.sin(slope), Math.cos(slope)]
  const at = (along, above) => ({ x: along * cos + above * sin, y: above * cos - along * sin })
  const acceleration = rolls ? (2 / 3) * g * sin : g * (sin - friction * cos)
  const [top, foot, start] = [at(-1, 0), at(9, 0), at(0, RADIUS)]
  return {
    seconds,
    end: at((acceleration * seconds ** 2) / 2, RADIUS),
    scene: {
      friction: { kinetic: friction },
      tracks: [line(top.x, top.y, foot.x, foot.y)],
      orbs: [orb('body', start.x, start.y, rolls ? { inertia: 0.5 } : {})],
    },
    build: ({ body }) => {
      const shape = b2.b2DefaultShapeDef()
      shape.material.friction = friction
      b2.b2CreatePolygonShape(body(at(4, -0.5), { angle: -slope }), shape, b2.b2MakeBox(5, 0.5))
      // Its shape gives it its mass and its moment of inertia.
      const moving = body(start, { mass: 1, angle: -slope })
      if (rolls) b2.b2CreateCircleShape(moving, shape, Object.assign(new b2.b2Circle(), { radius: RADIUS }))
      else b2.b2CreatePolygonShape(moving, shape, b2.b2MakeBox(RADIUS, RADIUS))
      return moving
    },
  }
}

/**
 * Weights of 2 kg and 1 kg. Box2D has no pulley, so there they hang from the ends of a balance that is so long that they
 * move in straight lines. Its solver needs the beam to have inertia, so the beam takes half a kilogram from each weight.
 * That leaves the equation of motion as it was.
 */
function atwood() {
  const [arm, drop] = [500, 2]
  const over = [0, 1].map((x) => ({ x, y: drop }))
  return {
    seconds: 1,
    end: { x: 0, y: -g / 3 / 2 },
    scene: {
      orbs: [orb('heavy', 0, 0, { mass: 2 }), orb('light', 1, 0)],
      links: [{ kind: 'string', from: 'heavy', to: 'light', over }],
    },
    build: ({ body, axle, rod }) => {
      const beam = body({ x: arm, y: drop }, { mass: 1000, inertia: arm ** 2 })
      const heavy = body({ x: 0, y: 0 }, { mass: 1.5 })
      axle(body({ x: arm, y: drop }), beam)
      rod(beam, heavy, drop, -arm)
      rod(beam, body({ x: 2 * arm, y: 0 }, { mass: 0.5 }), drop, arm)
      return heavy
    },
  }
}

export async function accuracy() {
  const problems = {
    'A pendulum let go at 120°': pendulum(),
    'A block on a rough ramp': ramp(false),
    'A disc rolling down a ramp': ramp(true),
    'Atwood’s machine': atwood(),
  }
  for (const [title, { seconds, end, scene: written, build }] of Object.entries(problems)) {
    const scene = sceneOf(onEarth(written))
    // One run is too short to time, so each turn repeats it for a simulated minute.
    const runs = Math.ceil(60 / seconds)
    const turn = (engine) => async () => {
      let [spent, error] = [0, 0]
      for (let run = 0; run < runs; run++) {
        const world = engine()
        spent += await timed(() => {
          for (let frame = 0; frame < 60 * seconds; frame++) world.step()
        })
        const [{ x, y }] = world.orbs()
        error = Math.hypot(x - end.x, y - end.y)
        world.free()
      }
      return { 'error, m': error, 'ms per simulated s': spent / runs / seconds }
    }
    const results = await race({
      'Orb Lab': turn(() => orbLab(scene)),
      'Box2D v3, 60 Hz': turn(() => box2d(build, 1)),
      'Box2D v3, 1,200 Hz': turn(() => box2d(build, 20)),
    })
    report(title, results, `The error is its distance from the closed form’s place after ${seconds} s`)
  }
}
