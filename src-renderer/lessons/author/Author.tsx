import { ArrowDown, ArrowUp, Eye, Plus, Trash2 } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { Button } from 'react-aria-components'
import { tidy } from '../../../src-shared/lesson/editing/rounding.ts'
import { withoutBlanks, type Edit } from '../../../src-shared/lesson/editing/edits.ts'
import { LIMITS } from '../../../src-shared/lesson/limits.ts'
import { addStep, deleteStep, moveStep } from '../../../src-shared/lesson/editing/step-edits.ts'
import { PHASES, type Phase, type Step } from '../../../src-shared/lesson/steps.ts'
import { say } from '../../../src-shared/words/say.ts'
import { currentLesson, edit, useDocument } from '../../state/document/document.ts'
import { reportRefusal } from '../../state/notices.ts'
import { openStep, setRole, usePlayer } from '../../state/teaching/player.ts'
import { Choice } from '../../ui/Choice.tsx'
import { afterDrafts } from '../../ui/drafts.ts'
import { IconButton } from '../../ui/IconButton.tsx'

import { AboutForm } from './AboutForm.tsx'
import { StepForm } from './StepForm.tsx'
import './author.css'

const PAGES = { steps: { label: 'author.steps' }, about: { label: 'author.about' } } as const

function rearrange(change: Edit, index: number): void {
  reportRefusal(edit(change))
  openStep(index, false)
}

/** A new Watch step plays for this many seconds of watching. */
const WATCHED = 3

/** A new step is of the next phase and is set up for it, so that adding four makes a whole lesson. */
function add(): void {
  const { steps = [], view } = currentLesson()
  const index = Math.min(steps.length, usePlayer.getState().index + 1)
  const phase = index === 0 ? 'predict' : PHASES[(PHASES.indexOf(steps[index - 1].phase) + 1) % PHASES.length]
  const before = steps[index - 1] as Step | undefined
  const at = before?.play ?? before?.at
  const setUp: Record<Phase, Partial<Step>> = {
    predict: { locked: ['clock', 'orbs'] },
    watch: { play: tidy(WATCHED * view.pace) },
    measure: { at },
    explain: { at },
  }
  usePlayer.setState({ role: 'author' })
  rearrange((lesson) => addStep(lesson, index, withoutBlanks({ phase, ...setUp[phase] })), index)
}

/** What the Lesson tab shows for a scene that has no steps. */
export function NoSteps(): ReactElement {
  return (
    <aside className="player" aria-label={say('player.title')}>
      <div className="step no-steps">
        <h2>{say('author.invitation')}</h2>
        <p className="soft">{say('author.aboutLessons')}</p>
        <Button className="button primary" onPress={afterDrafts(add)}>
          <Plus /> {say('author.addStep')}
        </Button>
      </div>
    </aside>
  )
}

export function Author(): ReactElement {
  const steps = useDocument((state) => state.lesson.steps) ?? []
  const index = usePlayer((player) => player.index)
  const [page, setPage] = useState<keyof typeof PAGES>('steps')
  return (
    <aside className="player author" aria-label={say('author.title')}>
      <Choice
        name={say('author.pages')}
        hideName
        options={PAGES}
        value={page}
        onChange={afterDrafts(setPage)}
      />
      <div className="author-page" key={page}>
        {page === 'about' ? (
          <AboutForm />
        ) : (
          <>
            <StepList steps={steps} index={index} />
            {index < steps.length && <StepForm key={index} index={index} />}
          </>
        )}
      </div>
      <div className="player-buttons">
        <Button className="button" onPress={afterDrafts(() => setRole('student'))}>
          {say('button.done')}
        </Button>
        <Button className="button primary" onPress={afterDrafts(() => setRole('rehearser'))}>
          <Eye /> {say('author.preview')}
        </Button>
      </div>
    </aside>
  )
}

function StepList({
  steps,
  index,
}: {
  readonly steps: readonly Step[]
  readonly index: number
}): ReactElement {
  const move = afterDrafts((to: number) => rearrange((lesson) => moveStep(lesson, index, to), to))
  return (
    <section aria-label={say('author.steps')}>
      <ol className="step-list">
        {steps.map(({ phase, title, text, reveals }, place) => (
          <li key={place}>
            <Button
              aria-current={place === index ? 'step' : undefined}
              onPress={afterDrafts(() => openStep(place, false))}
            >
              <b>
                {place + 1} {say(`phase.${phase}`)}
              </b>{' '}
              <span>{title ?? (reveals ? say('author.backToPrediction') : text)}</span>
            </Button>
          </li>
        ))}
      </ol>
      <div className="row">
        <Button className="button small" isDisabled={steps.length >= LIMITS.steps} onPress={afterDrafts(add)}>
          <Plus /> {say('author.addStep')}
        </Button>
        <span className="grow" />
        <IconButton
          icon={ArrowUp}
          label={say('author.moveUp')}
          className="small"
          isDisabled={index === 0}
          onPress={() => move(index - 1)}
        />
        <IconButton
          icon={ArrowDown}
          label={say('author.moveDown')}
          className="small"
          isDisabled={index >= steps.length - 1}
          onPress={() => move(index + 1)}
        />
        <IconButton
          icon={Trash2}
          label={say('author.deleteStep')}
          className="small"
          onPress={() => rearrange((lesson) => deleteStep(lesson, index), index)}
        />
      </div>
    </section>
  )
}
