import { writeFileSync } from 'node:fs'
import { expect, PAGE, test, type App } from './app.ts'
import { oriented, pictureFacts, quartered, UPRIGHT } from './photo.ts'

const MB = 1024 * 1024
const SMALL = quartered(800, 600)

async function openPicker(app: App) {
  await app.open({ orbs: [{ x: 0, y: 0, radius: 1 }] })
  await app.click([0, 0])
  await app.button('Colour and picture').click()
}

async function choose(
  app: App,
  name: string,
  bytes: Buffer | string,
  input = '.look-picker input[type=file]',
) {
  writeFileSync(test.info().outputPath(name), bytes)
  await app.page.locator(input).setInputFiles(test.info().outputPath(name))
}

async function wear(app: App, name: string, bytes: Buffer | string) {
  await choose(app, name, bytes)
  await expect(app.button(name)).toHaveAttribute('aria-pressed', 'true')
  return pictureFacts((await app.button(name).locator('img').getAttribute('src'))!)
}

test('a photo of 100 megapixels and 50 MB is worn upright, and stored small', async ({ app, page }) => {
  const photo = oriented(quartered(11_648, 8736).toBuffer('image/jpeg', 50), 6)
  await openPicker(app)
  // A phone puts a moment of video after the picture.
  expect(await wear(app, 'IMG_1.JPG', Buffer.concat([photo], 50 * MB))).toEqual({
    width: 512,
    height: 512,
    quarters: UPRIGHT[6],
  })
  await page.keyboard.press('Escape')
  await expect.poll(() => app.colourAt([-0.4, 0.4])).toMatch(/^#0.0.f.$/)
  expect((await app.saved()).images!['IMG_1.JPG'].length).toBeLessThan(20_000)
})

test('each orientation and each kind of picture is worn', async ({ app }) => {
  await openPicker(app)
  // Each has a size of its own, since a lesson holds the same picture only once.
  let side = 20
  const next = () => quartered(2 * (side += 2), side)
  for (const [turn, quarters] of Object.entries(UPRIGHT))
    expect(
      await wear(app, `${turn}.jpg`, oriented(next().toBuffer('image/jpeg'), Number(turn))),
    ).toMatchObject({
      quarters,
    })
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0h2v2H0" fill="red"/>
    <path d="M1 0h1v2H1" fill="lime"/><path d="M0 1h2v1H0" fill="blue"/><path d="M1 1h1v1H1" fill="yellow"/></svg>`
  for (const [name, bytes] of Object.entries({
    'a.webp': next().toBuffer('image/webp'),
    'a.avif': next().toBuffer('image/avif'),
    'a.svg': svg,
    'really a PNG.jpg': next().toBuffer('image/png'),
  }))
    expect(await wear(app, name, bytes)).toMatchObject({ quarters: UPRIGHT[1] })
})

test('a picture that cannot be used says why, until one can', async ({ app, page }) => {
  const [jpeg, png, webp] = ['jpeg', 'png', 'webp'].map((kind) => SMALL.toBuffer(`image/${kind}`))
  const half = (bytes: Buffer) => bytes.subarray(0, bytes.length / 2)
  const vast = Buffer.from(jpeg)
  vast.writeUInt32BE(0x3000_3000, vast.indexOf('ffc00011', 0, 'hex') + 5)
  await openPicker(app)
  for (const [name, bytes, reason] of [
    ['half.jpg', half(jpeg), 'its end is missing'],
    ['half.png', half(png), 'its end is missing'],
    ['half.webp', half(webp), 'it is damaged'],
    ['words.heic', 'Not a picture', 'it is damaged, or is not a kind of picture that can be read here'],
    ['vast.jpg', vast, 'it has 151 megapixels, and the limit is 110'],
    ['heavy.jpg', Buffer.concat([jpeg], 51 * MB), 'it is 51 MB, and the limit is 50 MB'],
  ] as const) {
    await choose(app, name, bytes)
    await expect(page.getByText(`${name} cannot be used: ${reason}`)).toBeVisible()
    await expect(app.button('No picture')).toHaveAttribute('aria-pressed', 'true')
  }
  await wear(app, 'whole.jpg', jpeg)
  await expect(page.getByText('cannot be used')).toBeHidden()
})

test('a sketch takes a phone’s photo as a smaller copy, and a small picture as it is', async ({
  app,
  page,
}) => {
  const input = 'input[type=file][multiple]'
  const jpeg = SMALL.toBuffer('image/jpeg')
  await page.goto(PAGE)
  await page.getByText('Code', { exact: true }).click()
  await page.getByRole('button', { name: /One ball/ }).click()
  await choose(app, 'cut.jpg', jpeg.subarray(0, -100), input)
  await expect(app.messages()).toContainText('cut.jpg was left out: its end is missing')
  await choose(app, 'small.jpg', jpeg, input)
  await expect(app.messages()).toContainText('small.jpg is ready')
  await expect(app.messages()).not.toContainText('left out')
  const photo = oriented(quartered(5712, 4284).toBuffer('image/jpeg'), 8)
  await choose(app, 'me.jpg', Buffer.concat([photo], 40 * MB), input)
  await expect(app.messages()).toContainText('smaller copy of me.jpg')
  const { images } = await app.saved()
  expect(images!['small.jpg']).toBe(`data:image/jpeg;base64,${jpeg.toString('base64')}`)
  expect(await pictureFacts(images!['me.jpg'])).toEqual({ width: 1050, height: 1400, quarters: UPRIGHT[8] })
})
