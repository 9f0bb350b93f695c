import { createHash } from 'node:crypto'
import { mkdir, readFile } from 'node:fs/promises'
import { basename, dirname } from 'node:path'
import { z } from 'zod'
import { MOST_RECENT_FILES, type RecentFile } from '../../src-shared/files.ts'
import { writeAtomically } from './atomic-write.ts'
import { takingTurns } from './in-turn.ts'

/** The files last opened or saved, newest first, kept as a JSON list of paths. */
export class RecentList {
  private readonly inTurn = takingTurns()

  constructor(private readonly file: string) {}

  async list(): Promise<RecentFile[]> {
    const paths = await this.inTurn(() => this.read())
    return paths.map((path) => ({ id: idOf(path), name: basename(path), folder: dirname(path) }))
  }

  async pathOf(id: string): Promise<string | undefined> {
    return (await this.inTurn(() => this.read())).find((path) => idOf(path) === id)
  }

  /** Never fails: an open or a save matters more than the list. */
  add(path: string): Promise<void> {
    return this.inTurn(async () => this.write([...new Set([path, ...(await this.read())])])).catch(
      () => undefined,
    )
  }

  clear(): Promise<void> {
    return this.inTurn(() => this.write([]))
  }

  private async read(): Promise<string[]> {
    try {
      return z.array(z.string()).parse(JSON.parse(await readFile(this.file, 'utf8')))
    } catch {
      return []
    }
  }

  private async write(paths: readonly string[]): Promise<void> {
    await mkdir(dirname(this.file), { recursive: true })
    await writeAtomically(this.file, JSON.stringify(paths.slice(0, MOST_RECENT_FILES)))
  }
}

function idOf(path: string): string {
  return createHash('sha256').update(path).digest('hex')
}
