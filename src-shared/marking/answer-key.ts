/** What is right for each student. It comes from the lesson and that student's seed, and never from their file. */

import { isComplete } from '../lesson/challenge.ts'
import { Refusal } from '../lesson/editing/refusal.ts'
import { possibleScene } from '../lesson/inputs.ts'
import type { Lesson } from '../lesson/lesson.ts'
import { drawnValues, withOwnNumbers } from '../lesson/own-numbers.ts'
import { withoutWork } from '../lesson/staging.ts'
import { settingOf, type Question } from '../lesson/steps.ts'
import { upToDateQuestion } from '../run/answers.ts'
import { verdictOf } from '../run/judge.ts'
import { targetScene } from '../run/match.ts'

/** All that marking takes from a hand-in: the work, and whether it was done on a student's copy. */
export type Paper = Pick<Lesson, 'for' | 'work'>

/** Starts the clock for one run of the engine, and gives a way to ask whether there is still time. */
export type Allowance = () => () => boolean

/** It runs the engine once for each set of numbers, however many students drew them. */
export class AnswerKey {
  readonly lesson: Lesson
  private readonly allowance: Allowance
  private readonly lessons = new Map<string, Lesson>()
  private readonly questions = new Map<string, Question>()
  private readonly verdicts = new Map<string, boolean | undefined>()

  constructor(lesson: Lesson, allowance: Allowance = () => () => true) {
    this.lesson = withoutWork(lesson)
    this.allowance = allowance
  }

  /** The lesson with that student's own numbers, if their copy drew any. It holds no work. */
  lessonFor(paper: Paper): Lesson {
    const { lesson } = this
    const drawn = (lesson.steps ?? [])
      .map((step, index) => step.ranges && this.drawnAt(paper, index))
      .join('')
    if (drawn === '') return lesson
    return remembered(this.lessons, drawn, () =>
      withoutWork(withOwnNumbers({ ...lesson, for: lesson.for ?? 'practice' }, paper.work!.seed!)),
    )
  }

  /** A step's question, with that student's right answer. */
  questionFor(paper: Paper, index: number): Question {
    return remembered(this.questions, `${index} ${this.drawnAt(paper, index)}`, () =>
      upToDateQuestion(this.lessonFor(paper), index, this.allowance()),
    )
  }

  /** Whether these values in a step's boxes meet its challenge. It gives nothing if the engine cannot tell. */
  meets(paper: Paper, index: number, values: readonly number[]): boolean | undefined {
    return remembered(this.verdicts, `${index} ${this.drawnAt(paper, index)} ${values.join(' ')}`, () =>
      meetsChallenge(this.lessonFor(paper), index, values, this.allowance()),
    )
  }

  private drawnAt({ for: purpose, work }: Paper, index: number): string {
    if (purpose === undefined || work?.seed === undefined) return ''
    return drawnValues(this.lesson, index, work.seed)
      .map((value) => `${value},`)
      .join('')
  }
}

function remembered<Value>(known: Map<string, Value>, key: string, find: () => Value): Value {
  if (!known.has(key)) known.set(key, find())
  return known.get(key) as Value
}

function meetsChallenge(
  lesson: Lesson,
  index: number,
  values: readonly number[],
  inTime: () => boolean,
): boolean | undefined {
  const { challenge, inputs = [] } = lesson.steps![index]
  const start = { ...lesson, ...settingOf(lesson, index) }
  const canBeJudged = isComplete(challenge!, start.scene) && start.scene.method === 'exact'
  if (!canBeJudged || values.length !== inputs.length) return undefined
  try {
    const scene = possibleScene(start, inputs, values)
    if (!scene) return false
    const verdict = verdictOf(challenge!, scene, inTime, targetScene(lesson, index))
    return verdict && verdict.is !== 'noTarget' ? verdict.is === 'met' : undefined
  } catch (error) {
    if (error instanceof Refusal) return false
    throw error
  }
}
