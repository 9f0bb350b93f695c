/** The one window: its title, its menu, its files, and what happens when it closes or crashes. */

import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { app, BrowserWindow, Menu } from 'electron'
import { CHANNELS, type DocumentState, type Message } from '../../src-shared/bridge.ts'
import { COMMANDS, type CommandId } from '../../src-shared/commands.ts'
import { windowTitle } from '../../src-shared/files.ts'
import { sameData } from '../../src-shared/same-data.ts'
import { chooseLanguage, chosenLanguage, say } from '../../src-shared/words/say.ts'
import { messageOf } from '../../src-shared/words/worded-error.ts'
import { LessonFiles } from '../disk/lesson-files.ts'
import { RecentList } from '../disk/recent-list.ts'
import { RecoveryFolder } from '../disk/recovery-folder.ts'
import { askAfterCrash, askBeforeClosing, askWhileStuck, fileDialogs } from './dialogs.ts'
import { alsoEditsText, menuTemplate, type MenuActions } from './menu-template.ts'
import { answerRequests, type Answers } from './requests.ts'
import { PAGE_URL } from './security.ts'

const IS_MAC = process.platform === 'darwin'
const COMMAND_IDS = Object.keys(COMMANDS) as CommandId[]

function noPage(): DocumentState {
  return { name: say('files.untitled'), unsaved: false, disabledCommands: COMMAND_IDS }
}

export class AppWindow {
  private readonly window = createWindow()
  private readonly recovery = new RecoveryFolder(join(app.getPath('userData'), 'recovery'))
  private readonly recent = new RecentList(join(app.getPath('userData'), 'recent.json'))
  private readonly files = new LessonFiles(fileDialogs(this.window), documentsFolder(), (path) => {
    void this.recent.add(path)
    if (process.platform !== 'linux') app.addRecentDocument(path)
  })
  private menu = this.newMenu()
  private state = noPage()
  private isListening = false
  private isAskingToClose = false
  /** Set while a stuck page is being ended on purpose. */
  private isReopening = false

  /** `waitingFile` opens as soon as the page is listening. */
  constructor(private waitingFile: string | undefined) {
    const { window } = this
    answerRequests(window.webContents, this.answers(), (path) => this.files.offer(path))
    window.on('close', (event) => {
      // Holding up a close also cancels a macOS log-out, so it is done only for unsaved work.
      if (!this.state.unsaved) return
      event.preventDefault()
      void this.askThenClose()
    })
    window.on('unresponsive', () => void this.offerToReopen())
    window.webContents.on(
      'render-process-gone',
      (_event, { reason }) => void this.afterCrash(reason === 'oom'),
    )
    this.load()
  }

  bringForward(file: string | undefined): void {
    if (this.window.isDestroyed()) return
    if (this.window.isMinimized()) this.window.restore()
    this.window.focus()
    this.waitingFile = file ?? this.waitingFile
    void this.openWaitingFile()
  }

  private answers(): Answers {
    const { files, recent, recovery } = this
    return {
      ready: () => {
        this.isListening = true
        return this.openWaitingFile()
      },
      setLanguage: (language) => {
        if (sameData(language, chosenLanguage())) return
        chooseLanguage(language)
        this.menu = this.newMenu()
        this.show(this.state)
      },
      showState: (state) => this.show(state),
      open: () => files.open(),
      openAgain: (ticket) => files.offerAgain(ticket),
      adopt: (ticket, saveHere) => files.adopt(ticket, saveHere),
      forgetFile: () => files.forget(),
      save: (text, suggestedName, way) => files.save(text, suggestedName, way),
      exportFile: (bytes, suggestedName) => files.exportFile(bytes, suggestedName),
      closeIfSaved: (saved) => (saved ? this.destroy() : undefined),
      recentFiles: () => recent.list(),
      async openRecent(id) {
        const path = await recent.pathOf(id)
        if (path === undefined) throw new Error(say('files.notRecent'))
        return files.offer(path)
      },
      clearRecent() {
        if (process.platform !== 'linux') app.clearRecentDocuments()
        return recent.clear()
      },
      keepCopy: (copy) => recovery.keep(copy),
      leftCopies: () => recovery.left(),
      readCopy: (id) => recovery.read(id),
      discardCopy: (id) => recovery.discard(id),
    }
  }

