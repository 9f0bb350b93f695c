import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  apparatusIn,
  deleteGroup,
  heldTogether,
  putDown,
  shiftGroup,
  withId,
  withTheirOrbs,
  withThing,
} from '../../../../src-shared/lesson/editing/apparatus/groups.ts'
import { withSpan, withSwing } from '../../../../src-shared/lesson/editing/apparatus/link-edits.ts'
import { PART_NAMES } from '../../../../src-shared/lesson/editing/apparatus/parts.ts'
import { withPart } from '../../../../src-shared/lesson/editing/apparatus/place-part.ts'
import { withSlope } from '../../../../src-shared/lesson/editing/apparatus/track-edits.ts'
import { withSeatAt } from '../../../../src-shared/lesson/editing/apparatus/track-places.ts'
import { excerpt, paste } from '../../../../src-shared/lesson/editing/copies.ts'
import { addOrbs, changeOrbs, changeThings, startFrom } from '../../../../src-shared/lesson/editing/edits.ts'
import { withSetting } from '../../../../src-shared/lesson/editing/settings.ts'
import { readLesson } from '../../../../src-shared/lesson/files/read.ts'
import { writeLesson } from '../../../../src-shared/lesson/files/write.ts'
import { sceneProblem } from '../../../../src-shared/physics/scene-problem.ts'
import { Run } from '../../../../src-shared/run/run.ts'
import { BOX, lessonOf } from './lesson-of.ts'

const at = (x, y, turn?) => ({ x, y, ...(turn && { turn }) })
const near = (values, digits = 12) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expect.closeTo(value, digits)]))
const orb = (x, y, more = {}) => ({ x, y, vx: 0, vy: 0, radius: 0.5, pinned: false, ...more })
const changed = (lesson, change) =>
  heldTogether(
    lesson,
    changeOrbs(lesson, [0], () => change),
  ).scene
const frameAt = (scene, time) => {
  const run = new Run(scene)
  run.seek(time)
  expect(run.haltReason).toBeUndefined()
  return run.frame()
}

/** The normal of this slope is (0.6, 0.8). */
const SLOPE = { points: [at(0, 3), at(4, 0)] }
const ON_SLOPE = lessonOf({ tracks: [SLOPE], orbs: [orb(2.3, 1.9)] })

