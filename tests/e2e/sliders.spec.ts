/** `npm run sliders`: every gallery scene plays for a minute of its clock with each slider at each end and mark. */

import { readdirSync, readFileSync } from 'node:fs'
import { readLesson } from '../../src-shared/lesson/files/read.ts'
import { expect, PAGE, test } from './app.ts'

/** What is typed in each slider's box. The end of G's depends on the scene, so that is reached by its key. */
const SETTINGS = {
  Restitution: ['0', '1'],
  'Mass from radius': ['0', '1', '2', '3'],
  G: ['0', '6.6743e-11', 'End'],
  FPS: ['1', '30', '60', '120'],
}

test.describe.configure({ mode: 'parallel', timeout: 1_200_000 })

for (const file of readdirSync('assets/scenes')) {
  const { title, view } = readLesson(readFileSync(`assets/scenes/${file}`)).lesson
  for (const [slider, settings] of Object.entries(SETTINGS)) {
    for (const setting of settings) {
      test(`${title}, with ${slider} at ${setting}`, async ({ app, page }) => {
        await page.goto(PAGE)
        await app.button(title).click()
        await app.button('Pause').waitFor()
        if (setting === 'End') await app.slider(slider).press('End')
        else await app.type(`${slider} value`, setting)
        await app.button('Speed 1×').click()
        await page.getByRole('menuitemradio', { name: '10×' }).click()
        const watched = async () => {
          // A run that halts pauses itself, and the hint says why.
          expect(await app.button('Pause').count(), await app.hint().innerText()).toBe(1)
          return Number(await app.slider('Time').inputValue()) / view.pace
        }
        while ((await watched()) < 61) await page.waitForTimeout(500)
      })
    }
  }
}
