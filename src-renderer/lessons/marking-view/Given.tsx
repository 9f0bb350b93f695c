import type { ReactElement } from 'react'
import { settingOf } from '../../../src-shared/lesson/steps.ts'
import { answerAt, triesAt, type Answer } from '../../../src-shared/lesson/work.ts'
import type { AnswerKey } from '../../../src-shared/marking/answer-key.ts'
import type { Cell, Column, Row } from '../../../src-shared/marking/mark-class.ts'
import { choiceLetter } from '../../../src-shared/run/answers.ts'
import { say } from '../../../src-shared/words/say.ts'
import { shownColumns } from '../../state/teaching/trials.ts'
import { unitsSuiting } from '../../state/units.ts'
import { givenText, rightNumber } from '../answer-text.ts'
import { boxesText } from '../box-text.ts'
import { PlainTrials } from '../PlainTrials.tsx'
import { Phrase } from '../Prose.tsx'
import { translated } from '../../../src-shared/words/lesson-words.ts'

export interface Answered {
  readonly row: Row
  readonly column: Column
  readonly cell: Cell
}

/** What one student gave for one item. Put it inside a `QuotedLesson` of their lesson. */
export function Given(props: Answered): ReactElement {
  const { column, cell } = props
  if (cell.difference === 'missing') return <p className="aside">{say('marking.notAsked')}</p>
  if (cell.result === 'blank') return <p className="aside">{say(`marking.blank.${column.part}`)}</p>
  const Part = { question: Reply, challenge: Try, trials: Trials }[column.part]
  return <Part {...props} />
}

function Reply({ row: { lesson, paper }, column: { step }, cell }: Answered): ReactElement {
  const { given, first = given } = answerAt(paper.work, step)!
  // A student's words are shown as they were typed, with nothing typeset.
  const said = (value: Answer['given']): ReactElement =>
    typeof value === 'string' ? <>{value}</> : <Phrase text={givenText(lesson, step, value)} />
  const isLast = cell.given === given
  return (
    <>
      <p className="given">{said(cell.given!)}</p>
      {first !== given && (
        <p className="aside given-first">
          {say(isLast ? 'sheet.firstTry' : 'marking.lastAnswer')} {said(isLast ? first : given)}
        </p>
      )}
    </>
  )
}

function Try({ row: { lesson, paper }, column: { step }, cell }: Answered): ReactElement {
  const { count, values = [] } = triesAt(paper.work, step)!
  const shown = { ...lesson, ...settingOf(lesson, step) }
  const tried = boxesText(shown, lesson.steps![step].inputs ?? [], values, unitsSuiting(shown))
  const code =
    cell.result === 'open' || cell.result === 'pending'
      ? 'marking.tries'
      : cell.result === 'right'
        ? 'challenge.metIn'
        : 'challenge.notMetIn'
  return (
    <p className="given">
      {say(code, { count })}{' '}
      {tried.length > 0 && <span className="aside">{say('challenge.lastTry', { values: tried })}</span>}
    </p>
  )
}

function Trials({ row: { lesson, paper } }: Answered): ReactElement {
  const columns = shownColumns({ ...lesson, work: paper.work })
  return (
    <PlainTrials
      className="given-trials"
      columns={columns}
      names={paper.work!.trials!.map(({ name }) => name)}
    />
  )
}

/** The right choice, or this student's own right number. */
export function RightAnswer({
  answerKey,
  row: { lesson, paper },
  column: { step, part },
}: Omit<Answered, 'cell'> & { readonly answerKey: AnswerKey }): ReactElement | null {
  const { kind, choices = [] } = (part === 'question' && lesson.steps![step].question) || {}
  const right =
    kind === 'number'
      ? [rightNumber(lesson, step, answerKey.questionFor(paper, step))]
      : choices.flatMap(({ correct, text }, place) =>
          correct ? `${choiceLetter(place)}. ${translated(text)}` : [],
        )
  if (right.length === 0) return null
  return (
    <p className="aside">
      {say('marking.rightAnswer')} <Phrase text={right.join(' / ')} />
    </p>
  )
}
