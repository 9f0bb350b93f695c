import { useRef, type ReactElement } from 'react'
import { TextArea as AriaTextArea, Label, TextField } from 'react-aria-components'
import { useDraft } from './use-draft.ts'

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
  const area = useRef<HTMLTextAreaElement>(null)
  const onCommit = (typed: string): undefined => {
    onChange(typed)
  }
  const [draft, { type, take }] = useDraft(area, { text, onCommit })
  return (
    <TextField
      className="prose-field"
      aria-label={hideName ? name : undefined}
      value={draft?.text ?? text}
      isReadOnly={readOnly}
      onChange={live ? onChange : type}
      onBlur={take}
    >
      {!hideName && <Label>{name}</Label>}
      <AriaTextArea
        ref={area}
        rows={rows}
        placeholder={placeholder}
        style={{ minHeight: `calc(${rows}lh + 0.75rem)` }}
      />
    </TextField>
  )
}
