/** Recent files in a browser. Only those with the File System Access API can find a file again. */

import { createStore, del, get, set } from 'idb-keyval'
import { MOST_RECENT_FILES } from '../../src-shared/files.ts'
import { randomId } from './browser-files.ts'

export interface RememberedFile {
  readonly id: string
  readonly handle: FileSystemFileHandle
}

const KEY = 'files'
const store = createStore('orblab-recent', 'lists')

/** Newest first. */
export async function rememberedFiles(): Promise<RememberedFile[]> {
  try {
    return (await get<RememberedFile[]>(KEY, store)) ?? []
  } catch {
    return []
  }
}

export async function rememberFile(handle: FileSystemFileHandle): Promise<void> {
  try {
    const files = [{ id: randomId(), handle }]
    for (const old of await rememberedFiles()) if (!(await old.handle.isSameEntry(handle))) files.push(old)
    await set(KEY, files.slice(0, MOST_RECENT_FILES), store)
  } catch {
    // An open or a save matters more than the list.
  }
}

export function forgetFiles(): Promise<void> {
  return del(KEY, store)
}
