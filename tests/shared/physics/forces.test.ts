import { describe, expect, it } from 'vitest'
import { copyState } from '../../../src-shared/run/copy-state.ts'
import { Run } from '../../../src-shared/run/run.ts'
import { ball, box, EARTH, sceneOf, times } from './scenes.ts'

function freeBodiesAt(written, time, asked) {
  const run = new Run(sceneOf(written))
  run.seek(time)
  const frame = run.frame(asked ?? [...written.orbs.keys()])
  return { frame, bodies: frame.freeBodies }
}

const near = (x, y) => ({ x: expect.closeTo(x, 9), y: expect.closeTo(y, 9) })
const FLOOR = { field: EARTH, walls: { bottom: 0 }, restitution: 0 }

describe.each([0, 1.5])('at %s s', (time) => {
  it('a resting ball has its weight and the normal force, and no acceleration', () => {
    const { bodies } = freeBodiesAt({ ...FLOOR, orbs: [ball(0, 0.5, 2, 0, { mass: 3 })] }, time)
    expect(bodies).toEqual([
      {
        id: 0,
        acceleration: { x: 0, y: 0 },
        forces: [
          { kind: 'weight', ...near(0, -29.4) },
          { kind: 'normal', from: 'bottom', ...near(0, 29.4) },
        ],
      },
    ])
  })

  it('the foot of a stack bears all of it, though only that orb is asked about', () => {
    const orbs = times(3, (i) => ball(0, 0.5 + i, 0, 0, { mass: i + 1 }))
    const [{ forces }] = freeBodiesAt({ ...FLOOR, orbs }, time, [0]).bodies
    expect(forces).toHaveLength(3)
    expect(forces).toContainEqual({ kind: 'normal', from: 'bottom', ...near(0, 6 * 9.8) })
    expect(forces).toContainEqual({ kind: 'normal', from: 1, ...near(0, -5 * 9.8) })
  })
})

it.each([0, 0.2, 0.4])(
  'an orb on a pinned dome has g sin θ along it and v² / R towards its centre, at %s s',
  (time) => {
    const [reach, start] = [2.5, 0.2]
    const orbs = [
      ball(0, 0, 0, 0, { radius: 2, pinned: true }),
      ball(reach * Math.sin(start), reach * Math.cos(start), 0, 0, { mass: 2 }),
    ]
    const { frame, bodies } = freeBodiesAt({ field: EARTH, restitution: 0, orbs }, time)
    const [sin, cos] = [frame.x[1] / reach, frame.y[1] / reach]
    const [along, inward] = [9.8 * sin, 2 * 9.8 * (Math.cos(start) - cos)]
    const normal = 2 * 9.8 * (3 * cos - 2 * Math.cos(start))
    expect(bodies[1].acceleration).toEqual(near(along * cos - inward * sin, -along * sin - inward * cos))
    expect(bodies[1].forces[1]).toEqual({ kind: 'normal', from: 0, ...near(normal * sin, normal * cos) })
    expect(bodies[0]).toMatchObject({
      acceleration: { x: 0, y: 0 },
      forces: [{}, near(-normal * sin, -normal * cos)],
    })
  },
)

it('a ball at the top of a tiny hop, or against a wall that it does not press, is in free fall', () => {
  const orbs = [ball(0.5, 5), ball(5, 0.5001)]
  const { bodies } = freeBodiesAt({ field: EARTH, walls: box(10), orbs }, 0.001)
  expect(bodies.map(({ acceleration, forces }) => [acceleration, forces.length])).toEqual(
    times(2, () => [{ x: 0, y: -9.8 }, 1]),
  )
})

it('names each pull by its source, and gives a speck with no mass its acceleration', () => {
  const orbs = [ball(0, 0, 0, 0, { mass: 8 }), ball(4, 0, 0, 0, { mass: 2 }), ball(0, 2, 0, 0, { mass: 0 })]
  const { bodies } = freeBodiesAt({ G: 3, contact: 'pass', orbs }, 0)
  expect(bodies[1].forces[0]).toEqual({ kind: 'gravity', from: 0, ...near(-3, 0) })
  expect(bodies[2].acceleration).toEqual(near((6 * 4) / 20 ** 1.5, -6 - (6 * 2) / 20 ** 1.5))
})

it('the floor bears the weight of a heap that has settled', () => {
  const orbs = times(120, (i) =>
    ball(0.6 + (i % 10) * 1.05 + (Math.floor(i / 10) % 2) * 0.3, 0.6 + Math.floor(i / 10) * 1.05, 0, 0, {
      mass: 1,
    }),
  )
  const { bodies } = freeBodiesAt({ field: EARTH, walls: box(11.3, 20), restitution: 0.2, orbs }, 25)
  const fromFloor = bodies.flatMap(({ forces }) => forces.filter(({ from }) => from === 'bottom'))
  expect(fromFloor.reduce((sum, { y }) => sum + y, 0) / (120 * 9.8)).toBeCloseTo(1, 2)
})

it('asking about forces never changes a run', () => {
  const scene = sceneOf({ ...FLOOR, G: 1, contact: 'merge', orbs: [ball(0, 0.5), ball(1, 0.5), ball(4, 2)] })
  const [asked, left] = [new Run(scene), new Run(scene)]
  for (const time of [0, 0.3, 2]) {
    for (const run of [asked, left]) run.seek(time)
    asked.frame([0, 1, 2])
    expect(asked.frame()).toEqual(left.frame())
  }
})

it('a checkpoint copies maps and sets, and what they share', () => {
  const tie = { a: 1 }
  const { copy } = copyState({ tie, set: new Set([tie]), map: new Map([[tie, new Uint16Array([7])]]) })
  expect([copy.tie === tie, copy.set.has(copy.tie), copy.map.get(copy.tie)[0]]).toEqual([false, true, 7])
})
