import { createCanvas } from '@napi-rs/canvas'
import { GifReader } from 'omggif'
import { Run } from '../../src-shared/run/run.ts'
import { expect, PAGE, test, type App } from './app.ts'

const AU = 1.495978707e11
const BOX = { left: 0, right: 10, bottom: 0, top: 6 }
const PAIR = {
  walls: BOX,
  orbs: [
    { x: 3, y: 3, radius: 0.5, color: '#ff0000' },
    { x: 6, y: 3, radius: 0.5 },
  ],
}

/** Plays until the clock reads like this, and gives the orbs as they are then. */
async function playUntil(app: App, clock: RegExp) {
  await app.button('Play').click()
  await expect(app.clock()).toHaveText(clock, { timeout: 100_000 })
  await app.button('Pause').click()
  await app.command('Start from this moment')
  return (await app.saved()).scene.orbs
}

/** How many pixels in a box of the scene are darker than the ground and its grid. */
async function inkBetween(app: App, from: [number, number], to: [number, number]) {
  return app
    .stage()
    .locator('canvas')
    .evaluate(
      (canvas: HTMLCanvasElement, [a, b]) => {
        const box = canvas.getBoundingClientRect()
        return canvas
          .getContext('2d')!
          .getImageData(a.x - box.x, a.y - box.y, b.x - a.x, b.y - a.y)
          .data.filter((level, i) => i % 4 === 0 && level < 200).length
      },
      [await app.pixelOf(from), await app.pixelOf(to)],
    )
}

test('by pointer alone, a five-ball cradle comes out exact and clicks through', async ({ app }) => {
  await app.openNew()
  for (const place of [
    [4.02, 3.03],
    [4.78, 2.97],
    [5.63, 3.04],
    [6.37, 2.98],
  ] as const)
    await app.click(place)
  await app.drag([2.03, 2.96], [3.1, 3.03])
  const { scene } = await app.saved()
  expect(scene.orbs.map(({ x, y, vy }) => [x, y, vy])).toEqual([4, 4.8, 5.6, 6.4, 2].map((x) => [x, 3, 0]))
  const speed = scene.orbs[4].vx
  expect(speed).toBeGreaterThan(0.5)
  // The last ball leaves after 1.2 / speed seconds, and is not back for another 6.4 / speed.
  const after = await playUntil(app, /^[2-5]\./)
  expect(after.map(({ vx }) => Math.abs(vx))).toEqual([0, 0, 0, speed, 0].map((vx) => expect.closeTo(vx, 9)))
})

test('by pointer alone, a sun, a planet and a moon stay bound for ten years', async ({ app, page }) => {
  await app.openNew()
  await app.button('Orbit').click()
  await app.click([5, 3])
  app.area = { x: 0, y: 0, width: 3.6 * AU, height: 3.6 * AU }
  await app.click([AU, 0])
  // √(GM/r) at 1 AU from the Sun is 29.8 km/s, the unit that the stage's arrows use too.
  await expect(app.box('Velocity y')).toHaveValue(/^(29|30)\./)
  await app.click([1.07 * AU, 0.04 * AU])
  await app.button('Look closer').click()
  await expect(app.button('Follow')).toHaveAttribute('aria-pressed', 'true')
  await app.command('Stop the centre of mass drifting')
  await expect(app.box('Mass')).toHaveValue('1e−6')
  const { scene } = await app.saved()
  const expectBound = ([sun, planet, moon]: readonly { x: number; y: number }[]) => {
    expect(Math.hypot(planet.x - sun.x, planet.y - sun.y) / AU).toBeCloseTo(1, 1)
    // Half the Hill radius of a planet with a thousandth of the Sun's mass.
    expect(Math.hypot(moon.x - planet.x, moon.y - planet.y) / AU).toBeLessThan(0.5 * Math.cbrt(0.001 / 3))
  }
  const run = new Run(scene)
  for (let day = 0; day <= 3660; day += 10) {
    run.seek(day * 86_400)
    const { x, y } = run.frame()
    expectBound([0, 1, 2].map((i) => ({ x: x[i], y: y[i] })))
  }
  await app.button('Speed 1×').click()
  await page.getByRole('menuitemradio', { name: '10×' }).click()
  expectBound(await playUntil(app, /^(3[7-9]\d\d|[4-9]\d{3}|\d{5})\./))
})

