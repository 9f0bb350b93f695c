import { Check as Tick } from 'lucide-react'
import type { ReactElement } from 'react'
import { Checkbox } from 'react-aria-components'

interface Props {
  readonly label: string
  readonly checked: boolean
  readonly onChange: (checked: boolean) => void
}

export function Check({ label, checked, onChange }: Props): ReactElement {
  return (
    <Checkbox className="check" isSelected={checked} onChange={onChange}>
      <span className="tick">
        <Tick strokeWidth={3.5} />
      </span>
      {label}
    </Checkbox>
  )
}
