import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import papa from 'papaparse'
import { lessonToLink } from '../../src-shared/lesson/files/link.ts'
import { readLesson } from '../../src-shared/lesson/files/read.ts'
import { App, expect, PAGE, test } from './app.ts'
import { dropFile } from './drop.ts'
import { bundledLesson, playerOf } from './lesson.ts'

/** Each weighs B as the lab says, by the impulse over B's speed in their own trial, and then types `answer`. */
const STUDENTS = [
  { names: 'Ana Silva', seed: 1, choice: 'heavier', answer: (mass) => mass, words: 'It is the slope.' },
  { names: '=Bo <b>Li</b>', seed: 2, choice: 'lighter', answer: (mass) => mass, words: '$1+1$ <i>' },
  { names: 'Cy Ng', seed: 3, choice: 'heavier', answer: (_, masses) => masses[0], words: '' },
]

async function handIn(browser, copy, { names, seed, choice, answer, words }, masses) {
  const page = await browser.newPage()
  const [app, player] = [new App(page), playerOf(page)]
  // Their seeds are fixed, so that their masses differ in every run.
  await page.addInitScript((drawn) => {
    const random = crypto.getRandomValues.bind(crypto)
    crypto.getRandomValues = (list) => (list.length === 1 ? list.fill(drawn) : random(list))
    Object.assign(window, { showSaveFilePicker: undefined })
  }, seed)
  await page.goto(pathToFileURL(copy).href)
  await app.box('Your prediction').fill(seed === 2 ? 'It bounces back.' : 'It stops.')
  await player.primary.click()
  await player.primary.click()
  await player.choice(choice).click()
  await player.primary.click()
  await page.getByRole('button', { name: /record/ }).click()
  const trial = page.getByRole('row').nth(1).getByRole('cell')
  await trial.nth(2).waitFor()
  const [, speed, impulse] = (await trial.allInnerTexts()).map(Number)
  masses.push(impulse / speed)
  await player.primary.click()
  await app.type('Your answer', answer(impulse / speed, masses).toPrecision(3))
  await player.primary.click()
  await app.box('Your answer').fill(words)
  await app.command('Hand in…')
  await page.getByRole('dialog').getByRole('textbox').fill(names)
  const file = await app.download(() => app.button('Save the page…').click())
  await page.close()
  return file
}

