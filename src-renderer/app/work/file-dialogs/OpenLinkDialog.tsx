import { useState, type ReactElement, type SyntheticEvent } from 'react'
import { Button, Input, Label, TextField } from 'react-aria-components'
import { lessonFromLink } from '../../../../src-shared/lesson/files/link.ts'
import { messageOf } from '../../../state/notices.ts'
import { Dialog } from '../../../ui/Dialog.tsx'
import { replaceWith } from '../files.ts'
import { closeFileDialog } from './file-dialog.ts'

export function OpenLinkDialog(): ReactElement {
  const [link, setLink] = useState('')
  const [problem, setProblem] = useState<string>()
  const type = (text: string): void => {
    setLink(text)
    setProblem(undefined)
  }
  const open = (event: SyntheticEvent): void => {
    event.preventDefault()
    try {
      const opened = lessonFromLink(link)
      closeFileDialog()
      void replaceWith(opened)
    } catch (error) {
      setProblem(messageOf(error))
    }
  }
  return (
    <Dialog title="Open a link" className="file-dialog" onClose={closeFileDialog}>
      <form onSubmit={open}>
        <TextField
          className="long-field"
          value={link}
          onChange={type}
          autoFocus
          autoComplete="off"
          spellCheck="false"
        >
          <Label>Paste the link here</Label>
          <Input />
        </TextField>
        <p className={problem ? 'refusal' : 'note'} role="status">
          {problem ?? 'The whole lesson is inside the link, so nothing is downloaded.'}
        </p>
        <div className="dialog-buttons">
          <Button className="button" onPress={closeFileDialog}>
            Cancel
          </Button>
          <Button className="button primary" type="submit" isDisabled={link.trim() === ''}>
            Open
          </Button>
        </div>
      </form>
    </Dialog>
  )
}
