import { readdirSync } from 'node:fs'
import { expect, PAGE, test } from './app.ts'
import { bundledLesson, playerOf } from './lesson.ts'

test.use({ viewport: { width: 1024, height: 768 } })

test('class A: a clicker presents Truck and car, and the teacher tries 1000 kg', async ({ app, page }) => {
  const { step, progress, feedback, primary } = playerOf(page)
  const click = (key: string) => page.keyboard.press(key)
  const card = page.getByRole('region', { name: 'Impact' })
  // A machine with no screen refuses a wake lock, so a stand-in counts those that are held.
  await page.addInitScript(() => {
    const count = (by: number) => Object.assign(window, { held: (window['held'] ?? 0) + by })
    navigator.wakeLock.request = async () => count(1) && ({ release: async () => void count(-1) } as never)
  })
  await page.goto(PAGE)
  await app.button('Truck and car').waitFor()
  await page.evaluate('window.sameLoad = true')

  await test.step('by clicker alone', async () => {
    const place = (await page.locator('.card button').allTextContents()).indexOf('Truck and car')
    for (let card = 0; card <= place; card++) await click('PageDown')
    await click('F5')
    await expect(step.getByRole('heading')).toContainText('Which gets the bigger push?')
    await expect(step.getByRole('heading')).toHaveCSS('font-size', /^29\./)
    await expect.poll(() => page.evaluate('[held, document.fullscreenElement !== null]')).toEqual([1, true])
    await click('F5')
    await expect(app.clock()).toHaveText('0.00 s')
    await expect(feedback).toBeEmpty()
    await app.expectAccessible()

    await click('PageDown')
    await expect(card).toContainText(/Momentum, x kg·m\/s8\.008\.00/)
    await expect(app.clock()).toHaveText('1.00 s')
    for (const [blank, wake] of [
      ['.', 'b'],
      ['b', 'PageDown'],
    ]) {
      await click(blank)
      await expect(app.button('Show the screen again')).toBeVisible()
      await click(wake)
      await expect(app.button('Show the screen again')).toBeHidden()
    }
    await expect(progress).toHaveText('Step 2 of 6')
    await click('PageDown')
    await expect(feedback).toBeEmpty()
    await click('PageDown')
    await expect(feedback).toContainText('The answer is C')
    await click('PageUp')
    await expect(feedback).toBeEmpty()
    await click('Escape')
    await expect(app.button('Present')).toBeVisible()
    await expect.poll(() => page.evaluate('[held, document.fullscreenElement]')).toEqual([0, null])
    await click('F5')
    await expect(progress).toHaveText('Step 3 of 6')
    await expect(card).toBeVisible()
  })

  await test.step('what if it weighs 1000 kg?', async () => {
    await app.button('What if…').click()
    await app.stage().focus()
    await click('n')
    await app.type('Mass', '1000')
    await click('F5')
    await expect(app.box('Mass')).toHaveValue('1000')
    await expect(app.button('Ghost')).toHaveAttribute('aria-pressed', 'true')
    await expect(app.clock()).toHaveText(/^[1-9]/)
    await app.button('Undo').click()
    await expect(app.box('Mass')).toHaveValue('4')
    await app.slider('Restitution').focus()
    await click('PageDown')
    await expect(feedback).toContainText('The answer is C')
    await expect(app.button('What if…')).toHaveAttribute('aria-pressed', 'false')
    await app.slider('Time').focus()
    await click('PageDown')
    await expect(progress).toHaveText('Step 4 of 6')
    await expect(primary).toHaveText('Show the answer')
  })

  await app.button('Export GIF').click()
  await app.type('Length', '0.2')
  const gif = await app.download(() =>
    page
      .getByRole('dialog')
      .getByRole('button', { name: /^Export/ })
      .click(),
  )
  expect(gif.toString('latin1', 0, 6)).toBe('GIF89a')
  await app.button('Revert').click()
  await expect(progress).toHaveText('Step 1 of 6')
  await expect(app.clock()).toHaveText('0.00 s')
  expect(await page.evaluate('[sameLoad, document.title]')).toEqual([true, 'Truck and car – Orb Lab'])
})

const wanted = new RegExp(process.env.ORBLAB_LESSONS ?? '')
const LESSONS = readdirSync('assets/lessons').filter((name) => wanted.test(name))

