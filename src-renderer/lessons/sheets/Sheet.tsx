import type { ReactElement } from 'react'
import type { Lesson } from '../../../src-shared/lesson/lesson.ts'
import { isPrediction, isRight, USUAL_TOLERANCE } from '../../../src-shared/lesson/steps.ts'
import { answerAt } from '../../../src-shared/lesson/work.ts'
import { choiceLetter } from '../../../src-shared/run/answers.ts'
import { say } from '../../../src-shared/words/say.ts'
import { shownColumns } from '../../state/teaching/trials.ts'
import { formatNumber } from '../../ui/numbers.ts'
import { answerUnit, givenText, outdatedText, rightNumber } from '../answer-text.ts'
import { cannotBeMarked, isOutdated, markedQuestion } from '../marking.ts'
import { PlainTrials } from '../PlainTrials.tsx'
import { Phrase, Prose } from '../Prose.tsx'
import { TeacherNotes } from '../TeacherNotes.tsx'
import { ChallengePart } from './ChallengePart.tsx'
import { dateInWords } from './hand-in-date.ts'
import { translated } from '../../../src-shared/words/lesson-words.ts'
import './sheet.css'

export type SheetKind = 'hand-in' | 'worksheet' | 'key'

export interface PrintedChart {
  readonly address: string
  readonly title: string
}

/** Pictures as `data:` addresses. */
export interface Figures {
  readonly scene: string
  readonly plot?: PrintedChart & { readonly fit: string | undefined; readonly bars?: string }
  /** For each step, the graph that it asks students to match. */
  readonly targets: readonly (PrintedChart | undefined)[]
}

interface Props {
  readonly kind: SheetKind
  readonly lesson: Lesson
  readonly figures: Figures | undefined
}

interface Asked {
  readonly lesson: Lesson
  readonly index: number
}

const BODIES = { 'hand-in': Given, worksheet: Blank, key: Right }

/** A lesson on paper: a student's work, a blank worksheet or the answer key. */
export function Sheet(props: Props): ReactElement {
  const { kind, lesson } = props
  const { steps = [], notes } = lesson
  const title = translated(lesson.title)
  const printed = [...steps.keys()].filter(
    (index) => steps[index].question || steps[index].trials || steps[index].challenge,
  )
  // Later steps take the outcome for granted, and so may the title.
  const apart = printed.filter(
    (index) => kind === 'worksheet' && isPrediction(steps[index]) && !steps[index].trials,
  )
  const rest = printed.filter((index) => !apart.includes(index))
  const lastLab = steps.findLastIndex((step) => step.trials)
  return (
    <article className="sheet">
      {apart.length > 0 && (
        <div className="predictions">
          <Heading {...props} title={say('sheet.predictions')} />
          {rest.length > 0 && <p className="aside">{say('sheet.aboutPredictions')}</p>}
          {apart.map((index) => (
            <StepPart key={index} {...props} index={index} />
          ))}
        </div>
      )}
      {(rest.length > 0 || apart.length === 0) && (
        <Heading {...props} title={kind === 'key' ? say('sheet.keyTitle', { title }) : title} />
      )}
      {kind === 'key' && notes && <TeacherNotes notes={notes} />}
      {rest.map((index) => (
        <div key={index}>
          <StepPart {...props} index={index} />
          {kind !== 'key' && steps[index].trials !== undefined && index < lastLab && (
            <p className="aside">{say('sheet.trialsLater', { number: lastLab + 1 })}</p>
          )}
          {index === lastLab && <Lab {...props} />}
        </div>
      ))}
      {lastLab < 0 && <Lab {...props} />}
    </article>
  )
}

function Heading({
  kind,
  lesson,
  figures: pictures,
  title,
}: Props & { readonly title: string }): ReactElement {
  const { work } = lesson
  return (
    <header>
      <div>
        <h1>{title}</h1>
        {kind === 'hand-in' && (
          <>
            <p className="names">{work?.names?.trim() || say('sheet.noName')}</p>
            <p className="aside">{dateInWords(work)}</p>
          </>
        )}
        {kind === 'worksheet' &&
          [say('sheet.names'), say('sheet.date')].map((label) => (
            <p key={label} className="ruled">
              {label}
            </p>
          ))}
        {kind === 'key' && <Prose text={lesson.description} />}
      </div>
      {pictures && <img src={pictures.scene} alt={say('sheet.scene')} />}
    </header>
  )
}

