import type { ReactElement } from 'react'

interface Props<Value> {
  readonly name: string
  readonly hideName?: boolean
  readonly options: readonly (readonly [value: Value, label: string])[]
  readonly value: Value
  readonly onChange: (value: Value) => void
}

/** One of many options, from the system's own list, which suits a finger as well as a keyboard. */
export function Picker<Value>({ name, hideName, options, value, onChange }: Props<Value>): ReactElement {
  const list = (
    <select
      className="picker"
      aria-label={name}
      value={options.findIndex(([each]) => each === value)}
      onChange={(event) => onChange(options[Number(event.target.value)][0])}
    >
      {options.map(([, label], place) => (
        <option key={place} value={place}>
          {label}
        </option>
      ))}
    </select>
  )
  if (hideName) return list
  return (
    <label className="picker-field">
      <span>{name}</span>
      {list}
    </label>
  )
}
