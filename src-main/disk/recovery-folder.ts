import { randomUUID } from 'node:crypto'
import { mkdir, readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import type { LeftCopy, RecoveryCopy } from '../../src-shared/files.ts'
import { WordedError } from '../../src-shared/words/worded-error.ts'
import { writeAtomically } from './atomic-write.ts'
import { diskProblem } from './disk-problem.ts'
import { takingTurns } from './in-turn.ts'

export const recoveryCopySchema: z.ZodType<RecoveryCopy> = z.object({
  name: z.string(),
  time: z.number(),
  text: z.string(),
  original: z.object({ text: z.string(), fromFile: z.boolean() }).optional(),
})

/** Copies of unsaved work, one file each. Every load of the page writes a file of its own. */
export class RecoveryFolder {
  private ownId = randomUUID()
  private isStopped = false
  private readonly inTurn = takingTurns()

  constructor(private readonly folder: string) {}

  /** The page has gone, so its copy becomes one to offer back. */
  leaveCopy(): void {
    this.ownId = randomUUID()
  }

  /** Later calls of `keep` do nothing. */
  stop(): void {
    this.isStopped = true
  }

  /** Replaces this page's copy, or with none removes it. */
  keep(copy: RecoveryCopy | undefined): Promise<void> {
    if (this.isStopped) return Promise.resolve()
    const path = this.pathOf(this.ownId)
    return this.inTurn(async () => {
      try {
        if (!copy) return await rm(path, { force: true })
        await mkdir(this.folder, { recursive: true })
        await writeAtomically(path, JSON.stringify(copy))
      } catch (cause) {
        throw new WordedError(diskProblem(cause, 'writing'), { cause })
      }
    })
  }

  /** Newest first. A file that cannot be read is passed over and left where it is. */
  left(): Promise<LeftCopy[]> {
    return this.inTurn(async () => {
      const copies: LeftCopy[] = []
      for (const file of await readdir(this.folder).catch(() => [])) {
        const id = file.replace(/\.json$/, '')
        if (id === file || id === this.ownId) continue
        const copy = await this.read(id).catch(() => undefined)
        if (copy) copies.push({ id, name: copy.name, time: copy.time })
      }
      return copies.sort((a, b) => b.time - a.time)
    })
  }

  async read(id: string): Promise<RecoveryCopy> {
    return recoveryCopySchema.parse(JSON.parse(await readFile(this.pathOf(id), 'utf8')))
  }

  discard(id: string): Promise<void> {
    return this.inTurn(() => rm(this.pathOf(id), { force: true }))
  }

  private pathOf(id: string): string {
    return join(this.folder, `${z.uuid().parse(id)}.json`)
  }
}
