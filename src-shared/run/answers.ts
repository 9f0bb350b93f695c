/** Checking a lesson's steps against the engine. */

import type { Path } from '../lesson/lesson-error.ts'
import type { Lesson } from '../lesson/lesson.ts'
import { askedAt, isRight, settingOf, USUAL_TOLERANCE, type Question, type Stop } from '../lesson/steps.ts'
import type { Measure } from '../lesson/view.ts'
import { say } from '../words/say.ts'
import { nextImpacts, timeAfter } from './impact-search.ts'
import { measureRun } from './measure.ts'
import { QUANTITIES, quantityName } from './quantities.ts'
import { Run } from './run.ts'
import { playedScene } from './viewing.ts'

/** An impact is looked for this many seconds of watching ahead. */
const LOOK_AHEAD = 120
/** Significant digits of an answer in the file. */
const DIGITS = 6

type Outcome<Value> = Value | 'no-impact' | 'out-of-time'

/** A step's run at a stop. An impact is the first after the time `from`. */
function runTo(lesson: Lesson, index: number, stop: Stop, from: number, inTime: () => boolean): Outcome<Run> {
  const setting = settingOf(lesson, index)
  const run = new Run(playedScene({ ...lesson, ...setting }))
  if (!run.seek(stop === 'impact' ? from : stop, inTime)) return 'out-of-time'
  if (stop !== 'impact') return run
  const { done, value } = nextImpacts(run, from + LOOK_AHEAD * setting.view.pace, inTime).next()
  if (!done) return 'out-of-time'
  if (value.length === 0) return 'no-impact'
  run.seek(timeAfter(value, run))
  return run
}

/** What the engine finds for a number question in a step's scene. NaN stands for a value that does not exist. */
export function measuredAnswer(
  lesson: Lesson,
  index: number,
  { measure, at = 0 }: Question,
  inTime: () => boolean = () => true,
): Outcome<number> {
  if (!measure) return NaN
  const run = runTo(lesson, index, at, 0, inTime)
  if (typeof run === 'string') return run
  return typeof at === 'number' && run.time < at ? NaN : measureRun(run, [measure])[0]
}

/**
 * A step's question as it must be marked: itself, unless the scene has changed since its number was measured.
 * Then it has the answer that the scene now gives, or none if the scene gives none.
 */
export function upToDateQuestion(
  lesson: Lesson,
  index: number,
  inTime: () => boolean = () => true,
): Question {
  const question = lesson.steps![index].question!
  if (question.kind !== 'number' || !question.measure) return question
  const measured = measuredAnswer(lesson, index, question, inTime)
  if (measured === 'out-of-time' || (measured !== 'no-impact' && agrees(question, measured))) return question
  return { ...question, answer: writtenAnswer(measured) }
}

/** A measured answer as a file holds it. */
export function writtenAnswer(measured: Outcome<number>): number | undefined {
  return typeof measured === 'number' && Number.isFinite(measured)
    ? Number(measured.toPrecision(DIGITS))
    : undefined
}

/** Half of the tolerance is left for the student's own reading and rounding. */
function agrees({ tolerance = USUAL_TOLERANCE, ...question }: Question, measured: number): boolean {
  return (
    isRight({ ...question, tolerance: tolerance / 2 }, measured) ||
    (question.answer !== undefined && writtenAnswer(measured) === question.answer)
  )
}

export interface StepProblem {
  readonly path: Path
  readonly message: string
}

/** What would go wrong in class at a step. Paths start at the step. What cannot be run in time is not judged. */
export function stepProblems(
  lesson: Lesson,
  index: number,
  inTime: () => boolean = () => true,
): StepProblem[] {
  const { steps = [], trials = [] } = lesson
  const step = steps[index]
  const { orbs } = settingOf(lesson, index).scene
  const problems: StepProblem[] = []
  const report = (message: string, ...path: (string | number)[]): void =>
    void problems.push({ path, message })

  const checkOrbs = ({ orb = -1, other = -1 }: Measure, ...path: (string | number)[]): void => {
    if (Math.max(orb, other) >= orbs.length)
      report('It names an orb that is not in this step’s scene', ...path)
  }
  step.hidden?.forEach((each, place) => checkOrbs(each, 'hidden', place))
  step.inputs?.forEach((each, place) => checkOrbs(each, 'inputs', place))
  if (step.trials && trials.length === 0) report('It asks for trials, but the table has no columns', 'trials')
  if (step.reveals && askedAt(steps, index) === undefined)
    report('There is no earlier prediction to come back to', 'reveals')
  for (const key of ['at', 'play'] as const) {
    const from = key === 'play' && typeof step.at === 'number' ? step.at : 0
    if (step[key] === 'impact' && runTo(lesson, index, 'impact', from, inTime) === 'no-impact')
      report('It waits for an impact, but none comes', key)
  }

  const { question } = step
  if (question?.kind === 'choice') {
    const { choices = [] } = question
    if (choices.length < 2 || !choices.some((choice) => choice.correct))
      report('It needs two choices or more, with one marked right', 'question', 'choices')
    choices.forEach(({ text, correct, feedback }, place) => {
      if (!text.trim()) report(`Choice ${choiceLetter(place)} has no text`, 'question', 'choices', place)
      if (!correct && !feedback?.trim())
        report(`Wrong choice ${choiceLetter(place)} has no feedback`, 'question', 'choices', place)
    })
  }
  if (question?.kind === 'number') {
    const problem = answerProblem(question, measuredAnswer(lesson, index, question, inTime))
    if (problem) report(problem, 'question', 'answer')
  }
  return problems
}

export function choiceLetter(place: number): string {
  return String.fromCharCode(65 + place)
}

function answerProblem(question: Question, measured: Outcome<number>): string | undefined {
  const { measure, answer } = question
  if (!measure || answer === undefined)
    return 'A number question needs an answer, and the quantity that it measures'
  if (measured === 'out-of-time') return undefined
  if (measured === 'no-impact') return 'It is measured after an impact, but none comes'
  const { unit } = QUANTITIES[measure.quantity]
  const label = say(quantityName(measure.quantity))
  if (Number.isNaN(measured)) return `“${label}” has no value there`
  if (agrees(question, measured)) return undefined
  const said = (value: number): string => `${Number(value.toPrecision(7))} ${unit}`.trim()
  return `The answer is given as ${said(answer)}, but the engine measures ${said(measured)}`
}
