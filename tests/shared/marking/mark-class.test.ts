import { readdirSync, readFileSync } from 'node:fs'
import fc from 'fast-check'
import { strToU8, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { studentCopy } from '../../../src-shared/export/student-copy.ts'
import { addStep, changeStep } from '../../../src-shared/lesson/editing/step-edits.ts'
import { lessonFromLink, lessonToLink } from '../../../src-shared/lesson/files/link.ts'
import { lessonFromFile } from '../../../src-shared/lesson/files/read.ts'
import { lessonAsPage } from '../../../src-shared/lesson/files/web-page.ts'
import { writeLesson } from '../../../src-shared/lesson/files/write.ts'
import { withOwnNumbers } from '../../../src-shared/lesson/own-numbers.ts'
import { withoutWork } from '../../../src-shared/lesson/staging.ts'
import { settingOf } from '../../../src-shared/lesson/steps.ts'
import { AnswerKey } from '../../../src-shared/marking/answer-key.ts'
import { classFiles } from '../../../src-shared/marking/class-files.ts'
import { namesOf, withFiles } from '../../../src-shared/marking/hand-ins.ts'
import { itemsOf } from '../../../src-shared/marking/items.ts'
import { markClass } from '../../../src-shared/marking/mark-class.ts'
import { bundled, MYSTERY, mysteryWork, pageOf } from './class.ts'

async function taken(files, lesson = MYSTERY, before = {}) {
  const sources = Object.entries(files).map(([path, bytes]) => ({
    path,
    size: bytes.length,
    read: () => bytes,
  }))
  const read = []
  for await (const each of classFiles(sources)) read.push(each)
  return withFiles(new AnswerKey(lesson), before, read)
}

const rowsOf = (marking, lesson = MYSTERY) => markClass(new AnswerKey(lesson), marking).rows
const notesOf = ({ notes }) => notes.map(({ code }) => code.replace('marking.note.', ''))
const page = (seed, names, answers?) => pageOf(mysteryWork('assessment', seed, names, answers))

test('a course site’s zip is read, and what cannot be marked is named and stops nothing', async () => {
  const zip = zipSync({
    'José Ruiz_7_assignsubmission_file/work.html': page(1, ''),
    'libo_LATE_340934_208490284_work-1.HTML': page(2, ''),
    'ngcy_340935_208490285_mine.zip': zipSync({ 'a.html': page(3, 'Cy'), 'b.html': page(3, 'Cy') }),
    '__MACOSX/._work.html': strToU8('x'),
    '.DS_Store': strToU8('x'),
    'essay.pdf': strToU8('%PDF'),
    'cut.html': page(4, 'Di').subarray(0, 900),
    'blank.orblab': strToU8(writeLesson(studentCopy(MYSTERY, 'practice'))),
    'truck.html': pageOf(bundled('04-truck-and-car')),
  })
  const { handIns, refused } = await taken({ 'c.zip': zip, 'half.zip': zip.subarray(0, 500) })
  expect(handIns.map(namesOf)).toEqual(['José Ruiz', 'libo', 'Cy'])
  expect(refused.map(({ file, reason }) => `${file}: ${reason}`)).toEqual(
    [
      /b\.html: .*duplicate of .*a\.html/,
      /essay\.pdf: .*not a hand-in/,
      /cut\.html: .*damaged/,
      /blank.*no names/,
      /truck.*“Truck and car”/,
      /^half\.zip: .*damaged/,
    ].map((pattern) => expect.stringMatching(pattern)),
  )
})

test('a zip is held to the limits by what it lists, before it is unpacked', async () => {
  const claiming = (count, size) => {
    const stored = [new Uint8Array(9), { level: 0 }]
    const zip = Buffer.from(
      zipSync(Object.fromEntries(Array.from({ length: count }, (_, n) => [`${n}.html`, stored]))),
    )
    for (let at = 0; (at = zip.indexOf('PK\x01\x02', at + 1)) > 0;) zip.writeUInt32LE(size, at + 24)
    return zip
  }
  const reasonsFor = async (zip) => (await taken({ 'a.zip': zip })).refused.map(({ reason }) => reason)
  expect(await reasonsFor(claiming(5, 60 * 2 ** 20))).toEqual([expect.stringContaining('more than 256 MB')])
  expect(await reasonsFor(claiming(1, 65 * 2 ** 20))).toEqual([expect.stringContaining('64 MB')])
  expect(await reasonsFor(claiming(5001, 9))).toEqual([expect.stringContaining('more than 5,000 files')])
})

test('whatever byte of a zip is damaged, the files beside it are still marked', async () => {
  const zip = zipSync({ 'a.html': page(1, 'Ana') })
  const good = page(2, 'Bo')
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: -90, max: 90 }), fc.nat(255), async (at, byte) => {
      const { handIns, refused } = await taken({ 'a.zip': zip.with(at, byte), 'b.html': good })
      expect([handIns.at(-1).file, handIns.length + refused.length]).toEqual(['b.html', 2])
    }),
    { seed: 1, numRuns: 60 },
  )
})

