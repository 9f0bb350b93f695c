import { ChevronLeft, ChevronRight } from 'lucide-react'
import type { ReactElement } from 'react'
import { Button } from 'react-aria-components'
import type { MarkedClass, Row } from '../../../src-shared/marking/mark-class.ts'
import { say } from '../../../src-shared/words/say.ts'
import { changeHandIn } from '../../state/teaching/class-marks.ts'
import { afterDrafts } from '../../ui/drafts.ts'
import { IconButton } from '../../ui/IconButton.tsx'
import { Picker } from '../../ui/Picker.tsx'
import { TextArea } from '../../ui/TextArea.tsx'
import { Phrase, QuotedLesson } from '../Prose.tsx'
import { dateInWords } from '../sheets/hand-in-date.ts'
import { Given, RightAnswer } from './Given.tsx'
import { itemName, scoreText } from './item-words.ts'
import { MarkBadge } from './MarkBadge.tsx'
import { MarkBoxes, moveBetweenBoxes } from './MarkBoxes.tsx'

interface Props {
  readonly marked: MarkedClass
  readonly row: Row
  readonly onStudent: (place: number) => void
}

/** All of one student's answers. */
export function Student({ marked: { key, columns, rows }, row, onStudent }: Props): ReactElement {
  const { lesson, handIn, place, notes } = row
  const [before, after] = [-1, 1].map((way): Row | undefined => rows[rows.indexOf(row) + way])
  const go = afterDrafts(onStudent)
  return (
    <>
      <div className="marking-controls">
        <Picker
          name={say('marking.student')}
          options={rows.map((each) => [each.place, each.names] as const)}
          value={place}
          onChange={go}
        />
        <IconButton
          icon={ChevronLeft}
          label={say('marking.previous')}
          className="small"
          isDisabled={!before}
          onPress={() => go(before!.place)}
        />
        <IconButton
          icon={ChevronRight}
          label={say('marking.next')}
          className="small"
          isDisabled={!after}
          onPress={() => go(after!.place)}
        />
        <span aria-hidden>{say('marking.total')}</span>
        <strong role="status" aria-label={say('marking.total')}>
          {scoreText(row)}
        </strong>
        <Button
          className="button small at-end"
          onPress={afterDrafts(() => changeHandIn(place, { leftOut: true }))}
        >
          {say('marking.leaveOut')}
        </Button>
      </div>
      <div className="marking-scroll" key={place}>
        <div className="marking-heading">
          <h2>{row.names}</h2>
          <p className="note">
            {handIn.file}
            {handIn.work.handedIn !== undefined && ` · ${dateInWords(handIn.work)}`}
          </p>
          {notes.map((note) => (
            <p key={note.code} className="marking-note">
              {say(note)}
            </p>
          ))}
        </div>
        <QuotedLesson value={lesson}>
          <ul className="answer-list" onKeyDownCapture={moveBetweenBoxes}>
            {columns.map((column, at) => {
              const answered = { row, column, cell: row.cells[at] }
              return (
                <li key={at}>
                  <div>
                    <strong>{itemName(lesson, column)}</strong>
                    <p className="note">
                      <Phrase text={lesson.steps![column.step].title ?? ''} />
                    </p>
                  </div>
                  <div>
                    <Given {...answered} />
                    {answered.cell.result !== 'right' && <RightAnswer answerKey={key} {...answered} />}
                  </div>
                  <div>{column.worth > 0 && <MarkBadge {...answered} />}</div>
                  <MarkBoxes about={itemName(lesson, column)} {...answered} />
                </li>
              )
            })}
          </ul>
        </QuotedLesson>
        <TextArea
          name={say('marking.overall')}
          rows={2}
          text={handIn.comment ?? ''}
          onChange={(typed) => changeHandIn(place, { comment: typed.trim() || undefined })}
        />
      </div>
    </>
  )
}
