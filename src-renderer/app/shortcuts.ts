/** The command table's shortcuts, which are in Electron's syntax, as the page reads and shows them. */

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

export function shortcutText(shortcut: string, apple: boolean): string {
  return shortcut.replace('CmdOrCtrl', apple ? 'Cmd' : 'Ctrl')
}
