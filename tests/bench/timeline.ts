import { readFileSync } from 'node:fs'
import { readLesson } from '../../src-shared/lesson/files/read.ts'
import { gas } from '../shared/physics/scenes.ts'
import { clockOf, inBrowser, linkTo, press } from './browser.ts'
import { median, report } from './race.ts'

const MEASURING = { overlays: ['trails', 'speed-colour'], drawer: 'graphs' }

/** The page's whole process, garbage and all. Only Linux tells it this way. */
async function megabytes(session) {
  const { processInfo } = await session.send('SystemInfo.getProcessInfo')
  const sizes = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => readFileSync(`/proc/${id}/status`, 'utf8').match(/RssAnon:\s*(\d+)/)[1])
  return Math.max(...sizes) / 1024
}

/** An hour is played as fast as the machine can. */
export async function memory() {
  if (process.platform !== 'linux') return console.log('\nMemory is measured only on Linux.')
  const hour = async (page, browser) => {
    const session = await browser.newBrowserCDPSession()
    const start = await megabytes(session)
    let most = start
    await press(page, 'Play')
    while ((await clockOf(page)) < 3600) {
      await page.waitForTimeout(1000)
      most = Math.max(most, await megabytes(session))
    }
    return { 'at the start': start, 'at most': most }
  }
  const results = {}
  for (const [name, view] of Object.entries({ plain: {}, 'trails, colour, graph': MEASURING }))
    await inBrowser(
      async (visit) =>
        (results[name] = await visit(linkTo(gas(1000), { view: { pace: 60, ...view } }), hour)),
    )
  report('Memory in MB, for an hour of 1,000 orbs', results, '(aim: under 256)')
}

/** In the page: from the slider's event to the frame after the clock shows the new time. */
function leap(slider, time) {
  return new Promise((done) => {
    const start = performance.now()
    const clock = document.querySelector('[role=timer]')
    const observer = new MutationObserver(() => {
      if (Math.abs(parseFloat(clock.textContent) - time) > 0.01) return
      observer.disconnect()
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)))
    })
    observer.observe(clock, { characterData: true, childList: true, subtree: true })
    Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(slider, time)
    slider.dispatchEvent(new Event('input', { bubbles: true }))
  })
}

export const scrubbing = () =>
  inBrowser(async (visit) => {
    const leaps = async (page) => {
      const slider = page.getByRole('slider', { name: 'Time', exact: true })
      await press(page, 'Speed 1×')
      await page.getByRole('menuitemradio', { name: '10×' }).click()
      await press(page, 'Play')
      while ((await clockOf(page)) < 50) await page.waitForTimeout(200)
      await press(page, 'Pause')
      const spent = []
      for (let k = 1; k <= 30; k++) spent.push(await slider.evaluate(leap, (k * 19) % 49))
      return { 'median, ms': median(spent), 'worst, ms': Math.max(...spent) }
    }
    const scrub = (file, more = {}) => {
      const { scene, view } = readLesson(readFileSync(`assets/scenes/${file}.orblab`)).lesson
      return visit(linkTo(scene, { view: { ...view, pace: 1, ...more } }), leaps)
    }
    const results = {
      'Bouncing orbs': await scrub('01-bouncing-orbs'),
      'trails, colour, graph': await scrub('01-bouncing-orbs', MEASURING),
      'Brownian motion': await scrub('04-brownian-motion'),
    }
    report('Thirty leaps along the timeline', results, '(aim: to feel instant)')
  })
