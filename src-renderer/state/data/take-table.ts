/** Bringing a table of measurements into the open lesson, and changing how it is read. */

import { create } from 'zustand'
import { pointsOf, runsOf } from '../../../src-shared/data/points.ts'
import { readTable } from '../../../src-shared/data/read-table.ts'
import { isTable, tableInFile } from '../../../src-shared/data/table-files.ts'
import { measuredOrb, unaligned, type MeasuredData } from '../../../src-shared/lesson/data.ts'
import { withoutBlanks } from '../../../src-shared/lesson/editing/without-blanks.ts'
import { say } from '../../../src-shared/words/say.ts'
import { messageOf } from '../../../src-shared/words/worded-error.ts'
import { host, type OpenedFile } from '../../host/index.ts'
import { currentLesson, edit } from '../document/document.ts'
import { openDrawer } from '../editing/view-actions.ts'
import { clearNotices, notify, reportRefusal } from '../notices.ts'
import { showScreen } from '../teaching/player.ts'
import { showShelf, useWorkspace } from '../workspace.ts'
import { guessRoles } from './guess-roles.ts'

/** Whether the dialog that says which column is what is open. */
export const useChoosingColumns = create<boolean>(() => false)

/** Gives whether the file was meant as a table. If so it has been taken, or the user has been told why not. */
export function takeTableFile({ name, bytes }: OpenedFile): boolean {
  try {
    const text = tableInFile(bytes, name, isTabOpen())
    if (text === undefined) return false
    take(text, name)
  } catch (error) {
    notify('error', say('files.unreadable', { name, reason: messageOf(error) }))
  }
  return true
}

/** The same, for text that is pasted. While the Data tab is open, any text of several lines is meant as a table. */
export function takeTableText(text: string): boolean {
  if (!isTable(text, isTabOpen() && /\n\s*\S/.test(text))) return false
  try {
    take(text)
  } catch (error) {
    notify('error', say('data.badPaste', { reason: messageOf(error) }))
  }
  return true
}

/** Asks for a file. A lesson that is chosen here is not opened. */
export async function chooseTable(): Promise<void> {
  try {
    const file = await host.open()
    if (file && !takeTableFile(file)) notify('error', say('data.notATable', { name: file.name }))
  } catch (error) {
    notify('error', messageOf(error))
  }
}

function isTabOpen(): boolean {
  return isStageShown() && currentLesson().view.drawer === 'data'
}

function isStageShown(): boolean {
  return ['build', 'lesson'].includes(useWorkspace.getState().screen)
}

function take(text: string, source?: string): void {
  const { columns, warnings } = readTable(text)
  if (!isStageShown()) showScreen(currentLesson().steps ? 'lesson' : 'build')
  const { scene, data: old } = currentLesson()
  const bare = withoutBlanks({ source, columns, roles: [], orb: old?.orb })
  const data = { ...bare, roles: guessRoles(columns, scene, measuredOrb(scene, bare)) }
  clearNotices()
  reportRefusal(edit((lesson) => ({ ...lesson, data })))
  openDrawer('data')
  // The two together would leave the stage no room.
  showShelf(false)
  const runs = runsOf(data).length
  const remarks = [
    ...warnings.map((each) => say(each)),
    ...(runs > 1 ? [say('data.severalRuns', { runs })] : []),
  ]
  if (remarks.length > 0) notify('warning', remarks.join('\n'))
  if (old) notify('news', say('data.replaced'))
  useChoosingColumns.setState(pointsOf(data).series.length === 0, true)
}

/** Gives the reason, if the change is refused. */
export function changeData(change: Partial<MeasuredData>): string | undefined {
  return edit((lesson) => {
    const changed = withoutBlanks({ ...lesson.data!, ...change })
    // Leaving out the last rows does not move the first.
    return { ...lesson, data: Object.keys(change).join() === 'to' ? changed : unaligned(changed) }
  })
}

export function removeData(): void {
  reportRefusal(edit(({ data: _data, ...lesson }) => lesson))
}
