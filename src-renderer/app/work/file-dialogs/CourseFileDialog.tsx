import { useMemo, useState, type ReactElement } from 'react'
import { Button } from 'react-aria-components'
import { COURSE_FORMATS, type CourseFormatId } from '../../../../src-shared/lesson/course-files/formats.ts'
import { suitedFormat, writeCourseFile } from '../../../../src-shared/lesson/course-files/write.ts'
import { currentLesson } from '../../../state/document/document.ts'
import { messageOf } from '../../../state/notices.ts'
import { Choice, type Option } from '../../../ui/Choice.tsx'
import { Dialog } from '../../../ui/Dialog.tsx'
import { exportText } from '../files.ts'
import { closeFileDialog } from './file-dialog.ts'
import { say } from '../../../../src-shared/words/say.ts'

const PREVIEW_LINES = 6

const FORMATS = Object.fromEntries(
  Object.entries(COURSE_FORMATS).map(([id, { label, columns }]) => [
    id,
    { label, about: `Each row: ${columns.join(', ')}.` },
  ]),
) as Record<CourseFormatId, Required<Option>>

export function CourseFileDialog(): ReactElement {
  const [format, setFormat] = useState(() => suitedFormat(currentLesson().scene))
  const { text, notes } = useMemo(() => attempt(format), [format])
  const lines = text.trimEnd().split('\n', PREVIEW_LINES + 1)
  const save = (): void => {
    closeFileDialog()
    void exportText(() => text, 'txt')
  }
  return (
    <Dialog title="Export course file" className="file-dialog" onClose={closeFileDialog}>
      <p className="soft">The scene at time zero, as text for your own program to read.</p>
      <Choice name="Format" options={FORMATS} value={format} onChange={setFormat} />
      {text !== '' && (
        <pre className="file-preview">
          {(lines.length > PREVIEW_LINES ? lines.with(-1, '…') : lines).join('\n')}
        </pre>
      )}
      {notes.length > 0 && (
        <ul className="caution" aria-label="What changes">
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
      <div className="dialog-buttons">
        <Button className="button" onPress={closeFileDialog}>
          Cancel
        </Button>
        <Button className="button primary" isDisabled={text === ''} onPress={save}>
          Export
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
