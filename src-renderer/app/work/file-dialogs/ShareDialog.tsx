import { Check, Copy, FileDown } from 'lucide-react'
import { useRef, useState, type ReactElement } from 'react'
import { Button, Input, Label, Text, TextField } from 'react-aria-components'
import { lessonToLink, LONGEST_CHAT_LINK } from '../../../../src-shared/lesson/files/link.ts'
import { withoutWork } from '../../../../src-shared/lesson/staging.ts'
import { OutdatedAnswers } from '../../../lessons/OutdatedAnswers.tsx'
import { currentLesson } from '../../../state/document/document.ts'
import { messageOf } from '../../../state/notices.ts'
import { Dialog } from '../../../ui/Dialog.tsx'
import { saveAsPage } from '../files.ts'
import { closeFileDialog } from './file-dialog.ts'
import { knownAddress, rememberAddress, usableAddress } from './web-address.ts'

export function ShareDialog(): ReactElement {
  const [{ fragment, problem }] = useState(packLesson)
  const [typed, setTyped] = useState(knownAddress)
  const address = usableAddress(typed)
  const type = (text: string): void => {
    setTyped(text)
    rememberAddress(text)
  }
  const savePage = (): void => {
    closeFileDialog()
    void saveAsPage()
  }
  return (
    <Dialog title="Share" className="file-dialog" onClose={closeFileDialog}>
      <OutdatedAnswers lesson={currentLesson()} />
      {currentLesson().work && (
        <p className="soft">Names, answers and trials are left out. To send those, use Hand in.</p>
      )}
      <section>
        <h3>As a web page</h3>
        <p className="soft">
          One file with the app and this lesson in it. It runs in any browser, with no internet.
        </p>
        <Button className="button" onPress={savePage}>
          <FileDown /> Save as web page…
        </Button>
      </section>
      <section>
        <h3>As a link</h3>
        {problem === undefined ? (
          <TextField
            className="long-field"
            value={typed}
            onChange={type}
            autoComplete="off"
            spellCheck="false"
          >
            <Label>Address where your school hosts Orb Lab</Label>
            <Input placeholder="https://" />
            {address === undefined && (
              <Text slot="description" className="note">
                {typed.trim() === ''
                  ? 'There is no link until this is set. A saved web page needs no address.'
                  : 'Give a whole address that other computers can open, starting with https:// or http://.'}
              </Text>
            )}
          </TextField>
        ) : (
          <p className="caution">{problem}</p>
        )}
        {fragment !== undefined && address !== undefined && <Link key={address} link={address + fragment} />}
      </section>
      <div className="dialog-buttons">
        <Button className="button" onPress={closeFileDialog}>
          Close
        </Button>
      </div>
    </Dialog>
  )
}

function Link({ link }: { readonly link: string }): ReactElement {
  const box = useRef<HTMLInputElement>(null)
  const [outcome, setOutcome] = useState<'copied' | 'refused'>()
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link)
      setOutcome('copied')
    } catch {
      box.current?.select()
      setOutcome('refused')
    }
  }
  return (
    <>
      <div className="link-row">
        <TextField className="long-field" value={link} isReadOnly>
          <Label>Link</Label>
          <Input ref={box} onFocus={(event) => event.currentTarget.select()} />
        </TextField>
        <Button className="button primary" onPress={() => void copy()}>
          {outcome === 'copied' ? <Check /> : <Copy />} Copy link
        </Button>
      </div>
      <p className="note" role="status">
        {outcome === 'copied' && 'Copied. '}
        {outcome === 'refused' &&
          'The browser would not copy it. It is selected, so copy it with the keyboard. '}
        The whole lesson is inside the link. Nothing is uploaded.
      </p>
      {link.length > LONGEST_CHAT_LINK && (
        <p className="caution" role="alert">
          This link has {link.length.toLocaleString()} characters, and chat tools may cut it short after{' '}
          {LONGEST_CHAT_LINK.toLocaleString()}. A web page is safer.
        </p>
      )}
    </>
  )
}

function packLesson(): { readonly fragment?: string; readonly problem?: string } {
  try {
    return { fragment: lessonToLink(withoutWork(currentLesson())) }
  } catch (error) {
    return { problem: messageOf(error) }
  }
}
