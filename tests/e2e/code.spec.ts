import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { lessonToLink } from '../../src-shared/lesson/files/link.ts'
import { parseLesson } from '../../src-shared/lesson/files/read.ts'
import { gifFacts } from '../main/cli/orblab.ts'
import { program, TWO_METHODS } from '../shared/java/bounce-programs.ts'
import { App, expect, PAGE, test } from './app.ts'
import { dropFile } from './drop.ts'

const starter = (path) => readFileSync(new URL(`../../assets/sketches/${path}`, import.meta.url), 'utf8')
const status = (app) => app.page.getByRole('status', { name: 'Sketch' })
const printed = (app) => app.page.getByRole('log', { name: 'Console' })
const sketch = (app) => app.page.getByRole('application', { name: 'Sketch' })
const pixels = (app) => sketch(app).evaluate((canvas) => canvas.toDataURL())
const main = (body, members = '') =>
  `import java.util.*;\nclass Main { ${members}\npublic static void main(String[] args) {\n${body}\n} }`

async function paste(app, text) {
  await app.box('Code').focus()
  await app.page.keyboard.press('ControlOrMeta+A')
  await app.box('Code').evaluate((editor, pasted) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', pasted)
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, composed: true }))
  }, text)
}

async function open(app, text, rest = {}, files = []) {
  const code = { files: [{ name: 'Main.java', text }, ...files], ...rest }
  await app.page.goto(
    PAGE + lessonToLink(parseLesson({ format: 'orblab', version: 1, scene: { orbs: [] }, code }).lesson),
  )
  await app.box('Code').waitFor()
}

test('a student pastes two files, mends an error, runs, stops, checks the bounce, exports and saves', async ({
  app,
  page,
}) => {
  await page.goto(PAGE)
  await page.getByText('Code', { exact: true }).click()
  await app.button('Paste code').click()
  await paste(app, starter('4-orb-orb-bounce/Orb.java').replace('x += vx * dt;', 'x += vx * dt'))
  await page.getByText('No class has a main method yet.').waitFor()
  await app.button('New file').click()
  await paste(app, starter('4-orb-orb-bounce/Main.java'))
  await expect(page.getByRole('tab')).toHaveText(['Orb.java', 'Main.java'])

  await app.button('Run').click()
  await expect(page.getByRole('list', { name: 'Problems' })).toHaveText(
    'Orb.java, line 18 A semicolon ; is missing here.',
  )
  await expect(page.locator('.cm-lintRange-error')).toHaveText('t')
  await app.expectAccessible()
  // Run has put the cursor at the end of that line.
  await page.keyboard.type(';')
  await app.button('Run').click()
  await sketch(app).waitFor()
  const first = await pixels(app)
  await expect.poll(() => pixels(app)).not.toBe(first)

  await app.button('Pause').click()
  const frame = Number((await page.getByText(/^Frame \d+$/).textContent()).slice(6))
  await app.button('Step').click()
  await expect(page.getByText(/^Frame \d+$/)).toHaveText(`Frame ${frame + 1}`)
  await app.button('Stop').click()
  await expect(status(app)).toHaveText('Stopped')

  await app.button('Check my bounce').click()
  await expect(page.getByRole('dialog')).toContainText('Orb.bounceOff passed 9 of 9 trials.')
  await app.button('Close').click()

  const clip = async () => {
    await app.button('Export GIF').click()
    await app.type('Length', '0.5')
    return app.download(() => app.button('Export').click())
  }
  const bytes = await clip()
  expect(gifFacts(bytes)).toEqual({ width: 512, frames: 25, seconds: 0.5, loops: true })
  expect((await clip()).equals(bytes)).toBe(true)
  expect((await app.saved()).code.files[0]).toEqual({
    name: 'Orb.java',
    text: starter('4-orb-orb-bounce/Orb.java'),
  })
})

test('opening runs nothing; then arguments, files, typed input, a quick click and keys all reach the sketch', async ({
  app,
  page,
}) => {
  const body = `System.out.println(args[1] + new In("data/n.txt").readInt() + StdIn.readInt());
    while (!StdDraw.isMousePressed()) {}
    StdDraw.picture(0.5, 0.5, "earth"); StdDraw.show();
    System.out.printf("at %.1f%n", StdDraw.mouseX());
    while (!StdDraw.isKeyPressed(java.awt.event.KeyEvent.VK_LEFT)) StdDraw.pause(300);
    while (!StdDraw.hasNextKeyTyped()) {}
    System.out.println("key " + StdDraw.nextKeyTyped());`
  await open(app, main(body), { args: 'a "b c"' }, [{ name: 'n.txt', text: '4' }])
  await expect(printed(app)).toHaveText('What the sketch prints appears here.')
  await expect(status(app)).toHaveText('')
  await app.button('Run').click()
  await app.type('Type a line, then press Enter', '2')
  await expect(printed(app)).toContainText('b c42')
  await sketch(app).click()
  await expect(printed(app)).toContainText('at 0.5')
  await page.keyboard.press('ArrowLeft')
  await page.keyboard.press('s')
  await expect(printed(app)).toContainText('key s')
  await expect(status(app)).toHaveText('Finished')
})

