/** Opens a file that is dropped on the window, takes a class's files for marking, and takes a dropped or pasted link or table. */

import { looksLikeLink } from '../../src-shared/lesson/files/link.ts'
import { host } from '../host/index.ts'
import { takeTableText } from '../state/data/take-table.ts'
import { holdsOrbs } from '../state/editing/clipboard.ts'
import { useWorkspace } from '../state/workspace.ts'
import { takeIn } from './marking/intake.ts'
import { droppedSources, isForMarking, type DroppedSource } from './marking/sources.ts'
import { openLink, openWhenRead } from './work/files.ts'

const TEXT_FILE = /\.(csv|tsv|txt)$/i

export function connectDrops(): void {
  // Left to itself, a browser would leave the app to show what was dropped.
  window.addEventListener('dragover', (event) => event.preventDefault())
  window.addEventListener('drop', (event) => {
    // A part of the page may have taken it already, as an orb takes a picture.
    if (event.defaultPrevented) return
    const files = [...(event.dataTransfer?.items ?? [])].filter((item) => item.kind === 'file')
    const file = files.at(0)
    if (!file && isTyping(event)) return
    event.preventDefault()
    if (file && isForMarking(files)) void takeMany(droppedSources(files), isProjectPlace(files))
    else if (file) void openWhenRead(host.openDropped(file))
    else takeText(event.dataTransfer)
  })
  document.addEventListener(
    'paste',
    (event) => {
      if (!isTyping(event) && takeText(event.clipboardData)) return event.stopImmediatePropagation()
      // A file that was copied in a file manager.
      const file = [...(event.clipboardData?.items ?? [])].find((item) =>
        TEXT_FILE.test(item.getAsFile()?.name ?? ''),
      )
      if (file) void openWhenRead(host.openDropped(file))
    },
    { capture: true },
  )
}

function isProjectPlace(items: readonly DataTransferItem[]): boolean {
  const isFolder = items.length === 1 && Boolean(items[0].webkitGetAsEntry()?.isDirectory)
  return isFolder && useWorkspace.getState().screen === 'code'
}

/** A folder of Java that is dropped on the Code tab is a project. Anything else is a class's work. */
async function takeMany(finding: Promise<DroppedSource[]>, mayBeProject: boolean): Promise<void> {
  // `takeIn` says what is wrong with a folder that cannot be read.
  const sources = mayBeProject ? await finding.catch(() => []) : []
  if (!sources.some(({ path }) => /\.java$/i.test(path))) return takeIn(finding)
  const { openFiles } = await import('../code/open-files.ts')
  const files = sources.map(({ file, path }) =>
    Object.defineProperty(file, 'webkitRelativePath', { value: path }),
  )
  return openFiles(files, true)
}

/** Gives whether it was a link or a table. */
function takeText(data: DataTransfer | null): boolean {
  const text = data?.getData('text/plain') ?? ''
  if (!looksLikeLink(text)) return !holdsOrbs(text) && takeTableText(text)
  void openLink(text)
  return true
}

function isTyping({ target }: Event): boolean {
  return (
    target instanceof Element &&
    target.closest('input[type=text], textarea, [contenteditable], [data-takes-text]') !== null
  )
}
