/** The command table's shortcuts, which are in Electron's syntax, as the page reads and shows them. */

import { COMMANDS, type Command, type CommandId } from '../../src-shared/commands.ts'
import type { MessageCode } from '../../src-shared/words/message.ts'
import { say } from '../../src-shared/words/say.ts'
import { host } from '../host/index.ts'

const ENTRIES = Object.entries(COMMANDS) as [CommandId, Command][]
const IS_APPLE = /Mac|iPad|iPhone/.test(navigator.userAgent)

/** The keys whose names are words. */
const KEY_NAMES: Readonly<Record<string, MessageCode | undefined>> = {
  CmdOrCtrl: IS_APPLE ? 'key.command' : 'key.control',
  Shift: 'key.shift',
  Space: 'key.space',
  Delete: 'key.delete',
  Enter: 'key.enter',
}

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
  return shortcut.replace(/\w+/g, (key) => (KEY_NAMES[key] ? say(KEY_NAMES[key]) : key))
}
