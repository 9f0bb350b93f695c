/** The questions that Revert, Undo and Redo ask before they take work away. */

import type { ReactElement, ReactNode } from 'react'
import { Button } from 'react-aria-components'
import { travel, useDocument, type Way } from '../../state/document/document.ts'
import { sameAuthored, sameWork } from '../../state/document/parts.ts'
import { revertNow } from '../../state/teaching/player.ts'
import { Dialog } from '../../ui/Dialog.tsx'

interface Props {
  readonly onClose: () => void
}

export function RevertDialog({ onClose }: Props): ReactElement {
  const { lesson, original } = useDocument()
  const lost = [
    !sameWork(lesson, original) && 'the names, answers and trials that were entered',
    !sameAuthored(lesson, original) && 'the changes that were made to its scene, steps and code',
  ].filter(Boolean)
  return (
    <Question title="Revert to how it was opened?" action="Revert" onAgree={revertNow} onClose={onClose}>
      <p>
        Revert takes away {lost.join(', and ')} since “{original.title}” was opened.
      </p>
      <p className="soft">Undo brings them back.</p>
    </Question>
  )
}

export function RetraceDialog({ way, onClose }: Props & { readonly way: Way }): ReactElement {
  const [action, opposite] = way === 'undo' ? ['Undo', 'Redo'] : ['Redo', 'Undo']
  return (
    <Question
      title={`${action}, and take away newer work?`}
      action={action}
      onAgree={() => travel(way)}
      onClose={onClose}
    >
      <p>Names, answers or trials have been entered since that change, and they would go with it.</p>
      <p className="soft">{opposite} brings them back.</p>
    </Question>
  )
}

interface QuestionProps extends Props {
  readonly title: string
  readonly action: string
  readonly onAgree: () => void
  readonly children: ReactNode
}

function Question({ title, action, onAgree, onClose, children }: QuestionProps): ReactElement {
  const agree = (): void => {
    onClose()
    onAgree()
  }
  return (
    <Dialog title={title} role="alertdialog" className="file-dialog" onClose={onClose}>
      {children}
      <div className="dialog-buttons">
        <Button className="button" autoFocus onPress={onClose}>
          Cancel
        </Button>
        <Button className="button primary" onPress={agree}>
          {action}
        </Button>
      </div>
    </Dialog>
  )
}
