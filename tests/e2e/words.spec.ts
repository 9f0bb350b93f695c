/** Goes everywhere in the pseudo-language, and finds no word that a translator could not reach. */
import { readdirSync, readFileSync } from 'node:fs'
import { PSEUDO_LANGUAGE } from '../../src-shared/words/pseudo.ts'
import { chooseLanguage, chosenLanguage, say } from '../../src-shared/words/say.ts'
import { expect, PAGE, test as base } from './app.ts'
import { plainWordsIn, recordDrawnText, watchText } from './untranslated.ts'

/** Drives the page by the codes of its labels. Each test ends with no plain word shown, but those in `content`. */
const test = base.extend({
  // Menus and dialogs open at once.
  contextOptions: { reducedMotion: 'reduce' },
  tour: async ({ app, page }, use) => {
    const english = chosenLanguage()
    chooseLanguage({ tag: PSEUDO_LANGUAGE, catalogue: {} })
    await page.addInitScript((tag) => localStorage.setItem('orblab.language', tag), PSEUDO_LANGUAGE)
    const shown = await watchText(page)
    const overlay = page.locator('[role=dialog], [role=alertdialog], [role=menu]')
    app.stage = () => page.locator('.stage-canvas')
    const tour = {
      content: [],
      press: (code, values?) => app.button(say(code, values)).last().click(),
      choose: (code) => page.locator('.segment').getByText(say(code), { exact: true }).first().click(),
      type: (code, text) => app.type(say(code), text),
      /** Waits until the page or a canvas has shown a message. */
      sees: (code, values?) =>
        expect
          .poll(async () => (await shown()).some((text) => text.includes(say(code, values))), code)
          .toBe(true),
      async command(id) {
        await tour.press('header.menu')
        await page.locator(`[role=menuitem][data-key=${id}]`).click()
        await page.getByRole('menu').waitFor({ state: 'detached' })
      },
      /** Waits for a menu or a dialog, and closes it. */
      async close() {
        await overlay.first().waitFor()
        await page.keyboard.press('Escape')
        await expect(overlay).toHaveCount(0)
      },
      async each(locator, visit = (one) => one.click()) {
        await locator.first().waitFor()
        for (let place = 0; place < (await locator.count()); place++) await visit(locator.nth(place))
      },
      drawerTabs: (visit = async () => {}) =>
        tour.each(page.locator('.drawer-tab'), async (tab) => {
          if ((await tab.getAttribute('aria-expanded')) === 'false') await tab.click()
          await visit()
        }),
      shown,
    }
    try {
      await use(tour)
      expect(plainWordsIn(await shown(), tour.content)).toEqual([])
    } finally {
      chooseLanguage(english)
    }
  },
})

// What these lessons say is in Greek, so that none of it needs to be excused.
const TITLE = { title: 'Μάθημα' }
const BOX = {
  walls: { left: 0, right: 10, bottom: 0, top: 6 },
  restitution: 0.5,
  orbs: [
    { x: 3, y: 3, vx: 2, radius: 0.5, mass: 4, name: 'Άλφα' },
    { x: 5, y: 3.2, radius: 0.5 },
  ],
}
const SPACE = {
  G: 6.6743e-11,
  orbs: [
    { x: 0, y: 0, radius: 7e8, mass: 2e30, pinned: true },
    { x: 1.5e11, y: 0, vy: 3e4, radius: 6e6, mass: 6e24 },
    { x: 0, y: 1e11, vx: -9e4, radius: 6e6, mass: 6e24 },
  ],
}

test('the search itself finds a plain word wherever it is shown', async ({ page }) => {
  const shown = await watchText(page)
  await page.goto('about:blank')
  await page.evaluate(() => {
    document.body.innerHTML = '<p title="tip">Ṽéĺóçíţý, x: 3 km/s</p><input placeholder="none"><b>Ţĥé end</b>'
    document.querySelector('p').setAttribute('aria-label', 'Name')
    document.querySelector('p').attachShadow({ mode: 'open' }).innerHTML = '<i>Inside</i>'
    new OffscreenCanvas(1, 1).getContext('2d').fillText('Drawn', 0, 0)
  })
  expect(plainWordsIn(await shown()).sort()).toEqual(['Drawn', 'Inside', 'Name', 'none', 'tip', 'Ţĥé end'])
})

