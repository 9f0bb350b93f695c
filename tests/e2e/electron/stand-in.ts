/**
 * Stands in for the `electron` module, so that the built main and preload run where Electron's binary is missing.
 * Its window is a real Chromium page, its IPC uses structured clone, and it enforces the orders of calls that
 * Electron's docs require. Each part is checked against Electron's own declarations.
 */

import { EventEmitter } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { BrowserContext, Page } from '@playwright/test'
import { evaluate, loseGesture } from './gestures.ts'
import { menuEvent, type Choice } from './menu-event.ts'
import { runPreload } from './preload-sandbox.ts'

/** Chromium knows no custom schemes, so the page is served under this name. No request leaves the browser. */
export const ORIGIN = 'https://orblab.test'

type Part<Real, Keys extends keyof Real> = Pick<Real, Keys>
type Handler = Parameters<Electron.IpcMain['handle']>[1]
export type DialogOptions =
  Electron.OpenDialogOptions | Electron.SaveDialogOptions | Electron.MessageBoxOptions

export interface Launch {
  readonly context: BrowserContext
  readonly appFolder: string
  readonly home: string
  /** Whether another instance has the lock. */
  readonly isSecond?: boolean
}

/** What comes over IPC is no gesture of the user's. */
function deliver(page: Page, channel: string, args: unknown[]) {
  const json = JSON.stringify(structuredClone(args), (_key, value) =>
    value instanceof Uint8Array ? { standInBytes: Buffer.from(value).toString('base64') } : value,
  )
  evaluate(page, `standInDeliver(${JSON.stringify(channel)}, ${JSON.stringify(json)})`, false).catch(
    () => undefined,
  )
}

