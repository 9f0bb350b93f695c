import { createHash, randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import type { OfferedFile } from '../../src-shared/bridge.ts'
import {
  kindOf,
  LESSON_KIND,
  safeFileName,
  type FileKind,
  type Saved,
  type SaveWay,
  type Written,
} from '../../src-shared/files.ts'
import { LIMITS } from '../../src-shared/lesson/limits.ts'
import { message } from '../../src-shared/words/message.ts'
import { say } from '../../src-shared/words/say.ts'
import { messageOf, WordedError } from '../../src-shared/words/worded-error.ts'
import { writeAtomically } from './atomic-write.ts'
import { codeOf, diskProblem, unlessMissing } from './disk-problem.ts'
import { readWithinLimit } from './read-within-limit.ts'

/** What is needed from the window. Each question gives nothing if the user cancels. */
export interface FileDialogs {
  askWhichFile(folder: string): Promise<string | undefined>
  askWhere(suggestedPath: string, kind: FileKind): Promise<string | undefined>
  askToReplace(name: string): Promise<boolean>
}

/** A file as it was when it was last read or written here. */
interface KnownFile {
  readonly path: string
  readonly digest: string
}

const MOST_OFFERS = 16

/** Which file is open, and every read and write of the user's files. Paths stay here: the page gets tickets. */
export class LessonFiles {
  private adopted: KnownFile | undefined
  /** Goes up whenever the page moves on to another lesson, so that a slow save cannot adopt the last one's file. */
  private generation = 0
  private readonly offers = new Map<string, KnownFile>()
  private lastFolder: string | undefined

  constructor(
    private readonly dialogs: FileDialogs,
    private readonly documentsFolder: string,
    /** Told of each lesson opened or saved. */
    private readonly onUse: (path: string) => void,
  ) {}

  get path(): string | undefined {
    return this.adopted?.path
  }

  async open(): Promise<OfferedFile | undefined> {
    const path = await this.dialogs.askWhichFile(this.folder())
    return path === undefined ? undefined : this.offer(path)
  }

  /** Reads a file. Nothing changes until the page, having understood it, adopts its ticket. */
  async offer(path: string): Promise<OfferedFile> {
    const name = basename(path)
    const bytes = await readWithinLimit(path).catch((cause: unknown) => {
      const reason = codeOf(cause)
        ? message('files.cannotOpen', { name, reason: diskProblem(cause, 'reading') })
        : message('files.refused', { name, reason: messageOf(cause) })
      throw new WordedError(reason, { cause })
    })
    const ticket = randomUUID()
    this.offers.set(ticket, { path, digest: digestOf(bytes) })
    if (this.offers.size > MOST_OFFERS) this.offers.delete([...this.offers.keys()][0])
    return { ticket, name, bytes }
  }

  async offerAgain(ticket: string): Promise<OfferedFile> {
    const file = this.offers.get(ticket)
    if (!file) throw new Error(say('files.notWaiting'))
    return this.offer(file.path)
  }

  adopt(ticket: string, saveHere: boolean): void {
    const file = this.offers.get(ticket)
    this.forget()
    if (!file) return
    if (saveHere) this.adopted = file
    this.lastFolder = dirname(file.path)
    this.onUse(file.path)
  }

  forget(): void {
    this.adopted = undefined
    this.generation++
  }

  async save(text: string, suggestedName: string, way: SaveWay): Promise<Saved> {
    const { generation } = this
    const known = way === 'ask' ? undefined : this.adopted
    if (known && way === 'same' && (await hasChanged(known)))
      return { outcome: 'changed', name: basename(known.path) }
    const path = known?.path ?? (await this.askWhere(suggestedName, LESSON_KIND))
    if (path === undefined) return { outcome: 'cancelled' }
    const written = await this.write(path, text)
    if (written.outcome !== 'written') return written
    if (generation === this.generation) this.adopted = { path, digest: digestOf(text) }
    this.onUse(path)
    return written
  }

  async exportFile(bytes: Uint8Array, suggestedName: string): Promise<Written> {
    const path = await this.askWhere(suggestedName, kindOf(suggestedName))
    return path === undefined ? { outcome: 'cancelled' } : this.write(path, bytes)
  }

  private async askWhere(suggestedName: string, kind: FileKind): Promise<string | undefined> {
    const chosen = await this.dialogs.askWhere(join(this.folder(), safeFileName(suggestedName, kind)), kind)
    if (chosen === undefined || chosen.toLowerCase().endsWith(`.${kind.extension}`)) return chosen
    // Linux's dialogs add no extension, so they have not asked about the file that will really be written.
    const path = `${chosen}.${kind.extension}`
    return !existsSync(path) || (await this.dialogs.askToReplace(basename(path))) ? path : undefined
  }

  private async write(path: string, content: string | Uint8Array): Promise<Written> {
    const name = basename(path)
    try {
      await writeAtomically(path, content)
    } catch (error) {
      return {
        outcome: 'failed',
        message: say('files.notSaved', { name, reason: diskProblem(error, 'writing') }),
      }
    }
    this.lastFolder = dirname(path)
    return { outcome: 'written', name }
  }

  private folder(): string {
    return this.lastFolder !== undefined && existsSync(this.lastFolder)
      ? this.lastFolder
      : this.documentsFolder
  }
}

/** By content, since sync programs touch files and a USB stick's clock ticks every two seconds. */
async function hasChanged({ path, digest }: KnownFile): Promise<boolean> {
  try {
    const now = await stat(path).catch(unlessMissing)
    return (
      now !== undefined && (now.size > LIMITS.fileBytes || digestOf(await readWithinLimit(path)) !== digest)
    )
  } catch {
    // The write will meet the same fault, and say what it is.
    return false
  }
}

function digestOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex')
}
