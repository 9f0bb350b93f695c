import { Menu as MenuIcon } from 'lucide-react'
import type { ReactElement } from 'react'
import { Button, Header, Menu, MenuItem, MenuSection, MenuTrigger, Popover } from 'react-aria-components'
import type { CommandId } from '../../src-shared/commands.ts'
import { say } from '../../src-shared/words/say.ts'
import { runCommand, useDisabledCommands } from './handlers.ts'
import { menuKeys } from './menu-keys.ts'
import { MENUS, shortcutText } from './shortcuts.ts'

export function CommandMenu(): ReactElement {
  const { disabled } = useDisabledCommands()
  const sections = MENUS.map(({ menu, commands }) => ({
    menu,
    entries: commands
      .filter(([, { hasButton }]) => !hasButton)
      .map(([id, command]) => ({ id, label: say(`command.${id}`), shortcut: shortcutText(command) })),
  }))
  const enabled = sections.map(({ entries }) => entries.filter(({ id }) => !disabled.includes(id)))
  // Menu hands this on to `useMenu`, though its types do not say so. keyboard.spec.ts fails if that ever ends.
  const keys = { keyboardDelegate: menuKeys(enabled) }
  return (
    <MenuTrigger>
      <Button className="button icon" aria-label={say('header.menu')}>
        <MenuIcon />
      </Button>
      <Popover className="menu-popover floating" placement="bottom start">
        <Menu
          className="menu command-menu"
          disabledKeys={disabled}
          {...keys}
          onAction={(id) => runCommand(id as CommandId)}
        >
          {sections.map(({ menu, entries }) => (
            <MenuSection key={menu}>
              <Header>{say(`menu.${menu}`)}</Header>
              {entries.map(({ id, label, shortcut }) => (
                <MenuItem key={id} id={id} className="menu-item" textValue={label}>
                  <span>{label}</span>
                  {shortcut && <kbd>{shortcut}</kbd>}
                </MenuItem>
              ))}
            </MenuSection>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  )
}