test('Mystery mass is given out as an assessment, handed in with different masses, and marked', async ({
  app,
  page,
  browser,
}, info) => {
  await page.goto(PAGE + lessonToLink(bundledLesson('06-mystery-mass.orblab')))
  await app.command('Share…')
  await page.getByText('Assessment', { exact: true }).click()
  const copy = info.outputPath('assessment.html')
  writeFileSync(copy, await app.download(() => app.button('Save as web page…').click()))
  const [masses, files] = [[], []]
  for (const student of STUDENTS) files.push(await handIn(browser, copy, student, masses))
  expect(Math.min(...masses.map((mass, n) => Math.abs(mass / masses.at(n - 1) - 1)))).toBeGreaterThan(0.05)

  const zip = info.outputPath('course.zip')
  writeFileSync(
    zip,
    zipSync({
      'Ana Silva_11_assignsubmission_file/work.html': files[0],
      'Ana Silva_11_assignsubmission_file/work (1).html': files[0],
      'Bo Li_12_assignsubmission_file/work.html': files[1],
      'Di Fox_14_assignsubmission_file/work.html': files[2].subarray(0, -300),
      'Ed Roy_15_assignsubmission_file/old.html': readFileSync('tests/fixtures/version-1.hand-in.html'),
      '__MACOSX/._work.html': strToU8('x'),
    }),
  )
  await dropFile(page, zip)
  const summary = page.getByRole('status', { name: 'Summary' })
  await expect(summary).toHaveText('2 hand-ins, with 2 answers not yet marked')
  mkdirSync(info.outputPath('late/monday'), { recursive: true })
  writeFileSync(info.outputPath('late/monday/cy.html'), files[2])
  await dropFile(page, info.outputPath('late'))
  await expect(summary).toContainText('3 hand-ins')
  await app.expectAccessible()

  const gradebook = async () =>
    papa
      .parse(String(await app.download(() => app.button('Gradebook CSV').click())).trim())
      .data.map((row) => row.slice(0, 4))
  expect(await gradebook()).toEqual([
    ['names', 'score', 'out of', 'not yet marked'],
    ["'=Bo <b>Li</b>", '1', '2', '1'],
    ['Ana Silva', '2', '2', '1'],
    ['Cy Ng', '1', '2', '0'],
  ])

  const tab = (name) => page.getByRole('tab', { name }).click()
  const panel = page.getByRole('tabpanel')
  await tab('To check')
  await expect(panel.getByRole('listitem')).toHaveText([
    /work.*duplicate/,
    /Di Fox.*damaged/,
    /old\.html.*another lesson/,
  ])
  await tab('Predictions')
  await expect(panel.getByRole('listitem')).toHaveText([/It bounces back/, /It stops.*2 \(67%\)/])
  await expect(page.locator('main')).not.toContainText(/Ana|Bo |Cy /)
  await tab('Trials')
  await expect(panel).toContainText('3 trials from 3 hand-ins')

  // The written answers are marked by keyboard.
  await tab('By question')
  await expect(panel).toContainText('$1+1$ <i>')
  await app.type('Out of', '2')
  await app.box('Mark for =Bo <b>Li</b>').focus()
  for (const keys of ['3\n', '\b0.5\n', '2\t', 'Clear, <b>well</b> done\n'])
    for (const key of keys)
      await page.keyboard.press({ '\n': 'Enter', '\t': 'Tab', '\b': 'Backspace' }[key] ?? key)
  await expect(app.box('Comment for Cy Ng')).toBeFocused()
  await app.expectAccessible()

  // The marks come back after a crash.
  await page.reload()
  await expect(page.getByRole('dialog')).toContainText('3 hand-ins')
  await app.button('Restore').click()
  expect((await gradebook()).slice(1).map((row) => row.slice(1).join())).toEqual([
    '1.5,4,0',
    '4,4,0',
    '1,4,0',
  ])
  await app.button('Feedback pages…').click()
  const pages = unzipSync(await app.download(() => app.button('Save all as a zip…').click()))
  expect(Object.keys(pages)).toHaveLength(3)
  const anas = strFromU8(pages['Ana Silva.html'])
  expect(anas).toContain('Clear, &lt;b&gt;well&lt;/b&gt; done')
  expect(Number(/its mass is ([\d.]+)/.exec(anas)[1])).toBeCloseTo(masses[0], 1)
  expect(anas).not.toMatch(/Bo |Cy Ng/)

  // They are in the teacher's own file, and in nothing that is given out or left for a student.
  expect((await app.saved()).work.marking.handIns).toHaveLength(3)
  await app.command('Share…')
  await page.getByText('Another teacher', { exact: true }).click()
  expect(
    readLesson(await app.download(() => app.button('Save as lesson file…').click())).lesson.work,
  ).toBeUndefined()
  await app.command('New student…')
  await app.button('Clear the work').click()
  await expect(page.getByRole('radiogroup', { name: 'Screen' })).toHaveText('GalleryBuildLessonCode')

  // With no lesson open, a drop asks for one, and a student's copy will not do.
  await page.goto(PAGE)
  await dropFile(page, zip)
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    app.button('Open my lesson…').click(),
  ])
  await chooser.setFiles(copy)
  await expect(page.getByRole('dialog')).toContainText('a student’s copy, so it cannot be used for marking')
  await app.button('Use the Gallery’s lesson').click()
  await expect(summary).toHaveText('2 hand-ins, with 2 answers not yet marked')
})
