import type { LucideIcon } from 'lucide-react'
import { useState, type ComponentProps, type ReactElement, type ReactNode } from 'react'
import { Button, Tooltip, TooltipTrigger, type ButtonProps, type Placement } from 'react-aria-components'
import { say } from '../../src-shared/words/say.ts'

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
  // Left to itself, the library strands a hidden tooltip in the page when one gives way to the next.
  const [open, setOpen] = useState(false)
  return (
    <TooltipTrigger delay={600} closeDelay={0} isOpen={open} onOpenChange={setOpen}>
      {children}
      {open && (
        <Tooltip className="tooltip" placement={placement} offset={6} render={inLandmark}>
          {tip}
        </Tooltip>
      )}
    </TooltipTrigger>
  )
}

/** A tooltip is put at the end of the page, outside every other landmark. */
function inLandmark(tooltip: ComponentProps<'div'>): ReactElement {
  return (
    <section aria-label={say('app.tip')}>
      <div {...tooltip} />
    </section>
  )
}
