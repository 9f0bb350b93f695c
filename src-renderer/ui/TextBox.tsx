import { useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react'
import { FieldError, Input, TextField } from 'react-aria-components'

export interface TextBoxProps {
  /** The accessible name. */
  readonly name: string
  /** What stands to the left of the box. The name, unless given. */
  readonly label?: ReactNode
  readonly text: string
  readonly unit?: string
  readonly placeholder?: string
  readonly className?: string
  /** Takes what was typed, or gives the reason that it cannot. */
  readonly onCommit: (text: string) => string | undefined
  /** Shows a refusal somewhere else, where there is no room beneath the box. Given undefined on success. */
  readonly onRefusal?: (reason: string | undefined) => void
}

/** A box that acts on Enter or on leaving it, goes back on Escape, and says beneath itself what it refused. */
export function TextBox({
  name,
  label = name,
  text,
  unit,
  placeholder,
  className = '',
  onCommit,
  onRefusal,
}: TextBoxProps): ReactElement {
  const [draft, setDraft] = useState<{
    readonly over: string
    readonly text: string
    readonly refusal?: string
  }>()
  // When the value changes some other way, such as by its slider or by undo, the draft is dropped.
  if (draft && draft.over !== text) setDraft(undefined)

  const commit = (): void => {
    if (!draft || draft.refusal !== undefined) return
    const refusal = onCommit(draft.text)
    onRefusal?.(refusal)
    setDraft(refusal === undefined ? undefined : { ...draft, refusal })
  }
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    if (event.key === 'Enter') commit()
    if (event.key === 'Escape' && draft) {
      event.stopPropagation()
      setDraft(undefined)
    }
  }

  return (
    <TextField
      className={`field ${className}`}
      aria-label={name}
      value={draft?.text ?? text}
      onChange={(typed) => setDraft({ over: text, text: typed })}
      onBlur={commit}
      isInvalid={draft?.refusal !== undefined}
      validationBehavior="aria"
      autoComplete="off"
      spellCheck="false"
    >
      <div className="field-label">{label}</div>
      <label className="box">
        <Input
          placeholder={placeholder}
          onKeyDown={onKeyDown}
          onFocus={(event) => event.currentTarget.select()}
        />
        {unit && <span className="unit">{unit}</span>}
      </label>
      {!onRefusal && (
        <FieldError className="refusal">
          <span role="alert">{draft?.refusal}</span>
        </FieldError>
      )}
    </TextField>
  )
}
