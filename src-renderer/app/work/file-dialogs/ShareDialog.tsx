import { Code, FileDown, QrCode as QrIcon } from 'lucide-react'
import { useMemo, useState, type ReactElement } from 'react'
import { Button, Input, Label, Text, TextField, ToggleButton } from 'react-aria-components'
import { lessonToLink, LONGEST_CHAT_LINK } from '../../../../src-shared/lesson/files/link.ts'
import { lessonAsPage } from '../../../../src-shared/lesson/files/web-page.ts'
import { writeLesson } from '../../../../src-shared/lesson/files/write.ts'
import type { Lesson } from '../../../../src-shared/lesson/lesson.ts'
import { scormPackage } from '../../../../src-shared/export/scorm.ts'
import { studentCopy } from '../../../../src-shared/export/student-copy.ts'
import { withoutWork } from '../../../../src-shared/lesson/staging.ts'
import { say } from '../../../../src-shared/words/say.ts'
import { messageOf } from '../../../../src-shared/words/worded-error.ts'
import { OutdatedAnswers } from '../../../lessons/OutdatedAnswers.tsx'
import { currentLesson } from '../../../state/document/document.ts'
import { Dialog } from '../../../ui/Dialog.tsx'
import { Choice } from '../../../ui/Choice.tsx'
import { appPage } from '../../../host/index.ts'
import { exportText } from '../files.ts'
import { CopyField } from './CopyField.tsx'
import { EmbedCode, LONGEST_QR_LINK, QrCode } from './HostedSharing.tsx'
import { closeFileDialog } from './file-dialog.ts'
import { knownAddress, rememberAddress, usableAddress } from './web-address.ts'
import { withTranslationsOnly } from '../../../../src-shared/lesson/translations.ts'
import { languageName } from '../../../../src-shared/words/tags.ts'
import { useLessonLanguage } from '../../../state/teaching/lesson-language.ts'
import { teachersCatalogues } from '../../../ui/language.ts'

const AUDIENCES = {
  practice: { label: 'copy.practice', about: 'copy.aboutPractice' },
  assessment: { label: 'copy.assessment', about: 'copy.aboutAssessment' },
  teacher: { label: 'copy.teacher', about: 'copy.aboutTeacher' },
} as const
type Audience = keyof typeof AUDIENCES

/** These each take the whole dialog. */
type Extra = 'qr' | 'embed'

