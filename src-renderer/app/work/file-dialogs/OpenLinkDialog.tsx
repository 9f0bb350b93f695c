import { useState, type ReactElement, type SyntheticEvent } from 'react'
import { Button, Input, Label, TextField } from 'react-aria-components'
import { lessonFromLink } from '../../../../src-shared/lesson/files/link.ts'
import { say } from '../../../../src-shared/words/say.ts'
import { messageOf } from '../../../../src-shared/words/worded-error.ts'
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
    <Dialog title={say('link.title')} className="file-dialog" onClose={closeFileDialog}>
      <form onSubmit={open}>
        <TextField
          className="long-field"
          value={link}
          onChange={type}
          autoFocus
          autoComplete="off"
          spellCheck="false"
        >
          <Label>{say('link.paste')}</Label>
          <Input />
        </TextField>
        <p className={problem ? 'refusal' : 'note'} role="status">
          {problem ?? say('link.nothingDownloaded')}
        </p>
        <div className="dialog-buttons">
          <Button className="button" onPress={closeFileDialog}>
            {say('button.cancel')}
          </Button>
          <Button className="button primary" type="submit" isDisabled={link.trim() === ''}>
            {say('link.open')}
          </Button>
        </div>
      </form>
    </Dialog>
  )
}