test('endless loops can be held and stopped, and runaways end with a message at their line', async ({
  app,
  page,
}) => {
  const run = async (text) => {
    await paste(app, text)
    await app.button('Run').click()
  }
  await open(app, main('System.out.println("in"); while (true) {}'))
  await app.button('Run').click()
  await expect(printed(app)).toHaveText('in')
  for (const [button, state] of [
    ['Pause', 'Paused'],
    ['Step', 'Paused'],
    ['Resume', 'Running'],
    ['Stop', 'Stopped'],
  ]) {
    await app.button(button).click()
    await expect(status(app)).toHaveText(state)
  }
  for (const [text, message] of [
    [main('double zero = 0;\nStdDraw.point(zero / zero, 0);'), /x is NaN.*Main.java, line 5/],
    [main('down(0);', 'static int down(int n) { return down(n + 1) + 1; }'), /StackOverflowError.*line 2/],
    [
      main('List<long[]> all = new ArrayList<>(); while (true) all.add(new long[9999]);'),
      /OutOfMemoryError.*line 4/,
    ],
    [main('while (true) System.out.println("y".repeat(999));'), /printed more than 16 MB/],
  ]) {
    await run(text)
    await expect(printed(app).getByRole('alert')).toHaveText(message)
  }
  expect((await printed(app).textContent()).length).toBeLessThan(41_000)

  // Typing over a selection breaches no content policy, and a bracket still wraps it.
  await paste(app, 'int a;\nint b;')
  await page.keyboard.press('ControlOrMeta+A')
  await page.keyboard.type('(')
  await expect(app.box('Code').locator('.cm-line')).toHaveText(['(int a;', 'int b;)'])
  await page.keyboard.press('ControlOrMeta+A')
  await page.keyboard.type('StdDraw.filledC')
  await expect(page.getByRole('option', { name: /filledCircle/ })).toContainText(
    '(double x, double y, double radius)',
  )
})

test('a project folder opens with its data and pictures, and comes back after a crash', async ({
  app,
  page,
  context,
}, info) => {
  const folder = info.outputPath('project')
  mkdirSync(`${folder}/images`, { recursive: true })
  writeFileSync(
    `${folder}/Main.java`,
    main('StdDraw.picture(0.5, 0.5, "images/icon.png"); StdOut.print(StdIn.readInt() + 1);'),
  )
  writeFileSync(`${folder}/StdDraw.java`, 'class StdDraw extends javax.swing.JFrame {}')
  writeFileSync(`${folder}/Main.class`, '\0')
  writeFileSync(`${folder}/n.txt`, '41')
  writeFileSync(`${folder}/images/icon.png`, readFileSync('assets/icons/icon.png'))
  await page.goto(PAGE)
  await page.getByText('Code', { exact: true }).click()
  await page.locator('input[webkitdirectory]').setInputFiles(folder)
  await expect(page.getByRole('tab')).toHaveText(['Main.java', 'n.txt'])
  await page.getByLabel('Input').selectOption('n.txt')
  await page.getByRole('tab', { name: 'n.txt' }).click()
  await app.button('This file').click()
  await page.getByRole('menuitem', { name: 'Rename…' }).click()
  await expect(app.box('File name')).toBeFocused()
  await app.type('File name', 'Main.java')
  await expect(page.getByRole('alert')).toHaveText('There is already a file called Main.java.')
  await app.box('File name').fill('count.txt')
  await app.button('Rename').click()
  await expect(page.getByLabel('Input')).toHaveValue('count.txt')
  await page.getByRole('tab', { name: 'Main.java' }).click()
  await app.box('Code').pressSequentially('/**/')
  const kept = () =>
    page.evaluate(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)))
      const database = await done(indexedDB.open('orblab-recovery'))
      return JSON.stringify(await done(database.transaction('copies').objectStore('copies').getAll()))
    })
  await page.waitForFunction(async () => (await indexedDB.databases()).length > 0)
  await expect.poll(kept).toContain('/**/import')
  await page.close()

  const again = new App(await context.newPage())
  await again.page.goto(PAGE)
  await again.button('Restore').click()
  await expect(again.box('Code')).toContainText('/**/import')
  await again.button('Run').click()
  await expect(printed(again)).toHaveText('42')
  await expect(sketch(again)).toBeVisible()
})

test('Step shows exactly one more frame, however quickly they were coming', async ({ app, page }) => {
  await open(app, main('for (;;) { StdDraw.show(); StdDraw.pause(1); }'))
  await app.button('Run').click()
  await sketch(app).waitFor()
  const count = page.getByText(/^Frame \d+$/)
  for (let round = 0; round < 3; round++) {
    await app.button('Pause').click()
    const frame = Number((await count.textContent()).slice(6))
    await app.button('Step').click()
    await expect(count).toHaveText(`Frame ${frame + 1}`)
    await app.button('Resume').click()
  }
})

