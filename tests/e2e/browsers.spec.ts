/** What browsers other than today's Chrome lack, taken away from Chromium. */

import { expect, test } from './app.ts'

const ONE_ORB = { orbs: [{ x: 0, y: 0, radius: 1 }] }

test('closing with unsaved work warns in the way that Chrome before 119 needs', async ({ app, page }) => {
  const warning = () =>
    page.evaluate(() => {
      const event = document.createEvent('BeforeUnloadEvent')
      event.initEvent('beforeunload', false, true)
      window.dispatchEvent(event)
      return event.returnValue
    })
  await app.openNew()
  expect(await warning()).toBe('')
  await app.type('Restitution value', '0.25')
  await expect.poll(warning).not.toBe('')
})

test('Copy orbs does not say “Copied” where the clipboard is refused', async ({ app, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'clipboard'))
  await app.open(ONE_ORB)
  await app.command('Select all orbs')
  await app.command('Copy orbs')
  await expect(app.messages()).toContainText('The clipboard is blocked')
  await app.command('Paste orbs')
  await expect(app.stage()).toHaveAccessibleName('Stage with 2 orbs')
})
