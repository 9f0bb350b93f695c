import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Refusal } from '../../../src-shared/lesson/editing/refusal.ts'
import { deleteOrbs, startFrom, swapScene } from '../../../src-shared/lesson/editing/edits.ts'
import type { Lesson } from '../../../src-shared/lesson/lesson.ts'
import { parseLesson, readLesson } from '../../../src-shared/lesson/files/read.ts'
import { onStage } from '../../../src-shared/lesson/editing/references.ts'
import { staged, unstaged } from '../../../src-shared/lesson/staging.ts'
import { changeStep } from '../../../src-shared/lesson/editing/step-edits.ts'
import { settingOf } from '../../../src-shared/lesson/steps.ts'
import { columnKey } from '../../../src-shared/lesson/work.ts'
import { writeLesson } from '../../../src-shared/lesson/files/write.ts'

const ORBS = 4
const sceneOf = (tag: string) => ({
  orbs: Array.from({ length: ORBS }, (_, at) => ({ x: 3 * at, y: 0, radius: 1, name: `${tag}${at}` })),
})
const orb = fc.nat(ORBS - 1)
const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined, freq: 2 })
const some = <T extends object>(item: fc.Arbitrary<T>) =>
  fc.uniqueArray(item, { minLength: 1, maxLength: 3, selector: (each) => JSON.stringify(each) })
const of = (quantity: string) => orb.map((place) => ({ quantity, orb: place }))
const pair = fc
  .uniqueArray(orb, { minLength: 2, maxLength: 2 })
  .map(([first, other]) => ({ quantity: 'distance', orb: first, other }))
const anchor = orb.map((place) => ({ x: 0, y: 0, orb: place }))
const view = fc.record({
  hidden: maybe(some(of('mass'))),
  graph: maybe(fc.record({ quantity: fc.constant('distance'), orbs: fc.tuple(orb), other: orb })),
  ruler: maybe(fc.tuple(anchor, anchor)),
  protractor: maybe(fc.tuple(anchor, anchor, anchor)),
})
const step = fc.record({
  ownScene: fc.nat(3).map((roll) => roll === 0),
  view: maybe(view),
  hidden: maybe(some(of('speed'))),
  inputs: maybe(some(of('vx'))),
  trials: maybe(fc.constant(2)),
  question: maybe(fc.oneof(of('vy'), pair).map((measure) => ({ kind: 'number', answer: 1, measure }))),
})
const anyLesson = fc
  .tuple(view, fc.array(step, { minLength: 1, maxLength: 4 }), some(fc.oneof(of('vx'), pair)))
  .map(([own, steps, trials]) => {
    const values = Object.fromEntries(trials.map((column, at) => [columnKey(column as never), at]))
    const data = {
      format: 'orblab',
      version: 1,
      scene: sceneOf('own'),
      view: own,
      steps: steps.map(({ ownScene, ...rest }, at) => ({
        ...rest,
        scene: ownScene ? sceneOf(`step${at}.`) : undefined,
      })),
      trials,
      work: { trials: [{ values }] },
    }
    return parseLesson(JSON.parse(JSON.stringify(data))).lesson
  })
const gone = fc.uniqueArray(orb, { minLength: 1, maxLength: ORBS - 1 })

/** Every reference in words, by the names of its orbs. It finds them by their keys, so a new kind of reference is found too. */
function referencesOf(lesson: Lesson) {
  const found = new Set<string>()
  const walk = (value: unknown, path: string, index: number) => {
    if (typeof value !== 'object' || value === null) return
    const name = (place: number) => settingOf(lesson, index).scene.orbs[place]?.name ?? 'nobody'
    const { orb: first, other, orbs = [] } = value as { orb?: number; other?: number; orbs?: number[] }
    const ofPair = first !== undefined && other !== undefined
    if (ofPair) found.add(`${path} ${name(first)} ${name(other)}`)
    else
      for (const place of [first, other, ...orbs])
        if (place !== undefined) found.add(`${path} ${name(place)}`)
    for (const [key, child] of Object.entries(value))
      if (key !== 'scene') walk(child, Array.isArray(value) ? path : `${path}.${key}`, index)
  }
  walk(lesson.view, 'view', -1)
  for (const [index, each] of lesson.steps!.entries()) {
    const { scene, view: shown } = settingOf(lesson, index)
    // What the lesson hides throughout is listed for every step, and hides nothing in a scene that lacks the orb.
    const hidden = shown.hidden?.filter(
      (value) =>
        value.orb! < scene.orbs.length || !lesson.view.hidden?.some((always) => always.orb === value.orb),
    )
    walk({ ...each, view: { ...shown, hidden } }, `step${index}`, index)
  }
  const lab = lesson.steps!.findIndex((each) => each.trials)
  for (const column of lesson.trials ?? [])
    walk(column, `column=${lesson.work!.trials![0].values[columnKey(column)]}`, lab)
  return [...found].sort()
}

