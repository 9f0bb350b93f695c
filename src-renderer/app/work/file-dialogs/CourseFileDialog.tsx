import { useMemo, useState, type ReactElement } from 'react'
import { Button } from 'react-aria-components'
import { COURSE_FORMATS, type CourseFormatId } from '../../../../src-shared/lesson/course-files/formats.ts'
import { suitedFormat, writeCourseFile } from '../../../../src-shared/lesson/course-files/write.ts'
import { message } from '../../../../src-shared/words/message.ts'
import { say } from '../../../../src-shared/words/say.ts'
import { currentLesson } from '../../../state/document/document.ts'
import { Choice, type Option } from '../../../ui/Choice.tsx'
import { Dialog } from '../../../ui/Dialog.tsx'
import { exportText } from '../files.ts'
import { closeFileDialog } from './file-dialog.ts'
import { messageOf } from '../../../../src-shared/words/worded-error.ts'

const PREVIEW_LINES = 6

function formats(): Record<CourseFormatId, Option> {
  const options = Object.entries(COURSE_FORMATS).map(([id, format]) => {
    const columns = format.columns.map((column) => say('courseFile.column', { column })).join(', ')
    return [id, { label: `courseFile.name.${id}`, about: message('courseFile.row', { columns }) }]
  })
  return Object.fromEntries(options)
}

export function CourseFileDialog(): ReactElement {
  const [format, setFormat] = useState(() => suitedFormat(currentLesson().scene))
  const { text, notes } = useMemo(() => attempt(format), [format])
  const lines = text.trimEnd().split('\n', PREVIEW_LINES + 1)
  const save = (): void => {
    closeFileDialog()
    void exportText(() => text, 'txt')
  }
  return (
    <Dialog title={say('courseFile.title')} className="file-dialog" onClose={closeFileDialog}>
      <p className="soft">{say('courseFile.about')}</p>
      <Choice name={say('courseFile.format')} options={formats()} value={format} onChange={setFormat} />
      {text !== '' && (
        <pre className="file-preview">
          {(lines.length > PREVIEW_LINES ? lines.with(-1, '…') : lines).join('\n')}
        </pre>
      )}
      {notes.length > 0 && (
        <ul className="caution" aria-label={say('courseFile.changes')}>
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
      <div className="dialog-buttons">
        <Button className="button" onPress={closeFileDialog}>
          {say('button.cancel')}
        </Button>
        <Button className="button primary" isDisabled={text === ''} onPress={save}>
          {say('button.export')}
        </Button>
      </div>
    </Dialog>
  )
}

function attempt(format: CourseFormatId): { text: string; notes: string[] } {
  try {
    const { text, notes } = writeCourseFile(currentLesson(), format)
    return { text, notes: notes.map((note) => say(note)) }
  } catch (error) {
    return { text: '', notes: [messageOf(error)] }
  }
}