describe('seats', () => {
  const dropped = (scene, x, y, reach = 0.2) =>
    putDown(addOrbs(lessonOf(scene), [orb(x, y)]), [0], reach).scene.orbs[0]

  test('an orb that is dropped near a track or across it sits on it, and one further off does not', () => {
    for (const off of [0.6, 0.2, 0])
      expect(dropped({ tracks: [SLOPE] }, 2 + 0.6 * off, 1.5 + 0.8 * off)).toMatchObject(near(at(2.3, 1.9)))
    expect(dropped({ tracks: [SLOPE] }, 3, 3)).toMatchObject(at(3, 3))
  })

  test('in a corner it touches both sides', () => {
    expect(dropped({ tracks: [{ points: [at(-2, 2), at(0, 0), at(2, 2)] }] }, 0.05, 0.4)).toMatchObject(
      near(at(0, Math.SQRT1_2)),
    )
    expect(dropped({ tracks: [SLOPE], walls: { bottom: 0 } }, 4.05, 0.3)).toMatchObject(
      near(at(4 + 1 / 6, 0.5)),
    )
  })

  test('in a bowl of any size, its centre is the difference of the radii from the bowl’s', () => {
    const sits = fc.property(
      fc.integer({ min: -9, max: 9 }),
      fc.integer({ min: -80, max: 80 }),
      fc.integer({ min: -9, max: 9 }),
      (power, degrees, miss) => {
        const size = 10 ** power
        const [angle, out] = [(degrees * Math.PI) / 180, (1.8 + miss / 100) * size]
        const bowl = lessonOf({ tracks: [{ points: [at(-2 * size, 0), at(2 * size, 0, 180)] }] })
        const added = addOrbs(bowl, [
          orb(out * Math.sin(angle), -out * Math.cos(angle), { radius: 0.2 * size }),
        ])
        const { x, y } = putDown(added, [0], 0.1 * size).scene.orbs[0]
        expect(Math.hypot(x, y) / size).toBeCloseTo(1.8, 13)
      },
    )
    fc.assert(sits, { seed: 1, numRuns: 100 })
  })

  test('a tilted ramp carries its orb, and turns its velocity with it', () => {
    const moving = changeOrbs(ON_SLOPE, [0], () => ({ vx: 4, vy: -3 }))
    const tilted = changeThings(moving, 'tracks', [0], () => ({ points: withSlope(SLOPE.points, 0, 0) }))
    expect(heldTogether(moving, tilted).scene.orbs[0]).toMatchObject(near({ x: 1.5, y: 0.5, vx: 5, vy: 0 }))
  })

  test('a track that is laid through an orb, or a hair from it, seats it', () => {
    for (const y of [0.2, 0.504]) {
      const before = lessonOf({ orbs: [orb(1, y)] })
      const laid = withThing(before, 'tracks', { points: [at(0, 0), at(2, 0)] })
      expect(heldTogether(before, laid).scene.orbs[0]).toMatchObject(near(at(1, 0.5)))
    }
  })

  test('an orb that grows or shrinks keeps its place on a track or the floor', () => {
    for (const radius of [0.1, 1]) {
      expect(changed(ON_SLOPE, { radius }).orbs[0]).toMatchObject(
        near(at(2 + 0.6 * radius, 1.5 + 0.8 * radius)),
      )
      expect(
        changed(lessonOf({ walls: { bottom: 0 }, orbs: [orb(1, 0.5)] }), { radius }).orbs[0],
      ).toMatchObject(at(1, radius))
    }
  })

  test('an orb slides along its track to a typed distance or height', () => {
    const { scene } = ON_SLOPE
    expect(withSeatAt(scene, scene.orbs[0], { along: 1 })).toMatchObject(near(at(1.1, 2.8)))
    expect(withSeatAt(scene, scene.orbs[0], { y: 1 })).toMatchObject(near(at(3.5, 1)))
    expect(() => withSeatAt(scene, scene.orbs[0], { y: 9 })).toThrow('does not reach that place')
    const bowl = lessonOf({ tracks: [{ points: [at(-3, 0), at(3, 0, 180)] }], orbs: [orb(-1.5, -2)] }).scene
    expect(withSeatAt(bowl, bowl.orbs[0], { y: -1.5 })).toMatchObject(near(at(-2, -1.5)))
    expect(() => withSeatAt(bowl, bowl.orbs[0], { y: -9 })).toThrow('does not reach that place')
  })
})

describe('links', () => {
  const hung = (link) =>
    lessonOf({ orbs: [orb(0, -2, { id: 'a' })], links: [{ from: at(0, 0), to: 'a', ...link }] })

  test.each([
    ['a rod takes the new length', { kind: 'rod', length: 2 }, -3, undefined],
    ['a taut string does too, when it is shorter', { kind: 'string', length: 2 }, -1, undefined],
    ['a slack string keeps its own', { kind: 'string', length: 4 }, -3, 4],
    ['until it is pulled taut', { kind: 'string', length: 4 }, -5, undefined],
    ['a spring keeps the length that it was built with', { kind: 'spring', stiffness: 1 }, -3, 2],
  ])('when its orb is moved, %s', (_, link, y, length) => {
    const scene = changed(hung(link), { y })
    expect(scene.links[0].length).toBe(length)
    expect(sceneProblem(scene)).toBeUndefined()
  })

  test('a typed length or angle moves the orb', () => {
    const { scene } = hung({ kind: 'rod' })
    expect(withSpan(scene, scene.links[0], 5).orbs[0]).toMatchObject(at(0, -5))
    expect(withSwing(scene, scene.links[0], 30).orbs[0]).toMatchObject(near(at(1, -Math.sqrt(3))))
  })

  test('a link is copied with its orb, and a copy that has to move keeps its length', () => {
    const lesson = hung({ kind: 'rod' })
    const { orbs, links } = paste(lesson, excerpt(lesson, [], [{ kind: 'links', index: 0 }])).scene
    expect(links[1].to).toBe(orbs[1].id)
    expect([orbs[1].x - links[1].from.x, orbs[1].y - links[1].from.y]).toEqual([0, -2])
  })

  test('an orb that is given an id stays the same orb in the scenes of the steps', () => {
    const lesson = lessonOf({ orbs: [orb(0, 0, { id: 'orb-2' }), orb(2, 0)] })
    const named = withId({ ...lesson, steps: [{ scene: lesson.scene }] }, 1)
    expect([named.id, named.lesson.steps[0].scene.orbs[1].id]).toEqual(['orb-3', 'orb-3'])
  })

  test('starting from a moment goes on as the run would have', () => {
    const lesson = lessonOf({
      orbs: [orb(2, 0, { id: 'a', mass: 1, inertia: 1, spin: 3, vx: 1 }), orb(0, 9, { id: 'b', mass: 1 })],
      links: [
        { kind: 'spring', from: at(0, 0), to: 'a', stiffness: 1 },
        { kind: 'rod', from: at(0, 7), to: 'b', until: 0.5 },
      ],
      forces: [{ on: 'b', x: 2, start: 1.5, end: 2.5 }],
    })
    const { scene } = startFrom(lesson, frameAt(lesson.scene, 1))
    const { x, angle } = frameAt(scene, 2)
    expect(scene.links).toHaveLength(1)
    expect({ a: x[0], b: x[1], angle: angle[0] }).toEqual(near({ a: 2 + Math.sin(3), b: 2, angle: 9 }, 9))
  })
})

