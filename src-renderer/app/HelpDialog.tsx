import type { ReactElement } from 'react'
import { Button } from 'react-aria-components'
import type { MessageCode } from '../../src-shared/words/message.ts'
import { say } from '../../src-shared/words/say.ts'
import { Check } from '../ui/Check.tsx'
import { Dialog } from '../ui/Dialog.tsx'
import { allowSingleKeys, showHelp, useHelp } from './help.ts'
import { MENUS, shortcutText } from './shortcuts.ts'
import './help.css'

type Rows = readonly (readonly [action: MessageCode, keys: MessageCode])[]

const inWords = (rows: Rows): string[][] => rows.map((row) => row.map((code) => say(code)))

/** These belong to the stage and are not commands. */
const STAGE_KEYS: Rows = [
  ['help.move', 'key.arrows'],
  ['help.moveFinely', 'key.shiftArrows'],
  ['help.cancelDrag', 'key.escape'],
  ['help.orbValues', 'key.enter'],
  ['help.leaveBox', 'key.escape'],
  ['help.otherSnap', 'key.alt'],
]

const CLICKER_KEYS: Rows = [
  ['help.goOn', 'key.pageDown'],
  ['help.goBack', 'key.pageUp'],
  ['help.runAgain', 'key.f5'],
  ['help.blank', 'key.blank'],
  ['help.stopPresenting', 'key.escape'],
]

export function HelpDialog(): ReactElement | null {
  const { isOpen, singleKeys } = useHelp()
  if (!isOpen) return null
  const groups = MENUS.map(({ menu, commands }) => ({
    title: say(`menu.${menu}`),
    rows: commands.flatMap(([id, command]) =>
      shortcutText(command) ? [[say(`command.${id}`), shortcutText(command)]] : [],
    ),
  }))
  return (
    <Dialog title={say('command.help')} className="help" onClose={() => showHelp(false)}>
      <div className="help-groups">
        {[
          ...groups,
          { title: say('help.onStage'), rows: inWords(STAGE_KEYS) },
          {
            title: say('help.inEditor'),
            rows: [
              [say('help.runSketch'), shortcutText({ shortcut: 'CmdOrCtrl+Enter' })],
              [say('help.leaveEditor'), say('key.escapeThenTab')],
            ],
          },
          { title: say('help.presenting'), rows: inWords(CLICKER_KEYS) },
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
        <Check label={say('help.singleKeys')} checked={singleKeys} onChange={allowSingleKeys} />
        <Button className="button primary" onPress={() => showHelp(false)}>
          {say('button.close')}
        </Button>
      </div>
    </Dialog>
  )
}