test('by keyboard alone, two orbs collide as the textbook says', async ({ app, page }) => {
  const { keyboard } = page
  const tabTo = async (control: ReturnType<App['box']>) => {
    for (let i = 0; i < 60 && !(await control.evaluate((element) => element === document.activeElement)); i++)
      await keyboard.press('Tab')
    await expect(control).toBeFocused()
  }
  await page.goto(PAGE)
  await tabTo(app.button('New scene'))
  await keyboard.press('Enter')
  await app.stage().waitFor()
  await keyboard.type('aat')
  await tabTo(app.box('Name of orb A'))
  await keyboard.type('Truck')
  for (const text of ['4', '0,5', '2', '3', '2']) await keyboard.press('Tab').then(() => keyboard.type(text))
  await keyboard.press('ArrowDown')
  for (const text of ['0', '3', '4', '50 cm', '4/3'])
    await keyboard.type(text).then(() => keyboard.press('Shift+Tab'))
  await app.expectAccessible()
  await keyboard.press('Shift+Tab')
  await keyboard.press('s')
  await tabTo(app.slider('FPS'))
  await keyboard.press('Home')
  await keyboard.press('s')
  await expect(app.clock()).toHaveText('1.02 s')
  await tabTo(app.button('Menu'))
  await keyboard.press('Enter')
  await keyboard.type('Start')
  await keyboard.press('Enter')
  await expect(app.box('Velocity x of orb A')).toHaveValue('1')
  await expect(app.box('Velocity x of orb B')).toHaveValue('3')
})

test('drags move, resize and aim an orb and move a wall, are mended, and can be taken back', async ({
  app,
  page,
}) => {
  await app.open(PAIR)
  await app.drag([3, 3], [5.7, 3.02])
  await expect(app.box('Position x')).toHaveValue('5')
  await app.drag([5, 3], [2, 5], { hold: true })
  await expect(app.box('Position y')).toHaveValue('5')
  await page.keyboard.press('Escape')
  await page.mouse.up()
  await expect(app.box('Position y')).toHaveValue('3')
  await app.drag([4.61, 2.61], [4.26, 2.26])
  await expect(app.box('Radius')).toHaveValue('1')
  await app.drag([0, 1], [8, 1])
  await expect(app.box('Left wall position')).toHaveValue('3.5')
  await app.type('Position x', '6')
  await expect(page.getByText('Orb A would overlap Orb B.')).toBeVisible()
  await page.keyboard.press('Escape')

  // Aimed at the other orb, it sends that one to the right wall and beyond the arrow.
  const ink = () => inkBetween(app, [8.5, 3.1], [9.4, 2.9])
  await expect.poll(ink).toBe(0)
  await app.drag([5.73, 3], [7.5, 3.03], { hold: true })
  await expect.poll(ink).toBeGreaterThan(20)
  await page.mouse.up()
  await expect(app.box('Velocity y')).toHaveValue('0')
  for (let i = 0; i < 4; i++) await page.keyboard.press('ControlOrMeta+z')
  await expect(app.button('Undo')).toBeDisabled()
})

test('several orbs are selected, pinned, copied, pasted and deleted together', async ({ app, page }) => {
  await app.open(PAIR)
  await app.drag([2, 4], [7, 2])
  await page.keyboard.press('p')
  await page.keyboard.press('ControlOrMeta+c')
  await page.keyboard.press('ControlOrMeta+v')
  await page.keyboard.press('ControlOrMeta+d')
  await expect(app.stage()).toHaveAccessibleName('Stage with 6 orbs')
  await page.keyboard.press('Delete')
  expect((await app.saved()).scene.orbs.map(({ pinned }) => pinned)).toEqual([true, true, true, true])

  // A click does what a drag does with the ruler and with Pan.
  await app.button('Ruler').click()
  await app.click([3, 3])
  await app.click([6, 3])
  await expect(app.hint()).toContainText('It reads 3.00 m.')
  await app.button('Pan').click()
  await app.click([3, 3])
  await expect.poll(() => app.colourAt([5, 3.3])).toBe('#ff0000')
})

test('a slider acts in mid-run and a clip repeats it, while an edit goes back to the start and says so', async ({
  app,
  page,
}) => {
  await app.open({ fps: 1, walls: BOX, orbs: [{ x: 7.5, y: 3, vx: 1, radius: 0.5, color: '#ff0000' }] })
  await app.button('Step').click()
  await expect(app.clock()).toHaveText('1.00 s')
  await app.type('Field y', '-1')
  await app.button('Step').click()
  await expect.poll(() => app.colourAt([9.5, 2.15])).toBe('#ff0000')
  await app.button('Export GIF').click()
  await app.type('Length', '3')
  const gif = new GifReader(await app.download(() => app.button('Export').click()))
  const pixels = new Uint8Array(4 * gif.width * gif.height)
  for (let frame = 0; frame < 3; frame++) gif.decodeAndBlitFrameRGBA(frame, pixels)
  const scale = gif.height / app.area.height
  const at =
    4 * (gif.width * Math.round(gif.height / 2 + 0.85 * scale) + Math.round(gif.width / 2 + 4.5 * scale))
  expect(pixels[at] - pixels[at + 1]).toBeGreaterThan(200)

  await page.getByRole('dialog').waitFor({ state: 'detached' })
  await app.drag([9.5, 2.5], [2, 2])
  await expect(app.messages()).toContainText('the clock went back to 0')
  await app.button('Undo').click()
  await expect(app.box('Position x')).toHaveValue('7.5')
  await app.button('Step').click()
  await expect(app.clock()).not.toHaveText('0.00 s')
  expect(await app.messages().textContent()).toBe('')
})

