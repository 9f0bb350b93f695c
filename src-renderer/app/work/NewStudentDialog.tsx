import { useEffect, useState, type ReactElement } from 'react'
import { Button } from 'react-aria-components'
import { say } from '../../../src-shared/words/say.ts'
import { host } from '../../host/index.ts'
import { isUnsaved, useDocument } from '../../state/document/document.ts'
import { sameAuthored } from '../../state/document/parts.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { Picker } from '../../ui/Picker.tsx'
import { save } from './files.ts'
import { clearForNewStudent, usualStart, type Start } from './new-student.ts'
import { labelOf, type CopyLabel } from './recovery.ts'

const MOST_NAMED = 4

export function NewStudentDialog({ onClose }: { readonly onClose: () => void }): ReactElement {
  const state = useDocument()
  const [start, setStart] = useState(() => usualStart(state))
  const [copies, setCopies] = useState<readonly CopyLabel[]>([])
  useEffect(() => {
    // The warning does not wait for the titles, which have to be read from the copies.
    const list = async (): Promise<void> => {
      const others = await host.recovery.others()
      setCopies(others)
      setCopies(await Promise.all(others.map(labelOf)))
    }
    list().catch(() => undefined)
  }, [])
  const isChanged = !sameAuthored(state.lesson, state.original)
  const options: (readonly [Start, string])[] = [
    ['opened', say('newStudent.asOpened')],
    ...(isChanged ? [['changed', say('newStudent.withChanges')] as const] : []),
    ['gallery', say('newStudent.gallery')],
  ]
  const clear = (): void => {
    onClose()
    void clearForNewStudent(start)
  }
  const named = copies.slice(0, MOST_NAMED).map(({ name }) => say('app.quoted', { name }))
  if (copies.length > MOST_NAMED) named.push(say('newStudent.more', { count: copies.length - MOST_NAMED }))
  return (
    <Dialog title={say('newStudent.title')} role="alertdialog" className="file-dialog" onClose={onClose}>
      <p>{say('newStudent.about')}</p>
      {named.length > 0 && <p className="caution">{say('newStudent.otherWork', { names: named })}</p>}
      {(state.opening > 0 || isChanged) && (
        <Picker name={say('newStudent.startsWith')} options={options} value={start} onChange={setStart} />
      )}
      <p className="soft">{say('newStudent.filesStay')}</p>
      <div className="dialog-buttons">
        {isUnsaved(state) && (
          <Button className="button" onPress={() => void save('same')}>
            {say('newStudent.saveFirst')}
          </Button>
        )}
        <Button className="button" autoFocus onPress={onClose}>
          {say('button.cancel')}
        </Button>
        <Button className="button primary" onPress={clear}>
          {say('newStudent.clear')}
        </Button>
      </div>
    </Dialog>
  )
}
