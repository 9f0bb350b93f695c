/** The native dialogs. */

import { dialog, type BrowserWindow } from 'electron'
import type { FileDialogs } from '../disk/lesson-files.ts'

export function fileDialogs(window: BrowserWindow): FileDialogs {
  return {
    async askWhichFile(folder) {
      const { canceled, filePaths } = await dialog.showOpenDialog(window, {
        defaultPath: folder,
        properties: ['openFile'],
        filters: [
          { name: 'Lessons and course files', extensions: ['orblab', 'txt', 'json', 'html'] },
          { name: 'All files', extensions: ['*'] },
        ],
      })
      return canceled ? undefined : filePaths[0]
    },
    async askWhere(suggestedPath, { label, extension }) {
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath: suggestedPath,
        properties: ['createDirectory', 'showOverwriteConfirmation'],
        filters: [{ name: label, extensions: [extension] }],
      })
      return canceled || filePath === '' ? undefined : filePath
    },
    async askToReplace(name) {
      const choices = ['Cancel', 'Replace'] as const
      return (
        (await ask(window, `${name} already exists.`, 'Do you want to replace it?', choices, 'Cancel')) ===
        'Replace'
      )
    },
  }
}

export function askBeforeClosing(
  window: BrowserWindow,
  name: string,
): Promise<'Save' | 'Don’t Save' | 'Cancel'> {
  const detail = 'Your changes will be lost if you close without saving.'
  return ask(window, `Save your changes to “${name}”?`, detail, ['Save', 'Don’t Save', 'Cancel'], 'Cancel')
}

const OFFERED_BACK =
  'Unsaved work is copied aside as you go. Reopen the window to get it back, then save it where you like.'

export function askAfterCrash(window: BrowserWindow, outOfMemory: boolean): Promise<'Reopen' | 'Quit'> {
  const message = outOfMemory ? 'Orb Lab ran out of memory.' : 'Orb Lab’s window stopped unexpectedly.'
  return ask(window, message, OFFERED_BACK, ['Reopen', 'Quit'], 'Reopen')
}

/** `signal` withdraws the question, which then counts as Wait. */
export function askWhileStuck(window: BrowserWindow, signal: AbortSignal): Promise<'Wait' | 'Reopen'> {
  return ask(window, 'Orb Lab is not responding.', OFFERED_BACK, ['Wait', 'Reopen'], 'Wait', signal)
}

/** The first choice is the one that Enter takes. */
async function ask<const Choice extends string>(
  window: BrowserWindow,
  message: string,
  detail: string,
  choices: readonly Choice[],
  onEscape: Choice,
  signal?: AbortSignal,
): Promise<Choice> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    title: 'Orb Lab',
    message,
    detail,
    buttons: [...choices],
    defaultId: 0,
    cancelId: choices.indexOf(onEscape),
    noLink: true,
    ...(signal && { signal }),
  })
  return choices[response]
}