test('the orbit tool offers a G, and reads out an ellipse and an escape', async ({ app, page }) => {
  await app.open(
    { orbs: [{ x: 0, y: 0, radius: 0.3, mass: 10 }] },
    { view: { area: { x: 0, y: 0, width: 10, height: 6 } } },
  )
  await app.button('Orbit').click()
  await app.hint().getByRole('button', { name: 'set G to 0.9' }).click()
  await app.drag([2, 0], [2, 0.7], { hold: true })
  await expect(app.hint()).toHaveText(
    /Orbits Orb A · period \d.* s · eccentricity 0\.\d\d · escapes at 3 m\/s/,
  )
  await page.mouse.move((await app.pixelOf([2, 2])).x, (await app.pixelOf([2, 2])).y)
  await expect(app.hint()).toHaveText(/^Escapes from Orb A/)
})

test('a gas of 10,000 fills the box, and the table reaches its last orb with few rows made', async ({
  app,
  page,
}) => {
  await app.openNew()
  await app.button('Fill').click()
  await app.type('Number of orbs', '10000')
  await app.click([5, 3])
  await app.button('Orbs').click()
  await expect(page.getByRole('table')).toHaveAttribute('aria-rowcount', '10001')
  await app.box('Name of orb A').press('Control+End')
  await expect(app.box('Name of orb NTP')).toBeFocused()
  await expect(app.box('Name of orb NTP')).toBeInViewport()
  expect(await page.getByRole('row').count()).toBeLessThan(20)
  await app.expectAccessible()
})

test('a 4,000 px photo that is dropped on an orb is shown, and stored small', async ({ app, page }) => {
  const photo = createCanvas(4000, 3000).getContext('2d')
  photo.fillStyle = '#0000ff'
  photo.fillRect(0, 0, 4000, 3000)
  await app.open(PAIR)
  const dataTransfer = await page.evaluateHandle((base64) => {
    const data = new DataTransfer()
    data.items.add(
      new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], 'sky.jpg', {
        type: 'image/jpeg',
      }),
    )
    return data
  }, photo.canvas.toBuffer('image/jpeg').toString('base64'))
  const { x, y } = await app.pixelOf([3, 3])
  await app.stage().dispatchEvent('drop', { dataTransfer, clientX: x, clientY: y })
  await expect.poll(() => app.colourAt([3, 3])).toMatch(/^#0.0.f.$/)
  const { images, scene } = await app.saved()
  expect(images![scene.orbs[0].picture!].length).toBeLessThan(20_000)
  await app.click([3, 3])
  await app.button('Colour and picture').click()
  await app.expectAccessible()
  await app.button('tennis').click()
  await expect.poll(() => app.colourAt([3, 3])).toBe('#cfe33e')
})

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true })
  test('one finger moves an orb, and two pinch the view without editing', async ({ app, page }) => {
    await app.open(PAIR)
    const screen = await page.context().newCDPSession(page)
    const swipe = async (from: [number, number][], to: [number, number][]) => {
      for (const [type, places] of [
        ['touchStart', from],
        ['touchMove', to],
        ['touchEnd', []],
      ] as const) {
        const touchPoints = await Promise.all(
          places.map(async (place, id) => ({ ...(await app.pixelOf(place)), id })),
        )
        await screen.send('Input.dispatchTouchEvent', { type, touchPoints })
      }
    }
    await swipe([[3, 3]], [[4, 4]])
    await expect(app.box('Position x')).toHaveValue('4')
    await swipe(
      [
        [4, 3],
        [6, 3],
      ],
      [
        [3, 3],
        [7, 3],
      ],
    )
    app.area = { x: 5, y: 3, width: app.area.width / 2, height: app.area.height / 2 }
    await expect.poll(() => app.colourAt([3.7, 4.2])).toBe('#ff0000')
    expect((await app.saved()).scene.orbs).toMatchObject([
      { x: 4, y: 4 },
      { x: 6, y: 3 },
    ])

    // The first finger of a pinch adds no orb, which would send the clock back.
    await app.button('Add orbs').click()
    await app.button('Step').click()
    await expect(app.clock()).toContainText('0.02')
    await swipe(
      [
        [5, 2],
        [6, 2],
      ],
      [
        [4.5, 2],
        [6.5, 2],
      ],
    )
    await app.button('Step').click()
    await expect(app.clock()).toContainText('0.03')
  })
})
