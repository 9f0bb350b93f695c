/** One short journey through the built page, in the installed Firefox and WebKit. */

import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { readLesson } from '../../src-shared/lesson/files/read.ts'
import { gifFacts } from '../main/cli/orblab.ts'
import { PAGE } from './app.ts'
import { FIREFOX, openFirefox } from './other-browsers/firefox.ts'
import { named, Visitor } from './other-browsers/visitor.ts'
import { openWebKit, WEBKIT } from './other-browsers/webkit.ts'
import { isSmooth, oriented, pictureFacts, quartered, ruled, UPRIGHT } from './photo.ts'

/** WebKit's driver has no console, so the page itself listens. A fault at start-up leaves no gallery. */
const LISTEN = `(window.faults = [], ['error', 'unhandledrejection', 'securitypolicyviolation'].forEach((type) =>
  addEventListener(type, (event) => faults.push(String(event.message ?? event.reason ?? event.blockedURI)))))`
const STAGE = '//*[starts-with(@aria-label, "Stage")]'
const GIF_END = 0x3b
const tab = (name: string) => `//header//*[text()="${name}"]`

async function journey(user: Visitor, home: string) {
  await user.browser.goto(PAGE)
  await user.browser.evaluate(LISTEN)

  await test.step('a lesson from the gallery is answered, and plays until its orbs land', async () => {
    await user.press('Drop and throw')
    // Its label runs down the window's edge, and not off it.
    await user
      .expect('//*[text()="All controls"]', 'it.getBoundingClientRect().right <= innerWidth')
      .toBe(true)
    await user.click('//button[contains(., "All three together")]')
    await user.click('//*[@class="player-buttons"]//button[contains(@class, "primary")]')
    // A fall of 4.9 m takes a second.
    await user.expect(named('Clock')).toMatch(/^1\.00\ss/)
  })

  await test.step('a scene plays', async () => {
    await user.click(tab('Gallery'))
    await user.press('Box of bouncing orbs')
    await user.press('Discard changes')
    await user.expect(named('Title'), 'it.value').toBe('Box of bouncing orbs')
    await user.seesMoving(`${STAGE}//canvas`)
    await user.press('Pause')
  })

  await test.step('it takes a photo and a title, and is saved', async () => {
    const photo = join(home, 'photo.jpg')
    writeFileSync(photo, oriented(ruled(quartered(5712, 4284)).toBuffer('image/jpeg'), 6))
    await user.press('Menu')
    await user.click('//*[@role="menuitem"][contains(., "Select next orb")]')
    await user.press('Colour and picture')
    await user.expect('//*[@class="look-picker"]').not.toBeNull()
    await user.browser.chooseFile('//*[@class="look-picker"]//input[@type="file"]', photo)
    await user.expect('//img[@alt="photo.jpg"]').not.toBeNull()
    await user.browser.press('Escape')
    await user.type('Title', 'My box')
    await user.press('Save')
    const { title, images } = await user.downloaded('.orblab', (bytes) => readLesson(bytes).lesson)
    expect(title).toBe('My box')
    expect(await pictureFacts(images!['photo.jpg'])).toEqual({
      width: 512,
      height: 512,
      quarters: UPRIGHT[6],
    })
    expect(await isSmooth(images!['photo.jpg'])).toBe(true)
  })

  await test.step('it is exported as a GIF', async () => {
    await user.press('Export GIF')
    await user.type('Length', '0.4')
    await user.type('Width', '320')
    await user.press('Export')
    const facts = await user.downloaded('.gif', (bytes) => {
      expect(bytes.at(-1)).toBe(GIF_END)
      return gifFacts(bytes)
    })
    expect(facts).toEqual({ width: 320, frames: 10, seconds: 0.4, loops: true })
  })

  await test.step('a Java starter runs', async () => {
    await user.click(tab('Code'))
    await user.click('//button[contains(., "One ball")]')
    await user.press('Run')
    await user.seesMoving('//canvas[@aria-label="Sketch"]')
  })

  expect(await user.browser.evaluate('faults')).toEqual([])
}

for (const [name, program, open] of [
  ['Firefox', FIREFOX, openFirefox],
  ['WebKit', WEBKIT, openWebKit],
] as const) {
  test(`gallery, lesson, play, photo, save, GIF and Java in ${name}`, async () => {
    test.skip(!program && !process.env.ORBLAB_NEEDS_BROWSERS, `${name} is not installed`)
    test.slow()
    const home = test.info().outputPath('home')
    mkdirSync(home)
    const browser = await open(home)
    try {
      await journey(new Visitor(browser, home), home)
    } finally {
      await browser.close()
    }
  })
}
