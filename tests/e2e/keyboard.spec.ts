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

test('the arrow keys reach every command of the menu, across its columns', async ({ app, page }) => {
  await app.open(ONE_ORB)
  await app.button('Menu').press('Enter')
  const items = page.getByRole('menuitem', { disabled: false })
  await expect(items.first()).toBeFocused()
  await app.expectAccessible()
  for (const item of await items.all()) {
    await expect(item).toBeFocused()
    await page.keyboard.press('ArrowDown')
  }
  await page.keyboard.press('ArrowLeft')
  await expect(page.getByRole('menuitem', { name: 'Language' })).toBeFocused()
  await page.keyboard.type('sha')
  await expect(page.getByRole('menuitem', { name: 'Share' })).toBeFocused()
})

test('the ruler, the protractor and the Orbit tool need no pointer', async ({ app, page }) => {
  await app.open({ orbs: [{ x: 3, y: 4, radius: 0.5 }] })
  const lay = async (tool, places) => {
    await app.button(tool).press('Enter')
    await app.button('Lay it in view').press('Enter')
    for (const [handle, [x, y]] of Object.entries(places)) {
      await page.getByRole('combobox', { name: 'Handle to move' }).selectOption({ label: handle })
      await app.type(`${handle}: x`, String(x))
      await app.type(`${handle}: y`, String(y))
    }
  }
  await lay('Protractor', { 'Arm 1': [2, 0], Corner: [0, 0], 'Arm 2': [1, 1] })
  await expect(app.hint()).toContainText('45.0°')
  await lay('Ruler', { 'End 2': [0, 0], 'End 1': [0, 1] })
  await page.getByRole('combobox', { name: 'End 1: Attached to' }).press('ArrowDown')
  await expect(app.hint()).toContainText('5.00 m')

  await app.stage().press('n')
  await app.stage().press('Delete')
  await app.button('Orbit').press('Enter')
  for (const count of ['1 orb', '2 orbs']) {
    await app.button('Add one in view').press('Enter')
    await expect(app.stage()).toHaveAccessibleName(`Stage with ${count}`)
  }
})