test('no bundled lesson’s copy is taken for an edited one', async () => {
  for (const file of readdirSync('assets/lessons')) {
    const lesson = bundled(file.replace('.orblab', ''))
    if (itemsOf(lesson).length === 0) continue
    for (const purpose of ['practice', 'assessment']) {
      const copy = withOwnNumbers(lessonFromFile(writeLesson(studentCopy(lesson, purpose))).lesson, 5)
      const marking = await taken({ 'a.html': pageOf({ ...copy, work: { seed: 5, names: 'A' } }) }, lesson)
      expect(rowsOf(marking, lesson).map(notesOf), file).toEqual([[]])
    }
  }
})

test('a hand-in with its own key or mass changed gains nothing, and is noted', async () => {
  const copy = mysteryWork('practice', 1, 'Ana', () => ({ 2: [0], 4: [9] }))
  const cheat = structuredClone(copy)
  cheat.scene.orbs[1].mass = cheat.steps[4].question.answer = 9
  cheat.steps[2].question.choices[0].correct = true
  const [row] = rowsOf(await taken({ 'a.html': pageOf(cheat) }))
  expect([row.score, row.outOf, notesOf(row)]).toEqual([0, 2, ['scene']])
})

test('answers and marks follow their questions when the lesson is edited after it was given out', async () => {
  const { handIns } = await taken({
    'a.html': page(1, 'Ana', (mass) => ({ 2: [2], 4: [mass], 5: ['Slope'] })),
  })
  const marking = { handIns: [{ ...handIns[0], marks: [{ step: 5, part: 'question', mark: 0.5 }] }] }
  const after = (edit) => {
    const edited = edit({ ...MYSTERY, work: { marking } })
    const [row] = rowsOf(edited.work.marking, edited)
    return [row.score, row.outOf, row.awaiting, ...notesOf(row)]
  }
  const { question } = MYSTERY.steps[2]
  expect(after((lesson) => addStep(lesson, 1, { phase: 'watch' }))).toEqual([2.5, 3, 0])
  expect(
    after((lesson) =>
      changeStep(lesson, 2, { question: { ...question, choices: question.choices.toReversed() } }),
    ),
  ).toEqual([2.5, 3, 0])
  expect(after((lesson) => changeStep(lesson, 2, { title: 'So?' }))).toEqual([2.5, 3, 0, 'words'])
  expect(after((lesson) => addStep(lesson, 2, { phase: 'measure', title: 'New', question }))).toEqual([
    2.5,
    4,
    1,
    'missing',
  ])
})

test('handing in twice and sharing a seed are noted, and dropping the same files again changes nothing', async () => {
  const files = {
    'a.html': page(1, 'Ana Silva'),
    'b.html': page(2, 'silva, ana'),
    'c.html': page(3, 'Cy'),
    'd.html': page(3, 'Di'),
    'e.html': pageOf({ ...MYSTERY, work: { names: 'Ed', answers: [{ step: 4, given: 2.5 }] } }),
  }
  const marking = await taken(files)
  expect(rowsOf(marking).map(notesOf)).toEqual([
    ['twice'],
    ['twice'],
    ['seed'],
    ['seed'],
    ['teachersNumbers'],
  ])
  expect(await taken(files, MYSTERY, marking)).toEqual(marking)
  expect(await taken({ 'again.zip': zipSync(files) }, MYSTERY, marking)).toEqual(marking)
  const handIns = marking.handIns.with(0, { ...marking.handIns[0], leftOut: true })
  expect(rowsOf({ handIns }).map(notesOf)[0]).toEqual([])
})

