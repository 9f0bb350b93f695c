/** The focus is never lost, and each key does what the person at it means. */
import { expect, test } from './app.ts'

const ONE_ORB = { orbs: [{ x: 0, y: 0, vx: 1, radius: 0.5, mass: 2 }] }

test('the keyboard goes from the stage to Mass and back, and undoes what it typed', async ({ app, page }) => {
  const { keyboard } = page
  await app.openNew()
  await expect(app.stage()).toBeFocused()
  await keyboard.press('a')
  await keyboard.press('Tab')
  await keyboard.press('Enter')
  await expect(app.box('Mass')).toBeFocused()
  await keyboard.type('7')
  await keyboard.press('Escape')
  await expect(app.stage()).toBeFocused()
  await expect(app.box('Mass')).toHaveValue('')

  await keyboard.press('Enter')
  for (const mass of ['5', '6']) await app.type('Mass', mass)
  await keyboard.press('ControlOrMeta+z')
  await expect(app.box('Mass')).toHaveValue('5')
  await keyboard.press('ControlOrMeta+Shift+z')
  expect((await app.saved()).scene.orbs[0].mass).toBe(6)

  await app.button('Delete').press('Enter')
  await expect(app.stage()).toBeFocused()
})

test('Space plays after a chip is clicked, and presses a chip that was reached by Tab', async ({
  app,
  page,
}) => {
  await app.open(ONE_ORB)
  const trails = app.button('Trails')
  await trails.click()
  await page.keyboard.press('Space')
  await expect(app.button('Pause')).toBeVisible()
  await expect(trails).toHaveAttribute('aria-pressed', 'true')
  await trails.click()
  for (const key of ['Tab', 'Shift+Tab', 'Space']) await page.keyboard.press(key)
  await expect(trails).toHaveAttribute('aria-pressed', 'true')
  await expect(app.button('Pause')).toBeVisible()
})