test('the gallery, the menu and the dialogs about files', async ({ app, page, tour }) => {
  for (const folder of ['assets/lessons', 'assets/scenes']) {
    for (const name of readdirSync(folder)) {
      const { title, description, topic, scene } = JSON.parse(readFileSync(`${folder}/${name}`, 'utf8'))
      tour.content.push(...[title, description, topic, ...scene.orbs.map((orb) => orb.name)].filter(Boolean))
    }
  }
  tour.content.push('.orblab', 'orb.gif')
  await page.goto(PAGE)
  await tour.press('gallery.scenes')
  await page.getByPlaceholder(say('gallery.search')).fill('Ω')
  await tour.press('command.new')
  await tour.sees('addTool.hint')
  await app.stage().press('a')
  for (const id of ['openRecent', 'help', 'licences', 'newStudent', 'revert', 'new']) {
    await tour.command(id)
    await tour.close()
  }
  await tour.command('openLink')
  await page.keyboard.type('Ω\n')
  await page.locator('.refusal').waitFor()
  await tour.close()
  await tour.command('share')
  await app.box(say('share.address')).fill('https://school.example/')
  await tour.press('share.copy')
  await tour.close()
  await tour.command('exportCourseFile')
  await tour.each(page.getByRole('dialog').locator('.segment'))
  await tour.close()
  await page.evaluate(() => {
    const refuse = () => Promise.reject(new DOMException('', 'QuotaExceededError'))
    window.showSaveFilePicker = async () => ({ name: 'Ω', createWritable: refuse })
  })
  await tour.press('button.save')
  await tour.sees('disk.full')
  await tour.close()
  await page.evaluate(() => (window.showSaveFilePicker = undefined))
  await app.download(() => tour.press('button.save'))
  await tour.choose('screen.gallery')
  await tour.press('recovery.downloads', { count: 1 })
  await tour.press('button.delete')
  await tour.close()
})

test('the panels, the tools, an impact and the drawer', async ({ app, page, tour }) => {
  await app.open(BOX, TITLE)
  await app.click([3, 3])
  await tour.choose('inspector.polar')
  await tour.press('look.title')
  await tour.close()
  for (const typed of ['Ω', '1 s', '9', '1']) await tour.type('field.radius', typed)
  await app.drag([3, 3], [2, 3])
  await app.drag([10, 5], [9, 5])
  await tour.each(page.getByRole('toolbar').getByRole('button'))
  await tour.press('fill.name')
  await tour.each(page.locator('.fill-options .segment'))
  await tour.press('instrument.ruler')
  await app.drag([1, 5], [4, 5])
  await tour.press('instrument.protractor')
  await app.drag([6, 1], [8, 2])
  await tour.each(page.getByRole('region', { name: say('show.title') }).locator('.chip'))
  await tour.press('timeline.speedNow', { speed: 1 })
  await tour.close()
  await tour.press('command.nextImpact')
  await tour.press('maths.show')
  await tour.close()
  await tour.drawerTabs()
  await tour.press('trials.chooseColumns')
  await tour.press('columns.add')
  await tour.close()
  await tour.press('exportMenu.title')
  await tour.close()
  await tour.choose('method.classroom')
  await tour.each(page.locator('.panel .segment'))
  await tour.press('drawer.compare')
  await tour.each(page.getByRole('group', { name: say('compare.causeFault') }).getByRole('button'))
  await tour.sees('drawing.method.exact')
})

test('a gas', async ({ app, tour }) => {
  const orbs = Array.from({ length: 9 }, (_, place) => ({ x: place + 1, y: 3, vy: place, radius: 0.2 }))
  await app.open({ ...BOX, orbs }, TITLE)
  await tour.press('drawer.gas')
  await tour.sees('gas.maxwell')
})

test('orbits, in units that are words, and a clip of them', async ({ app, page, tour }) => {
  await app.open(SPACE, { ...TITLE, view: { pace: 3e6, overlays: ['foci', 'areas', 'centre-of-mass'] } })
  await app.click([1.5e11, 0])
  await tour.type('field.mass', `3e-6 ${say('unit.SunsName')}`)
  await expect(app.box(say('field.mass'))).toHaveValue('3e−6')
  await tour.type('field.mass', '1 m')
  await page.keyboard.press('Escape')
  await page.keyboard.down('Shift')
  await app.click([0, 0])
  await page.keyboard.up('Shift')
  await tour.press('maths.show')
  await tour.close()
  await tour.drawerTabs()
  await tour.press('drawer.graphs')
  await page.getByRole('combobox', { name: say('graph.quantity') }).selectOption('distance')
  await tour.press('drawer.close')
  await tour.press('orbitTool.name')
  await app.drag([-0.3e11, 0.5e11], [-0.3e11, 0.3e11])
  await tour.press('command.step')

  // The preview is painted over and over in a worker, as the clip is.
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  await tour.press('header.exportGif')
  const drawnInWorkers = async () => {
    const read = async (worker) => {
      if (await worker.evaluate(() => !globalThis.shownTexts)) await worker.evaluate(recordDrawnText)
      return worker.evaluate(() => [...globalThis.shownTexts])
    }
    // A worker may end while it is being asked.
    return (await Promise.all(page.workers().map((worker) => read(worker).catch(() => [])))).flat()
  }
  await expect.poll(drawnInWorkers).toContainEqual(expect.stringContaining(say('drawing.enlarged')))
  expect(plainWordsIn(await drawnInWorkers())).toEqual([])
  await tour.choose('export.png')
})

