/** Builds the textbook's machines from an empty scene, and reads their closed-form answers off the screen. */
import { expect, test } from './app.ts'

const G = 9.8

async function openBench(app) {
  await app.openNew()
  await app.page.getByRole('button', { name: 'Lab bench' }).click()
  app.area = { x: 4, y: 1.9, width: 8.4, height: 5 }
}

async function use(app, tool, from, to?) {
  await app.button(tool).click()
  await (to ? app.drag(from, to) : app.click(from))
}

/** A row of the free-body diagram's table. */
const force = (app, name) => app.page.getByRole('row', { name }).getByRole('cell').last()
const summary = (app) => app.page.locator('#stage-summary')

test('a block slides down a rough ramp at g (sin θ − μ cos θ), and stays on a gentler one', async ({
  app,
  page,
}) => {
  await openBench(app)
  await use(app, 'Track', [0.5, 2.5], [4.83, 0])
  await expect(app.box('Angle')).toHaveValue('30')
  await expect(summary(app)).toContainText('a ramp at 30°')
  await app.type('Kinetic friction', '0.4')
  await use(app, 'Add orbs', [1, 2.5])
  await app.button('Free-body diagram').click()
  const [sine, cosine] = [0.5, Math.sqrt(3) / 2]
  await expect(force(app, 'Normal')).toHaveText((G * cosine).toPrecision(3))
  await expect(force(app, 'Friction')).toHaveText((0.4 * G * cosine).toPrecision(3))
  await app.slider('Time').press('PageUp')
  await expect(app.clock()).toHaveText('1.00 s')
  await expect(summary(app)).toContainText(`at ${(G * (sine - 0.4 * cosine)).toPrecision(3)} m/s`)

  // The ramp carries the block as it tilts. Its tangent is then less than μ.
  await app.stage().focus()
  await page.keyboard.press('Shift+N')
  await app.type('Angle', '20')
  await expect(force(app, 'Friction')).toHaveText((G * Math.sin(Math.PI / 9)).toPrecision(3))
  await expect(force(app, 'Net force')).toHaveText(/^0(\.0+)?$/)
  await app.expectAccessible()
})

test('an orb goes round a loop that was drawn freehand, and comes out at √(2gh)', async ({ app, page }) => {
  await openBench(app)
  await use(app, 'Track', [0, 3.5], [2, 0])
  await app.button('Freehand').click()
  const circle = Array.from({ length: 17 }, (_, n) => [
    4 + 0.9 * Math.sin((n * Math.PI) / 8),
    1 - 0.9 * Math.cos((n * Math.PI) / 8),
  ])
  await app.drag([2.45, 0], [3, 0], { hold: true })
  for (const place of [...circle, [5, 0.1], [6.5, 0]]) {
    const { x, y } = await app.pixelOf(place)
    await page.mouse.move(x, y)
  }
  await page.mouse.up()
  await use(app, 'Add orbs', [0.4, 3.2])
  await app.type('Slide to y', '3.2')
  await app.button('Play').click()
  // It is on the floor beyond the loop, which it could reach no other way.
  await expect.poll(async () => parseFloat(await app.clock().textContent())).toBeGreaterThan(2.6)
  await app.button('Pause').click()
  await expect(summary(app)).toContainText(
    `y 0.200 m, moving right at ${Math.sqrt(2 * G * 3).toPrecision(3)} m/s`,
  )
})

test('a weight drags a block over a rough table, with a tension of m M g (1 + μ) / (m + M)', async ({
  app,
  page,
}) => {
  await openBench(app)
  await use(app, 'Track', [0.5, 3], [4.5, 3])
  await app.type('Friction value', '0.25')
  await use(app, 'Add orbs', [1.5, 3.25])
  await app.type('Mass', '4')
  await use(app, 'Add orbs', [5, 2])
  await app.type('Mass', '2')
  await use(app, 'String', [1.5, 3.2], [5, 2])
  await app.drag([3.25, 2.6], [5.03, 3.17])
  await expect(summary(app)).toContainText('String from Orb A to Orb B, over a pulley.')
  await app.button('Free-body diagram').click()
  await expect(force(app, 'Tension')).toHaveText(((2 * 4 * G * 1.25) / 6).toPrecision(3))
  await expect(force(app, 'Net force')).toHaveText(((4 * G * (2 - 0.25 * 4)) / 6).toPrecision(3))
  await page.keyboard.press('Control+Z')
  await expect(summary(app)).toContainText('String from Orb A to Orb B.')
})

test('a part is dragged off the shelf as one change, and the keyboard copies, changes and deletes it', async ({
  app,
  page,
}) => {
  await app.openNew()
  await app.button('Apparatus').click()
  await app.button('Pendulum').dragTo(app.stage())
  await expect(app.messages()).toContainText('needs gravity')
  await page.keyboard.press('Control+D')
  await page.keyboard.press('Shift+N')
  await page.keyboard.press('Enter')
  await page.keyboard.type('150 cm\n')
  await app.type('From vertical', '0')
  const { orbs, links } = (await app.saved()).scene
  expect([orbs[0].x - links[0].from.x, links[0].from.y - orbs[0].y]).toEqual([0, expect.closeTo(1.5, 12)])
  expect(links.map(({ to }) => to)).toEqual(['bob', 'bob-2'])
  await app.stage().focus()
  await page.keyboard.press('Delete')
  await expect(summary(app)).not.toContainText('String 2')
  for (let change = 0; change < 5; change++) await page.keyboard.press('Control+Z')
  await expect(app.button('Undo')).toBeDisabled()
  await expect(summary(app)).toHaveText('In a box. At 0.00 s.')
})

test('apparatus that is drawn during a run goes by where the orbs are seen, not by where they start', async ({
  app,
  page,
}) => {
  await openBench(app)
  await use(app, 'Add orbs', [2, 2])
  await app.click([5, 2])
  // After three seconds, both lie on the floor.
  const drawLate = async (tool, to) => {
    for (let n = 0; n < 3; n++) await app.slider('Time').press('PageUp')
    await expect(app.clock()).toHaveText('3.00 s')
    await app.button(tool).click()
    await app.drag([2, 0.2], to, { hold: true })
    await expect(app.clock()).toHaveText('0.00 s')
    const { x, y } = await app.pixelOf(to)
    await page.mouse.move(x + 1, y)
    await page.mouse.up()
  }
  await drawLate('Push', [3, 0.2])
  await expect(app.box('Direction')).toHaveValue('0')
  await app.button('Undo').click()
  await drawLate('Burst', [5, 0.2])
  await expect(app.box('Goes off at')).toBeVisible()
  await app.button('Undo').click()
  await drawLate('Rod', [5, 0.2])
  await expect(app.box('Length')).toHaveValue('3')
})
