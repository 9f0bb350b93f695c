/** The files that were dropped or chosen for marking, with those of any folder among them. */

import { LIMITS } from '../../../src-shared/lesson/limits.ts'
import { isClutter, ZIP, type Source } from '../../../src-shared/marking/class-files.ts'
import { message } from '../../../src-shared/words/message.ts'
import { WordedError } from '../../../src-shared/words/worded-error.ts'
import { droppedFolder } from './dropped-folder.ts'
import { useWorkspace } from '../../state/workspace.ts'

/** One file is opened, unless it is a zip or it is dropped among the hand-ins that are being marked. */
export function isForMarking(items: readonly DataTransferItem[]): boolean {
  const name = items[0].getAsFile()?.name ?? ''
  const isPacked = Boolean(items[0].webkitGetAsEntry()?.isDirectory) || ZIP.test(name)
  return items.length > 1 || isPacked || useWorkspace.getState().screen === 'marking'
}

export interface DroppedSource extends Source {
  readonly file: File
}

function sourceOf(file: File, path = file.webkitRelativePath || file.name): DroppedSource {
  return { file, path, size: file.size, read: async () => new Uint8Array(await file.arrayBuffer()) }
}

function refuseMore(count: number): void {
  if (count > LIMITS.classFiles)
    throw new WordedError(message('marking.tooManyFiles', { limit: LIMITS.classFiles }))
}

export async function chosenSources(files: readonly File[]): Promise<Source[]> {
  refuseMore(files.length)
  return files.map((file) => sourceOf(file)).filter(({ path }) => !isClutter(path))
}

/** Call it during the drop event, after which a browser withdraws the items. */
export async function droppedSources(items: readonly DataTransferItem[]): Promise<DroppedSource[]> {
  const dropped = items.map((item) => ({ folder: droppedFolder(item), file: item.getAsFile() }))
  const sources: DroppedSource[] = []
  for (const { folder, file } of dropped) {
    if (!file || isClutter(file.name)) continue
    if (!folder) sources.push(sourceOf(file))
    else
      for await (const [path, inside] of folder) {
        sources.push(sourceOf(inside, path))
        refuseMore(sources.length)
      }
  }
  return sources
}