// It is in parts, so that the workers can share it.
for (const part of [0, 1, 2, 3])
  test(`every step of every lesson can be presented, and fits the screen: part ${part + 1}`, async ({
    app,
    page,
  }) => {
    test.slow()
    const { step, progress, feedback, primary } = playerOf(page)
    await page.goto(PAGE)
    /** Presses Skip ahead whenever it is offered, until a status has changed. */
    const skipUntilChanged = (name: string, before: string) =>
      page.waitForFunction(
        ([label, text]) => {
          const button = document.querySelector<HTMLElement>('.player-buttons .primary')!
          if (document.querySelector(`[role=status][aria-label="${label}"]`)!.textContent !== text)
            return true
          return button.textContent === 'Skip ahead' && button.click()
        },
        [name, before],
        { polling: 20, timeout: 30_000 },
      )
    /** A run may begin a moment after its step opens, and then takes a press of its own to skip. */
    const pressUntil = (isThere: () => Promise<boolean>, place: string) =>
      expect
        .poll(async () => (await isThere()) || (await page.keyboard.press('PageDown'), isThere()), {
          message: place,
          intervals: [200],
        })
        .toBe(true)
    for (const file of LESSONS.filter((_, place) => place % 4 === part)) {
      const { title, steps = [] } = bundledLesson(file)
      await app.button(title).press('F5')
      for (const [index, { at, play, trials, challenge, question, reveals, phase }] of steps.entries()) {
        const place = `${title}, step ${index + 1}`
        await expect(progress).toHaveText(`Step ${index + 1} of ${steps.length}`)
        if (challenge) {
          await page.keyboard.press('PageDown')
          await skipUntilChanged('Result', '')
          await expect(page.getByRole('status', { name: 'Result' }), place).toContainText('Not this time')
        } else if (trials) {
          const recorded = page.getByRole('status', { name: 'Trials recorded' })
          const before = await recorded.textContent()
          await page.keyboard.press('PageDown')
          await skipUntilChanged('Trials recorded', before)
        } else if (play !== undefined) {
          // The press is made in the page, so that the run cannot end between the look and the press.
          await expect
            .poll(
              () =>
                primary.evaluate((button: HTMLElement, opening) => {
                  if (button.textContent === 'Skip ahead') button.click()
                  const time = parseFloat(document.querySelector('[role=timer]')!.textContent)
                  return button.textContent !== 'Skip ahead' && time !== 0 && time !== opening
                }, at),
              { message: place, intervals: [20] },
            )
            .toBe(true)
        }
        if (reveals || (question && phase !== 'predict')) {
          await pressUntil(
            async () => /The answer is|A good answer/.test(await feedback.textContent()),
            place,
          )
        }
        const faults = await step.evaluate((box) => [
          box.scrollHeight - box.clientHeight,
          box.scrollWidth - box.clientWidth,
          // TeX that could not be typeset is shown as written.
          /[\\$]/.test(
            [...box.querySelectorAll('p, h2')]
              .flatMap((each) => [...each.childNodes])
              .filter((node) => !(node as Element).querySelector?.('.katex'))
              .map((node) => node.textContent)
              .join(),
          ),
          document.querySelector('.hint .caution')?.textContent.replace(/^This computer.*/, '') ?? '',
          [...document.querySelectorAll('.graph-bar .chips')].some(
            (chips) => chips.scrollWidth > chips.clientWidth || chips.scrollHeight > chips.clientHeight,
          ),
        ])
        expect.soft(faults, place).toEqual([0, 0, false, '', false])
        const shown = await progress.textContent()
        await pressUntil(
          async () =>
            index + 1 < steps.length
              ? (await progress.textContent()) !== shown
              : (await primary.textContent()) === 'The end',
          place,
        )
      }
      await expect(primary).toHaveText('The end')
      await app.button('Revert').click()
      // A lab's recorded trials are work, so Revert asks.
      if (steps.some(({ trials, challenge }) => trials ?? challenge))
        await page.getByRole('alertdialog').getByRole('button', { name: 'Revert' }).click()
      await expect(progress).toHaveText(/^Step 1 /)
      await page.keyboard.press('Escape')
      await page.getByText('Gallery', { exact: true }).click()
    }
  })

test('presenting again straight after Escape is not ended by the screen that was being left', async ({
  app,
  page,
}) => {
  await page.goto(PAGE)
  await app.button('Truck and car').click()
  await app.button('Present').click()
  await expect.poll(() => page.evaluate('document.fullscreenElement !== null')).toBe(true)
  await page.evaluate(async () => {
    const press = (key: string) =>
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }))
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))
    const changed = new Promise((done) =>
      window.addEventListener('fullscreenchange', done, { capture: true }),
    )
    // The key comes just before the app hears that the full screen has ended.
    window.addEventListener('fullscreenchange', () => press('F5'), { capture: true, once: true })
    press('Escape')
    await changed
  })
  await expect(app.button('What if…')).toBeVisible()
})
