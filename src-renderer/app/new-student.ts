import { readLesson } from '../../src-shared/lesson/read.ts'
import { withoutWork } from '../../src-shared/lesson/staging.ts'
import { host } from '../host/index.ts'
import { isUnsaved, openLesson, useDocument } from '../state/document.ts'
import { messageOf, notify } from '../state/notices.ts'
import { showScreen } from '../state/player.ts'
import { useWorkspace } from '../state/workspace.ts'
import { refreshLeftCopies } from './recovery.ts'

/** Leaves no student's work within reach: not in the lesson, in Undo, in a recovery copy or among the recent files. */
export async function clearForNewStudent(): Promise<void> {
  const state = useDocument.getState()
  const { screen } = useWorkspace.getState()
  const lesson = withoutWork(state.lesson)
  // A student's work that was restored after a crash is in no file, and yet the lesson round it is as it was given out.
  const saved = withoutWork(state.original.work ? state.original : state.saved)
  try {
    // The next student's Save must not write over the last one's file.
    await host.forgetFile()
    if (state.opening > 0) openLesson(lesson)
    // A teacher's own changes to the lesson stay, and stay unsaved.
    if (isUnsaved({ ...state, lesson, saved })) useDocument.setState({ saved })
    await host.recent.clear()
    for (const { id } of await refreshLeftCopies()) if (await holdsWork(id)) await host.recovery.discard(id)
    await refreshLeftCopies()
    if (screen === 'gallery') showScreen('gallery')
    notify('news', 'Ready for a new student.')
  } catch (error) {
    notify('error', `Some earlier work could not be cleared.\n${messageOf(error)}`)
  }
}

async function holdsWork(id: string): Promise<boolean> {
  try {
    return readLesson(await host.recovery.read(id)).lesson.work !== undefined
  } catch {
    // What cannot be read cannot be restored by the next student either.
    return false
  }
}
