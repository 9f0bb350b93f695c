/** A SCORM package and an embedded stage, each in a page that stands for a course site. Nothing leaves the browser. */

import { strFromU8, unzipSync } from 'fflate'
import jsQR from 'jsqr'
import { lessonFromLink, lessonToLink } from '../../src-shared/lesson/files/link.ts'
import { App, expect, PAGE, test } from './app.ts'
import { bundledLesson, playerOf } from './lesson.ts'

const SITE = 'https://course.test/'
const RUNTIME = 'node_modules/scorm-again/dist/scorm12.min.js'

test('a course site keeps a student’s place and numbers, and is told their score', async ({
  app,
  context,
}) => {
  await app.page.goto(
    PAGE + lessonToLink({ ...bundledLesson('06-mystery-mass.orblab'), title: 'Mass & <b>' }),
  )
  await app.command('Share…')
  const files = unzipSync(await app.download(() => app.button('Save as SCORM package…').click()))
  const [title, launched, errors] = await app.page.evaluate((xml) => {
    const manifest = new DOMParser().parseFromString(xml, 'text/xml')
    const resource = manifest.querySelector(
      `[identifier=${manifest.querySelector('item')!.getAttribute('identifierref')}]`,
    )!
    return [
      manifest.querySelector('item title')!.textContent,
      resource.getAttribute('href'),
      manifest.querySelector('parsererror'),
    ]
  }, strFromU8(files['imsmanifest.xml']))
  expect([title, errors]).toEqual(['Mass & <b>', null])

  await context.route(`${SITE}**`, (route) => {
    const file = files[route.request().url().slice(SITE.length)]
    return route.fulfill({
      contentType: 'text/html',
      body: file ? Buffer.from(file) : '<iframe width=1200 height=700></iframe>',
    })
  })
  const site = await context.newPage()
  await site.addInitScript(() => Object.assign(window, { showSaveFilePicker: undefined }))
  await site.goto(SITE)
  await site.addScriptTag({ path: RUNTIME })
  /** Each launch has a new runtime, which is given what the last one held. */
  const launch = (cmi, tab = site) =>
    tab.evaluate(
      ([data, address]) => {
        window.API = new window.Scorm12API({ logLevel: 5 })
        window.API.loadFromJSON(data)
        document.querySelector('iframe')!.src = address
      },
      [cmi, launched],
    )
  const leave = async (tab = site) => {
    await tab.evaluate(() => (document.querySelector('iframe')!.src = 'about:blank'))
    await tab.waitForFunction(() => window.API.isTerminated())
    return tab.evaluate(() => window.API.renderCMIToJSONObject().cmi)
  }
  const frame = site.frameLocator('iframe')
  const student = new App(frame)
  const { primary, choice, progress, feedback } = playerOf(frame)

  await launch({ core: { student_name: 'Okafor, Ada' } })
  await expect(student.box('Your names')).toHaveValue('Okafor, Ada')
  await student.box('Your prediction').fill('It stops. Zoë says “no”.')
  await primary.click()
  await primary.click()
  await choice('heavier').click()
  await expect(frame.getByRole('status', { name: 'File' })).toHaveText('Saved')
  await primary.click()
  await primary.click()
  await student.type('Your answer', '99')
  await student.button('Show the answer').click()
  const shown = await feedback.textContent()
  // By now the work has a recovery copy, and the site has yet to be told. Leaving must tell it and drop the copy.
  await site.waitForTimeout(1200)
  // A page that is leaving may never reach its database.
  await frame.locator('body').evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('The database connection is closing.', 'InvalidStateError')
    }
  })
  const first = await leave()
  // The choice was right and the number wrong.
  expect(first.core).toMatchObject({
    lesson_status: 'incomplete',
    exit: 'suspend',
    score: { raw: '50', max: '100' },
  })

  const resume = { suspend_data: first.suspend_data, core: { entry: 'resume', lesson_status: 'incomplete' } }
  const oldTab = await context.newPage()
  await oldTab.goto(SITE)
  await oldTab.addScriptTag({ path: RUNTIME })
  await launch(resume, oldTab)
  await expect(playerOf(oldTab.frameLocator('iframe')).progress).toHaveText('Step 5 of 6')
  await launch(resume)
  await expect(progress).toHaveText('Step 5 of 6')
  await expect(student.box('Title')).not.toBeEditable()
  await student.button('Show the answer').click()
  await expect(feedback).toHaveText(shown)
  await student.type('Your answer', /([\d.]+)\skg/.exec(shown)[1])
  await primary.click()
  await expect(frame.getByText('It stops. Zoë says “no”.')).toBeVisible()
  // A second try, after the answer was shown, earns nothing.
  const last = await leave()
  expect(last.core).toMatchObject({ lesson_status: 'completed', score: { raw: '50' } })

  // A tab that was left open does not send its old work over the new.
  const stale = new App(oldTab.frameLocator('iframe'))
  await expect(stale.messages()).toContainText('in another tab')
  await stale.button('Back').click()
  expect(await leave(oldTab)).toMatchObject({
    suspend_data: last.suspend_data,
    core: { lesson_status: 'completed' },
  })

  await site.goto(SITE + launched)
  await expect(new App(site).messages()).toContainText('course site could not be reached')
})

test('a hosted app gives a QR code of the link, and a stage to embed with the chosen controls', async ({
  app,
  page,
  context,
}) => {
  const address = 'https://school.test/orbs/'
  await app.open(
    { restitution: 0.5, walls: { left: 0, right: 10 }, orbs: [{ x: 5, y: 3, vx: 1, radius: 1 }] },
    { title: '"Hi"' },
  )
  await app.command('Share…')
  await app.box('Address where your school hosts Orb Lab').fill(address)
  const link = await app.box('Link').inputValue()
  await app.button('QR code').click()
  const pixels = await page
    .getByRole('img', { name: /QR code/ })
    .evaluate(async (image: HTMLImageElement) => {
      await image.decode()
      const drawn = new OffscreenCanvas(400, 400).getContext('2d')!
      drawn.drawImage(image, 0, 0, 400, 400)
      return [...drawn.getImageData(0, 0, 400, 400).data].join()
    })
  expect(jsQR(Uint8ClampedArray.from(pixels.split(','), Number), 400, 400)?.data).toBe(link)
  expect(lessonFromLink(link).lesson.title).toBe('"Hi"')
  await app.button('Back').click()
  await app.button('Embed code').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Restitution' }).click()
  const code = await app.box('Embed code').inputValue()

  await context.route(`${address}**`, (route) => route.fulfill({ path: 'dist/web/index.html' }))
  await context.route(SITE, (route) => route.fulfill({ contentType: 'text/html', body: code }))
  const site = await context.newPage()
  await site.goto(SITE)
  const frame = site.frameLocator('iframe[title=\'"Hi"\']')
  const stage = new App(frame)
  await stage.type('Restitution value', '0.9')
  await stage.button('Step').click()
  await expect(stage.clock()).toContainText(/[1-9]/)
  await expect(frame.getByRole('slider')).toHaveCount(2)
  await expect(stage.button('Menu')).toHaveCount(0)
  await stage.button('Put everything back').click()
  await expect(stage.box('Restitution value')).toHaveValue('0.50')
  await expect(stage.clock()).toHaveText('0.00 s')
  expect(await site.evaluate(() => history.length)).toBe(2)
  await site.goto(await site.locator('iframe').getAttribute('src'))
  await new App(site).stage().waitFor()
  await new App(site).expectAccessible()
})
