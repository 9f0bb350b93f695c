/** The live hand. What it does depends on timing, so these compare a run with its own rewind and clip. */
import { createCanvas, loadImage } from '@napi-rs/canvas'
import { GifReader } from 'omggif'
import { expect, test, type App } from './app.ts'

const view = { area: { x: 5, y: 2.5, width: 10, height: 5 } }
const BALLS = {
  walls: { left: 0, right: 10, bottom: 0, top: 5 },
  orbs: [
    { x: 2, y: 2.5, radius: 0.5, mass: 1, color: '#ff0000' },
    { x: 6, y: 2.5, radius: 0.5, mass: 1, color: '#0000ff' },
  ],
}
const PENDULUM = {
  field: { y: -9.8 },
  walls: { bottom: 0 },
  restitution: 0,
  orbs: [{ id: 'bob', x: 5, y: 2, radius: 0.4, mass: 1, color: '#ff0000' }],
  links: [{ kind: 'string', from: { x: 5, y: 4.5 }, to: 'bob' }],
}

const seconds = async (app: App) => parseFloat((await app.clock().textContent())!)
const playOn = async (app: App, longer: number) => {
  const until = (await seconds(app)) + longer
  await expect.poll(() => seconds(app), { intervals: [50] }).toBeGreaterThan(until)
}
const frames = (app: App, count: number) =>
  app.page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame)
  }, count)

async function stagePicture(app: App) {
  await frames(app, 3)
  return app
    .stage()
    .locator('canvas')
    .first()
    .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL())
}

async function seek(app: App, time: number) {
  await app.slider('Time').fill(String(time))
  await expect(app.clock()).toHaveText(`${time.toFixed(2)} s`)
}

test('a fling in mid-run is repeated by a rewind and by the clip, and Restart undoes it', async ({
  app,
  page,
}) => {
  // The stage is then of a width that exports draw pixel for pixel.
  await page.setViewportSize({ width: 1080, height: 542 })
  await app.open(BALLS, { view })
  const untouched = await stagePicture(app)
  await app.button('Play').click()
  await expect(app.hint()).toContainText('Grab an orb')
  await app.drag([2, 2.5], [2.5, 2.6], { hold: true })
  await playOn(app, 0.6)
  for (const x of [3, 3.5, 4, 4.5]) {
    const pixel = await app.pixelOf([x, 2.6])
    await page.mouse.move(pixel.x, pixel.y)
    await frames(app, 1)
  }
  await page.mouse.up()
  await playOn(app, 1.5)
  await app.button('Pause').click()
  await frames(app, 10)
  const [played, end] = [await stagePicture(app), Math.floor(await seconds(app))]
  expect(played).not.toBe(untouched)
  await expect(app.messages()).toBeEmpty()

  // Three frames back and three on is a replay from a checkpoint.
  for (const key of ['Shift+S', 'Shift+S', 'Shift+S', 's', 's', 's']) await app.stage().press(key)
  await expect.poll(() => stagePicture(app)).toBe(played)

  const times = Array.from({ length: 2 * end }, (_, n) => (n + 1) / 2).slice(-4)
  const shown = []
  for (const time of times) {
    await seek(app, time)
    shown.push(await stagePicture(app))
  }
  expect(shown.at(-1)).not.toBe(shown.at(-2))
  const { width, height } = (await app.stage().boundingBox())!
  await app.button('Export GIF').click()
  for (const [box, value] of Object.entries({
    Width: width,
    Height: height,
    To: end + 0.5,
    From: times[0],
    'Frame rate': 2,
  }))
    await app.type(box, String(value))
  const gif = new GifReader(await app.download(() => app.button('Export').click()))
  const pixels = new Uint8Array(4 * width * height)
  for (const [frame, address] of shown.entries()) {
    gif.decodeAndBlitFrameRGBA(frame, pixels)
    const context = createCanvas(width, height).getContext('2d')
    context.drawImage(await loadImage(Buffer.from(address.split(',')[1], 'base64')), 0, 0)
    const { data } = context.getImageData(0, 0, width, height)
    // A GIF has 256 colours, so only plain differences count.
    expect(pixels.filter((level, i) => Math.abs(level - data[i]) > 64)).toHaveLength(0)
  }

  await page.getByRole('dialog').waitFor({ state: 'detached' })
  await app.button('Restart').click()
  await expect.poll(() => stagePicture(app)).toBe(untouched)
  await expect(app.button('Undo')).toBeDisabled()
})

test('the hand pulls a pendulum aside, cuts its string and throws in an orb', async ({ app, page }) => {
  await app.open(PENDULUM, { view })
  await app.button('Play').click()
  await app.drag([5, 2], [9, 4.5], { hold: true })
  await expect.poll(() => app.colourAt([7.5, 4.25])).toBe('#ff0000')
  const below = await app.pixelOf([5, 2])
  await page.mouse.move(below.x, below.y)
  await playOn(app, 1)
  await page.mouse.up()
  await app.click([5, 3.8])
  await expect.poll(() => app.colourAt([5, 0.12])).toBe('#ff0000')

  await app.button('Add orbs').click()
  const empty = await app.colourAt([1, 0.15])
  await app.click([1, 3])
  await expect.poll(() => app.colourAt([1, 0.15])).not.toBe(empty)
  await app.click([1, 0.1])
  await expect(app.messages()).toContainText('no room')
  await app.button('Pause').click()
  await app.command('Start from this moment')
  const { orbs, links } = (await app.saved()).scene
  expect([orbs.length, links]).toEqual([2, undefined])
})

test('the arrow keys nudge the selected orb, and a step’s lock keeps the hand off', async ({ app, page }) => {
  await app.open(BALLS, { view })
  await app.button('Play').click()
  await app.stage().press('n')
  await app.stage().press('ArrowUp')
  await expect.poll(() => app.colourAt([2, 3.6]), { intervals: [50] }).toBe('#ff0000')

  await page.goto('about:blank')
  await app.open(BALLS, { view, steps: [{ text: 'Watch.', locked: ['orbs'] }] })
  await app.button('Play').click()
  await app.drag([2, 2.5], [4, 1])
  await expect(app.messages()).toContainText('lock')
  await playOn(app, 0.3)
  expect(await app.colourAt([2, 2.2])).toBe('#ff0000')
})

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true })
  test('a finger drags an orb while the clock runs', async ({ app, page }) => {
    await app.open(BALLS, { view })
    await app.button('Play').tap()
    const screen = await page.context().newCDPSession(page)
    const finger = async (type, place?) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints: place ? [await app.pixelOf(place)] : [] })
    await finger('touchStart', [2, 2.5])
    await finger('touchMove', [3, 4])
    await expect.poll(() => app.colourAt([3, 3.7])).toBe('#ff0000')
    await finger('touchEnd')
    await expect(app.button('Pause')).toBeVisible()
  })
})

test('the energy bars show a nudge as work, in a scene that has no push', async ({ app, page }) => {
  await app.open({ orbs: [{ x: 0, y: 0, vx: 2, radius: 0.5, mass: 3 }] }, { view: { drawer: 'energy' } })
  const row = (name) => page.getByRole('table', { name: 'Energy now' }).getByRole('row', { name })
  await expect(row('Total')).toContainText('6.00 J')
  for (const key of ['n', 'Space']) await app.stage().press(key)
  await app.button('Pause').waitFor()
  await app.stage().press('ArrowUp')
  await expect(row('Total − work')).toContainText('6.00 J')
  await app.stage().press('r')
  await expect(row('Work put in')).toHaveCount(0)
})
