import type { LucideIcon } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { Button, Tooltip, TooltipTrigger, type ButtonProps, type Placement } from 'react-aria-components'

interface Props extends Pick<ButtonProps, 'onPress' | 'isDisabled'> {
  readonly icon: LucideIcon
  readonly label: string
  readonly className?: string
}

export function IconButton({ icon: Icon, label, className = '', ...rest }: Props): ReactElement {
  return (
    <WithTip tip={label}>
      <Button aria-label={label} className={`button icon ${className}`} {...rest}>
        <Icon />
      </Button>
    </WithTip>
  )
}

interface TipProps {
  readonly tip: string
  readonly placement?: Placement
  readonly children: ReactNode
}

export function WithTip({ tip, placement, children }: TipProps): ReactElement {
  return (
    <TooltipTrigger delay={600} closeDelay={0}>
      {children}
      <Tooltip className="tooltip" placement={placement} offset={6}>
        {tip}
      </Tooltip>
    </TooltipTrigger>
  )
}
