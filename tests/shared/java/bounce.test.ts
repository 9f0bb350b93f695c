import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { sceneToJava } from '../../../src-shared/java/from-scene/scene-to-java.ts'
import { parseLesson } from '../../../src-shared/lesson/files/read.ts'
import { BEYOND, program, RIGHT, TWO_METHODS, WRONG } from './bounce-programs.ts'
import { checkedBounce } from './run-java.ts'

const check = (text, method) => checkedBounce([{ name: 'Main.java', text }], method)
const doubts = ({ summary, verdicts }) =>
  verdicts
    ?.filter(({ outcome }) => outcome !== 'passed')
    .map(({ trial, remark }) => `${trial}: ${remark}`) ?? [summary]

test.each(Object.entries(RIGHT))('a right bounce with %s passes every trial', async (_, text) => {
  expect(doubts(await check(text))).toEqual([])
})

test.each(Object.entries(WRONG))('a bounce with %s is told its fault', async (_, [text, name, remark]) => {
  const report = await check(text)
  expect(report.verdicts?.find(({ trial }) => trial === name) ?? report).toMatchObject({
    outcome: 'failed',
    remark: expect.stringMatching(remark),
  })
})

test.each(Object.entries(BEYOND))('%s is not judged, and nobody is blamed', async (_, [text, reason]) => {
  const report = await check(text)
  expect(doubts(report)[0]).toMatch(reason)
  expect(report.verdicts?.filter(({ outcome }) => outcome === 'failed') ?? []).toEqual([])
})

test('the masses and the exact answer are those of the program’s own orbs', async () => {
  const [{ remark, before, after, exact }] = (await check(program({}))).verdicts
  expect(remark).toBe('Momentum and energy are conserved, with masses of 1 to 6.')
  expect(before.map(({ radius }) => radius)).toEqual([0.03, 0.06])
  const [u1, u2] = before.map(({ vx }) => vx)
  const textbook = [(-5 * u1 + 12 * u2) / 7, (2 * u1 + 5 * u2) / 7].map((v) => expect.closeTo(v, 12))
  expect([after, exact].map((pair) => pair.map(({ vx }) => vx))).toEqual([textbook, textbook])
  expect(exact[1].x - exact[0].x).toBeCloseTo(0.09, 12)
})

test('of two methods it tries the one that the program calls, or the one that is chosen', async () => {
  expect(await check(TWO_METHODS)).toMatchObject({
    summary: expect.stringContaining('Ball.collide passed 9 of 9'),
    choices: ['Ball.collide', 'Ball.bounceOld'],
  })
  expect(doubts(await check(TWO_METHODS, 'Ball.bounceOld'))[0]).toMatch(/^Head-on: Energy/)
})

test.each(['4-orb-orb-bounce', '5-gravity'])('the starter %s passes', async (name) => {
  const folder = join(import.meta.dirname, '../../../assets/sketches', name)
  const files = readdirSync(folder).map((each) => ({
    name: each,
    text: readFileSync(join(folder, each), 'utf8'),
  }))
  expect(doubts(await checkedBounce(files))).toEqual([])
})

const orbs = [
  { x: 1, y: 2, vx: 2, radius: 0.3, mass: 5 },
  { x: 3, y: 2, radius: 0.5, mass: 1 },
]
const walls = { left: 0, right: 6, bottom: 0, top: 4 }

test.each([
  ['two orbs', { orbs }],
  ['a field and walls', { orbs, walls, field: { y: -9.8 }, restitution: 0.5 }],
  ['a pinned orb', { orbs: [orbs[0], { ...orbs[1], pinned: true }], walls }],
  ['gravity', { orbs, G: 1 }],
])('a scene with %s passes as Java', async (_, scene) => {
  const files = sceneToJava(parseLesson({ format: 'orblab', version: 1, scene }).lesson)
  expect(doubts(await checkedBounce(files))).toEqual([])
})
