import { expect, test } from './app.ts'
import { playerOf } from './lesson.ts'

const thrown = {
  field: { y: -10 },
  walls: { bottom: -0.1 },
  orbs: [{ id: 'ball', name: 'Ball', x: 0, y: 0, vx: 3, vy: 4, radius: 0.1 }],
}
const view = { area: { x: 1.2, y: 0.5, width: 4, height: 2 }, overlays: ['velocity'] }

test('a teacher writes a lab that stops at the top, and a student records its box', async ({ app, page }) => {
  const { pick, step } = playerOf(page)
  const run = step.getByRole('button', { name: 'Run and record' })
  const lab = { title: 'Throw it', trials: 2, inputs: [{ quantity: 'vy', orb: 0 }] }
  const again = { at: { event: 'top', orb: 0 }, play: { event: 'landing', orb: 0 } }
  await app.open(thrown, {
    view: { ...view, drawer: 'trials' },
    steps: [lab, again],
    trials: [{ quantity: 'time' }],
  })
  await app.button('Edit steps').click()
  await pick('Plays to', 'coming to rest')
  await expect(page.getByRole('status', { name: 'Problems' })).toHaveText(
    'Ball does not move and then come to rest within 120 s.',
  )
  await pick('Plays to', 'crossing a line')
  await app.expectAccessible()
  await pick('Plays to', 'the highest point')
  await app.button('Choose columns…').click()
  await app.button('Add a column for “Ball: velocity, y”').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Done' }).click()
  await app.button('Done').click()

  await app.type('Ball: velocity, y', '0')
  await run.click()
  await expect(app.messages()).toContainText(
    'Ball does not rise to a highest point within 120 s. No trial was recorded',
  )
  await app.type('Ball: velocity, y', '90')
  await run.click()
  await app.button('Pause').click()
  await expect(app.messages()).toContainText('stopped before its end, so it was not recorded')
  await app.type('Ball: velocity, y', '2.5')
  await run.click()
  await expect(page.getByRole('table')).toContainText('0.250')
  await expect(app.messages()).not.toContainText('No trial')
  expect((await app.saved()).work.trials).toEqual([
    { values: { time: expect.closeTo(0.25, 12), 'box vy 0': 2.5 } },
  ])
  await app.button('Next').click()
  await expect(app.clock()).toContainText('0.80')
  await expect(app.button('Play')).toBeVisible()
})

test('photogates work a stopwatch, and a rewind takes their readings back', async ({ app, page }) => {
  const summary = page.locator('#stage-summary')
  await app.open(thrown, { view })
  await app.button('Photogates and stopwatch').click()
  await app.drag([0.5, 0], [0.5, 1])
  await app.type('Gate 1: x', '0.3')
  await app.button('Photogate').press('Enter')
  await app.type('Gate 2: x', '0.6')
  await app.type('Gate 2: y', '0.6')
  await app.button('Stopwatch').press('Enter')
  for (let frame = 0; frame < 14; frame++) await app.button('Step').click()
  await expect(summary).toContainText(
    'Gate 1: 0.100 s, 4.24 m/s. Gate 2: 0.200 s, 3.61 m/s. The stopwatch reads 0.100 s.',
  )
  await app.expectAccessible()
  await app.slider('Time').press('Home')
  await expect(summary).toContainText('Gate 1. Gate 2. The stopwatch reads 0.000 s.')
  await page.getByText('Started by the gates').click()
  await app.button('Start timing').click()
  for (let frame = 0; frame < 3; frame++) await app.button('Step').click()
  await expect(summary).toContainText('The stopwatch reads 0.050 s.')
  await app.button('Stop timing').click()
  await app.button('Put away Stopwatch').click()
  await app.button('Undo').click()
  expect((await app.saved()).view).toMatchObject({
    photogates: [{ x: 0.3 }, { x: 0.6, y: 0.6 }],
    stopwatch: { start: 0, stop: expect.closeTo(0.05, 12) },
  })
})