describe('ready-made parts', () => {
  const EMPTY = lessonOf({})
  const AREA = { x: 4, y: 2, width: 10, height: 5 }
  const onBench = (name) => withPart(withSetting(EMPTY, 'bench'), name, at(4, 0), AREA).scene

  test('on the bench, each does what the textbook says', () => {
    const speedOf = (name, time) => {
      const { vx, vy } = frameAt(onBench(name), time)
      return Math.hypot(vx[0], vy[0]) / time
    }
    expect(speedOf('ramp', 0.5)).toBeCloseTo(9.8 / 2, 9)
    expect(speedOf('tableAndPulley', 0.5)).toBeCloseTo(9.8 / (4 + 1), 9)
    expect(speedOf('atwood', 0.5)).toBeCloseTo((9.8 * (3 - 2)) / (3 + 2), 9)
    for (const scene of ['ramp', 'loop'].map(onBench))
      expect(frameAt(scene, 3).vx[0]).toBeCloseTo(Math.sqrt(2 * 9.8 * (scene.orbs[0].y - 0.2)), 9)
    const spring = onBench('massOnSpring')
    expect(frameAt(spring, Math.PI / Math.sqrt(20)).y[0]).toBeCloseTo(spring.orbs[0].y - (2 * 9.8) / 20, 9)
  })

  test('a part whose orb would lie across a track is refused, with no name for an orb that was never added', () => {
    const [bob] = withPart(EMPTY, 'pendulum', at(4, 2), AREA).scene.orbs
    const crossed = lessonOf({ tracks: [{ points: [at(-20, bob.y), at(20, bob.y)] }] })
    expect(() => withPart(crossed, 'pendulum', at(4, 2), AREA)).toThrow('There is no room for this part')
  })

  test.each(PART_NAMES)('%s can be saved, moved, played and deleted, at any zoom', (name) => {
    const places = [1e-7, 1, 3e9].map((size) => [EMPTY, size])
    for (const [first, size] of [
      ...places,
      [lessonOf({ walls: BOX }), 1],
      [withSetting(EMPTY, 'bench'), 30],
    ]) {
      const area = { x: 4 * size, y: 2 * size, width: 10 * size, height: 5 * size }
      const lesson = withPart(first, name, area, area)
      const all = withTheirOrbs(lesson.scene, { orbs: [0], things: apparatusIn(lesson.scene) })
      expect(readLesson(writeLesson(lesson))).toMatchObject({ lesson: { scene: lesson.scene }, warnings: [] })
      const { scene, view } = heldTogether(lesson, shiftGroup(lesson, all, at(0.137 * size, 0.1 * size)))
      expect(sceneProblem(scene)).toBeUndefined()
      const [start] = scene.orbs
      const moved = [0.3, 0.6]
        .map((time) => frameAt(scene, time * view.pace))
        .map(({ x, y }) => Math.hypot(x[0] - start.x, y[0] - start.y) / size)
      expect(Math.max(...moved)).toBeGreaterThan(0.05)
      expect(moved[0]).toBeLessThan(5)
      frameAt(scene, 6 * view.pace)
      expect(deleteGroup(lesson, all).scene).toEqual({ ...first.scene, field: scene.field })
    }
  })
})
