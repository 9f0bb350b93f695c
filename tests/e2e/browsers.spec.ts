/** What browsers other than today's Chrome lack, taken away from Chromium. */

import { once } from 'node:events'
import { createServer } from 'node:http'
import { readFileSync, writeFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { expect, PAGE, test } from './app.ts'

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

test('Copy does not say “Copied” where the clipboard is refused', async ({ app, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'clipboard'))
  await app.open(ONE_ORB)
  await app.command('Select all')
  await app.command('Copy')
  await expect(app.messages()).toContainText('The clipboard is blocked')
  await app.command('Paste')
  await expect(app.stage()).toHaveAccessibleName('Stage with 2 orbs')
})

test.describe('a page that cannot start says so', () => {
  const words = (page) => page.locator('#app > *')

  for (const [browser, lack] of Object.entries({
    'Chrome 109': 'delete Array.prototype.toSorted',
    'Firefox 120': `CSS.supports = (test) => !test.includes(':has(')`,
    'Safari 16.3': 'delete window.OffscreenCanvas',
  })) {
    test(`without what ${browser} lacks`, async ({ page }) => {
      await page.addInitScript(lack)
      await Promise.all([page.waitForEvent('pageerror'), page.goto(PAGE)])
      await expect(words(page)).toHaveText(/^This browser is too old.*Firefox 121 or Safari 16\.4\.$/)
    })
  }

  for (const [when, fault] of Object.entries({
    'as the script runs': `Number.prototype.toLocaleString = () => { throw new RangeError('no such language') }`,
    'just before the first screen is drawn': `Document.prototype.getElementById = ((find) => function (id) {
      if (id === 'app' && document.fonts.size > 0) throw new RangeError('no such language')
      return find.call(this, id)
    })(Document.prototype.getElementById)`,
  })) {
    test(`on a fault ${when}`, async ({ page }) => {
      await page.addInitScript(fault)
      await page.goto(PAGE)
      await expect(page.getByRole('alert')).toHaveText(/^Orb Lab could not start\..*no such language$/s)
    })
  }

  test('when its download was cut off', async ({ page }, info) => {
    const html = readFileSync(new URL(PAGE))
    writeFileSync(info.outputPath('half.html'), html.subarray(0, html.length / 2))
    await page.goto(pathToFileURL(info.outputPath('half.html')).href)
    await expect(words(page)).toContainText('get a fresh copy')
    await expect(words(page)).toHaveCSS('opacity', '1')
  })
})

test('on a slow network the gallery shows first, and a card opens when the rest has come', async ({
  page,
}) => {
  const html = readFileSync(new URL(PAGE))
  const half = html.length >> 1
  const answers = []
  const server = createServer((_, answer) => {
    answer.setHeader('Content-Type', 'text/html').write(html.subarray(0, half))
    answers.push(answer)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const faults = []
  page.on('pageerror', (error) => faults.push(error.message))
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}/`, { waitUntil: 'commit' })
    await page.getByRole('button', { name: 'Drop and throw', exact: true }).click()
    answers[0].end(html.subarray(half))
    await expect(page).toHaveTitle('Drop and throw – Orb Lab')
    expect(faults).toEqual([])
  } finally {
    server.closeAllConnections()
    server.close()
  }
})

test('Help shows the licences, and a saved web page carries them', async ({ app, page }) => {
  await app.open(ONE_ORB)
  await app.command('Share…')
  expect(String(await app.download(() => app.button('Save as web page…').click()))).toContain(
    'Mozilla Public License Version 2.0',
  )
  await app.command('Licences')
  await page.getByText(/^mediabunny .*MPL-2\.0/).click()
  await expect(page.getByText('Mozilla Public License Version 2.0')).toBeVisible()
  await app.expectAccessible()
})
