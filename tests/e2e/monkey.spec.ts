/** A bored student. Set ORBLAB_MONKEY_SEED to meet another. */
import { readFileSync } from 'node:fs'
import { writeLesson } from '../../src-shared/lesson/files/write.ts'
import { readLesson } from '../../src-shared/lesson/files/read.ts'
import { seeded } from '../shared/physics/scenes.ts'
import { expect, PAGE, test } from './app.ts'

const ACTIONS = 2000
const KEYS = [
  'Space',
  'Escape',
  'Escape',
  'Delete',
  'Tab',
  'Enter',
  'Home',
  'End',
  'ArrowLeft',
  'ArrowUp',
  'PageDown',
  'PageUp',
]
const SHORTCUTS =
  'a a a n p o i s r f g t = - Shift+S Shift+I Control+z Control+z Control+y Control+a Control+d'.split(' ')
const TEXTS = [
  '',
  '0',
  '-1',
  '0,5',
  '1/3',
  '2',
  '40',
  '1e30',
  '1e-30',
  '1e400',
  '5 km',
  'NaN',
  '=1+1',
  '<b>$x^</b>',
]

/** In the page: the middle of one of the controls that a pointer could press now. */
function pickControl([chance, selector]) {
  const controls = [...document.querySelectorAll(selector)]
  for (let tries = 0; tries < controls.length; tries++) {
    const control = controls[(Math.floor(chance * controls.length) + 7 * tries) % controls.length]
    const { x, y, width, height } = control.getBoundingClientRect()
    const middle = [x + width / 2, y + height / 2]
    if (control.contains(document.elementFromPoint(...middle))) return middle
  }
  return undefined
}

/** In the page: the browser's own message about a breach of the content policy does not say where it was. */
function nameBreaches() {
  document.addEventListener('securitypolicyviolation', ({ target, lineNumber, columnNumber }) => {
    const [where, focus] = [target, document.activeElement].map((node) => node.outerHTML?.slice(0, 200))
    console.error(`Breach at ${lineNumber}:${columnNumber} in ${where}, with the focus on ${focus}`)
  })
}

test(`${ACTIONS} random actions leave no error, and a lesson that saves and reopens`, async ({
  app,
  page,
}) => {
  test.setTimeout(480_000)
  const random = seeded(Number(process.env.ORBLAB_MONKEY_SEED ?? 1))
  const oneOf = (choices) => choices[Math.floor(random() * choices.length)]
  const { mouse, keyboard } = page
  const anywhere = () => [
    random() * page.viewportSize().width,
    60 + random() * (page.viewportSize().height - 60),
  ]
  const press = async (selector) => {
    const middle = await page.evaluate(pickControl, [random(), selector])
    if (middle) await mouse.click(...middle)
    return middle
  }
  const drag = async () => {
    await mouse.move(...anywhere())
    await mouse.down()
    await mouse.move(...anywhere())
    await mouse.up()
  }
  const type = async () => {
    if (!(await press('input[type=text], textarea'))) return
    await keyboard.press('Control+a')
    await keyboard.insertText(oneOf(TEXTS))
    await keyboard.press('Enter')
  }
  const actions = [
    [6, () => press('button:enabled, label, summary, [role^=menuitem], [role=option]')],
    [4, () => keyboard.press(oneOf(KEYS))],
    [4, () => keyboard.press(oneOf(SHORTCUTS))],
    [2, () => mouse.click(...anywhere())],
    [1, drag],
    [1, type],
    [1, () => mouse.wheel(0, 4000 * (random() - 0.5))],
  ].flatMap(([weight, action]) => Array(weight).fill(action))

  page.on('filechooser', () => {})
  await page.addInitScript(() => (globalThis.print = () => {}))
  await page.addInitScript(nameBreaches)
  await page.setViewportSize({ width: 1024, height: 650 })
  await app.openNew()
  const crash = page.getByText('Orb Lab could not draw this screen')
  for (let count = 1; count <= ACTIONS; count++) {
    await oneOf(actions)()
    if (count % 100 === 0) expect(await crash.count(), `after ${count} actions`).toBe(0)
  }

  expect(page.url()).toBe(PAGE)
  for (let count = 0; count < 4; count++) await keyboard.press('Escape')
  await page.getByRole('dialog').waitFor({ state: 'detached' })
  const saving = page.waitForEvent('download', (download) => download.suggestedFilename().endsWith('.orblab'))
  await keyboard.press('Control+s')
  const { lesson, warnings } = readLesson(readFileSync(await (await saving).path()))
  expect(warnings).toEqual([])
  expect(readLesson(writeLesson(lesson)).lesson).toEqual(lesson)
})
