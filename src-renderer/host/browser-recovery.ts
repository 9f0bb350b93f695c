/** Recovery copies in a browser: one record for each tab, in IndexedDB. */

import { createStore, del, entries, get, set } from 'idb-keyval'
import type { RecoveryCopy } from '../../src-shared/files.ts'
import { randomId, reasonFor } from './browser-files.ts'
import type { Recovery } from './host.ts'

const PREFIX = 'orblab-recovery'
const ROLL_CALL_MS = 400

export function browserRecovery(): Recovery {
  const store = createStore(PREFIX, 'copies')
  const ownId = randomId()
  const openTabs = announce(ownId)
  return {
    async keep(copy) {
      try {
        await (copy ? set(ownId, copy, store) : del(ownId, store))
      } catch (cause) {
        throw new Error(reasonFor(cause), { cause })
      }
    },
    async left() {
      const copies = await entries<string, RecoveryCopy>(store)
      const open = copies.length > 0 ? await openTabs() : []
      return copies
        .filter(([id]) => id !== ownId && !open.includes(id))
        .map(([id, { name, time }]) => ({ id, name, time }))
        .sort((a, b) => b.time - a.time)
    },
    async read(id) {
      const copy = await get<RecoveryCopy>(id, store)
      if (!copy) throw new Error('It has already been restored or deleted in another tab.')
      return copy.text
    },
    discard: (id) => del(id, store),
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
