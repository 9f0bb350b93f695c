import { Menu as MenuIcon } from 'lucide-react'
import type { ReactElement } from 'react'
import {
  Button,
  Header,
  Keyboard,
  Menu,
  MenuItem,
  MenuSection,
  MenuTrigger,
  Popover,
  Text,
} from 'react-aria-components'
import type { CommandId } from '../../src-shared/commands.ts'
import { say } from '../../src-shared/words/say.ts'
import { runCommand, useDisabledCommands } from './handlers.ts'
import { MENUS, shortcutText } from './shortcuts.ts'

export function CommandMenu(): ReactElement {
  const { disabled } = useDisabledCommands()
  return (
    <MenuTrigger>
      <Button className="button icon" aria-label={say('header.menu')}>
        <MenuIcon />
      </Button>
      <Popover className="menu-popover floating" placement="bottom start">
        <Menu
          className="menu command-menu"
          disabledKeys={disabled}
          onAction={(id) => runCommand(id as CommandId)}
        >
          {MENUS.map(({ menu, commands }) => (
            <MenuSection key={menu}>
              <Header>{say(`menu.${menu}`)}</Header>
              {commands
                .filter(([, { hasButton }]) => !hasButton)
                .map(([id, command]) => (
                  <MenuItem key={id} id={id} className="menu-item" textValue={say(`command.${id}`)}>
                    <Text slot="label">{say(`command.${id}`)}</Text>
                    {shortcutText(command) && <Keyboard>{shortcutText(command)}</Keyboard>}
                  </MenuItem>
                ))}
            </MenuSection>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  )
}
