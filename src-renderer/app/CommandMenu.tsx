import { Menu as MenuIcon } from 'lucide-react'
import type { ReactElement } from 'react'
import {
  Button,
  Keyboard,
  Menu,
  MenuItem,
  MenuSection,
  MenuTrigger,
  Popover,
  Text,
} from 'react-aria-components'
import { COMMANDS, type Command, type CommandId } from '../../src-shared/commands.ts'
import { host } from '../host/index.ts'
import { runCommand, useDisabledCommands } from './handlers.ts'
import { shortcutText } from './shortcuts.ts'

const ENTRIES = Object.entries(COMMANDS) as [CommandId, Command][]
const MENUS = [...new Set(ENTRIES.map(([, command]) => command.menu))]
const IS_APPLE = /Mac|iPad|iPhone/.test(navigator.userAgent)

export function CommandMenu(): ReactElement {
  const { disabled } = useDisabledCommands()
  return (
    <MenuTrigger>
      <Button className="button icon" aria-label="Menu">
        <MenuIcon />
      </Button>
      <Popover className="menu-popover floating" placement="bottom start">
        <Menu
          className="menu command-menu"
          disabledKeys={disabled}
          onAction={(id) => runCommand(id as CommandId)}
        >
          {MENUS.map((menu) => (
            <MenuSection key={menu} aria-label={menu}>
              {ENTRIES.filter(([, command]) => command.menu === menu).map(
                ([id, { label, shortcut, browserOwnsShortcut }]) => (
                  <MenuItem key={id} id={id} className="menu-item" textValue={label}>
                    <Text slot="label">{label}</Text>
                    {shortcut && (host.hasNativeMenu || !browserOwnsShortcut) && (
                      <Keyboard>{shortcutText(shortcut, IS_APPLE)}</Keyboard>
                    )}
                  </MenuItem>
                ),
              )}
            </MenuSection>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  )
}
