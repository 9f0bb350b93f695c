import { useRef, type KeyboardEvent, type ReactElement, type ReactNode } from 'react'
import { FieldError, Input, TextField } from 'react-aria-components'
import { unitName } from '../../src-shared/words/figures.ts'
import { leaveBox } from './focus.ts'
import { useDraft } from './use-draft.ts'

export interface TextBoxProps {
  /** The accessible name. */
  readonly name: string
  /** What stands to the left of the box. The name, unless given. */
  readonly label?: ReactNode
  readonly text: string
  readonly unit?: string
  readonly placeholder?: string
  readonly className?: string
  /** Whether the box is as wide as its text. */
  readonly grows?: boolean
  readonly isReadOnly?: boolean
  /** Takes what was typed, or gives the reason that it cannot. */
  readonly onCommit: (text: string) => string | undefined
  /** Shows a refusal somewhere else, where there is no room beneath the box. Given undefined on success. */
  readonly onRefusal?: (reason: string | undefined) => void
}

/** A box that acts on Enter or on leaving it, goes back and is left on Escape, and says beneath itself what it refused. */
export function TextBox({
  name,
  label = name,
  text,
  unit,
  placeholder,
  className = '',
  grows,
  isReadOnly,
  onCommit,
  onRefusal,
}: TextBoxProps): ReactElement {
  const input = useRef<HTMLInputElement>(null)
  const [draft, { type, take, drop }] = useDraft(input, { name, text, onCommit, onRefusal })
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    if (event.key === 'Enter') take()
    if (event.key !== 'Escape') return
    // In a dialog, only an Escape with nothing to take back closes it.
    if (draft) event.stopPropagation()
    drop()
    leaveBox(event.currentTarget)
  }

  return (
    <TextField
      className={`field ${className}`}
      aria-label={name}
      value={draft?.text ?? text}
      isReadOnly={isReadOnly}
      onChange={type}
      onBlur={take}
      isInvalid={draft?.refusal !== undefined}
      validationBehavior="aria"
      autoComplete="off"
      spellCheck="false"
    >
      <div className="field-label">{label}</div>
      <label className="box" data-text={grows ? (draft?.text ?? text) : undefined}>
        <Input
          ref={input}
          data-settled={draft ? undefined : true}
          placeholder={placeholder}
          onKeyDown={onKeyDown}
          onFocus={(event) => event.currentTarget.select()}
        />
        {unit && <span className="unit">{unitName(unit)}</span>}
      </label>
      {!onRefusal && (
        <FieldError className="refusal">
          <span role="alert">{draft?.refusal}</span>
        </FieldError>
      )}
    </TextField>
  )
}