function StepPart({ kind, lesson, index, figures: pictures }: Asked & Props): ReactElement {
  const { phase, title: heading, text, question, challenge } = lesson.steps![index]
  const Body = BODIES[kind]
  const target = pictures?.targets[index]
  return (
    <section>
      <p className="aside">{say('sheet.step', { number: index + 1, phase: say(`phase.${phase}`) })}</p>
      {heading && (
        <h2>
          <Phrase text={heading} />
        </h2>
      )}
      {(kind === 'worksheet' || !heading || (kind === 'key' && !question)) && <Prose text={text} />}
      {target && (
        <figure>
          <img src={target.address} alt={say('sheet.target', { title: target.title })} />
        </figure>
      )}
      {challenge && <ChallengePart kind={kind} lesson={lesson} index={index} />}
      {question && <Body lesson={lesson} index={index} />}
    </section>
  )
}

function Given({ lesson, index }: Asked): ReactElement {
  const step = lesson.steps![index]
  const { given = '', first = given } = answerAt(lesson.work, index) ?? {}
  if (given === '') return <p className="aside">{say('sheet.notAnswered')}</p>
  // A student's words are shown as they were typed, with nothing typeset.
  const said = (value: number | string): ReactElement =>
    typeof value === 'string' ? <>{value}</> : <Phrase text={givenText(lesson, index, value)} />
  const question = markedQuestion(lesson, index)
  const mark =
    question.kind === 'text' || cannotBeMarked(lesson, index)
      ? ''
      : isRight(question, given)
        ? say('sheet.right')
        : say('sheet.notRight')
  return (
    <>
      <p className="given">
        {said(given)} <span className="aside">{isPrediction(step) ? say('sheet.prediction') : mark}</span>
      </p>
      {isOutdated(lesson, index) && <p className="aside">{outdatedText(lesson, index)}</p>}
      {first !== given && (
        <p className="aside given-first">
          {say('sheet.firstTry')} {said(first)}
        </p>
      )}
    </>
  )
}

function Blank({ lesson, index }: Asked): ReactElement {
  const { kind, choices = [] } = lesson.steps![index].question!
  if (kind === 'number') return <p className="ruled number">{answerUnit(lesson, index).name}</p>
  if (kind === 'text')
    return (
      <>
        {[0, 1, 2].map((line) => (
          <p key={line} className="ruled" />
        ))}
      </>
    )
  return (
    <ul className="tick-list">
      {choices.map(({ text }, place) => (
        <li key={place}>
          {choiceLetter(place)}. <Phrase text={text} />
        </li>
      ))}
    </ul>
  )
}

function Right({ lesson, index }: Asked): ReactElement {
  const { kind, choices = [], tolerance = USUAL_TOLERANCE, explanation } = lesson.steps![index].question!
  return (
    <>
      {isOutdated(lesson, index) && <p className="aside">{outdatedText(lesson, index)}</p>}
      {kind === 'number' && !cannotBeMarked(lesson, index) && (
        <p className="given">
          <strong>{rightNumber(lesson, index)}</strong>{' '}
          {tolerance > 0 && (
            <span className="aside">
              {say('sheet.tolerance', { percent: formatNumber(100 * tolerance) })}
            </span>
          )}
        </p>
      )}
      {kind === 'choice' &&
        choices.map(({ text, correct, feedback = '' }, place) => (
          <p key={place} className={correct ? 'given' : undefined}>
            {choiceLetter(place)}. <Phrase text={text} /> {correct && <strong>{say('sheet.right')}</strong>}{' '}
            <span className="aside">
              <Phrase text={feedback} />
            </span>
          </p>
        ))}
      <Prose text={explanation} />
    </>
  )
}

function Lab({ kind, lesson, figures: pictures }: Props): ReactElement | null {
  const columns = shownColumns(lesson)
  const wanted = Math.max(0, ...(lesson.steps ?? []).map((step) => Math.min(30, step.trials ?? 0)))
  const names =
    kind === 'hand-in'
      ? (lesson.work?.trials ?? []).map(({ name }) => name)
      : Array.from({ length: wanted }, () => undefined)
  if (kind === 'hand-in' && wanted > 0 && names.length === 0)
    return <p className="aside">{say('sheet.noTrials')}</p>
  if (kind === 'key' || columns.length === 0 || names.length === 0) return null
  const plot = pictures?.plot
  return (
    <section className="lab">
      <PlainTrials columns={columns} names={names} isBlank={kind !== 'hand-in'} />
      {kind === 'worksheet' && (
        <svg viewBox="-0.1 -0.1 30.2 15.2" role="img" aria-label={say('sheet.squaredPaper')}>
          <path
            d={Array.from(
              { length: 31 },
              (_, line) => `M${line} 0v15${line <= 15 ? `M0 ${line}h30` : ''}`,
            ).join('')}
          />
        </svg>
      )}
      {kind === 'hand-in' && plot && (
        <figure>
          <img src={plot.address} alt={say('sheet.plot', { title: plot.title })} />
          {(plot.fit ?? plot.bars) && (
            <figcaption>
              {plot.fit && <span>{say('sheet.fit', { fit: plot.fit })}</span>} {plot.bars}
            </figcaption>
          )}
        </figure>
      )}
    </section>
  )
}
