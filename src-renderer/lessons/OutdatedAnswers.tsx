import type { ReactElement } from 'react'
import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import { say } from '../../src-shared/words/say.ts'
import { outdatedText } from './answer-text.ts'
import { isOutdated } from './marking.ts'
import './outdated-answers.css'

/** Warns a teacher who is about to give a lesson out. */
export function OutdatedAnswers({ lesson }: { readonly lesson: Lesson }): ReactElement | null {
  const outdated = [...(lesson.steps ?? []).keys()].filter((index) => isOutdated(lesson, index))
  if (outdated.length === 0) return null
  return (
    <div className="outdated-answers" role="alert" tabIndex={0}>
      {outdated.map((index) => (
        <p key={index}>
          <b>{say('outdated.step', { number: index + 1 })}</b> {outdatedText(lesson, index)}
        </p>
      ))}
      <p>{say('outdated.advice')}</p>
    </div>
  )
}
