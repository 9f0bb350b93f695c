/** One browser on a shared computer, with tabs that each run the app's own state, file and recovery code. */

import { setImmediate } from 'node:timers/promises'
import { vi } from 'vitest'

interface Life {
  isOpen: boolean
  readonly listeners: Map<string, ((event: object) => void)[]>
}

export const computer = {
  disk: new Map<string, string>(),
  databases: new Map<string, Map<string, unknown>>(),
  local: {} as Record<string, string>,
  timers: new Map<number, () => void>(),
  /** What the next file dialog gives. With none the page downloads, and every download is refused. */
  picked: undefined as string | undefined,
  /** The tab whose modules are being loaded. */
  loading: undefined as unknown as Life,
}

/** Stands in for `idb-keyval`. A write takes a moment, and is lost if its tab closes first. */
export function keyValueStore() {
  type Store = { life: Life; records: Map<string, unknown> }
  const write = async ({ life }: Store, change: () => unknown) => {
    await setImmediate()
    // A closed tab never hears back.
    if (!life.isOpen) await new Promise(() => {})
    change()
  }
  const read = (value: () => unknown) => setImmediate().then(value)
  return {
    createStore(name: string): Store {
      if (!computer.databases.has(name)) computer.databases.set(name, new Map())
      return { life: computer.loading, records: computer.databases.get(name)! }
    },
    set: (key: string, value: unknown, store: Store) => write(store, () => store.records.set(key, value)),
    del: (key: string, store: Store) => write(store, () => store.records.delete(key)),
    clear: (store: Store) => write(store, () => store.records.clear()),
    get: (key: string, { records }: Store) => read(() => records.get(key)),
    entries: ({ records }: Store) => read(() => [...records]),
  }
}

const handleOf = (name: string) => ({
  name,
  isSameEntry: async (other: { name: string }) => other.name === name,
  getFile: async () => new File([computer.disk.get(name)!], name),
  createWritable: async () => ({
    write: async (content: Blob) => void computer.disk.set(name, await content.text()),
    close: async () => undefined,
  }),
})

export function switchOn() {
  computer.disk.clear()
  computer.databases.clear()
  computer.timers.clear()
  computer.local = {}
  const locks = new Map<string, Life>()
  const channels: { name: string; life: Life; hear?: (event: object) => void }[] = []
  let timer = 0
  const addEventListener = (type: string, listener: (event: object) => void) =>
    computer.loading.listeners.set(type, [...(computer.loading.listeners.get(type) ?? []), listener])
  const globals = {
    window: {
      addEventListener,
      setTimeout: (action: () => void) => computer.timers.set(++timer, action) && timer,
      clearTimeout: (id: number) => computer.timers.delete(id),
      showOpenFilePicker: async () => [handleOf(computer.picked!)],
      showSaveFilePicker: async () => (computer.picked === undefined ? undefined : handleOf(computer.picked)),
    },
    document: { addEventListener, getElementById: () => null, createElement: () => ({ click() {} }) },
    location: { href: 'https://school.test/', hash: '' },
    history: { pushState() {}, replaceState() {} },
    localStorage: Object.setPrototypeOf(computer.local, {
      getItem: (key: string) => computer.local[key],
      setItem: (key: string, value: string) => (computer.local[key] = value),
      removeItem: (key: string) => delete computer.local[key],
    }),
    navigator: {
      locks: {
        request: (name: string) => locks.set(name, computer.loading),
        query: async () => ({
          held: [...locks].filter(([, life]) => life.isOpen).map(([name]) => ({ name })),
        }),
      },
    },
    BroadcastChannel: function (name: string) {
      const own: (typeof channels)[number] = { name, life: computer.loading }
      channels.push(own)
      return {
        addEventListener: (_type: string, hear: (event: object) => void) => (own.hear = hear),
        postMessage: (data: unknown) =>
          void setImmediate().then(() => {
            for (const other of channels)
              if (other !== own && other.name === name && other.life.isOpen) other.hear?.({ data })
          }),
      }
    },
  }
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value)
}

/** Lets everything that is under way finish, but passes no time: the second before a recovery copy does not go by. */
export async function quiet() {
  for (let turn = 0; turn < 30; turn++) await setImmediate()
}

export async function aSecondPasses() {
  for (const [id, action] of computer.timers) {
    computer.timers.delete(id)
    action()
  }
  await quiet()
}

export async function openTab() {
  const life: Life = (computer.loading = { isOpen: true, listeners: new Map() })
  vi.resetModules()
  const { connectHost } = await import('../../../src-renderer/app/connect-host.ts')
  const tab = {
    ...(await import('../../../src-renderer/app/work/files.ts')),
    ...(await import('../../../src-renderer/app/work/recovery.ts')),
    ...(await import('../../../src-renderer/app/work/new-student.ts')),
    ...(await import('../../../src-renderer/app/work/file-dialogs/file-dialog.ts')),
    ...(await import('../../../src-renderer/app/handlers.ts')),
    ...(await import('../../../src-renderer/code/code-edits.ts')),
    ...(await import('../../../src-renderer/state/document/document.ts')),
    ...(await import('../../../src-renderer/state/teaching/player.ts')),
    ...(await import('../../../src-renderer/state/teaching/trials.ts')),
    ...(await import('../../../src-renderer/ui/drafts.ts')),
    /** Closes the tab at once, agreeing to the browser's question without reading it. */
    close() {
      for (const type of ['beforeunload', 'pagehide'])
        for (const listener of life.listeners.get(type) ?? []) listener({ preventDefault() {} })
      this.crash()
    },
    crash() {
      life.isOpen = false
    },
  }
  tab.connectPlayer()
  connectHost()
  await quiet()
  tab.closeFileDialog()
  return tab
}

export type Tab = Awaited<ReturnType<typeof openTab>>
