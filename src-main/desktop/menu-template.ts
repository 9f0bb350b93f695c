/** The native menu, from the command table. */

import type { MenuItemConstructorOptions as Item } from 'electron'
import { COMMANDS, type Command, type CommandId } from '../../src-shared/commands.ts'
import { say } from '../../src-shared/words/say.ts'

/** On macOS these keys work in a text box only through the menu. */
const TEXT_EDITS = {
  'CmdOrCtrl+Z': 'undo',
  'CmdOrCtrl+Shift+Z': 'redo',
  'CmdOrCtrl+X': 'cut',
  'CmdOrCtrl+C': 'copy',
  'CmdOrCtrl+V': 'paste',
  'CmdOrCtrl+A': 'selectAll',
} as const

export type TextEdit = (typeof TEXT_EDITS)[keyof typeof TEXT_EDITS]

export interface MenuActions {
  command(id: CommandId): void
  editText(edit: TextEdit): void
}

const ENTRIES = Object.entries(COMMANDS) as [CommandId, Command][]
const SEPARATOR: Item = { type: 'separator' }

/** Whether a command's item must stay enabled, since a disabled one would take its key from text boxes too. */
export function alsoEditsText(id: CommandId, isMac: boolean): boolean {
  const { shortcut = '' }: Command = COMMANDS[id]
  return isMac && shortcut in TEXT_EDITS
}

export function menuTemplate(actions: MenuActions, isMac: boolean): Item[] {
  const commands = (menu: Command['menu']): Item[] =>
    ENTRIES.filter(([, command]) => command.menu === menu).map(([id, command]) =>
      itemFor(id, command, actions, isMac),
    )
  const textItems = Object.entries(TEXT_EDITS)
    .filter(([keys]) => isMac && !ENTRIES.some(([, { shortcut }]) => shortcut === keys))
    .map(([, role]): Item => ({ role }))
  const view: Item[] = [
    { role: 'zoomIn' },
    { role: 'zoomOut' },
    { role: 'resetZoom' },
    { role: 'togglefullscreen' },
  ]
  const help: Item[] = isMac ? commands('help') : [...commands('help'), { role: 'about' }]
  const menus: Item[] = [
    {
      label: say('nativeMenu.file'),
      submenu: [...commands('file'), SEPARATOR, { role: isMac ? 'close' : 'quit' }],
    },
    { label: say('nativeMenu.edit'), submenu: [...commands('edit'), ...textItems] },
    { label: say('nativeMenu.run'), submenu: commands('run') },
    { label: say('nativeMenu.lesson'), submenu: commands('lesson') },
    { label: say('nativeMenu.view'), submenu: [...commands('view'), SEPARATOR, ...view.filter(isFree)] },
  ]
  if (isMac) menus.unshift({ role: 'appMenu' })
  if (isMac) menus.push({ role: 'windowMenu' })
  if (help.length > 0) menus.push({ label: say('nativeMenu.help'), role: 'help', submenu: help })
  return menus
}

/** The zoom roles bring their own keys, which the command table may have given to the stage. */
function isFree({ role }: Item): boolean {
  return (
    role === 'togglefullscreen' ||
    !ENTRIES.some(([, { shortcut = '' }]) => /^CmdOrCtrl\+(Plus|[-=0])$/.test(shortcut))
  )
}

function itemFor(id: CommandId, command: Command, actions: MenuActions, isMac: boolean): Item {
  const { shortcut, pageOwnsShortcut = false } = command
  // macOS cannot show a key without taking it, and a bare key must stay free for typing.
  const isShown = shortcut !== undefined && !(isMac && pageOwnsShortcut && !shortcut.startsWith('CmdOrCtrl+'))
  const textEdit = Object.entries(TEXT_EDITS).find(([keys]) => keys === shortcut)?.[1]
  return {
    id,
    label: say(`command.${id}`),
    ...(isShown && { accelerator: shortcut, registerAccelerator: !pageOwnsShortcut }),
    click(_item, _window, { triggeredByAccelerator, metaKey }) {
      // Electron sets `triggeredByAccelerator` for all but a mouse click: a touch, Enter and a screen reader too.
      const byShortcut = isMac && isShown && triggeredByAccelerator && metaKey
      // A key of the page's reaches the menu only on macOS, when the page has let it go, as it does in a text box.
      if (!(pageOwnsShortcut && byShortcut)) actions.command(id)
      else if (textEdit) actions.editText(textEdit)
    },
  }
}
