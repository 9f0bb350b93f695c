import { ChevronDown, ChevronUp } from 'lucide-react'
import type { ComponentType, ReactElement } from 'react'
import { Button } from 'react-aria-components'
import type { Drawer as Tab } from '../../src-shared/lesson/view.ts'
import { OrbTable } from '../panels/OrbTable.tsx'
import { useDocument } from '../state/document.ts'
import { openDrawer } from '../state/view-actions.ts'
import { IconButton } from '../ui/IconButton.tsx'

/** The drawer's tabs. Only the open one is mounted, and it is given the whole of the drawer. */
const TABS: Partial<Record<Tab, { readonly label: string; readonly Content: ComponentType }>> = {
  orbs: { label: 'Orbs', Content: OrbTable },
}

/** The one drawer under the timeline. Pressing the open tab closes it. */
export function Drawer(): ReactElement {
  const drawer = useDocument((state) => state.lesson.view.drawer)
  const { label: openLabel, Content } = (drawer && TABS[drawer]) ?? {}
  return (
    <div className="drawer">
      <div className="drawer-tabs">
        {Object.entries(TABS).map(([tab, { label }]) => (
          <Button
            key={tab}
            className="drawer-tab"
            aria-expanded={tab === drawer}
            onPress={() => openDrawer(tab === drawer ? undefined : (tab as Tab))}
          >
            {label}
          </Button>
        ))}
        <IconButton
          icon={Content ? ChevronDown : ChevronUp}
          label={Content ? 'Close the drawer' : 'Open the drawer'}
          className="small"
          onPress={() => openDrawer(Content ? undefined : 'orbs')}
        />
      </div>
      {Content && (
        <section className="drawer-content" aria-label={openLabel}>
          <Content />
        </section>
      )}
    </div>
  )
}
