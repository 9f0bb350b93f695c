import { Check, Copy, FileDown } from 'lucide-react'
import { useRef, useState, type ReactElement } from 'react'
import { Button, Input, Label, Text, TextField } from 'react-aria-components'
import { lessonToLink, LONGEST_CHAT_LINK } from '../../../../src-shared/lesson/files/link.ts'
import { withoutWork } from '../../../../src-shared/lesson/staging.ts'
import { say } from '../../../../src-shared/words/say.ts'
import { messageOf } from '../../../../src-shared/words/worded-error.ts'
import { OutdatedAnswers } from '../../../lessons/OutdatedAnswers.tsx'
import { currentLesson } from '../../../state/document/document.ts'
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
    <Dialog title={say('share.title')} className="file-dialog" onClose={closeFileDialog}>
      <OutdatedAnswers lesson={currentLesson()} />
      {currentLesson().work && <p className="soft">{say('share.workLeftOut')}</p>}
      <section>
        <h3>{say('share.asPage')}</h3>
        <p className="soft">{say('share.aboutPage')}</p>
        <Button className="button" onPress={savePage}>
          <FileDown /> {say('command.saveAsPage')}
        </Button>
      </section>
      <section>
        <h3>{say('share.asLink')}</h3>
        {problem === undefined ? (
          <TextField
            className="long-field"
            value={typed}
            onChange={type}
            autoComplete="off"
            spellCheck="false"
          >
            <Label>{say('share.address')}</Label>
            <Input placeholder="https://" />
            {address === undefined && (
              <Text slot="description" className="note">
                {typed.trim() === '' ? say('share.noAddress') : say('share.badAddress')}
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
          {say('button.close')}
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
          <Label>{say('share.link')}</Label>
          <Input ref={box} onFocus={(event) => event.currentTarget.select()} />
        </TextField>
        <Button className="button primary" onPress={() => void copy()}>
          {outcome === 'copied' ? <Check /> : <Copy />} {say('share.copy')}
        </Button>
      </div>
      <p className="note" role="status">
        {outcome === 'copied' && `${say('share.copied')} `}
        {outcome === 'refused' && `${say('share.notCopied')} `}
        {say('share.nothingUploaded')}
      </p>
      {link.length > LONGEST_CHAT_LINK && (
        <p className="caution" role="alert">
          {say('share.longLink', {
            length: link.length.toLocaleString(),
            limit: LONGEST_CHAT_LINK.toLocaleString(),
          })}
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
