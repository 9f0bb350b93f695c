type Listener = (event: unknown, ...args: unknown[]) => void

/** Runs in the page, so it uses nothing from outside itself. Like a sandbox, it lets a preload require only `electron`. */
export function runPreload(
  preload: (require: (name: string) => unknown) => void,
  pathsOfFiles: Record<string, string>,
) {
  const listeners: [string, Listener][] = []
  Reflect.set(window, 'standInDeliver', (channel: string, json: string) => {
    const args = JSON.parse(json, (_key, value) =>
      value?.standInBytes === undefined
        ? value
        : Uint8Array.from(atob(value.standInBytes), (letter) => letter.charCodeAt(0)),
    )
    for (const [name, listener] of listeners) if (name === channel) listener({}, ...args)
  })
  const electron = {
    contextBridge: {
      exposeInMainWorld: (name, api) => void Reflect.set(window, name, Object.freeze({ ...api })),
    } satisfies Partial<Electron.ContextBridge>,
    ipcRenderer: {
      invoke: (channel, ...args) =>
        new Promise((resolve, reject) => {
          const replyTo = `reply ${listeners.length}`
          listeners.push([replyTo, (_event, reply) => resolve(reply)])
          Reflect.get(window, 'standInInvoke')(channel, structuredClone(args), replyTo).catch(reject)
        }),
      on(channel, listener) {
        listeners.push([channel, listener as Listener])
        return this as Electron.IpcRenderer
      },
    } satisfies Partial<Electron.IpcRenderer>,
    webUtils: { getPathForFile: (file) => pathsOfFiles[file.name] ?? '' } satisfies Electron.WebUtils,
  }
  preload((name) => {
    if (name !== 'electron') throw new Error(`A sandboxed preload cannot require ${name}`)
    return electron
  })
}