test('a hand-in of the first release is marked', async () => {
  const old = readFileSync('tests/fixtures/version-1.hand-in.html')
  const lesson = withoutWork(lessonFromFile(old).lesson)
  const [row] = rowsOf(await taken({ 'old.html': old }, lesson), lesson)
  expect(row).toMatchObject({ names: 'Ana & Bo', awaiting: 1, notes: [], cells: [{ given: 'A thought' }] })
})

test('marks are kept in the teacher’s file, and in nothing that is given out', async () => {
  const { handIns } = await taken({ 'a.html': page(1, 'Ana') })
  const marks = [{ step: 4, part: 'question', mark: 0.5, comment: 'Units' }]
  const marking = { attempt: 'first', handIns: [{ ...handIns[0], marks, comment: 'Good' }] }
  const lesson = { ...MYSTERY, work: { marking } }
  expect(lessonFromFile(writeLesson(lesson))).toEqual({ lesson, warnings: [] })
  const given = [
    studentCopy(lesson, 'practice'),
    lessonFromLink(lessonToLink(lesson)).lesson,
    lessonFromFile(lessonAsPage('<body></body>', lesson)).lesson,
  ]
  expect(JSON.stringify(given)).not.toContain('Ana')
})

test('a try that is left to wait has no mark, and its student has no whole score, until it is judged', async () => {
  const four = bundled('17-four-challenges')
  // The crate stops v² / (2μg) = 4.5 m away.
  const work = { names: 'Ana', tries: [{ step: 4, count: 1, met: true, values: [4.2] }] }
  const marking = await taken({ 'a.html': pageOf({ ...studentCopy(four, 'assessment'), work }) }, four)
  const [waiting, judged] = [true, false].map(
    (waits) => markClass(new AnswerKey(four), marking, () => waits).rows[0],
  )
  expect(waiting.cells.filter(({ result }) => result !== 'blank')).toMatchObject([
    { result: 'pending', mark: undefined, awaitsMark: false },
  ])
  expect(waiting).toMatchObject({ isPending: true, notes: [] })
  expect(judged).toMatchObject({ isPending: false, score: 1 })
})

test.each([
  ['06-mystery-mass', 4, ({ orbs }) => orbs[1].mass],
  ['13-weigh-the-sun', 6, ({ orbs }) => orbs[0].mass],
  ['20-hit-the-target', 3, ({ orbs }) => Math.hypot(orbs[0].vx, orbs[0].vy)],
  ['22-force-mass-acceleration', 3, ({ orbs }) => orbs[0].mass],
  ['22-force-mass-acceleration', 5, ({ forces }) => forces[0].x],
  ['31-spring-launcher', 4, ({ links }) => links[0].stiffness],
  ['34-what-sets-a-pendulums-time', 4, ({ orbs }) => Math.hypot(orbs[0].x, orbs[0].y)],
])(
  '%s, step %i, is marked against the scene in each student’s own saved copy',
  async (name, step, valueIn) => {
    const lesson = bundled(name)
    const values = []
    const files = [1, 2, 3, 4].map((seed) => {
      const saved = lessonFromFile(
        strToU8(writeLesson(withOwnNumbers(studentCopy(lesson, 'assessment'), seed))),
      ).lesson
      values.push(valueIn(settingOf(saved, step).scene))
      const answers = [{ step, given: values.at(-1) * (seed === 4 ? 1.1 : 1) }]
      return [`${seed}.html`, pageOf({ ...saved, work: { ...saved.work, names: `S${seed}`, answers } })]
    })
    const rows = rowsOf(await taken(Object.fromEntries(files), lesson), lesson)
    expect(rows.map((row) => [row.score, notesOf(row)])).toEqual([1, 1, 1, 0].map((score) => [score, []]))
    expect(new Set(values).size).toBeGreaterThan(2)
  },
)
