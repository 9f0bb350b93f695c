import type { ReactElement } from 'react'
import { Button } from 'react-aria-components'
import { useDocument } from '../../../state/document/document.ts'
import { Dialog } from '../../../ui/Dialog.tsx'
import type { UnsavedAnswer } from './file-dialog.ts'

export function UnsavedDialog({
  answer,
}: {
  readonly answer: (answer: UnsavedAnswer) => void
}): ReactElement {
  const title = useDocument((state) => state.lesson.title)
  return (
    <Dialog
      title="Save your changes first?"
      role="alertdialog"
      className="file-dialog"
      onClose={() => answer('cancel')}
    >
      <p>
        “{title}” has changes that are not saved. If you discard them, they will be lost when you close Orb
        Lab or discard others.
      </p>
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
