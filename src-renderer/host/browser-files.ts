/** The ways a browser can take a file in and hand one out. */

import { kindOf } from '../../src-shared/files.ts'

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
  const types = [{ description: label, accept: { [mime]: [`.${extension}`] } }]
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
