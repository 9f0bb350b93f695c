import { Scan } from 'lucide-react'
import type { ReactElement } from 'react'
import { Toolbar as AriaToolbar, ToggleButton } from 'react-aria-components'
import { fitView } from '../state/camera.ts'
import { chooseTool, useWorkspace, type ToolId } from '../state/workspace.ts'
import { IconButton, WithTip } from '../ui/IconButton.tsx'
import { TOOLS } from './tools/index.ts'

export function Toolbar(): ReactElement {
  const tool = useWorkspace((workspace) => workspace.tool)
  return (
    <AriaToolbar className="toolbar floating" aria-label="Tools" orientation="vertical">
      {Object.entries(TOOLS).map(([id, { label, icon: Icon }]) => (
        <WithTip key={id} tip={label}>
          <ToggleButton
            className="button icon"
            aria-label={label}
            isSelected={id === tool}
            onPress={() => chooseTool(id as ToolId)}
          >
            <Icon />
          </ToggleButton>
        </WithTip>
      ))}
      <IconButton icon={Scan} label="Fit view" onPress={fitView} />
    </AriaToolbar>
  )
}
