import type { ReactElement } from 'react'
import { say } from '../../src-shared/words/say.ts'
import { formatNumber, type Parsed } from './numbers.ts'
import { parseInUnit } from './quantities.ts'
import { TextBox, type TextBoxProps } from './TextBox.tsx'

export interface NumberBoxProps extends Omit<TextBoxProps, 'text' | 'onCommit'> {
  readonly value: number | undefined
  /** The fewest decimals shown. */
  readonly decimals?: number
  readonly min?: number
  readonly max?: number
  readonly positive?: boolean
  readonly whole?: boolean
  /** For a box that reads its text in a way of its own. */
  readonly parse?: (text: string) => Parsed
  /** Each takes the change, or gives the reason that it cannot. The box may be left empty only if there is an `onClear`. */
  readonly onChange: (value: number) => string | undefined
  readonly onClear?: () => string | undefined
}

/** A box whose value is in its own unit. It accepts that unit's kin, such as `500 ms` in a box of seconds. */
export function NumberBox({
  value,
  decimals,
  min = -Infinity,
  max = Infinity,
  positive,
  whole,
  parse,
  onChange,
  onClear,
  ...box
}: NumberBoxProps): ReactElement {
  const commit = (text: string): string | undefined => {
    if (onClear && text.trim() === '') return onClear()
    if (value === undefined && text.trim() === '') return undefined
    const parsed = parse?.(text) ?? parseInUnit(text, box.unit)
    if ('refused' in parsed) return parsed.refused
    if (positive && parsed.value <= 0) return say('number.positive')
    if (whole && !Number.isInteger(parsed.value)) return say('number.whole')
    if (parsed.value >= min && parsed.value <= max) return onChange(parsed.value)
    return max === Infinity
      ? say('number.atLeast', { min: formatNumber(min) })
      : say('number.between', { min: formatNumber(min), max: formatNumber(max) })
  }
  return (
    <TextBox {...box} text={value === undefined ? '' : formatNumber(value, 4, decimals)} onCommit={commit} />
  )
}
