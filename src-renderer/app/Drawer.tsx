import { ChevronDown, ChevronUp } from 'lucide-react'
import type { ComponentType, ReactElement } from 'react'
import { Button } from 'react-aria-components'
import { OrbTable } from '../panels/OrbTable.tsx'
import { useWorkspace } from '../state/workspace.ts'
import { IconButton } from '../ui/IconButton.tsx'

/** The drawer's tabs, by label. Only the open one is mounted, and it is given the whole of the drawer. */
const TABS: Record<string, ComponentType> = { Orbs: OrbTable }

function open(drawer: string | undefined): void {
  useWorkspace.setState({ drawer })
}

/** The one drawer under the timeline. Pressing the open tab closes it. */
export function Drawer(): ReactElement {
  const drawer = useWorkspace((workspace) => workspace.drawer)
  const Content = drawer === undefined ? undefined : TABS[drawer]
  return (
    <div className="drawer">
      <div className="drawer-tabs">
        {Object.keys(TABS).map((label) => (
          <Button
            key={label}
            className="drawer-tab"
            aria-expanded={label === drawer}
            onPress={() => open(label === drawer ? undefined : label)}
          >
            {label}
          </Button>
        ))}
        <IconButton
          icon={Content ? ChevronDown : ChevronUp}
          label={Content ? 'Close the drawer' : 'Open the drawer'}
          className="small"
          onPress={() => open(Content ? undefined : Object.keys(TABS)[0])}
        />
      </div>
      {Content && (
        <section className="drawer-content" aria-label={drawer}>
          <Content />
        </section>
      )}
    </div>
  )
}