const choices = [
  { text: 'Ναι', correct: true, feedback: 'Σωστά' },
  { text: 'Όχι', feedback: 'Λάθος' },
]
const LESSON = {
  ...TITLE,
  notes: { aim: 'Στόχος', minutes: 5, standard: 'Α', misconception: 'Β', tips: 'Γ' },
  view: { overlays: ['velocity'] },
  trials: [
    { quantity: 'vx', orb: 0, atStart: true },
    { quantity: 'vx', orb: 1 },
  ],
  steps: [
    { phase: 'predict', locked: ['clock', 'orbs'], question: { kind: 'choice', choices } },
    { phase: 'watch', play: 0.1, hidden: [{ quantity: 'mass', orb: 0 }], reveals: true },
    { phase: 'measure', play: 0.1, trials: 2, inputs: [{ quantity: 'vx', orb: 0 }] },
    { phase: 'measure', question: { kind: 'number', answer: 3, measure: { quantity: 'mass', orb: 0 } } },
    { phase: 'explain', question: { kind: 'text', explanation: 'Επειδή' } },
  ],
}

test('each kind of step, the sheets, presenting and the lesson editor', async ({ app, page, tour }) => {
  await app.open(BOX, LESSON)
  await page.locator('.answer-choice').last().click()
  await tour.press('player.keepPrediction')
  await tour.press('player.showAnswer')
  await tour.press('player.next')
  for (const count of [1, 2]) {
    await app.type(say('stepBox.vx', { orb: 'Άλφα' }), String(count))
    await app.button(say('trials.runAndRecord')).first().click()
    await tour.sees('player.recordedOf', { count, wanted: 2 })
  }
  await page.getByText(say('trials.fit')).click()
  await tour.press('player.next')
  for (const typed of ['-1', '9', '4']) await tour.type('question.yourAnswer', typed)
  await tour.press('player.next')
  await app.box(say('question.yourAnswer')).fill('Διότι')
  await tour.press('player.compare')
  await tour.press('command.handIn')
  await expect(app.button(say('sheet.print'))).toBeEnabled()
  await tour.close()
  for (const id of ['notes', 'worksheet', 'answerKey']) {
    await tour.command(id)
    await tour.close()
  }
  await tour.press('command.revert')
  await page.getByRole('alertdialog').locator('.primary').click()
  await page.locator('.answer-choice').first().click()
  await tour.press('command.undo')
  await tour.sees('revert.askToUndo')
  await tour.close()
  await tour.press('command.present')
  await tour.press('present.whatIf')
  await page.keyboard.press('b')
  await tour.press('present.unblank')
  await tour.press('present.stop')
  await tour.command('editSteps')
  await tour.each(page.locator('.step-list button'))
  await tour.press('author.addStep')
  await page.getByRole('combobox', { name: say('ask.title') }).selectOption({ label: say('ask.choice') })
  await expect(page.locator('.problems p')).not.toHaveCount(0)
  await tour.choose('author.about')
  await tour.press('author.preview')
})

test('the Code tab', async ({ app, page, tour }) => {
  tour.content.push('Main.java', 'Orb.java', 'Untitled.java', 'Orb.bounceOff')
  await app.open(BOX, TITLE)
  await tour.choose('screen.lesson')
  await tour.choose('screen.code')
  await page.locator('.code-starter').nth(3).click()
  await tour.press('code.sources.starters')
  await tour.close()
  await tour.press('code.files.menu')
  await page.getByRole('menuitem', { name: say('code.files.rename') }).click()
  await tour.close()
  await tour.press('code.run.run')
  await tour.sees('code.status.running')
  await tour.press('code.run.pause')
  await tour.press('code.run.stop')
  await tour.press('header.exportGif')
  await tour.close()
  await tour.press('code.view.checkBounce')
  await page.getByRole('dialog').locator('canvas, svg[role=img]').first().waitFor({ state: 'attached' })
  await tour.close()
  await tour.press('code.files.new')
  await tour.sees('code.editor.placeholder')
  await page.getByRole('tab', { name: 'Main.java' }).click()
  await app.box(say('code.editor.title')).focus()
  await page.keyboard.insertText('}')
  await tour.sees('code.problems.error')
})