export function ShareDialog(): ReactElement {
  const [lesson] = useState(() => withoutWork(currentLesson()))
  const hasChoice = !lesson.for && Boolean(lesson.steps?.length)
  const [audience, setAudience] = useState<Audience>(hasChoice ? 'practice' : 'teacher')
  const shared = useMemo(
    () => (audience === 'teacher' ? lesson : studentCopy(lesson, audience)),
    [lesson, audience],
  )
  const [linked, setLinked] = useState(() => [useLessonLanguage.getState().tag ?? []].flat())
  const { fragment, problem } = useMemo(() => packed(withTranslationsOnly(shared, linked)), [shared, linked])
  const [typed, setTyped] = useState(knownAddress)
  const address = usableAddress(typed)
  const link = address === undefined || fragment === undefined ? undefined : address + fragment
  const type = (text: string): void => {
    setTyped(text)
    rememberAddress(text)
  }
  const saveAs = (extension: string, makeText: () => string | Uint8Array): void => {
    const { title } = lesson
    closeFileDialog()
    void exportText(
      makeText,
      extension,
      audience === 'teacher' ? title : say('copy.fileName', { title, purpose: audience }),
    )
  }
  const [extra, setExtra] = useState<Extra>()
  if (extra && address !== undefined && link)
    return (
      <Dialog
        key={extra}
        title={say(`${extra}.title`)}
        className={`file-dialog share-${extra}`}
        onClose={() => setExtra(undefined)}
      >
        {extra === 'qr' ? <QrCode link={link} /> : <EmbedCode address={address} />}
        <div className="dialog-buttons">
          <Button className="button" onPress={() => setExtra(undefined)}>
            {say('player.back')}
          </Button>
        </div>
      </Dialog>
    )
  return (
    <Dialog title={say('share.title')} className="file-dialog share" onClose={closeFileDialog}>
      <OutdatedAnswers lesson={currentLesson()} />
      {currentLesson().work && <p className="soft">{say('share.workLeftOut')}</p>}
      {hasChoice && (
        <section>
          <Choice name={say('copy.who')} options={AUDIENCES} value={audience} onChange={setAudience} />
          {audience !== 'teacher' && (
            <p className="note">
              {lesson.steps!.some((step) => step.ranges) && say('copy.ownNumbers')} {say('copy.keepYours')}
            </p>
          )}
        </section>
      )}
      <section>
        <h3>{say('share.asFile')}</h3>
        <p className="soft">{say('share.aboutPage')}</p>
        <div className="share-files">
          <Button
            className="button"
            onPress={() => saveAs('html', () => lessonAsPage(appPage(teachersCatalogues()), shared))}
          >
            <FileDown /> {say('share.savePage')}
          </Button>
          <Button className="button" onPress={() => saveAs('orblab', () => writeLesson(shared))}>
            {say('copy.saveLesson')}
          </Button>
        </div>
      </section>
      {audience !== 'teacher' && (
        <section>
          <h3>{say('scorm.heading')}</h3>
          <p className="soft">
            {say(audience === 'practice' ? 'scorm.aboutPractice' : 'scorm.aboutAssessment')}
          </p>
          <Button
            className="button"
            onPress={() => saveAs('zip', () => scormPackage(appPage(teachersCatalogues()), shared))}
          >
            <FileDown /> {say('scorm.save')}
          </Button>
        </section>
      )}
      <section className="as-link">
        <h3>{say('share.asLink')}</h3>
        {shared.translations && (
          <div className="chips in-link" role="group" aria-label={say('translation.inLink')}>
            <span className="soft">{say('translation.inLink')}</span>
            {Object.keys(shared.translations).map((tag) => (
              <ToggleButton
                key={tag}
                className="chip"
                isSelected={linked.includes(tag)}
                onChange={(on) => setLinked(on ? [...linked, tag] : linked.filter((each) => each !== tag))}
              >
                {languageName(tag)}
              </ToggleButton>
            ))}
          </div>
        )}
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
        {link && <Link link={link} />}
      </section>
      <div className="dialog-buttons">
        {link && <Extras link={link} onShow={setExtra} />}
        <Button className="button" onPress={closeFileDialog}>
          {say('button.close')}
        </Button>
      </div>
    </Dialog>
  )
}

function Link({ link }: { readonly link: string }): ReactElement {
  return (
    <>
      <CopyField
        name={say('share.link')}
        action={say('share.copy')}
        text={link}
        note={say('share.nothingUploaded')}
      />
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

function Extras({
  link,
  onShow,
}: {
  readonly link: string
  readonly onShow: (extra: Extra) => void
}): ReactElement {
  return (
    <div className="share-files">
      {/* An embedded stage has none of the locks of a student's copy. */}
      {!currentLesson().for && (
        <Button className="button" onPress={() => onShow('embed')}>
          <Code /> {say('embed.title')}
        </Button>
      )}
      {link.length <= LONGEST_QR_LINK ? (
        <Button className="button" onPress={() => onShow('qr')}>
          <QrIcon /> {say('qr.title')}
        </Button>
      ) : (
        <p className="note">{say('qr.tooLong')}</p>
      )}
    </div>
  )
}

function packed(lesson: Lesson): { readonly fragment?: string; readonly problem?: string } {
  try {
    return { fragment: lessonToLink(lesson) }
  } catch (error) {
    return { problem: messageOf(error) }
  }
}
