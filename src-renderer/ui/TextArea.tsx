import { useRef, type KeyboardEvent, type ReactElement } from 'react'
import { TextArea as AriaTextArea, Label, TextField } from 'react-aria-components'
import { leaveBox } from './focus.ts'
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
  const [draft, { type, take }] = useDraft(area, { name, text, onCommit })
  // Prose is too much to lose to one key, so Escape keeps it.
  const onKeyDown = (event: KeyboardEvent<HTMLTextAreaElement>): void => {
    if (event.key !== 'Escape') return
    take()
    leaveBox(event.currentTarget)
  }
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
      <div className="growing" data-text={draft?.text || text || placeholder}>
        <AriaTextArea
          ref={area}
          rows={rows}
          placeholder={placeholder}
          data-settled={live || draft ? undefined : true}
          onKeyDown={onKeyDown}
        />
      </div>
    </TextField>
  )
}
