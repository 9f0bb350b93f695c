/** Starts the built desktop app, on the stand-in or on real Electron, behind one interface. */

import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { _electron, test as base, expect, type BrowserContext } from '@playwright/test'
import { App } from '../app.ts'
import { menuEvent } from './menu-event.ts'
import { electronStandIn } from './stand-in.ts'

export { expect }
const ROOT = fileURLToPath(new URL('../../..', import.meta.url))

export interface Desktop {
  readonly app: App
  /** Touches a native menu item, and gives the answers to the native dialogs that follow. */
  menu(id: string, ...answers: (string | undefined)[]): Promise<void>
  willAnswer(...answers: (string | undefined)[]): Promise<void>
  title(): Promise<string>
  close(): Promise<void>
}

interface Options {
  readonly args?: string[]
  readonly isSecond?: boolean
  readonly pathsOfFiles?: Record<string, string>
}

/** Loads the built main script, up to the moment before the app is ready. */
export async function loadMain(
  context: BrowserContext,
  home: string,
  { args = [], isSecond, pathsOfFiles }: Options = {},
) {
  const electron = electronStandIn({ context, appFolder: ROOT, home, isSecond })
  Object.assign(electron.seen.pathsOfFiles, pathsOfFiles)
  // A copy in a new folder is a new module, and there `electron` is the stand-in.
  const modules = join(mkdtempSync(join(home, '.app-')), 'node_modules')
  mkdirSync(join(modules, 'electron'), { recursive: true })
  cpSync(join(ROOT, 'dist/main/main.js'), join(modules, 'main.mjs'))
  writeFileSync(join(modules, 'electron/package.json'), '{ "type": "module", "main": "index.js" }')
  const names = Object.keys(electron.module).join(', ')
  writeFileSync(join(modules, 'electron/index.js'), `export const { ${names} } = globalThis.electronStandIn`)
  Reflect.set(globalThis, 'electronStandIn', electron.module)
  const { argv } = process
  process.argv = ['orblab', ...args]
  await import(pathToFileURL(join(modules, 'main.mjs')).href).finally(() => (process.argv = argv))
  return electron
}

export async function onStandIn(electron: Awaited<ReturnType<typeof loadMain>>) {
  const { seen, items } = electron
  electron.start()
  const window = async () => {
    await expect.poll(() => seen.page !== undefined).toBe(true)
    await seen.page!.locator('.app').waitFor()
    return new App(seen.page!)
  }
  const willAnswer = async (...answers: (string | undefined)[]) => void seen.answers.push(...answers)
  const desktop: Desktop = {
    app: await window(),
    willAnswer,
    async menu(id, ...answers) {
      const item = items().find((each) => each.id === id)!
      await expect.poll(() => item.enabled).toBe(true)
      await willAnswer(...answers)
      await electron.choose(id, 'touch')
    },
    title: async () => seen.title,
    async close() {
      seen.window!.close()
      await expect.poll(() => seen.hasQuit).toBe(true)
    },
  }
  return { ...desktop, ...electron, window }
}

/** Found without importing `electron`, which would start a download. */
export function realElectronPath() {
  const note = join(ROOT, 'node_modules/electron/path.txt')
  const path = existsSync(note) && join(ROOT, 'node_modules/electron/dist', readFileSync(note, 'utf8'))
  return path && existsSync(path) ? path : undefined
}

export async function onRealElectron(home: string, args: string[]): Promise<Desktop> {
  const electron = await _electron.launch({
    executablePath: realElectronPath(),
    args: [`--user-data-dir=${join(home, 'user-data')}`, ROOT, ...args],
  })
  const page = await electron.firstWindow()
  await page.locator('.app').waitFor()
  // Nobody can click a native dialog, so only the dialogs are replaced.
  const willAnswer = (...answers: (string | undefined)[]) =>
    electron.evaluate(({ dialog }, [path]) => {
      dialog.showOpenDialog = async () => ({ canceled: !path, filePaths: path ? [path] : [] })
      dialog.showSaveDialog = async () => ({ canceled: !path, filePath: path ?? '' })
    }, answers)
  return {
    app: new App(page),
    willAnswer,
    async menu(id, ...answers) {
      const isEnabled = () =>
        electron.evaluate(({ Menu }, item) => Menu.getApplicationMenu()!.getMenuItemById(item)!.enabled, id)
      await expect.poll(isEnabled).toBe(true)
      await willAnswer(...answers)
      await electron.evaluate(
        ({ Menu }, [item, event]) => Menu.getApplicationMenu()!.getMenuItemById(item)!.click(event),
        [id, menuEvent('touch')] as const,
      )
    },
    title: () => electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getTitle()),
    close: () => electron.close(),
  }
}

export const test = base.extend<{
  home: string
  launch: (options?: Options) => ReturnType<typeof onStandIn>
}>({
  home: async ({}, use) => {
    const home = mkdtempSync(join(tmpdir(), 'orblab-'))
    await use(home)
    rmSync(home, { recursive: true, force: true, maxRetries: 5 })
  },
  launch: async ({ context, home }, use) => {
    const faults: string[] = []
    context.on('weberror', (error) => faults.push(error.error().message))
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()))
    await use(async (options) => onStandIn(await loadMain(context, home, options)))
    await Promise.all(context.pages().map((page) => page.close()))
    expect(faults).toEqual([])
  },
})