export function electronStandIn({ context, appFolder, home, isSecond = false }: Launch) {
  const seen = {
    isReady: false,
    hasQuit: false,
    title: '',
    page: undefined as Page | undefined,
    window: undefined as BrowserWindow | undefined,
    preferences: undefined as Electron.WebPreferences | undefined,
    lockData: undefined as unknown,
    menu: [] as Electron.MenuItemConstructorOptions[],
    dialogs: [] as DialogOptions[],
    /** What the user will answer, in order: a path, a button's label, or nothing for Cancel. */
    answers: [] as (string | undefined)[],
    /** The files that a test drags in from a real disk, by name. */
    pathsOfFiles: {} as Record<string, string>,
    handlers: new Map<string, Handler>(),
    scheme: '',
    serve: undefined as Parameters<Electron.Protocol['handle']>[1] | undefined,
    askPermission: null as Parameters<Electron.Session['setPermissionRequestHandler']>[0],
    beforeRequest: null as Parameters<Electron.WebRequest['onBeforeRequest']>[0],
    openWindow: undefined as Parameters<Electron.WebContents['setWindowOpenHandler']>[0] | undefined,
  }
  const needReady = (what: string, wanted = true) => {
    if (seen.isReady !== wanted) throw new Error(`${what} must come ${wanted ? 'after' : 'before'} ready`)
  }
  const answer = (options: DialogOptions) => {
    seen.dialogs.push(options)
    if (seen.answers.length === 0) throw new Error(`An unexpected dialog: ${JSON.stringify(options)}`)
    return seen.answers.shift()
  }
  let becomeReady = () => {}
  const ready = new Promise<void>((resolve) => (becomeReady = resolve))

  const app = Object.assign(new EventEmitter(), {
    isPackaged: true,
    whenReady: () => ready,
    getAppPath: () => appFolder,
    getPath: (name) => (name === 'userData' ? join(home, 'user-data') : home),
    requestSingleInstanceLock(data) {
      seen.lockData = structuredClone(data)
      return !isSecond
    },
    getVersion: () => '0.0.0',
    setAboutPanelOptions() {},
    addRecentDocument() {},
    clearRecentDocuments() {},
    quit() {
      if (seen.window && !seen.window.isDestroyed()) seen.window.close()
      else seen.hasQuit = true
    },
  } satisfies Partial<Electron.App>)

  type ContentsKeys = 'send' | 'executeJavaScript' | 'setWindowOpenHandler' | 'forcefullyCrashRenderer'
  class WebContents extends EventEmitter implements Part<Electron.WebContents, ContentsKeys> {
    send(channel: string, ...args: unknown[]) {
      if (seen.page) deliver(seen.page, channel, args)
    }
    executeJavaScript(code: string, userGesture = false) {
      return evaluate(seen.page!, code, userGesture)
    }
    setWindowOpenHandler(handler: NonNullable<typeof seen.openWindow>) {
      seen.openWindow = handler
    }
    forcefullyCrashRenderer() {
      const { page } = seen
      seen.page = undefined
      const details: Electron.RenderProcessGoneDetails = { reason: 'killed', exitCode: 1 }
      // The page gets no last word: its IPC is cut before it is closed.
      void page?.close().then(() => this.emit('render-process-gone', {}, details))
    }
  }

  type WindowKeys =
    | 'loadURL'
    | 'setTitle'
    | 'close'
    | 'destroy'
    | 'isDestroyed'
    | 'isMinimized'
    | 'focus'
    | 'setDocumentEdited'
    | 'setRepresentedFilename'
  class BrowserWindow extends EventEmitter implements Part<Electron.BrowserWindow, WindowKeys> {
    readonly webContents = new WebContents()
    private destroyed = false

    constructor(options: Electron.BrowserWindowConstructorOptions) {
      super()
      needReady('new BrowserWindow')
      seen.window = this
      seen.preferences = options.webPreferences
      app.emit('web-contents-created', {}, this.webContents)
    }
    async loadURL(url: string) {
      const base = `${seen.scheme}://${new URL(url).host}`
      const page = await context.newPage()
      await page.route('**/*', async (route) => {
        const response = await seen.serve!(new Request(route.request().url().replace(ORIGIN, base)))
        await route.fulfill({
          status: response.status,
          headers: Object.fromEntries(response.headers),
          body: await response.text(),
        })
      })
      await page.exposeBinding(
        'standInInvoke',
        async ({ frame }, channel: string, args: unknown[], replyTo: string) => {
          const senderFrame = { url: frame.url().replace(ORIGIN, base), parent: frame.parentFrame() }
          const event = { sender: this.webContents, senderFrame } as unknown as Electron.IpcMainInvokeEvent
          if (page === seen.page)
            deliver(page, replyTo, [await seen.handlers.get(channel)!(event, ...structuredClone(args))])
          // An answer that Playwright carried back would count as a gesture.
          return new Promise(() => {})
        },
      )
      const preload = readFileSync(seen.preferences!.preload!, 'utf8')
      await page.addInitScript(
        `(${runPreload.toString()})((require) => {${preload}\n}, ${JSON.stringify(seen.pathsOfFiles)})`,
      )
      seen.page = page
      await page.goto(url.replace(base, ORIGIN))
    }
    setTitle(title: string) {
      if (this.destroyed) throw new Error('Object has been destroyed')
      seen.title = title
    }
    close() {
      let isPrevented = false
      this.emit('close', { preventDefault: () => (isPrevented = true) })
      if (!isPrevented) this.destroy()
    }
    destroy() {
      this.destroyed = true
      void seen.page?.close().catch(() => undefined)
      app.emit('window-all-closed')
    }
    isDestroyed = () => this.destroyed
    isMinimized = () => false
    focus() {}
    setDocumentEdited() {}
    setRepresentedFilename() {}
  }

  const dialog = {
    async showOpenDialog(
      _window: unknown,
      options: Electron.OpenDialogOptions,
    ): Promise<Electron.OpenDialogReturnValue> {
      const path = answer(options)
      return { canceled: !path, filePaths: path ? [path] : [] }
    },
    async showSaveDialog(
      _window: unknown,
      options: Electron.SaveDialogOptions,
    ): Promise<Electron.SaveDialogReturnValue> {
      const path = answer(options)
      return { canceled: !path, filePath: path ?? '' }
    },
    async showMessageBox(
      _window: unknown,
      options: Electron.MessageBoxOptions,
    ): Promise<Electron.MessageBoxReturnValue> {
      const label = answer(options)
      const response = label === undefined ? options.cancelId! : options.buttons!.indexOf(label)
      if (response < 0) throw new Error(`There is no button "${label}"`)
      return { response, checkboxChecked: false }
    },
  } satisfies Partial<Record<keyof Electron.Dialog, unknown>>

  const defaultSession = Object.assign(new EventEmitter(), {
    setPermissionRequestHandler: (handler) => void (seen.askPermission = handler),
    setPermissionCheckHandler() {},
    setSpellCheckerEnabled() {},
    setSpellCheckerLanguages() {},
    webRequest: {
      onBeforeRequest: (listener: typeof seen.beforeRequest) => void (seen.beforeRequest = listener),
    } as Electron.WebRequest,
  } satisfies Partial<Electron.Session>)

  const items = () => seen.menu.flatMap(({ submenu }) => (Array.isArray(submenu) ? submenu : []))
  const module = {
    app,
    BrowserWindow,
    dialog,
    ipcMain: {
      handle(channel, handler) {
        if (seen.handlers.has(channel))
          throw new Error(`Attempted to register a second handler for '${channel}'`)
        seen.handlers.set(channel, handler)
      },
    } satisfies Partial<Electron.IpcMain>,
    Menu: {
      buildFromTemplate: (template: Electron.MenuItemConstructorOptions[]) => ({
        template,
        getMenuItemById: (id: string) => items().find((item) => item.id === id) ?? null,
      }),
      setApplicationMenu: ({ template }: { template: typeof seen.menu }) => void (seen.menu = template),
    } satisfies Partial<Record<keyof typeof Electron.Menu, unknown>>,
    protocol: {
      registerSchemesAsPrivileged([{ scheme }]) {
        needReady('registerSchemesAsPrivileged', false)
        seen.scheme = scheme
      },
      handle(scheme, handler) {
        needReady('protocol.handle')
        if (scheme === seen.scheme) seen.serve = handler
      },
    } satisfies Partial<Electron.Protocol>,
    session: {
      get defaultSession() {
        needReady('session.defaultSession')
        return defaultSession
      },
    },
  }

  /** As in Electron, the app becomes ready only after the main script has finished loading. */
  const start = () => {
    seen.isReady = true
    becomeReady()
  }
  /** The user's hand is on the native menu, so the page has had no gesture. */
  const choose = async (id: string, how: Choice) => {
    const item = items().find((each) => each.id === id)!
    await loseGesture(seen.page!)
    if (item.enabled !== false) item.click!(item as never, undefined, menuEvent(how))
  }
  return { module, seen, start, items, choose }
}
