import { host, type DocumentState } from '../host/index.ts'
import { isUnsaved, useDocument } from '../state/document.ts'
import { notify } from '../state/notices.ts'
import { sameData } from '../state/same-data.ts'
import { connectDrops } from './drops.ts'
import { openFile, openLink, save } from './files.ts'
import { runCommand, useDisabledCommands } from './handlers.ts'
import { connectRecovery } from './recovery.ts'

/** Lets the host drive the app, and keeps its title and menu up to date. */
export function connectHost(): void {
  let shown: DocumentState | undefined
  const show = (): void => {
    const open = useDocument.getState()
    const state = {
      name: open.fileName ?? open.lesson.title,
      unsaved: isUnsaved(open),
      disabledCommands: useDisabledCommands.getState().disabled,
    }
    if (!sameData(state, shown)) host.showState(state)
    shown = state
  }
  useDocument.subscribe(show)
  useDisabledCommands.subscribe(show)
  show()

  connectDrops()
  connectRecovery()
  host.listen({
    command: runCommand,
    file: (file) => void openFile(file),
    link: (fragment) => void openLink(fragment),
    saveBeforeClose: () => save('same'),
    problem: (message) => notify('error', message),
  })
}
