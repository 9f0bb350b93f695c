import type { ReactElement } from 'react'
import { Button } from 'react-aria-components'
import { useDocument } from '../state/document.ts'
import { Dialog } from '../ui/Dialog.tsx'
import { useUnsavedQuestion } from './files.ts'

export function UnsavedDialog(): ReactElement | null {
  const { answer } = useUnsavedQuestion()
  const title = useDocument((state) => state.lesson.title)
  if (!answer) return null
  return (
    <Dialog
      title="Save your changes first?"
      role="alertdialog"
      className="unsaved-dialog"
      onClose={() => answer('cancel')}
    >
      <p>“{title}” has changes that are not saved. They will be lost if you go on without saving.</p>
      <div className="dialog-buttons">
        <Button className="button" onPress={() => answer('discard')}>
          Discard changes
        </Button>
        <Button className="button" onPress={() => answer('cancel')}>
          Cancel
        </Button>
        <Button className="button primary" autoFocus onPress={() => answer('save')}>
          Save
        </Button>
      </div>
    </Dialog>
  )
}
