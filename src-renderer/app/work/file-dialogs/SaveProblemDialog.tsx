import type { ReactElement } from 'react'
import { Button } from 'react-aria-components'
import type { SaveWay } from '../../../../src-shared/files.ts'
import { Dialog } from '../../../ui/Dialog.tsx'
import type { SaveProblem } from './file-dialog.ts'

interface Props {
  readonly problem: SaveProblem
  readonly answer: (answer: SaveWay | 'cancel') => void
}

export function SaveProblemDialog({ problem, answer }: Props): ReactElement {
  const hasChanged = problem.outcome === 'changed'
  return (
    <Dialog
      title={hasChanged ? 'The file has changed' : 'Your work is not saved yet'}
      role="alertdialog"
      className="file-dialog"
      onClose={() => answer('cancel')}
    >
      <p>
        {hasChanged
          ? `${problem.name} was changed by someone else, or by another program, since you opened or saved it. Replacing it would lose their changes.`
          : problem.message}
      </p>
      <p className="soft">Your work is still here, just as you left it.</p>
      <div className="dialog-buttons">
        <Button className="button" onPress={() => answer(hasChanged ? 'overwrite' : 'same')}>
          {hasChanged ? 'Replace it' : 'Try again'}
        </Button>
        <Button className="button" onPress={() => answer('cancel')}>
          Cancel
        </Button>
        <Button className="button primary" autoFocus onPress={() => answer('ask')}>
          Save somewhere else…
        </Button>
      </div>
    </Dialog>
  )
}
