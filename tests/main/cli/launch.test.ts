import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { get } from 'node:http'
import { join, resolve } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { readLesson } from '../../../src-shared/lesson/files/read.ts'
import { scratchFolder } from '../scratch.ts'

const LESSON = resolve('tests/fixtures/version-1.orblab')
const PATIENTLY = { timeout: 60_000 }

/** Runs a copy of the built command beside a fake `electron` package and a fake browser. */
function launch(electron: 'works' | 'crashes' | 'cannot download' | 'absent', ...args: string[]) {
  const folder = scratchFolder()
  const at = (path: string) => join(folder, path)
  for (const part of ['dist/cli', 'dist/web', 'package.json']) cpSync(part, at(part), { recursive: true })
  mkdirSync(at('node_modules'))
  symlinkSync(resolve('node_modules/@napi-rs'), at('node_modules/@napi-rs'))
  const fake = (name: string, status: number) =>
    writeFileSync(at(name), `#!/bin/sh\necho "$ELECTRON_RUN_AS_NODE$*" > "$0.log"\nexit ${status}\n`, {
      mode: 0o755,
    })
  fake('browser', 0)
  fake('binary', electron === 'crashes' ? 133 : 0)
  if (electron !== 'absent') {
    mkdirSync(at('node_modules/electron'))
    const ending =
      electron === 'cannot download'
        ? 'throw new Error("ENOTFOUND")'
        : `module.exports = ${JSON.stringify(at('binary'))}`
    writeFileSync(
      at('node_modules/electron/index.js'),
      `console.log("Downloading Electron binary..."); ${ending}`,
    )
  }
  const child = spawn(process.execPath, [at('dist/cli/orblab.js'), ...args], {
    env: { ...process.env, BROWSER: at('browser'), ELECTRON_RUN_AS_NODE: '1' },
  })
  onTestFinished(() => void child.kill())
  const said = { out: '', err: '' }
  child.stdout.on('data', (text) => (said.out += text))
  child.stderr.on('data', (text) => (said.err += text))
  return {
    folder,
    said,
    exit: once(child, 'close').then(([code]) => code),
    log: (name: string) =>
      existsSync(at(`${name}.log`)) ? readFileSync(at(`${name}.log`), 'utf8').trim() : undefined,
    async address() {
      await expect.poll(() => said.out, PATIENTLY).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\n$/)
      return said.out.trim()
    },
  }
}

describe.skipIf(process.platform === 'win32')('orblab [FILE]', () => {
  test('opens Electron on the file', async () => {
    const { exit, log, folder, said } = launch('works', 'tests/fixtures/version-1.orblab')
    expect([await exit, log('binary'), log('browser'), said]).toEqual([
      0,
      `${folder} ${LESSON}`,
      undefined,
      { out: '', err: '' },
    ])
  })

  test.each([
    ['cannot download', 'Electron could not be downloaded'],
    ['crashes', 'Electron could not start here'],
    ['absent', 'Electron is not installed with this copy'],
  ] as const)('says so in one line and opens the browser when Electron %s', async (electron, reason) => {
    const run = launch(electron)
    const address = await run.address()
    await expect.poll(() => run.log('browser'), PATIENTLY).toBe(`1${address}`)
    expect(run.said.err).toBe(`${reason}, so Orb Lab is opening in your browser instead.\n`)
    expect(await (await fetch(address)).text()).toBe(readFileSync('dist/web/index.html', 'utf8'))
  })

  test('--web --no-open serves the page with the file in it, and nothing else', async () => {
    const run = launch('works', LESSON, '--web', '--no-open')
    const address = await run.address()
    expect(readLesson(await (await fetch(address)).text()).lesson.title).toBe('Every key of version 1')
    expect((await fetch(`${address}package.json`)).status).toBe(404)
    const [response] = await once(get(address, { headers: { host: 'other.test' } }), 'response')
    expect([response.resume().statusCode, run.log('binary'), run.log('browser')]).toEqual([
      403,
      undefined,
      undefined,
    ])
  })

  test('refuses a file that it cannot open, before anything starts', async () => {
    const { exit, said, log } = launch('works', 'nowhere.orblab')
    expect([await exit, said.err, log('binary')]).toEqual([
      1,
      'error: nowhere.orblab: there is no such file\n',
      undefined,
    ])
  })
})