/** Checks an edit that takes the named orbs out of the scene of the steps that `isChanged`. */
function expectRemapped(
  before: Lesson,
  change: () => Lesson,
  names: string[],
  isChanged = (_step: number) => true,
) {
  let after: Lesson
  try {
    after = unstaged(change())
  } catch (error) {
    // One list of hidden values cannot serve two scenes whose orbs have different places.
    expect(error).toBeInstanceOf(Refusal)
    expect(before.view.hidden).toBeDefined()
    return false
  }
  const lab = before.steps!.findIndex((each) => each.trials)
  const stepOf = (text: string) =>
    text.startsWith('column') ? lab : Number(/^step(\d)/.exec(text)?.[1] ?? -1)
  const isLost = (text: string) =>
    isChanged(stepOf(text)) && text.split(' ').some((word) => names.includes(word))
  const [then, now] = [referencesOf(before), referencesOf(after)]
  expect(now.filter((text) => !then.includes(text))).toEqual([])
  expect(now.filter((text) => !isLost(text))).toEqual(then.filter((text) => !isLost(text)))
  expect(referencesOf(readLesson(writeLesson(after)).lesson)).toEqual(now)
  return true
}

const onStep = (lesson: Lesson, index: number, authoring: boolean) =>
  staged(lesson, { ...settingOf(lesson, index), step: index, authoring, locked: [], rehearsing: false })
const RUNS = { seed: 14, numRuns: 300 }

test('deleting orbs in Build leaves every reference on its own orb', () => {
  let done = 0
  fc.assert(
    fc.property(anyLesson, gone, (lesson, places) => {
      const names = places.map((place) => `own${place}`)
      if (expectRemapped(lesson, () => deleteOrbs(lesson, places), names)) done++
    }),
    RUNS,
  )
  expect(done).toBeGreaterThan(200)
})

test('so does starting from a moment at which orbs have merged', () => {
  fc.assert(
    fc.property(anyLesson, gone, (lesson, places) => {
      const id = [0, 1, 2, 3].filter((place) => !places.includes(place))
      const [zeros, ones] = [0, 1].map((value) => id.map(() => value))
      const moment = {
        id,
        x: id.map((at) => 3 * at),
        y: zeros,
        vx: zeros,
        vy: zeros,
        radius: ones,
        mass: ones,
      }
      expectRemapped(
        lesson,
        () => startFrom(lesson, moment),
        places.map((place) => `own${place}`),
      )
    }),
    RUNS,
  )
})

test('so does loading another scene', () => {
  const { lesson: other } = parseLesson({ format: 'orblab', version: 1, scene: sceneOf('other') })
  fc.assert(
    fc.property(anyLesson, (lesson) => {
      const named = referencesOf(swapScene(lesson, other))
      expect(named.filter((text) => /other\d|nobody/.test(text))).toEqual([])
    }),
    RUNS,
  )
})

test('so does an author who deletes orbs on a step and captures it', () => {
  fc.assert(
    fc.property(anyLesson, gone, fc.nat(), (lesson, places, roll) => {
      const index = roll % lesson.steps!.length
      const names = places.map((place) => settingOf(lesson, index).scene.orbs[place].name!)
      const capture = () => {
        const tried = deleteOrbs(onStep(lesson, index, true), places)
        return changeStep(tried, index, { scene: tried.scene })
      }
      expectRemapped(lesson, capture, names, (at) => at >= index)
    }),
    RUNS,
  )
})

test('a student who deletes orbs on a step changes nothing in the lesson, and its boxes follow their orbs', () => {
  fc.assert(
    fc.property(anyLesson, gone, (lesson, places) => {
      const { orbs } = settingOf(lesson, 0).scene
      const oneByOne = places.reduce(
        (tried, place) => deleteOrbs(tried, [tried.scene.orbs.indexOf(orbs[place])]),
        onStep(lesson, 0, false),
      )
      expect(unstaged(oneByOne)).toEqual(lesson)
      for (const [place, each] of orbs.entries()) {
        const shown = onStage(oneByOne, { quantity: 'vx', orb: place })
        expect(shown && oneByOne.scene.orbs[shown.orb]).toBe(places.includes(place) ? undefined : each)
      }
    }),
    RUNS,
  )
})

test('clearing a step’s own scene puts its references on the same orbs of the scene before', () => {
  const { orbs } = sceneOf('own')
  const { lesson } = parseLesson({
    format: 'orblab',
    version: 1,
    scene: { orbs },
    steps: [{ scene: { orbs: orbs.slice(2) }, inputs: [{ quantity: 'vx', orb: 1 }] }],
  })
  expect(changeStep(lesson, 0, { scene: undefined }).steps![0].inputs).toEqual([{ quantity: 'vx', orb: 3 }])
})
