import { CARRIED_FILE_ID, kindOf, LESSON_KIND, safeFileName, windowTitle } from '../../src-shared/files.ts'
import { fileSizeProblem } from '../../src-shared/lesson/limits.ts'
import { chooseDestination, chooseFile, download, writeTo } from './browser-files.ts'
import type { Host, HostListener, OpenedFile, Written } from './host.ts'

const REASONS: Record<string, string> = {
  NotAllowedError: 'the browser was not given permission',
  NotFoundError: 'it has been moved or deleted, or its drive is unplugged',
  NotReadableError: 'it is locked or has just changed',
  NoModificationAllowedError: 'it is read-only or in use',
  QuotaExceededError: 'the disk is full',
}

export function browserHost(): Host {
  /** The file that Save writes to. */
  let adopted: FileSystemFileHandle | undefined
  /** Goes up whenever the page moves on to another lesson, so that a slow save cannot adopt the last one's file. */
  let generation = 0
  let unsaved = false
  let listener: HostListener | undefined

  const adopt = async (handle?: FileSystemFileHandle): Promise<void> => {
    adopted = handle
    generation++
  }
  const followLink = (): void => {
    const fragment = location.hash
    if (fragment.length <= 1) return
    listener?.link(fragment)
  }

  window.addEventListener('hashchange', followLink)
  window.addEventListener('beforeunload', (event) => {
    if (unsaved) event.preventDefault()
  })

  return {
    hasNativeMenu: false,
    async open() {
      const chosen = await chooseFile()
      if (!chosen) return undefined
      const { file, handle } = chosen
      return { name: file.name, bytes: await bytesOf(file), adopt: () => adopt(handle) }
    },
    async save(text, suggestedName, askWhere) {
      const started = generation
      const name = safeFileName(suggestedName, LESSON_KIND)
      const target = adopted && !askWhere ? adopted : await chooseDestination(name)
      const written = await write(target, new Blob([text], { type: LESSON_KIND.mime }), name)
      if (written.outcome === 'written' && started === generation) {
        adopted = typeof target === 'string' ? undefined : target
      }
      return written
    },
    async exportFile(bytes, suggestedName) {
      const kind = kindOf(suggestedName)
      const name = safeFileName(suggestedName, kind)
      return write(await chooseDestination(name), new Blob([bytes.slice()], { type: kind.mime }), name)
    },
    forgetFile: () => adopt(),
    showState(state) {
      unsaved = state.unsaved
      document.title = windowTitle(state.name, state.unsaved)
    },
    listen(next) {
      listener = next
      const carried = carriedFile()
      if (carried && location.hash.length <= 1) next.file({ ...carried, adopt: () => adopt() })
      else followLink()
    },
  }
}

async function bytesOf(file: File): Promise<Uint8Array> {
  const tooBig = fileSizeProblem(file.size)
  if (tooBig) throw new Error(`${file.name} cannot be opened. ${tooBig}`)
  try {
    return new Uint8Array(await file.arrayBuffer())
  } catch (error) {
    throw new Error(`${file.name} cannot be opened: ${reasonFor(error)}.`, { cause: error })
  }
}

async function write(
  target: FileSystemFileHandle | 'cancelled' | 'unavailable',
  content: Blob,
  name: string,
): Promise<Written> {
  if (target === 'cancelled') return { outcome: 'cancelled' }
  if (target === 'unavailable') {
    download(content, name)
    return { outcome: 'written', name }
  }
  try {
    await writeTo(target, content)
    return { outcome: 'written', name: target.name }
  } catch (error) {
    const message = `${target.name} was not saved: ${reasonFor(error)}. Try saving it somewhere else.`
    return { outcome: 'failed', message }
  }
}

function reasonFor(error: unknown): string {
  return error instanceof Error ? (REASONS[error.name] ?? error.message.replace(/\.$/, '')) : String(error)
}

/** The file that `orblab FILE` put in the page it serves. */
function carriedFile(): Omit<OpenedFile, 'adopt'> | undefined {
  const json = document.getElementById(CARRIED_FILE_ID)?.textContent
  if (!json) return undefined
  const { name, base64 } = JSON.parse(json) as { name: string; base64: string }
  return { name, bytes: Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)) }
}
