/** Runs in the sandbox before the page, and gives it the bridge and nothing else. */

import { contextBridge, ipcRenderer, webUtils } from 'electron'
import { BRIDGE_NAME, CHANNELS, type Bridge, type Message } from '../src-shared/bridge.ts'

const bridge: Bridge<File> = {
  request: (name, ...args) => ipcRenderer.invoke(CHANNELS.request, name, args),
  async openDropped(file) {
    // Only a file that the user handed over has a path. One that a script made has none.
    const path = webUtils.getPathForFile(file)
    return path === '' ? { value: undefined } : ipcRenderer.invoke(CHANNELS.dropped, path)
  },
  listen(listener) {
    // The event would give the page `ipcRenderer` itself.
    ipcRenderer.on(CHANNELS.message, (_event, message: Message) => listener(message))
  },
}

contextBridge.exposeInMainWorld(BRIDGE_NAME, bridge)
