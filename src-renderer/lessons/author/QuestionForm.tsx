import { X } from 'lucide-react'
import type { ReactElement } from 'react'
import { Button } from 'react-aria-components'
import { tidy } from '../../../src-shared/lesson/editing/rounding.ts'
import { withoutBlanks } from '../../../src-shared/lesson/editing/edits.ts'
import type { Lesson } from '../../../src-shared/lesson/lesson.ts'
import { LIMITS } from '../../../src-shared/lesson/limits.ts'
import { unstaged } from '../../../src-shared/lesson/staging.ts'
import { USUAL_TOLERANCE, type Choice, type Question, type Step } from '../../../src-shared/lesson/steps.ts'
import { choiceLetter, measuredAnswer, writtenAnswer } from '../../../src-shared/run/answers.ts'
import { say } from '../../../src-shared/words/say.ts'
import { forAResult } from '../../state/deadline.ts'
import { notify } from '../../state/notices.ts'
import { Check } from '../../ui/Check.tsx'
import { IconButton } from '../../ui/IconButton.tsx'
import { MeasurePicker } from '../../ui/MeasurePicker.tsx'
import { NumberBox } from '../../ui/NumberBox.tsx'
import { Picker } from '../../ui/Picker.tsx'
import { rightNumber } from '../answer-text.ts'
import { MEASURE_MS } from '../marking.ts'
import { Words } from './fields.tsx'
import { StopField } from './StopField.tsx'

interface Props {
  readonly lesson: Lesson
  readonly index: number
  readonly onChange: (change: Partial<Step>) => void
}

const KINDS = [
  [undefined, 'ask.nothing'],
  ['choice', 'ask.choice'],
  ['number', 'ask.number'],
  ['text', 'ask.text'],
  ['reveals', 'ask.again'],
] as const

export function QuestionForm({ lesson, index, onChange }: Props): ReactElement {
  const { question, reveals, phase, play, at } = lesson.steps![index]
  const change = (changed: Partial<Question>): undefined => {
    onChange({ question: withoutBlanks({ ...question!, ...changed }) })
  }
  /** A number's answer is never typed: it comes from the engine. */
  const measured = (asked: Question): Question => {
    const found = measuredAnswer(unstaged(lesson), index, asked, forAResult(MEASURE_MS))
    if (found === 'out-of-time') notify('warning', say('ask.tooSlow'))
    return withoutBlanks({ ...asked, answer: writtenAnswer(found) })
  }
  const choose = (kind: (typeof KINDS)[number][0]): void => {
    const fresh = {
      choice: (): Question => ({ kind: 'choice', choices: [{ text: '', correct: true }, { text: '' }] }),
      number: () => measured({ kind: 'number', measure: { quantity: 'speed', orb: 0 }, at: play ?? at }),
      text: (): Question => ({ kind: 'text' }),
    }
    onChange({
      question: kind && kind !== 'reveals' ? fresh[kind]() : undefined,
      reveals: kind === 'reveals' || undefined,
    })
  }
  return (
    <>
      <Picker
        name={say('ask.title')}
        options={KINDS.map(([kind, label]) => [kind, say(label)] as const)}
        value={question?.kind ?? (reveals ? 'reveals' : undefined)}
        onChange={choose}
      />
      {question && phase === 'predict' && <p className="note">{say('ask.aboutPrediction')}</p>}
      {question?.kind === 'choice' && (
        <Choices choices={question.choices ?? []} onChange={(choices) => change({ choices })} />
      )}
      {question?.kind === 'number' && (
        <>
          <MeasurePicker
            name={say('ask.measure')}
            scene={lesson.scene}
            measure={question.measure ?? { quantity: 'time' }}
            onChange={(measure) => onChange({ question: measured({ ...question, measure }) })}
          />
          <StopField
            name={say('ask.measuredAt')}
            none={say('stop.start')}
            impact={say('stop.firstImpact')}
            value={question.at || undefined}
            onChange={(stop) => onChange({ question: measured({ ...question, at: stop }) })}
          />
          <div className="row">
            <p className="grow" role="status" aria-label={say('ask.answer')}>
              {say('ask.answerLabel')} <b>{rightNumber(lesson, index, question)}</b>
            </p>
            <Button className="link" onPress={() => onChange({ question: measured(question) })}>
              {say('ask.measureAgain')}
            </Button>
          </div>
          <NumberBox
            name={say('ask.tolerance')}
            unit="%"
            min={0}
            max={100}
            value={tidy(100 * (question.tolerance ?? USUAL_TOLERANCE))}
            onChange={(percent) => change({ tolerance: tidy(percent / 100) })}
          />
        </>
      )}
      {question && (
        <Words
          name={question.kind === 'text' ? say('question.goodAnswer') : say('ask.explanation')}
          rows={2}
          placeholder={say('ask.aboutExplanation')}
          value={question.explanation}
          onChange={(explanation) => change({ explanation })}
        />
      )}
    </>
  )
}

function Choices({
  choices,
  onChange,
}: {
  readonly choices: readonly Choice[]
  readonly onChange: (choices: readonly Choice[]) => void
}): ReactElement {
  return (
    <>
      {choices.map((choice, place) => {
        const name = say('ask.choiceName', { letter: choiceLetter(place) })
        const change = (changed: Partial<Choice>): void =>
          onChange(choices.with(place, withoutBlanks({ ...choice, ...changed })))
        return (
          <div key={place} className="choice-form">
            <div className="row">
              <b className="grow">{name}</b>
              <Check
                name={say('ask.isRight', { name })}
                label={say('ask.right')}
                checked={choice.correct ?? false}
                onChange={(on) => change({ correct: on || undefined })}
              />
              <IconButton
                icon={X}
                label={say('ask.removeChoice', { name })}
                className="small"
                onPress={() => onChange(choices.toSpliced(place, 1))}
              />
            </div>
            <Words
              name={name}
              hideName
              placeholder={say('ask.choiceText')}
              value={choice.text}
              onChange={(text = '') => change({ text })}
            />
            <Words
              name={say('ask.feedbackOn', { letter: choiceLetter(place) })}
              hideName
              placeholder={choice.correct ? say('ask.whyRight') : say('ask.whyWrong')}
              value={choice.feedback}
              onChange={(feedback) => change({ feedback })}
            />
          </div>
        )
      })}
      {choices.length < LIMITS.choices && (
        <Button className="link" onPress={() => onChange([...choices, { text: '' }])}>
          {say('ask.addChoice')}
        </Button>
      )}
    </>
  )
}
