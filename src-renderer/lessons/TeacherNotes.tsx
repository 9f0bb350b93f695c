import { Fragment, type ReactElement } from 'react'
import type { Notes } from '../../src-shared/lesson/steps.ts'
import { say } from '../../src-shared/words/say.ts'
import { Prose } from './Prose.tsx'

export const NOTE_NAMES = [
  ['aim', 'notes.aim'],
  ['standard', 'notes.standard'],
  ['misconception', 'notes.misconception'],
  ['tips', 'notes.tips'],
] as const

export function TeacherNotes({ notes }: { readonly notes: Notes }): ReactElement {
  return (
    <dl className="teacher-notes">
      {notes.minutes !== undefined && (
        <>
          <dt>{say('notes.time')}</dt>
          <dd>{say('notes.minutes', { minutes: notes.minutes })}</dd>
        </>
      )}
      {NOTE_NAMES.filter(([key]) => notes[key]).map(([key, name]) => (
        <Fragment key={key}>
          <dt>{say(name)}</dt>
          <dd>
            <Prose text={notes[key]} />
          </dd>
        </Fragment>
      ))}
    </dl>
  )
}
