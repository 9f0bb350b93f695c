/** The ways a browser can take a file in and hand one out. */

import { kindOf } from '../../src-shared/files.ts'
import { fileSizeProblem } from '../../src-shared/lesson/limits.ts'
import { message, type MessageCode } from '../../src-shared/words/message.ts'
import { say } from '../../src-shared/words/say.ts'
import { messageOf } from '../../src-shared/words/worded-error.ts'

interface PickerOptions {
  readonly suggestedName?: string
  readonly types?: readonly { description: string; accept: Record<string, string[]> }[]
}

declare global {
  /** The File System Access API, which only Chromium-based browsers have. */
  interface Window {
    showOpenFilePicker?(options?: PickerOptions): Promise<FileSystemFileHandle[]>
    showSaveFilePicker?(options?: PickerOptions): Promise<FileSystemFileHandle>
  }
  interface DataTransferItem {
    getAsFileSystemHandle?(): Promise<FileSystemHandle | null>
  }
  interface FileSystemHandle {
    requestPermission?(options: { mode: 'read' }): Promise<PermissionState>
  }
}

const REASONS: Record<string, MessageCode | undefined> = {
  NotAllowedError: 'disk.browserNotAllowed',
  NotFoundError: 'disk.gone',
  NotReadableError: 'disk.locked',
  NoModificationAllowedError: 'disk.inUse',
  QuotaExceededError: 'disk.full',
  SecurityError: 'disk.browserForbids',
}

/** Nobody can see a dialog and cancel it this fast, so a quicker refusal came from the browser. */
const QUICKEST_CANCEL_MS = 250
/** A download reads its address some time after the click. */
const DOWNLOAD_GRACE_MS = 60_000

export interface Chosen {
  readonly file: File
  /** Present where the browser lets the page write back to the file. */
  readonly handle?: FileSystemFileHandle
}

type Picked = FileSystemFileHandle | 'cancelled' | 'unavailable'

/** Pickers may be absent, or refused by a school's policy, inside a frame or with no display. */
async function pick(show: () => Promise<FileSystemFileHandle | undefined>): Promise<Picked> {
  const start = performance.now()
  try {
    return (await show()) ?? 'unavailable'
  } catch (error) {
    const aborted = error instanceof DOMException && error.name === 'AbortError'
    return aborted && performance.now() - start > QUICKEST_CANCEL_MS ? 'cancelled' : 'unavailable'
  }
}

/** Any file may be chosen, since its content and not its extension tells what it is. */
export async function chooseFile(): Promise<Chosen | undefined> {
  const handle = await pick(async () => (await window.showOpenFilePicker?.())?.[0])
  if (handle === 'cancelled') return undefined
  return handle === 'unavailable' ? chooseWithInput() : { file: await handle.getFile(), handle }
}

export async function droppedFile(item: DataTransferItem): Promise<Chosen | undefined> {
  const file = item.getAsFile()
  if (file && item.webkitGetAsEntry()?.isDirectory)
    throw new Error(say('files.cannotOpen', { name: file.name, reason: message('disk.folder') }))
  const handle = await item.getAsFileSystemHandle?.().catch(() => null)
  return file
    ? { file, handle: handle?.kind === 'file' ? (handle as FileSystemFileHandle) : undefined }
    : undefined
}

/** A browser asks the user again before it reads a file from an earlier visit. */
export async function fileAgain(handle: FileSystemFileHandle): Promise<Chosen> {
  try {
    await handle.requestPermission?.({ mode: 'read' })
    return { file: await handle.getFile(), handle }
  } catch (error) {
    throw new Error(say('files.cannotOpen', { name: handle.name, reason: reasonFor(error) }), {
      cause: error,
    })
  }
}

export async function bytesOf(file: File): Promise<Uint8Array> {
  const tooBig = fileSizeProblem(file.size)
  if (tooBig) throw new Error(say('files.refused', { name: file.name, reason: tooBig }))
  try {
    return new Uint8Array(await file.arrayBuffer())
  } catch (error) {
    throw new Error(say('files.cannotOpen', { name: file.name, reason: reasonFor(error) }), { cause: error })
  }
}

function chooseWithInput(): Promise<Chosen | undefined> {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true })
    const finish = (): void => {
      const file = input.files?.[0]
      input.remove()
      resolve(file && { file })
    }
    input.addEventListener('change', finish)
    input.addEventListener('cancel', finish)
    document.body.append(input)
    input.click()
  })
}

export function chooseDestination(suggestedName: string): Promise<Picked> {
  const { label, extension, mime } = kindOf(suggestedName)
  const types = [{ description: say(label), accept: { [mime]: [`.${extension}`] } }]
  return pick(async () => window.showSaveFilePicker?.({ suggestedName, types }))
}

/** The browser writes to a copy, and swaps it in only when the stream closes. */
export async function writeTo(handle: FileSystemFileHandle, content: Blob): Promise<void> {
  const stream = await handle.createWritable()
  try {
    await stream.write(content)
  } catch (error) {
    await stream.abort().catch(() => undefined)
    throw error
  }
  await stream.close()
}

export function download(content: Blob, name: string): void {
  const href = URL.createObjectURL(content)
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS)
}

/** Why the browser could not read or write, as the end of a sentence. */
export function reasonFor(error: unknown): string {
  const reason = error instanceof Error && REASONS[error.name]
  return reason ? say(reason) : messageOf(error).replace(/\.$/, '')
}

/** `crypto.randomUUID` is missing from pages served over plain http. */
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-')
}
