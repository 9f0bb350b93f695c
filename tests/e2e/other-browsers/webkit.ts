/** WebKitGTK, which has Safari's engine, through plain WebDriver. It has no headless mode, so it gets a screen in memory. */

import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer, type AddressInfo } from 'node:net'
import { expect } from '@playwright/test'
import { environmentIn, findProgram, type Browser } from './browser.ts'

export const WEBKIT = findProgram('Xvfb') && findProgram('WebKitWebDriver')

const KEYS = { Enter: '\uE007', Escape: '\uE00C' }

export async function openWebKit(home: string, environment: object = {}): Promise<Browser> {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1366x1024x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  const [display] = await once(screen.stdout, 'data')
  const port = await freePort()
  const driver = spawn(WEBKIT!, ['--host=127.0.0.1', `--port=${port}`], {
    env: { ...environmentIn(home), DISPLAY: `:${String(display).trim()}`, ...environment },
    stdio: 'ignore',
    // The driver leads a group, so that the browser's processes end with it.
    detached: true,
  })
  const ended = Promise.all([once(driver, 'exit'), once(screen, 'exit')])
  const close = () => {
    process.kill(-driver.pid!, 'SIGKILL')
    screen.kill()
    return ended
  }
  const ask = async (path: string, body?: object) => {
    const request = body && { method: 'POST', body: JSON.stringify(body) }
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, request)).json()
    if (value?.error) throw new Error(`${path}: ${value.error}. ${value.message}`)
    return value
  }

  try {
    await expect(() => ask('status')).toPass({ timeout: 30_000 })
    const { sessionId } = await ask('session', { capabilities: {} })
    const send = (path: string, body?: object) => ask(`session/${sessionId}/${path}`, body)
    const evaluate = (expression: string) =>
      send('execute/sync', { script: `return ${expression}`, args: [] })
    const pathOf = (element: object) => `element/${Object.values(element)[0]}`
    const find = async (value: string) => pathOf(await send('element', { using: 'xpath', value }))
    const type = async (text: string) => send(`${pathOf(await send('element/active'))}/value`, { text })
    await send('window/rect', { width: 1366, height: 1000 })
    return {
      goto: (url) => send('url', { url }),
      evaluate,
      click: async (xpath) => send(`${await find(xpath)}/click`, {}),
      type,
      press: (key) => type(KEYS[key]),
      chooseFile: async (xpath, text) => send(`${await find(xpath)}/value`, { text }),
      screenshot: async () => Buffer.from(await send('screenshot'), 'base64'),
      close,
    }
  } catch (error) {
    await close()
    throw error
  }
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}
