import { Crosshair, Magnet, Scan, TriangleRight, type LucideIcon } from 'lucide-react'
import { Fragment, type ReactElement } from 'react'
import { Toolbar as AriaToolbar, Separator, ToggleButton } from 'react-aria-components'
import { say } from '../../src-shared/words/say.ts'
import { fitView, follow } from '../state/camera.ts'
import { useLocked } from '../state/teaching/player.ts'
import { chooseTool, showShelf, useWorkspace, type ToolId } from '../state/workspace.ts'
import { IconButton, WithTip } from '../ui/IconButton.tsx'
import { TOOL_OPTIONS } from './ToolOptions.tsx'
import { TOOLS } from './tools/index.ts'
import { ADDING_TOOLS, APPARATUS_TOOLS } from '../kinds/index.ts'

/** Whether the step that is on the stage lets things be added. */
export function useMayAdd(): boolean {
  return ![useLocked('orbs'), useLocked('list')].includes(true)
}

export function Toolbar(): ReactElement {
  const tool = useWorkspace((workspace) => workspace.tool)
  const snap = useWorkspace((workspace) => workspace.snap)
  const following = useWorkspace((workspace) => workspace.following !== undefined)
  const only = useWorkspace(({ selected }) => (selected.length === 1 ? selected[0] : undefined))
  const followTip = following
    ? say('tools.stopFollowing')
    : only === undefined
      ? say('command.followCentre')
      : say('tools.followOrb')
  const mayAdd = useMayAdd()
  const shelfOpen = useWorkspace((workspace) => workspace.shelfOpen)
  const hasOptions = tool in TOOL_OPTIONS
  const switchShelf = (): void => {
    showShelf(!shelfOpen || hasOptions)
    if (tool in APPARATUS_TOOLS || hasOptions) chooseTool('select')
  }
  const tools = Object.entries(TOOLS).filter(([id]) => !(id in (mayAdd ? APPARATUS_TOOLS : ADDING_TOOLS)))
  return (
    <AriaToolbar className="toolbar" aria-label={say('tools.title')} orientation="vertical">
      {tools.map(([id, { label, icon }]) => (
        <Fragment key={id}>
          <Toggle label={say(label)} icon={icon} on={id === tool} onPress={() => chooseTool(id as ToolId)} />
          {id === 'fill' && (
            <Toggle
              label={say('shelf.title')}
              tip={say('shelf.tip')}
              icon={TriangleRight}
              on={shelfOpen && !hasOptions}
              onPress={switchShelf}
            />
          )}
        </Fragment>
      ))}
      <Separator />
      <Toggle
        label={say('tools.snap')}
        icon={Magnet}
        on={snap}
        onPress={() => useWorkspace.setState({ snap: !snap })}
      />
      <Toggle
        label={say('tools.follow')}
        tip={followTip}
        icon={Crosshair}
        on={following}
        onPress={() => follow(following ? undefined : (only ?? 'centre-of-mass'))}
      />
      <IconButton icon={Scan} label={say('command.fitView')} onPress={fitView} />
    </AriaToolbar>
  )
}

interface ToggleProps {
  readonly label: string
  readonly tip?: string
  readonly icon: LucideIcon
  readonly on: boolean
  readonly onPress: () => void
}

function Toggle({ label, tip = label, icon: Icon, on, onPress }: ToggleProps): ReactElement {
  return (
    <WithTip tip={tip} placement="end">
      <ToggleButton className="button icon" aria-label={label} isSelected={on} onPress={onPress}>
        <Icon />
      </ToggleButton>
    </WithTip>
  )
}
