/** What is typed in a box is taken, or its refusal is shown. */
import { expect, test } from './app.ts'
import { playerOf } from './lesson.ts'

const PAIR = {
  orbs: [
    { x: 0, y: 0, vx: 3000, radius: 0.5, mass: 2.5 },
    { x: 3, y: 2, radius: 0.5, mass: 1 },
  ],
}
const asking = (phase: string, quantity: string, answer: number) => ({
  phase,
  title: `What is the ${quantity}?`,
  question: { kind: 'number', answer, measure: { quantity, orb: 0 } },
})

test('going on takes an answer with its unit, and stays at one that is refused', async ({ app, page }) => {
  await app.open(PAIR, { steps: [asking('predict', 'mass', 2.5), asking('measure', 'mass', 2.5)] })
  const { progress, primary, step } = playerOf(page)
  await app.type('Your prediction', '3000')
  await app.box('Your prediction').fill('3,141')
  const stays = async (box: string, at: string) => {
    await expect(app.box(box)).toBeFocused()
    await expect(step.getByRole('alert')).toBeVisible()
    await expect(progress).toHaveText(at)
    await expect(page.getByRole('dialog')).toHaveCount(0)
  }
  await primary.click()
  await stays('Your prediction', 'Step 1 of 2')
  await app.box('Your prediction').fill('3141')
  await primary.click()

  await app.box('Your answer').fill('2.5 m')
  for (const leave of [
    () => primary.click(),
    () => app.button('Back').click(),
    () => page.getByText('Build', { exact: true }).click(),
    () => app.command('Share…'),
    () => page.keyboard.press('ControlOrMeta+e'),
  ]) {
    await leave()
    await stays('Your answer', 'Step 2 of 2')
  }
  await app.box('Your answer').fill('2.5 kg')
  await primary.click()
  await expect(page.getByRole('group', { name: 'Preview' }).locator('.given')).toHaveText([
    /^3141.kg/,
    /^2\.5.kg \(right\)/,
  ])
})

test('a refusal goes with its cause, and a refused value is never dropped in silence', async ({
  app,
  page,
}) => {
  await app.open(PAIR)
  await app.click([0, 0])
  await app.type('Position y', '2')
  await app.type('Position x', '3')
  await expect(page.getByRole('alert')).toHaveText('Orb A would overlap Orb B.')
  await app.type('Position y', '0')
  await expect(page.getByRole('alert')).toHaveCount(0)
  await app.type('Mass', 'heavy')
  await app.click([3, 2])
  await expect(app.messages()).toContainText('Mass was not changed to “heavy”.')
  expect((await app.saved()).scene.orbs[0]).toMatchObject({ x: 3, y: 0, mass: 2.5 })
})

test('export takes units, and keeps its shape through a tiny width', async ({ app }) => {
  await app.open(PAIR)
  await app.button('Export GIF').click()
  await app.type('Length', '3 s')
  await expect(app.box('To')).toHaveValue('3')
  await app.type('Height', '360 px')
  await app.type('Width', '16')
  await app.type('Width', '640')
  await expect(app.box('Height')).toHaveValue('360')
})

test('text boxes grow in a browser that has no field-sizing', async ({ app, page }) => {
  await app.open(PAIR, { title: 'Hi', steps: [{ phase: 'explain', question: { kind: 'text' } }] })
  await page.evaluate(() => {
    for (const box of document.querySelectorAll<HTMLElement>('input, textarea'))
      box.style.setProperty('field-sizing', 'fixed')
  })
  await app.box('Your answer').fill('Momentum is kept in every impact. '.repeat(8))
  await app.box('Title').fill('Why the truck and the car feel one force')
  const hidden = (box: HTMLElement) => [
    box.scrollWidth - box.clientWidth,
    box.scrollHeight - box.clientHeight,
  ]
  for (const name of ['Your answer', 'Title'])
    expect(Math.max(...(await app.box(name).evaluate(hidden)))).toBeLessThanOrEqual(1)
})
