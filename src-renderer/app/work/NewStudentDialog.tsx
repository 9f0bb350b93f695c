import { useEffect, useState, type ReactElement } from 'react'
import { Button } from 'react-aria-components'
import type { LeftCopy } from '../../../src-shared/files.ts'
import { host } from '../../host/index.ts'
import { isUnsaved, useDocument } from '../../state/document/document.ts'
import { sameAuthored } from '../../state/document/parts.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { Picker } from '../../ui/Picker.tsx'
import { save } from './files.ts'
import { clearForNewStudent, usualStart, type Start } from './new-student.ts'

const MOST_NAMED = 4

export function NewStudentDialog({ onClose }: { readonly onClose: () => void }): ReactElement {
  const state = useDocument()
  const [start, setStart] = useState(() => usualStart(state))
  const [copies, setCopies] = useState<readonly LeftCopy[]>([])
  useEffect(() => void host.recovery.others().then(setCopies, () => undefined), [])
  const isChanged = !sameAuthored(state.lesson, state.original)
  const options: (readonly [Start, string])[] = [
    ['opened', 'This lesson as it was opened'],
    ...(isChanged ? [['changed', 'This lesson with its changes'] as const] : []),
    ['gallery', 'The Gallery'],
  ]
  const clear = (): void => {
    onClose()
    void clearForNewStudent(start)
  }
  const named = copies.slice(0, MOST_NAMED).map(({ name }) => `“${name}”`)
  if (copies.length > MOST_NAMED) named.push(`${copies.length - MOST_NAMED} more`)
  return (
    <Dialog
      title="Clear this computer for a new student?"
      role="alertdialog"
      className="file-dialog"
      onClose={onClose}
    >
      <p>
        This deletes names, answers, trials and changes to scenes and code, here and in any other tab. It also
        deletes every recovery copy and the list of recent files. So that the next student cannot bring them
        back, it cannot be undone.
      </p>
      {named.length > 0 && (
        <p className="caution">
          Other work that will be deleted: {new Intl.ListFormat('en-GB').format(named)}.
        </p>
      )}
      {(state.opening > 0 || isChanged) && (
        <Picker name="The next student starts with" options={options} value={start} onChange={setStart} />
      )}
      <p className="soft">Files that were saved or handed in are not touched.</p>
      <div className="dialog-buttons">
        {isUnsaved(state) && (
          <Button className="button" onPress={() => void save('same')}>
            Save first
          </Button>
        )}
        <Button className="button" autoFocus onPress={onClose}>
          Cancel
        </Button>
        <Button className="button primary" onPress={clear}>
          Clear the work
        </Button>
      </div>
    </Dialog>
  )
}
