import { COMMANDS, type Command, type CommandId } from '../../src-shared/commands.ts'
import { host } from '../host/index.ts'
import { cancelDrag, useDocument } from '../state/document.ts'
import { useWorkspace } from '../state/workspace.ts'
import { runCommand } from './handlers.ts'
import { useHelp } from './help.ts'
import { matches } from './shortcuts.ts'

const TEXT_BOX = 'input[type=text], textarea, [data-takes-text]'
const TAKES_SPACE = 'button, input[type=checkbox], input[type=radio]'
const OVERLAY = '[role=dialog], [role=alertdialog], [role=menu]'
/** The commands that go on while their key is held. */
const REPEATING: readonly CommandId[] = ['step', 'stepBack', 'undo', 'redo', 'nextOrb', 'zoomIn', 'zoomOut']

export function connectKeys(): void {
  // Capturing, since the controls stop the keys that they see from going further.
  window.addEventListener('keydown', onKeyDown, { capture: true })
}

function onKeyDown(event: KeyboardEvent): void {
  const within = (selector: string): boolean =>
    event.target instanceof Element && event.target.closest(selector) !== null
  const busy = within(TEXT_BOX) || within(OVERLAY)
  if (event.key === 'Escape') {
    if (useDocument.getState().beforeDrag) cancelDrag()
    else if (!busy) useWorkspace.setState({ selected: [], tool: 'select' })
    return
  }
  const found = (Object.entries(COMMANDS) as [CommandId, Command][]).find(
    ([, { shortcut, otherShortcut }]) => matches(shortcut, event) || matches(otherShortcut, event),
  )
  const isCharacter = /^\S$/.test(event.key) && !event.ctrlKey && !event.metaKey
  if (!found || (isCharacter && !useHelp.getState().singleKeys)) return
  const [id, { pageOwnsShortcut }] = found
  if (pageOwnsShortcut ? busy || (event.key === ' ' && within(TAKES_SPACE)) : host.hasNativeMenu) return
  event.preventDefault()
  if (!event.repeat || REPEATING.includes(id)) runCommand(id)
}
