import { writeFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { lessonToLink } from '../../src-shared/lesson/files/link.ts'
import { readLesson } from '../../src-shared/lesson/files/read.ts'
import { App, expect, PAGE, test } from './app.ts'
import { bundledLesson, playerOf } from './lesson.ts'

test('Share gives a copy with its own mass, and no way round its locks', async ({
  app: teacher,
  context,
}, info) => {
  await teacher.page.goto(PAGE + lessonToLink(bundledLesson('06-mystery-mass.orblab')))
  await teacher.command('Share…')
  await expect(teacher.page.getByRole('radio', { name: 'Practice' })).toBeChecked()
  await teacher.expectAccessible()
  const path = info.outputPath('practice.html')
  writeFileSync(path, await teacher.download(() => teacher.button('Save as web page…').click()))

  const page = await context.newPage()
  const app = new App(page)
  const { primary, choice, feedback, step } = playerOf(page)
  await page.addInitScript(() => Object.assign(window, { showSaveFilePicker: undefined }))
  await page.goto(pathToFileURL(path).href)
  await expect(page.getByRole('radiogroup', { name: 'Screen' })).toHaveText('GalleryLesson')
  for (const name of ['Present', 'Edit steps', 'Teacher’s notes', 'Revert'])
    await expect(app.button(name)).toHaveCount(0)
  await expect(app.button('Export GIF')).toBeDisabled()
  await page.keyboard.press('F5')
  await expect(app.button('Play')).toBeDisabled()
  await app.button('Menu').click()
  for (const name of [/^Present/, /^Edit steps/, /^Answer key/, /^Revert/, /course file/])
    await expect(page.getByRole('menuitem', { name })).toBeDisabled()
  await page.keyboard.press('Escape')

  await app.command('Share…')
  await page.getByRole('dialog').getByRole('textbox').fill('https://school.example/orblab/')
  await expect(app.button('QR code')).toBeVisible()
  await expect(app.button('Embed code')).toHaveCount(0)
  await page.keyboard.press('Escape')

  const { scene, work } = await app.saved()
  const { mass } = scene.orbs[1]
  expect([mass >= 1.5, mass <= 4.5, typeof work.seed]).toEqual([true, true, 'number'])
  await app.box('Your prediction').fill('It stops.')
  await primary.click()
  await primary.click()
  await choice('heavier').click()
  await expect(feedback).toContainText('Right')
  await primary.click()
  await primary.click()
  // The step after the lab stands at another time, where a row would be wrong.
  await expect(app.button('Record')).toHaveCount(0)
  await app.button('Go back to record more').click()
  await expect(step).toContainText('Hit it five times')
  await primary.click()
  await app.type('Your answer', String(1.1 * mass))
  await expect(feedback).toContainText('too large')
  await app.type('Your answer', String(mass))
  await expect(step).toContainText(`and yet its mass is ${mass} kg.`)
})

test('an assessment judges nothing, and closes a question whose values a later step shows', async ({
  app,
  page,
}) => {
  const { primary, choice, feedback } = playerOf(page)
  const scene = { orbs: [{ x: 5, y: 3, vx: 1, radius: 0.5, mass: 2 }] }
  const choices = [
    { text: 'Left', feedback: 'No.' },
    { text: 'Onward', correct: true },
  ]
  const mass = { quantity: 'mass', orb: 0 }
  await app.open(scene, {
    steps: [
      { phase: 'measure', hidden: [mass], question: { kind: 'number', answer: 2, measure: mass } },
      { phase: 'measure', question: { kind: 'choice', choices } },
    ],
  })
  // The teacher first gives the mass a range, and quotes it.
  await app.button('Edit steps').click()
  await app.button('Give a value a range').click()
  await app.type('Range 1: To', '1')
  await expect(page.getByRole('status', { name: 'Problems' })).toContainText('The minimum is greater')
  await app.type('Range 1: To', '2400 g')
  await app.button('Name a value').click()
  await app.type('Quoted value 1: Name', 'm')
  await app.box('Explanation').fill('It is $m = {{m}}$.')
  await app.box('Explanation').blur()
  await expect(page.locator('.words .katex-html')).toHaveText('m=2 kg')
  await app.command('Share…')
  await page.getByText('Assessment', { exact: true }).click()
  const { lesson } = readLesson(await app.download(() => app.button('Save as lesson file…').click()))
  expect(lesson.steps[0]).toMatchObject({ ranges: [{ least: 1.6, most: 2.4 }] })
  expect(lesson.steps[0].quotes).toBeUndefined()

  await page.goto('about:blank')
  await page.goto(PAGE + lessonToLink(lesson))
  await app.button('Decide later').click()
  await app.type('Your answer', '2')
  await expect(feedback).toBeEmpty()
  await expect(app.button('Revert')).toHaveCount(0)
  await expect(primary).toHaveText('Keep my answer')
  await primary.click()
  await choice('Left').click()
  await choice('Onward').click()
  await expect(feedback).toBeEmpty()
  await expect(app.button('Show the answer')).toHaveCount(0)
  await app.button('Back').click()
  await expect(app.box('Your answer')).toBeDisabled()
  await app.command('Hand in…')
  await expect(page.getByRole('dialog')).toContainText('B. Onward')
  await expect(page.getByRole('dialog')).not.toContainText(/right/i)
})
