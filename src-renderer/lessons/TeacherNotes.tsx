import { Fragment, type ReactElement } from 'react'
import type { Notes } from '../../src-shared/lesson/steps.ts'
import { Prose } from './Prose.tsx'

export const NOTE_NAMES = [
  ['aim', 'Aim'],
  ['standard', 'Standard'],
  ['misconception', 'Misconception'],
  ['tips', 'In class'],
] as const

export function TeacherNotes({ notes }: { readonly notes: Notes }): ReactElement {
  return (
    <dl className="teacher-notes">
      {notes.minutes !== undefined && (
        <>
          <dt>Time</dt>
          <dd>{notes.minutes} minutes</dd>
        </>
      )}
      {NOTE_NAMES.filter(([key]) => notes[key]).map(([key, name]) => (
        <Fragment key={key}>
          <dt>{name}</dt>
          <dd>
            <Prose text={notes[key]} />
          </dd>
        </Fragment>
      ))}
    </dl>
  )
}
