import { randomBytes } from 'node:crypto'
import { realpath } from 'node:fs'
import { access, constants, open, readdir, rename, rm, stat, truncate } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { message } from '../../src-shared/words/message.ts'
import { WordedError } from '../../src-shared/words/worded-error.ts'
import { codeOf, unlessMissing } from './disk-problem.ts'

const DRAFT = /^\.orblab-[0-9a-f]{12}\.tmp$/
/** A draft this old belongs to no save that is still going. */
const ABANDONED_MS = 60 * 60 * 1000
/** A virus scanner holds a new file for a moment. */
const RENAME_WAITS_MS = [20, 50, 100, 200, 400, 800]
/** A sync program holds a file for as long as it takes to send. */
const BUSY_WAITS_MS = [500, 1000, 1000, 2000, 2000, 2000]

/** By folder, the draft that could not be deleted. The next save there uses it again, and so leaves no second one. */
const stuckDrafts = new Map<string, string>()

/**
 * Leaves `path` as the whole old file or the whole new one, whenever the power goes: a draft beside it is
 * flushed to the disk and then renamed over it. A missing folder is never made, since it may be a pulled drive's.
 * Where the rename is refused, as in a hand-in folder that allows no deleting, the file is written in place,
 * and the draft is the whole copy until that is done.
 */
export async function writeAtomically(path: string, content: string | Uint8Array): Promise<void> {
  // The `realpath` of `fs/promises` asks Windows, which fails on some virtual drives. This one follows links itself.
  const target = await promisify(realpath)(path).catch(() => path)
  const old = await stat(target).catch(unlessMissing)
  if (old && !old.isFile())
    throw new WordedError(message(old.isDirectory() ? 'disk.folder' : 'disk.notAFile'))
  // A rename would replace even a read-only file.
  if (old) await access(target, constants.W_OK)
  const folder = dirname(target)
  const draft = stuckDrafts.get(folder) ?? join(folder, `.orblab-${randomBytes(6).toString('hex')}.tmp`)
  const file = await open(draft, stuckDrafts.delete(folder) ? 'w' : 'wx')
  try {
    try {
      // A USB stick's file system has no modes, and only an administrator can give a file away.
      if (old) await Promise.allSettled([file.chmod(old.mode), file.chown(old.uid, old.gid)])
      await file.writeFile(content)
      await file.sync()
    } finally {
      await file.close()
    }
    await replace(target, draft, content)
  } finally {
    await discard(draft)
  }
  // The file is saved by now, whatever becomes of these. Windows cannot flush a folder.
  await Promise.allSettled([flush(folder), sweepDrafts(folder)])
}

/** Windows refuses a rename with EPERM whatever the cause. Opening the file tells a busy one from a forbidden one. */
async function replace(target: string, draft: string, content: string | Uint8Array): Promise<void> {
  for (const wait of RENAME_WAITS_MS) {
    if (await renames(draft, target)) return
    await sleep(wait)
  }
  for (const wait of [...BUSY_WAITS_MS, undefined]) {
    try {
      if (!(await renames(draft, target))) await writeInPlace(target, Buffer.from(content))
      return
    } catch (error) {
      if (codeOf(error) !== 'EBUSY' || wait === undefined) throw error
      await sleep(wait)
    }
  }
}

async function renames(from: string, to: string): Promise<boolean> {
  try {
    await rename(from, to)
    return true
  } catch (error) {
    if (['EPERM', 'EACCES', 'EBUSY'].includes(codeOf(error))) return false
    throw error
  }
}

/** The file grows first, so that a full disk is met before any of the old content is gone. */
async function writeInPlace(path: string, bytes: Buffer): Promise<void> {
  const file = await open(path, constants.O_WRONLY | constants.O_CREAT)
  const put = async (from: number, to: number): Promise<void> => {
    for (let at = from; at < to;) at += (await file.write(bytes, at, to - at, at)).bytesWritten
  }
  try {
    const { size } = await file.stat()
    await put(size, bytes.length).catch(async (error: unknown) => {
      await file.truncate(size)
      throw error
    })
    await put(0, Math.min(size, bytes.length))
    await file.truncate(bytes.length)
    await file.sync()
  } finally {
    await file.close()
  }
}

/** A draft that cannot be deleted is emptied, so that no second copy of the work is left. */
async function discard(draft: string): Promise<void> {
  try {
    await rm(draft, { force: true })
  } catch {
    await truncate(draft).then(
      () => stuckDrafts.set(dirname(draft), draft),
      () => undefined,
    )
  }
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
