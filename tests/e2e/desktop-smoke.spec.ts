import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { GifReader } from 'omggif'
import { expect, onRealElectron, realElectronPath, test, type Desktop } from './electron/desktop.ts'

/** Move a slider, save to the disk, start again on that file, export a GIF and decode it. */
async function tuneSaveReopenExport(home: string, launch: (args: string[]) => Promise<Desktop>) {
  const [lesson, clip] = [join(home, 'Zoë’s orbs.orblab'), join(home, 'clip.gif')]
  const first = await launch([])
  expect(
    await first.app.page.evaluate(
      () => typeof Reflect.get(window, 'require') + typeof Reflect.get(window, 'process'),
    ),
  ).toBe('undefinedundefined')
  await first.app.button('Box of bouncing orbs').click()
  await first.app.slider('Restitution').press('Home')
  await expect.poll(() => first.title()).toBe('Box of bouncing orbs (unsaved) – Orb Lab')
  await first.menu('save', lesson)
  await expect.poll(() => first.title()).toBe('Zoë’s orbs.orblab – Orb Lab')
  expect(JSON.parse(readFileSync(lesson, 'utf8')).scene.restitution).toBe(0)
  await first.menu('new')
  await expect(first.app.slider('Restitution')).toHaveValue('1')
  await first.menu('open', lesson)
  await expect(first.app.slider('Restitution')).toHaveValue('0')
  await first.close()

  const second = await launch([lesson])
  await expect(second.app.slider('Restitution')).toHaveValue('0')
  await second.menu('exportGif', clip)
  for (const [name, value] of Object.entries({
    Length: '1',
    Width: '320',
    Height: '200',
    'Frame rate': '10',
  })) {
    await second.app.type(name, value)
  }
  await second.app.button('Export').click()
  await expect.poll(() => existsSync(clip)).toBe(true)
  await second.close()

  const gif = new GifReader(readFileSync(clip))
  expect([gif.width, gif.height, gif.numFrames(), gif.loopCount()]).toEqual([320, 200, 10, 0])
  const pixels = new Uint8Array(4 * 320 * 200)
  const pictures = new Set<string>()
  let hundredths = 0
  for (let frame = 0; frame < 10; frame++) {
    gif.decodeAndBlitFrameRGBA(frame, pixels)
    pictures.add(Buffer.from(pixels).toString('base64'))
    hundredths += gif.frameInfo(frame).delay
  }
  expect([hundredths, pictures.size]).toEqual([100, 10])
}

test('the built main, preload and page work together on the stand-in', async ({ home, launch }) => {
  await tuneSaveReopenExport(home, (args) => launch({ args }))
})

test('the built main, preload and page work together on real Electron', async ({ home }) => {
  test.skip(!realElectronPath() && !process.env.ORBLAB_NEEDS_ELECTRON, 'Electron’s binary is not installed')
  await tuneSaveReopenExport(home, (args) => onRealElectron(home, args))
})
