import type { ReactElement } from 'react'
import { Button } from 'react-aria-components'
import type { SaveWay } from '../../../../src-shared/files.ts'
import { say } from '../../../../src-shared/words/say.ts'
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
      title={hasChanged ? say('saveProblem.changedTitle') : say('saveProblem.failedTitle')}
      role="alertdialog"
      className="file-dialog"
      onClose={() => answer('cancel')}
    >
      <p>{hasChanged ? say('saveProblem.changed', { name: problem.name }) : problem.message}</p>
      <p className="soft">{say('saveProblem.workIsHere')}</p>
      <div className="dialog-buttons">
        <Button className="button" onPress={() => answer(hasChanged ? 'overwrite' : 'same')}>
          {hasChanged ? say('saveProblem.replace') : say('button.tryAgain')}
        </Button>
        <Button className="button" onPress={() => answer('cancel')}>
          {say('button.cancel')}
        </Button>
        <Button className="button primary" autoFocus onPress={() => answer('ask')}>
          {say('saveProblem.elsewhere')}
        </Button>
      </div>
    </Dialog>
  )
}
