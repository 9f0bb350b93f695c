/** The ways in which work could be lost, or be called saved when it is not. */

import { writeFileSync } from 'node:fs'
import { lessonToLink } from '../../src-shared/lesson/files/link.ts'
import { App, expect, PAGE, test } from './app.ts'
import { dropFile } from './drop.ts'
import { bundledLesson, playerOf } from './lesson.ts'
import { storedCopies } from './stored-copies.ts'

const SCENE = { restitution: 0.5, orbs: [{ x: 0, y: 0, vx: 1, radius: 1 }] }
const ASKS = { title: 'Why?', question: { kind: 'text', explanation: 'Momentum is kept.' } }
const goTo = ({ page }: App, screen: string) =>
  page.getByRole('radio', { name: screen }).click({ force: true })
const header = ({ page }: App) => page.getByRole('banner')

test('a download is not called saved, and its copy outlasts a reload', async ({ app, page }) => {
  await app.open(SCENE, { title: 'Mine' })
  await app.type('Restitution value', '0.25')
  await app.saved()
  await expect(header(app)).toContainText('Downloaded')
  await expect(app.messages()).toContainText('Downloaded Mine.orblab')
  await page.reload()
  await expect(page.getByRole('dialog')).toContainText('does not tell Orb Lab whether a download worked')
  await app.button('Restore').click()
  await expect(app.box('Restitution value')).toHaveValue(/0\.25/)
})

test('Revert asks first, and Undo brings the work back even after more typing', async ({ app, page }) => {
  await app.open(SCENE, { steps: [ASKS] })
  await app.box('Your answer').fill('Because of momentum.')
  await app.button('Revert').click()
  await app.expectAccessible()
  await app.button('Cancel').click()
  await expect(app.box('Your answer')).toHaveValue('Because of momentum.')
  await app.button('Revert').click()
  await page.getByRole('alertdialog').getByRole('button', { name: 'Revert' }).click()
  await expect(app.box('Your answer')).toHaveValue('')
  await app.box('Your names').fill('A')
  await app.button('Undo').click()
  await expect(app.box('Your answer')).toHaveValue('Because of momentum.')
  await expect(app.box('Your names')).toHaveValue('A')
})

test('text that is still being typed is unsaved, and survives a reload at once', async ({ app, page }) => {
  await app.open(SCENE, { steps: [ASKS] })
  await app.command('Edit steps')
  await app.box('Heading or question').fill('Half a thou')
  await expect(page).toHaveTitle(/unsaved/)
  const asked: string[] = []
  page.on('dialog', (dialog) => asked.push(dialog.type()) && dialog.accept())
  await page.reload()
  expect(asked).toEqual(['beforeunload'])
  await app.button('Restore').click()
  await expect(playerOf(page).step).toContainText('Half a thou')
})

test('a link leaves the address with its lesson, and Back goes to the Gallery', async ({ app, page }) => {
  await app.open(SCENE, { title: 'Linked' })
  await page.reload()
  await expect(app.box('Title')).toHaveValue('Linked')
  await app.command('New scene')
  await app.type('Restitution value', '0.25')
  expect(page.url()).toBe(PAGE)
  await page.goBack()
  await expect(page.getByRole('radio', { name: 'Gallery' })).toBeChecked()
  await page.goForward()
  await expect(app.box('Restitution value')).toHaveValue(/0\.25/)

  await app.command('New scene')
  await app.button('Discard changes').click()
  await goTo(app, 'Gallery')
  await page.getByRole('button', { name: /^Bring back/ }).click()
  await expect(app.box('Restitution value')).toHaveValue(/0\.25/)
})

test('deleting an orb leaves a step’s question, box and column on their own orb', async ({ app, page }) => {
  const orbs = [1, 2, 3].map((at) => ({ x: 3 * at, y: 0, vx: at, radius: 1, name: `Orb ${at}` }))
  const second = { quantity: 'vx', orb: 1 }
  const step = { inputs: [second], question: { kind: 'number', measure: second, answer: 2 } }
  await app.open({ orbs }, { steps: [step], trials: [second] })
  await goTo(app, 'Build')
  await app.stage().focus()
  for (const key of ['n', 'Delete']) await page.keyboard.press(key)
  const { scene, steps, trials } = await app.saved()
  const named = [steps![0].inputs![0], steps![0].question!.measure!, trials![0]]
  expect([scene.orbs.length, ...named.map(({ orb }) => scene.orbs[orb!].name)]).toEqual([
    2,
    ...Array(3).fill('Orb 2'),
  ])
  await app.stage().focus()
  for (const key of ['n', 'Delete']) await page.keyboard.press(key)
  await expect(app.messages()).toContainText('also lost the answer to step 1, a box in step 1')
})

