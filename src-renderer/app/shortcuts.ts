/** The command table's shortcuts, which are in Electron's syntax, as the page reads and shows them. */

import { COMMANDS, type Command, type CommandId } from '../../src-shared/commands.ts'
import { host } from '../host/index.ts'

const ENTRIES = Object.entries(COMMANDS) as [CommandId, Command][]
const IS_APPLE = /Mac|iPad|iPhone/.test(navigator.userAgent)

export const MENUS = [...new Set(ENTRIES.map(([, { menu }]) => menu))].map((menu) => ({
  menu,
  commands: ENTRIES.filter(([, command]) => command.menu === menu),
}))

export interface KeyPress {
  readonly key: string
  readonly ctrlKey: boolean
  readonly metaKey: boolean
  readonly shiftKey: boolean
  readonly altKey: boolean
}

export function matches(shortcut: string | undefined, press: KeyPress): boolean {
  if (shortcut === undefined) return false
  const parts = shortcut.toLowerCase().split('+')
  return (
    parts.at(-1) === (press.key === ' ' ? 'space' : press.key.toLowerCase()) &&
    parts.includes('cmdorctrl') === (press.ctrlKey || press.metaKey) &&
    parts.includes('shift') === press.shiftKey &&
    parts.includes('alt') === press.altKey
  )
}

/** Empty if the command has no shortcut here. */
export function shortcutText({ shortcut = '', browserOwnsShortcut }: Partial<Command>): string {
  if (browserOwnsShortcut && !host.hasNativeMenu) return ''
  return shortcut.replace('CmdOrCtrl', IS_APPLE ? 'Cmd' : 'Ctrl')
}
