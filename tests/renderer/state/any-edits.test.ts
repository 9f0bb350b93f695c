import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  beginDrag,
  cancelDrag,
  currentLesson,
  edit,
  endDrag,
  newLesson,
  openLesson,
  travel,
  useDocument,
} from '../../../src-renderer/state/document/document.ts'
import { excerpt, paste } from '../../../src-shared/lesson/editing/copies.ts'
import { fill } from '../../../src-shared/lesson/editing/fill.ts'
import { settle, wallStop } from '../../../src-shared/lesson/editing/mend.ts'
import {
  circling,
  hostAt,
  satelliteAt,
  startSolarSystem,
  stopDrift,
} from '../../../src-shared/lesson/editing/orbit.ts'
import * as edits from '../../../src-shared/lesson/editing/edits.ts'
import type { Lesson } from '../../../src-shared/lesson/lesson.ts'
import { parseLesson, readLesson } from '../../../src-shared/lesson/files/read.ts'
import { writeLesson } from '../../../src-shared/lesson/files/write.ts'
import { Run } from '../../../src-shared/run/run.ts'
import { anyLessonData } from '../../shared/lesson/any-lesson.ts'

const [undo, redo] = [() => travel('undo'), () => travel('redo')]
const GIF = 'data:image/gif;base64,R0lGODlhAQABAAAAACwAAAAAAQABAAACAkQBADs='

/** Mostly everyday numbers, and now and then any that a box would pass on. */
const number = fc.oneof(
  { weight: 12, arbitrary: fc.integer({ min: -10, max: 100 }).map((n) => n / 10) },
  { weight: 1, arbitrary: fc.double({ noNaN: true, noDefaultInfinity: true }) },
)
const values = fc.record({
  x: number,
  y: number,
  z: number,
  pick: fc.nat(99),
  text: fc.string({ unit: 'binary', maxLength: 8 }),
})
type Values = typeof values extends fc.Arbitrary<infer Made> ? Made : never

const oneOf = <Item>(pick: number, ...items: Item[]) => items[pick % items.length]
const some = ({ scene }: Lesson, pick: number) => [...scene.orbs.keys()].filter((i) => (i + pick) % 3 !== 0)
const change = (lesson: Lesson, pick: number, to: object) =>
  edits.changeOrbs(lesson, some(lesson, pick), () => to)

const EDITS: Record<string, (lesson: Lesson, values: Values) => Lesson> = {
  add: (l, { x, y, z }) =>
    settle(edits.addOrbs(l, [{ x, y, vx: z, vy: -z, radius: 0.3, pinned: false }]), [l.scene.orbs.length]),
  move: (l, { x, y, pick }) =>
    settle(
      edits.changeOrbs(l, some(l, pick), (orb) => ({ x: orb.x + x, y: orb.y - y })),
      some(l, pick),
    ),
  type: (l, { x, pick }) => change(l, pick, { [oneOf(pick, 'x', 'y', 'vx', 'vy', 'radius', 'mass')]: x }),
  look: (l, { text, pick }) =>
    change(
      l,
      pick,
      oneOf<object>(
        pick,
        { name: text || undefined },
        { color: '#123456' },
        { picture: 'sun' },
        { mass: undefined },
        { pinned: true },
      ),
    ),
  picture: (l, { text, pick }) => {
    const { lesson, name } = edits.addImage(l, `${text}.gif`, GIF)
    return change(lesson, pick, { picture: name })
  },
  delete: (l, { pick }) => edits.deleteOrbs(l, some(l, pick)),
  paste: (l, { x, pick }) => paste(l, excerpt(l, some(l, pick)), x),
  wall: (l, { x, pick }) => {
    const side = oneOf(pick, ...(['left', 'right', 'bottom', 'top'] as const))
    return edits.setWall(l, side, pick > 70 ? undefined : wallStop(l.scene, side, x))
  },
  laws: (l, { x, y, pick }) =>
    edits.setLaws(
      l,
      oneOf<object>(
        pick,
        { G: x },
        { restitution: x / 10 },
        { field: { x, y } },
        { contact: 'pass' },
        { contact: 'merge' },
      ),
    ),
  sliders: (l, { x, y }) => edits.setMassExponent(edits.setFps(l, 10 * x), y / 4),
  method: (l, { pick }) => edits.setMethod(l, oneOf(pick, 'exact', 'classroom')),
  view: (l, { x, y, z, text }) =>
    edits.setTitle(edits.setView(l, { pace: z, area: { x, y, width: 4, height: 3 } }), text),
  fill: (l, { x, y, z, pick }) =>
    fill(l, {
      kind: oneOf(pick, ...(['gas', 'rack', 'row', 'ring', 'disc'] as const)),
      count: 1 + (pick % 7),
      seed: pick,
      from: { x: x % 10, y: y % 6 },
      to: { x: z % 10, y: 3 },
      radius: 0.1,
    }),
  orbit: (l, point) => {
    const host = hostAt(l.scene, point)
    return host
      ? edits.addOrbs(l, [circling(l.scene, host, satelliteAt(l.scene, host, point))])
      : startSolarSystem(l)
  },
  startHere: (l) => {
    const run = new Run(l.scene)
    let slices = 0
    run.seek(0.1, () => slices++ < 5)
    return edits.startFrom(l, run.frame())
  },
  stopDrift,
  massesFromRadius: edits.takeMassesFromRadius,
}
const OTHERS: Record<string, () => void> = { undo, redo, beginDrag, endDrag, cancelDrag }

const anyStart = fc.oneof(
  fc.constant(newLesson()),
  anyLessonData.map((data) => parseLesson(data).lesson),
)
const anySteps = fc.array(fc.tuple(fc.constantFrom(...Object.keys({ ...EDITS, ...OTHERS })), values), {
  minLength: 10,
  maxLength: 40,
})

test('any edits, saved, reopen equal, and undone, give the first lesson back', () => {
  const taken = new Set()
  const holds = fc.property(anyStart, anySteps, (first, steps) => {
    const before = structuredClone(first)
    openLesson(first)
    for (const [name, given] of steps) {
      const was = currentLesson()
      if (name in OTHERS) OTHERS[name]()
      else edit((lesson) => EDITS[name](lesson, given))
      if (currentLesson() !== was) taken.add(name)
    }
    endDrag()
    const last = currentLesson()
    expect(readLesson(writeLesson(last))).toEqual({ lesson: last, warnings: [] })
    const depth = useDocument.getState().past.length
    for (let i = 0; i < depth; i++) undo()
    expect(currentLesson()).toEqual(before)
    for (let i = 0; i < depth; i++) redo()
    expect(currentLesson()).toBe(last)
  })
  fc.assert(holds, { seed: 1, numRuns: Number(process.env.RUNS ?? 250) })
  expect(Object.keys(EDITS).filter((name) => !taken.has(name))).toEqual([])
})
