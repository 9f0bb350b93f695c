import { useId, useState, type ReactElement } from 'react'
import { Button, FieldError, Input, Label, TextField } from 'react-aria-components'
import { Dialog } from '../ui/Dialog.tsx'
import { say } from '../../src-shared/words/say.ts'
import { renameFile } from './code-edits.ts'

interface Props {
  readonly name: string
  readonly onClose: () => void
}

export function RenameDialog({ name, onClose }: Props): ReactElement {
  const form = useId()
  const [typed, setTyped] = useState(name)
  const [refusal, setRefusal] = useState<string>()
  const rename = (): void => {
    const reason = renameFile(name, typed.trim())
    if (reason === undefined) onClose()
    else setRefusal(reason)
  }
  return (
    <Dialog title={say('code.rename.title', { name })} className="code-dialog" onClose={onClose}>
      <form id={form} onSubmit={(event) => (event.preventDefault(), rename())}>
        <TextField
          className="field code-file-name"
          value={typed}
          onChange={(text) => (setTyped(text), setRefusal(undefined))}
          isInvalid={refusal !== undefined}
          validationBehavior="aria"
          autoComplete="off"
          spellCheck="false"
          autoFocus
        >
          <Label>{say('code.rename.name')}</Label>
          <div className="box">
            <Input onFocus={(event) => event.currentTarget.select()} />
          </div>
          <FieldError className="refusal">
            <span role="alert">{refusal}</span>
          </FieldError>
        </TextField>
      </form>
      <div className="dialog-buttons">
        <Button className="button" onPress={onClose}>
          {say('code.rename.cancel')}
        </Button>
        <Button className="button primary" type="submit" form={form}>
          {say('code.rename.confirm')}
        </Button>
      </div>
    </Dialog>
  )
}
