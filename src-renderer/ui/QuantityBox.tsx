import type { ReactElement } from 'react'
import { say } from '../../src-shared/words/say.ts'
import { formatNumber } from './numbers.ts'
import { inUnit, parseQuantity, type Unit } from './quantities.ts'
import { TextBox, type TextBoxProps } from './TextBox.tsx'

export interface QuantityBoxProps extends Omit<TextBoxProps, 'text' | 'onCommit' | 'unit'> {
  /** In SI, as is what `onChange` is given. */
  readonly value: number | undefined
  readonly unit: Unit
  readonly positive?: boolean
  /** Each takes the change, or gives the reason that it cannot. The box may be left empty only if there is an `onClear`. */
  readonly onChange: (value: number) => string | undefined
  readonly onClear?: () => string | undefined
}

/** A number box that shows one unit and accepts its kin, such as `6371 km` in a box of metres. */
export function QuantityBox({ value, positive, onChange, onClear, ...box }: QuantityBoxProps): ReactElement {
  const commit = (text: string): string | undefined => {
    if (onClear && text.trim() === '') return onClear()
    if (value === undefined && text.trim() === '') return undefined
    const parsed = parseQuantity(text, box.unit)
    if ('refused' in parsed) return parsed.refused
    return positive && parsed.value <= 0 ? say('number.positive') : onChange(parsed.value)
  }
  return (
    <TextBox
      {...box}
      text={value === undefined ? '' : formatNumber(inUnit(value, box.unit))}
      onCommit={commit}
    />
  )
}
