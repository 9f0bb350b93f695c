// `npm run pictures`: drives the built web page as a user would, and writes the manual's pictures.
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { chromium } from '@playwright/test'
import { findChromium, QUIET_FLAGS } from './chromium.mjs'
import { ROOT } from './project.mjs'

const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS })
const pictureFile = (name) => join(ROOT, 'docs/pictures', name)

async function fromGallery(title, work) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } })
  await page.addInitScript(() => Object.assign(globalThis, { showSaveFilePicker: undefined }))
  await page.goto(pathToFileURL(join(ROOT, 'dist/web/index.html')).href)
  await page.getByRole('button', { name: title }).first().click()
  const press = (name) => page.getByRole('button', { name, exact: true }).click()
  async function type(name, text) {
    await page.getByRole('textbox', { name, exact: true }).fill(text)
    await page.keyboard.press('Enter')
  }
  await work({ page, press, type })
  await page.close()
}

await fromGallery('Box of bouncing orbs', async ({ page, press, type }) => {
  await press('Pause')
  await press('Restart')
  await press('Export GIF')
  await type('Length', '4')
  await type('Width', '560')
  await type('Frame rate', '25')
  const [download] = await Promise.all([page.waitForEvent('download'), press('Export')])
  await download.saveAs(pictureFile('clip.gif'))
})

await browser.close()