test('in a folder of several programs, each uses the class beside it', async ({ app, page }, info) => {
  const folder = info.outputPath('project')
  for (const program of ['a', 'b', 'c']) {
    mkdirSync(`${folder}/${program}`, { recursive: true })
    writeFileSync(`${folder}/${program}/Ball.java`, `class Ball { String home = "${program}"; }`)
  }
  writeFileSync(`${folder}/b/Main.java`, main('System.out.print(new Ball().home);'))
  await open(app, main(''))
  await page.locator('input[webkitdirectory]').setInputFiles(folder)
  await expect(page.getByRole('tab', { name: 'project/b/Main.java' })).toBeVisible()
  await app.button('Run').click()
  await expect(printed(app)).toHaveText('b')
})

test('a helper class inside another file does not lose to a subfolder’s file of its name', async ({
  app,
  page,
}, info) => {
  const folder = info.outputPath('project')
  mkdirSync(`${folder}/old`, { recursive: true })
  writeFileSync(`${folder}/old/Ball.java`, 'class Ball { String home = "old"; }')
  writeFileSync(`${folder}/Parts.java`, 'class Parts {}\nclass Ball { String home = "beside"; }')
  writeFileSync(`${folder}/Main.java`, main('new Parts(); System.out.print(new Ball().home);'))
  await open(app, main(''))
  await page.locator('input[webkitdirectory]').setInputFiles(folder)
  await expect(page.getByRole('tab', { name: 'Parts.java' })).toBeVisible()
  await app.button('Run').click()
  await expect(printed(app)).toHaveText('beside')
})

test('a project folder can be dropped on the Code tab', async ({ app, page }, info) => {
  const folder = info.outputPath('project')
  mkdirSync(folder, { recursive: true })
  writeFileSync(`${folder}/Main.java`, main('System.out.println("dropped");'))
  await open(app, main(''))
  await expect(app.box('Code')).toBeVisible()
  await dropFile(page, folder)
  await expect(app.box('Code')).toContainText('dropped')
})

test('a sketch sees time pass as it draws, lists its folder, and is not renamed out of being code in silence', async ({
  app,
}) => {
  const body = `StdDraw.show(); long begun = System.currentTimeMillis(); StdDraw.point(0, 0);
    System.out.print((System.currentTimeMillis() > begun) + " " + Arrays.toString(new java.io.File(".").list()));`
  await open(app, main(body), {}, [{ name: 'n.txt', text: '1' }])
  await app.button('Run').click()
  await expect(printed(app)).toHaveText('true [Main.java, n.txt]')
  await app.button('This file').click()
  await app.page.getByRole('menuitem', { name: 'Rename…' }).click()
  await app.type('File name', 'Start')
  await expect(app.page.getByRole('dialog').getByRole('alert')).toContainText('Type Start.java')
  await app.type('File name', 'Start.txt')
  await expect(app.messages()).toContainText('Start.txt is now data, and will not be run.')
})

test('the bounce check draws each trial, and lets the student choose the method', async ({ app, page }) => {
  await open(app, TWO_METHODS)
  await app.button('Check my bounce').click()
  const dialog = page.getByRole('dialog')
  await expect(dialog).toContainText('Ball.collide passed 9 of 9 trials.')
  await expect(dialog.getByRole('img', { name: /^The blue orb/ })).toHaveCount(27)
  await app.expectAccessible()
  await dialog.getByLabel('Method to try').selectOption('Ball.bounceOld')
  await expect(dialog.getByRole('row', { name: /Head-on/ })).toContainText('Energy is not conserved')
  await app.button('Close').click()

  await paste(app, program({}).replace('o.x += overlap', 'o.x = overlap'))
  await app.button('Check my bounce').click()
  await expect(dialog.getByRole('row', { name: /Head-on/ })).toContainText('Thrown out of view')
})

test('a folder’s data files open whatever their ending, if the code names it', async ({
  app,
  page,
}, info) => {
  const folder = info.outputPath('project')
  mkdirSync(`${folder}/levels`, { recursive: true })
  const body = 'StdAudio.play("pop.wav"); System.out.print(new In("levels/" + 1 + ".lvl").readAll());'
  const files = { 'Main.java': main(body), 'levels/1.lvl': 'maze', 'pop.wav': '\0', 'README.md': 'About' }
  for (const [name, text] of Object.entries(files)) writeFileSync(`${folder}/${name}`, text)
  await open(app, main(''))
  await page.locator('input[webkitdirectory]').setInputFiles(folder)
  await expect(page.getByRole('tab')).toHaveText(['Main.java', '1.lvl'])
  await app.button('Run').click()
  await expect(printed(app)).toHaveText('maze')
  await expect(page.getByRole('alert')).toHaveCount(0)
})
