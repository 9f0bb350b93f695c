import type { ReactElement } from 'react'
import { Button } from 'react-aria-components'
import { Check } from '../ui/Check.tsx'
import { Dialog } from '../ui/Dialog.tsx'
import { allowSingleKeys, showHelp, useHelp } from './help.ts'
import { MENUS, shortcutText } from './shortcuts.ts'
import './help.css'

/** These belong to the stage and are not commands. */
const STAGE_KEYS = [
  ['Move the selection, or the view', 'Arrows'],
  ['Move them finely', 'Shift+Arrows'],
  ['Cancel a drag, or select nothing', 'Escape'],
  ['Go to the selected orb’s values', 'Enter'],
  ['Leave a box for the stage', 'Escape'],
  ['Drag with Snap the other way', 'Alt'],
]

const EDITOR_KEYS = [
  ['Run the sketch', shortcutText({ shortcut: 'CmdOrCtrl+Enter' })],
  ['Leave the editor', 'Escape, then Tab'],
]

const CLICKER_KEYS = [
  ['Go on', 'PageDown'],
  ['Go back', 'PageUp'],
  ['Run it again', 'F5'],
  ['Blank the screen', 'B or .'],
  ['Stop presenting', 'Escape'],
]

export function HelpDialog(): ReactElement | null {
  const { isOpen, singleKeys } = useHelp()
  if (!isOpen) return null
  const groups = MENUS.map(({ menu, commands }) => ({
    title: menu,
    rows: commands.flatMap(([, command]) =>
      shortcutText(command) ? [[command.label, shortcutText(command)]] : [],
    ),
  }))
  return (
    <Dialog title="Keyboard shortcuts" className="help" onClose={() => showHelp(false)}>
      <div className="help-groups">
        {[
          ...groups,
          { title: 'On the stage', rows: STAGE_KEYS },
          { title: 'In the code editor', rows: EDITOR_KEYS },
          { title: 'While presenting', rows: CLICKER_KEYS },
        ].map(({ title, rows }) => (
          <section key={title}>
            <h3>{title}</h3>
            <dl>
              {rows.map(([label, keys]) => (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd>
                    <kbd>{keys}</kbd>
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
      <div className="dialog-buttons">
        <Check label="Letters and signs act as shortcuts" checked={singleKeys} onChange={allowSingleKeys} />
        <Button className="button primary" onPress={() => showHelp(false)}>
          Close
        </Button>
      </div>
    </Dialog>
  )
}
