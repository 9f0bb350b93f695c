import type { LucideIcon } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { Button, Tooltip, TooltipTrigger, type ButtonProps } from 'react-aria-components'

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

export function WithTip({
  tip,
  children,
}: {
  readonly tip: string
  readonly children: ReactNode
}): ReactElement {
  return (
    <TooltipTrigger delay={600} closeDelay={0}>
      {children}
      <Tooltip className="tooltip" offset={6}>
        {tip}
      </Tooltip>
    </TooltipTrigger>
  )
}
