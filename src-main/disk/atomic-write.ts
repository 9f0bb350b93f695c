import { randomBytes } from 'node:crypto'
import { access, constants, open, readdir, realpath, rename, rm, stat } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { codeOf, unlessMissing } from './disk-problem.ts'

const DRAFT = /^\.orblab-[0-9a-f]{12}\.tmp$/
/** A draft this old belongs to no save that is still going. */
const ABANDONED_MS = 60 * 60 * 1000
/** On Windows a virus scanner or a sync program holds a new file for a moment. */
const RETRY_WAITS_MS = process.platform === 'win32' ? [20, 50, 100, 200, 400, 800] : []

/**
 * Leaves `path` as the whole old file or the whole new one, whenever the power goes: a draft beside it is
 * flushed to the disk and then renamed over it. A missing folder is never made, since it may be a pulled drive's.
 */
export async function writeAtomically(path: string, content: string | Uint8Array): Promise<void> {
  const target = (await realpath(path).catch(unlessMissing)) ?? path
  const old = await stat(target).catch(unlessMissing)
  if (old && !old.isFile())
    throw new Error(old.isDirectory() ? 'it is a folder' : 'it is not an ordinary file')
  // A rename would replace even a read-only file.
  if (old) await access(target, constants.W_OK)
  const folder = dirname(target)
  const draft = join(folder, `.orblab-${randomBytes(6).toString('hex')}.tmp`)
  const file = await open(draft, 'wx')
  try {
    try {
      // A USB stick's file system has no modes, and only an administrator can give a file away.
      if (old) await Promise.allSettled([file.chmod(old.mode), file.chown(old.uid, old.gid)])
      await file.writeFile(content)
      await file.sync()
    } finally {
      await file.close()
    }
    await renamePatiently(draft, target)
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined)
    throw error
  }
  // The file is saved by now, whatever becomes of these. Windows cannot flush a folder.
  await Promise.allSettled([flush(folder), sweepDrafts(folder)])
}

async function renamePatiently(from: string, to: string): Promise<void> {
  for (const wait of RETRY_WAITS_MS) {
    try {
      return await rename(from, to)
    } catch (error) {
      if (!['EPERM', 'EACCES', 'EBUSY'].includes(codeOf(error))) throw error
      await sleep(wait)
    }
  }
  await rename(from, to)
}

async function flush(folder: string): Promise<void> {
  const handle = await open(folder, 'r')
  await handle.sync().finally(() => handle.close())
}

async function sweepDrafts(folder: string): Promise<void> {
  for (const name of (await readdir(folder)).filter((each) => DRAFT.test(each))) {
    const path = join(folder, name)
    if (Date.now() - (await stat(path)).mtimeMs > ABANDONED_MS) await rm(path)
  }
}
