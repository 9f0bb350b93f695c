import { Check, Download } from 'lucide-react'
import type { ReactElement } from 'react'
import { Menu, MenuItem, MenuSection, MenuTrigger, Popover } from 'react-aria-components'
import type { Table } from '../../src-shared/export/table.ts'
import { say } from '../../src-shared/words/say.ts'
import { copyTable, savePicture, saveTable, useDecimalComma } from '../state/data-export.ts'
import { IconButton } from '../ui/IconButton.tsx'
import { pictureOf, type Chart } from './chart.ts'

interface Props {
  /** It goes into the file's name. */
  readonly subject: string
  readonly table: () => Table | Promise<Table>
  readonly chart?: Chart
}

export function ExportMenu({ subject, table, chart }: Props): ReactElement {
  const { decimalComma } = useDecimalComma()
  const take = (how: (table: Table, subject: string) => Promise<void>): void =>
    void Promise.resolve(table()).then((made) => how(made, subject))
  return (
    <MenuTrigger>
      <IconButton icon={Download} label={say('exportMenu.title')} className="small export-menu" />
      <Popover className="menu-popover floating" placement="top end">
        <Menu className="menu">
          <MenuSection aria-label={say('exportMenu.export')}>
            <MenuItem className="menu-item" onAction={() => take(saveTable)}>
              {say('exportMenu.csv')}
            </MenuItem>
            <MenuItem className="menu-item" onAction={() => take(copyTable)}>
              {say('exportMenu.copy')}
            </MenuItem>
            {chart && (
              <MenuItem
                className="menu-item"
                onAction={() => void pictureOf(chart).then((picture) => savePicture(picture, subject))}
              >
                {say('exportMenu.png')}
              </MenuItem>
            )}
          </MenuSection>
          <MenuSection
            aria-label={say('exportMenu.numbers')}
            selectionMode="multiple"
            selectedKeys={decimalComma ? ['comma'] : []}
            shouldCloseOnSelect={false}
          >
            <MenuItem
              id="comma"
              className="menu-item"
              textValue={say('exportMenu.comma')}
              onAction={() => useDecimalComma.setState({ decimalComma: !decimalComma })}
            >
              {say('exportMenu.commaWithExample')} <Check opacity={decimalComma ? 1 : 0} />
            </MenuItem>
          </MenuSection>
        </Menu>
      </Popover>
    </MenuTrigger>
  )
}
