import type { ReactElement } from 'react'
import type { MarkedClass, Row } from '../../../src-shared/marking/mark-class.ts'
import { translated } from '../../../src-shared/words/lesson-words.ts'
import { say } from '../../../src-shared/words/say.ts'
import { Prose, QuotedLesson } from '../Prose.tsx'
import { Asks } from './Asks.tsx'
import { Given, RightAnswer, type Answered } from './Given.tsx'
import { itemName, scoreText } from './item-words.ts'
import '../sheets/sheet.css'

interface Props {
  readonly marked: MarkedClass
  readonly row: Row
  readonly withAnswers: boolean
}

/** One student's marks and comments, on paper. It has nothing of any other student, and none of the teacher's notes. */
export function FeedbackSheet({ marked: { key, columns }, row, withAnswers }: Props): ReactElement {
  const { lesson, names, handIn, awaiting } = row
  return (
    <article className="sheet feedback-sheet">
      <QuotedLesson value={lesson}>
        <div className="running-head">
          <h1>{say('feedback.title', { title: translated(lesson.title) })}</h1>
          <p className="names">{names}</p>
        </div>
        <p className="names">
          <strong>{scoreText(row)}</strong>{' '}
          {awaiting > 0 && <span className="aside">{say('marking.awaitingCount', { count: awaiting })}</span>}
        </p>
        <Comment text={handIn.comment} />
        {columns.map((column, at) => {
          const cell = row.cells[at]
          return (
            <section key={at}>
              <p className="aside">
                {itemName(lesson, column)} · <strong>{markText({ row, column, cell })}</strong>
              </p>
              <Asks lesson={lesson} item={column} />
              <Given row={row} column={column} cell={cell} />
              {withAnswers && cell.result !== 'right' && (
                <RightAnswer answerKey={key} row={row} column={column} />
              )}
              {withAnswers && <Prose text={explanationOf({ row, column, cell })} />}
              <Comment text={cell.comment} />
            </section>
          )
        })}
      </QuotedLesson>
    </article>
  )
}

function Comment({ text }: { readonly text: string | undefined }): ReactElement | null {
  if (!text) return null
  return (
    <p className="teachers-comment">
      <strong>{say('feedback.comment')}</strong> {text}
    </p>
  )
}

function markText({ column, cell: { mark, awaitsMark } }: Answered): string {
  if (mark !== undefined) return scoreText({ score: mark, outOf: column.worth })
  return say(awaitsMark ? 'marking.awaiting' : 'marking.notScored')
}

function explanationOf({ row, column: { step, part }, cell: { given } }: Answered): string | undefined {
  const { question, challenge } = row.lesson.steps![step]
  if (part !== 'question') return part === 'challenge' ? challenge!.explanation : undefined
  const chosen = typeof given === 'number' ? question!.choices?.[given] : undefined
  return [chosen?.feedback, question!.explanation].join('\n')
}
