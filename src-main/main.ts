/** Electron's main process: one instance, with one window. */

import { app } from 'electron'
import { z } from 'zod'
import { say } from '../src-shared/words/say.ts'
import { AppWindow } from './desktop/app-window.ts'
import { fileInArguments } from './desktop/arguments.ts'
import { lockDown, registerScheme } from './desktop/security.ts'

const launchSchema = z.object({ file: z.string().optional() })

let window: AppWindow | undefined
/** A file asked for before there is a window. */
let waiting = fileInArguments(process.argv, app.isPackaged, process.cwd())

function open(file: string | undefined): void {
  if (window) window.bringForward(file)
  else waiting = file ?? waiting
}

// A second instance's arguments may arrive reordered, so it sends the file's whole path itself.
if (app.requestSingleInstanceLock(waiting === undefined ? {} : { file: waiting })) {
  registerScheme()
  app.on('second-instance', (_event, _argv, _folder, data) => open(launchSchema.safeParse(data).data?.file))
  // macOS sends this before the app is ready when a double click starts it.
  app.on('open-file', (event, path) => {
    event.preventDefault()
    open(path)
  })
  app.on('window-all-closed', () => app.quit())
  // Awaiting this at the top of an ES module would never end.
  void app.whenReady().then(() => {
    lockDown()
    // Linux shows only what is set here.
    app.setAboutPanelOptions({ applicationName: say('app.name'), applicationVersion: app.getVersion() })
    window = new AppWindow(waiting)
  })
} else {
  app.quit()
}
