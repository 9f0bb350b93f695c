import { useState, type ReactElement } from 'react'
import { TextArea as AriaTextArea, Label, TextField } from 'react-aria-components'

interface Props {
  readonly name: string
  readonly hideName?: boolean
  readonly text: string
  readonly placeholder?: string
  readonly rows?: number
  readonly readOnly?: boolean
  /** Whether each keystroke is passed on. Otherwise the text is passed on as the box is left. */
  readonly live?: boolean
  readonly onChange: (text: string) => void
}

/** A box for prose, which grows with it. */
export function TextArea({
  name,
  hideName,
  text,
  placeholder,
  rows = 1,
  readOnly,
  live,
  onChange,
}: Props): ReactElement {
  const [draft, setDraft] = useState<string>()
  const commit = (): void => {
    if (draft !== undefined) onChange(draft)
    setDraft(undefined)
  }
  return (
    <TextField
      className="prose-field"
      aria-label={hideName ? name : undefined}
      value={draft ?? text}
      isReadOnly={readOnly}
      onChange={live ? onChange : setDraft}
      onBlur={commit}
    >
      {!hideName && <Label>{name}</Label>}
      <AriaTextArea
        rows={rows}
        placeholder={placeholder}
        style={{ minHeight: `calc(${rows}lh + 0.75rem)` }}
      />
    </TextField>
  )
}