  private newMenu(): Menu {
    const actions: MenuActions = {
      command: (id) => void this.sendCommand(id),
      editText: (edit) => this.window.webContents[edit](),
    }
    const menu = Menu.buildFromTemplate(menuTemplate(actions, IS_MAC))
    Menu.setApplicationMenu(menu)
    return menu
  }

  private load(): void {
    // A load that fails because the page crashed is reported by `afterCrash`.
    this.window.loadURL(PAGE_URL).catch(console.error)
  }

  private send(message: Message): void {
    if (this.isListening && !this.window.isDestroyed())
      this.window.webContents.send(CHANNELS.message, message)
  }

  /** Full screen and the clipboard need a user's gesture, and a choice in a native menu does not count as one. */
  private async sendCommand(id: CommandId): Promise<void> {
    if (!this.isListening || this.window.isDestroyed()) return
    await this.window.webContents.executeJavaScript('0', true).catch(console.error)
    this.send({ kind: 'command', id })
  }

  private async openWaitingFile(): Promise<void> {
    const path = this.waitingFile
    if (path === undefined || !this.isListening) return
    this.waitingFile = undefined
    try {
      this.send({ kind: 'file', file: await this.files.offer(path) })
    } catch (error) {
      this.send({ kind: 'problem', message: messageOf(error) })
    }
  }

  private show(state: DocumentState): void {
    this.state = state
    if (this.window.isDestroyed()) return
    this.window.setTitle(windowTitle(state.name, state.unsaved))
    if (IS_MAC) {
      this.window.setDocumentEdited(state.unsaved)
      this.window.setRepresentedFilename(this.files.path ?? '')
    }
    for (const id of COMMAND_IDS) {
      const item = this.menu.getMenuItemById(id)
      if (item) item.enabled = !state.disabledCommands.includes(id) || alsoEditsText(id, IS_MAC)
    }
  }

  private async askThenClose(): Promise<void> {
    if (this.isAskingToClose) return
    this.isAskingToClose = true
    const choice = await askBeforeClosing(this.window, this.state.name)
    this.isAskingToClose = false
    if (choice === 'save') this.send({ kind: 'saveBeforeClose' })
    if (choice === 'discard') await this.destroy()
  }

  private async destroy(): Promise<void> {
    const removed = this.recovery.keep(undefined)
    // From here on the page must not write its copy again.
    this.recovery.stop()
    await removed.catch(() => undefined)
    if (!this.window.isDestroyed()) this.window.destroy()
  }

  private async offerToReopen(): Promise<void> {
    const recovered = new AbortController()
    this.window.once('responsive', () => recovered.abort())
    if ((await askWhileStuck(this.window, recovered.signal)) !== 'reopen') return
    this.isReopening = true
    this.window.webContents.forcefullyCrashRenderer()
  }

  private async afterCrash(outOfMemory: boolean): Promise<void> {
    if (this.window.isDestroyed()) return
    this.isListening = false
    this.recovery.leaveCopy()
    this.files.forget()
    this.show(noPage())
    // A load that starts too soon after a crash may get no new process, so both ways let this event end first.
    const choice = await (this.isReopening ? setImmediate('reopen') : askAfterCrash(this.window, outOfMemory))
    this.isReopening = false
    if (choice === 'reopen') this.load()
    else await this.destroy()
  }
}

function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    title: say('app.name'),
    width: 1280,
    height: 720,
    minWidth: 800,
    minHeight: 560,
    backgroundColor: '#f4f6fa',
    icon: join(app.getAppPath(), 'assets/icons/icon.png'),
    webPreferences: {
      preload: join(app.getAppPath(), 'dist/preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  window.on('page-title-updated', (event) => event.preventDefault())
  // Unlike a browser, Electron gives a text box no menu of its own.
  window.webContents.on('context-menu', (_event, { isEditable }) => {
    if (isEditable)
      Menu.buildFromTemplate([{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }]).popup({ window })
  })
  return window
}

/** Electron throws when a school has moved Documents to a drive that is not there. */
function documentsFolder(): string {
  try {
    return app.getPath('documents')
  } catch {
    return app.getPath('home')
  }
}