test('a clicker gets through a lab, whose rows are neither doubled nor lost', async ({ app, page }) => {
  const { progress, primary } = playerOf(page)
  const recorded = page.getByRole('status', { name: 'Trials recorded' })
  const lab = bundledLesson('06-mystery-mass.orblab')
  // At this pace the first trial is still running when the second press comes.
  const slow = { ...lab.steps![3], view: { ...lab.view, ...lab.steps![3].view, pace: 0.05 } }
  await page.goto(PAGE + lessonToLink({ ...lab, steps: [slow, lab.steps![4]] }))
  await app.button('Present').click()
  await page.keyboard.press('PageDown')
  await expect(primary).toHaveText('Skip ahead')
  await page.keyboard.press('PageDown')
  await expect(recorded).toHaveText('1 of 5')
  await page.keyboard.press('PageDown')
  await expect(progress).toHaveText('Step 2 of 2')
  await page.keyboard.press('PageUp')
  await page.keyboard.press('Escape')

  await app.button('Delete trial 1').click()
  await expect(recorded).toHaveText('0 of 5')
  await app.button('Undo').click()
  await expect(recorded).toHaveText('1 of 5')
  await app.type('A’s launch speed', '0')
  await app.button('Run and record').click()
  await expect(app.messages()).toContainText('Nothing would hit anything')
  await expect(app.button('Play')).toBeVisible()
  await expect(recorded).toHaveText('1 of 5')
})

test('a double click on Record adds one row', async ({ app, page }) => {
  await app.open(SCENE, { trials: [{ quantity: 'vx', orb: 0 }], view: { drawer: 'trials' } })
  // Both clicks are made in the page, so that a slow machine cannot part them.
  await app.button('Record').evaluate((button: HTMLElement) => [button.click(), button.click()])
  await expect(app.button('Delete trial 1')).toBeVisible()
  await app.click([0, 0])
  await app.type('Velocity x', '3')
  await app.button('Record').click()
  await expect(page.getByRole('row').last()).toContainText('3.00')
  await expect(page.getByRole('row')).toHaveCount(3)
})

test('New student clears answers, Build changes and Java, in every tab', async ({ app, page, context }) => {
  const code = { files: [{ name: 'Main.java', text: '// Start here' }] }
  await app.open(SCENE, { title: 'Handout', steps: [ASKS], code })
  const other = new App(await context.newPage())
  await other.page.goto(page.url())
  await other.box('Your answer').fill('In the other tab')
  // The dialog lists the copies that exist when it opens, and one is made a second after a change.
  await expect.poll(() => storedCopies(other.page)).toHaveLength(1)
  await page.bringToFront()
  await app.box('Your names').fill('Ana')
  await goTo(app, 'Build')
  await app.type('Restitution value', '0.25')
  await goTo(app, 'Code')
  await app.box('Code').pressSequentially('mine')
  await app.command('New student…')
  await expect(page.getByRole('alertdialog')).toContainText('Other work that will be deleted: “Handout”')
  await app.expectAccessible()
  await app.button('Clear the work').click()
  await expect(other.box('Your answer')).toHaveValue('')
  for (const tab of [app, other]) await expect(tab.button('Undo')).toBeDisabled()
  await other.page.reload()
  await goTo(other, 'Gallery')
  await expect(other.page.getByRole('region', { name: 'Earlier work' })).toBeHidden()
  const next = await app.saved()
  expect([next.work, next.scene.restitution, next.code!.files]).toEqual([undefined, 0.5, code.files])
})

test('a reopened hand-in keeps its date until the work changes', async ({ app, page }, info) => {
  const path = info.outputPath('hand-in.html')
  const sheet = page.getByRole('dialog')
  await page.clock.setFixedTime('2027-03-14T12:00')
  await app.open(SCENE, { steps: [ASKS] })
  await app.box('Your answer').fill('A thought')
  await app.command('Hand in…')
  writeFileSync(path, await app.download(() => app.button('Save the page…').click()))
  await page.clock.setFixedTime('2027-04-01T12:00')
  await dropFile(page, path)
  await app.button('Discard changes').click()
  await app.button('Compare with a good answer').click()
  await app.command('Hand in…')
  await expect(sheet).toContainText('March 14, 2027')
  await app.button('Close').click()
  await app.box('Your answer').fill('A later thought')
  await app.command('Hand in…')
  await expect(sheet).toContainText('April 1, 2027')
})
