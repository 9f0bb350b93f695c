/** Starts the app as an installer leaves it. `ORBLAB_PACKAGED_APP` names its program. */

import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { App } from './app.ts'
import { expect, test } from './electron/desktop.ts'

const PROGRAM = process.env.ORBLAB_PACKAGED_APP

test('the packaged app opens a double-clicked lesson, plays it and runs Java', async ({ home }) => {
  test.skip(PROGRAM === undefined, 'ORBLAB_PACKAGED_APP names no packaged app')
  const lesson = join(home, 'homework.orblab')
  const scene = { restitution: 0.25, orbs: [{ x: 0, y: 0, vx: 1, radius: 1 }] }
  writeFileSync(lesson, JSON.stringify({ format: 'orblab', version: 1, scene }))
  // The fuses shut Node's inspector, which Playwright's Electron launcher needs. Chromium's own is still there.
  const running = spawn(PROGRAM!, ['--remote-debugging-port=0', `--user-data-dir=${home}`, lesson])
  await once(running, 'spawn')
  const ended = once(running, 'exit')
  let printed = ''
  running.stderr.on('data', (text) => (printed += text))
  try {
    const listening = /DevTools listening on (\S+)\s/
    await expect.poll(() => printed).toMatch(listening)
    const [context] = (await chromium.connectOverCDP(listening.exec(printed)![1])).contexts()
    await expect.poll(() => context.pages().length).toBe(1)
    const app = new App(context.pages()[0])
    await expect(app.slider('Restitution')).toHaveValue('0.25')
    const start = (await app.clock().textContent())!
    await app.button('Play').click()
    await expect(app.clock()).not.toHaveText(start)
    await app.page.getByText('Code', { exact: true }).click()
    await app.page.getByRole('button', { name: /One ball/ }).click()
    await app.button('Run').click()
    await expect(app.page.getByRole('application', { name: 'Sketch' })).toBeVisible()
  } finally {
    // Asked more gently, it would wait for an answer about its unsaved work.
    running.kill('SIGKILL')
    await ended
  }
})
