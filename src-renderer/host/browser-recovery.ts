/** Recovery copies in a browser, in IndexedDB: one record for each tab, and one for each lesson that it downloaded. */

import { clear, createStore, del, entries, get, set } from 'idb-keyval'
import type { LeftCopy, RecoveryCopy } from '../../src-shared/files.ts'
import { say } from '../../src-shared/words/say.ts'
import { randomId, reasonFor } from './browser-files.ts'
import { dropNote, dropSavedNote, notes, writeNote } from './browser-notes.ts'
import type { Recovery } from './host.ts'

const PREFIX = 'orblab-recovery'
const ROLL_CALL_MS = 400

export interface BrowserRecovery extends Recovery {
  /** `lesson` counts the lessons that this tab has opened. A later download of one replaces the earlier. Says whether it was kept. */
  keepDownload(lesson: number, name: string, text: string): Promise<boolean>
  /** A file has been opened, so a download that held just these bytes needs its copy no longer. */
  arrived(bytes: Uint8Array): Promise<void>
  onCleared(listener: () => void): void
}

export function browserRecovery(): BrowserRecovery {
  const store = createStore(PREFIX, 'copies')
  const ownId = randomId()
  const openTabs = announce(ownId)
  const clearing = new BroadcastChannel(`${PREFIX}:cleared`)
  let writes = 0
  const others = async (): Promise<LeftCopy[]> =>
    [...new Map([...(await entries<string, RecoveryCopy>(store)), ...notes()])]
      .flatMap(([id, copy]) =>
        copy && id !== ownId ? { id, name: copy.name, time: copy.time, downloaded: copy.downloaded } : [],
      )
      .sort((a, b) => b.time - a.time)
  const finishDeleting = (id: string): Promise<void> =>
    del(id, store).then(
      () => dropSavedNote(id),
      // The note goes on hiding the copy.
      () => undefined,
    )
  return {
    async keep(copy, leaving) {
      const write = ++writes
      if (!copy || leaving) writeNote(ownId, copy ?? null)
      else dropSavedNote(ownId)
      try {
        await (copy ? set(ownId, copy, store) : del(ownId, store))
      } catch (cause) {
        throw new Error(reasonFor(cause), { cause })
      }
      if (write === writes) dropNote(ownId)
    },
    async keepDownload(lesson, name, text) {
      try {
        await set(`${ownId}/${lesson}`, { name, time: Date.now(), text, downloaded: true }, store)
        return true
      } catch {
        return false
      }
    },
    async arrived(bytes) {
      const text = new TextDecoder().decode(bytes)
      try {
        for (const [id, copy] of await entries<string, RecoveryCopy>(store))
          if (copy.downloaded && copy.text === text) await del(id, store)
      } catch {
        // A copy too many does no harm.
      }
    },
    others,
    async left() {
      for (const [id, note] of notes()) if (note === null) void finishDeleting(id)
      const copies = await others()
      const open = copies.length > 0 ? await openTabs() : []
      const tabOf = (id: string): string => id.split('/')[0]
      return copies.filter(({ id }) => tabOf(id) === ownId || !open.includes(tabOf(id)))
    },
    async read(id) {
      const copy = notes().get(id) ?? (await get<RecoveryCopy>(id, store))
      if (!copy) throw new Error(say('recovery.gone'))
      return copy
    },
    discard(id) {
      dropNote(id)
      return del(id, store)
    },
    clear() {
      clearing.postMessage('cleared')
      for (const id of notes().keys()) dropNote(id)
      return clear(store)
    },
    onCleared: (listener) => clearing.addEventListener('message', listener),
  }
}

/** Lets other tabs know that this one is open, and gives a way to ask which others are. */
function announce(ownId: string): () => Promise<string[]> {
  const channel = new BroadcastChannel(PREFIX)
  channel.addEventListener('message', ({ data }) => {
    if (data === 'who') channel.postMessage(ownId)
  })
  // The browser frees a lock however its tab ends, and keeps it while the tab is frozen.
  const holdLock = async (): Promise<unknown> =>
    navigator.locks.request(`${PREFIX}:${ownId}`, () => new Promise(() => {}))
  holdLock().catch(() => undefined)

  return async () => {
    try {
      const { held = [] } = await navigator.locks.query()
      return held.map(({ name = '' }) => name.replace(`${PREFIX}:`, ''))
    } catch {
      // A page served over plain http has no locks, so it calls the roll.
      const answers: string[] = []
      const signal = AbortSignal.timeout(ROLL_CALL_MS)
      channel.addEventListener('message', ({ data }) => answers.push(String(data)), { signal })
      channel.postMessage('who')
      await new Promise((resolve) => signal.addEventListener('abort', resolve))
      return answers
    }
  }
}
