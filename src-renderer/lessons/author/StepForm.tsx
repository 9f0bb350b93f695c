import { Camera } from 'lucide-react'
import type { ReactElement } from 'react'
import { Button, ToggleButton } from 'react-aria-components'
import { areaOf } from '../../../src-shared/draw/scene/camera.ts'
import { arrowScale } from '../../../src-shared/draw/scene/overlays/arrow-scales.ts'
import { setView } from '../../../src-shared/lesson/editing/edits.ts'
import type { Lesson } from '../../../src-shared/lesson/lesson.ts'
import { LIMITS } from '../../../src-shared/lesson/limits.ts'
import { unstaged } from '../../../src-shared/lesson/staging.ts'
import { changeStep } from '../../../src-shared/lesson/editing/step-edits.ts'
import {
  CONTROLS,
  LOCKS,
  PHASES,
  settingOf,
  type Control,
  type Lock,
  type Phase,
  type Step,
} from '../../../src-shared/lesson/steps.ts'
import { isEvent } from '../../../src-shared/lesson/stops.ts'
import { ARROWS, shows } from '../../../src-shared/lesson/view.ts'
import { QUANTITIES } from '../../../src-shared/run/quantities.ts'
import { say } from '../../../src-shared/words/say.ts'
import { edit, useDocument } from '../../state/document/document.ts'
import { reportRefusal } from '../../state/notices.ts'
import { usePlayback } from '../../state/playback/playback-state.ts'
import { sameData } from '../../../src-shared/same-data.ts'
import { openDrawer } from '../../state/editing/view-actions.ts'
import { useWorkspace } from '../../state/workspace.ts'
import { Choice, type Option } from '../../ui/Choice.tsx'
import { NumberBox } from '../../ui/NumberBox.tsx'
import { BoxesForm } from './BoxesForm.tsx'
import { ChallengeForm, SolutionForm } from './ChallengeForm.tsx'
import { HiddenField, Words } from './fields.tsx'
import { OwnNumbersForm } from './OwnNumbersForm.tsx'
import { QuestionForm } from './QuestionForm.tsx'
import { StepProblems } from './StepProblems.tsx'
import { StopField } from './StopField.tsx'

const PHASE_OPTIONS = Object.fromEntries(
  PHASES.map((phase) => [phase, { label: `phase.${phase}` }]),
) as Record<Phase, Option>

export function StepForm({ index }: { readonly index: number }): ReactElement {
  const lesson = useDocument((state) => state.lesson)
  const step = lesson.steps![index]
  const change = (changed: Partial<Step>): undefined => {
    reportRefusal(edit((edited) => changeStep(edited, index, changed)))
  }
  const lock = (chosen: Lock, on: boolean): void => {
    const locked = LOCKS.filter((each) => (each === chosen ? on : step.locked?.includes(each)))
    change({ locked: locked.length > 0 ? locked : undefined })
  }
  const offer = (chosen: Control, on: boolean): void => {
    const controls = CONTROLS.filter((each) => (each === chosen ? on : step.controls?.includes(each)))
    change({ controls: controls.length > 0 ? controls : undefined })
  }
  const boxes = <BoxesForm lesson={lesson} index={index} onChange={(inputs) => change({ inputs })} />
  const problems = <StepProblems lesson={lesson} index={index} />
  return (
    <>
      <section>
        <Choice
          name={say('stepForm.phase')}
          hideName
          options={PHASE_OPTIONS}
          value={step.phase}
          onChange={(phase) => change({ phase })}
        />
        <Words name={say('stepForm.heading')} value={step.title} onChange={(title) => change({ title })} />
        <Words
          name={say('stepForm.text')}
          rows={2}
          placeholder={say('stepForm.textHint')}
          value={step.text}
          onChange={(text) => change({ text })}
        />
      </section>
      <section>
        <h2>{say('stepForm.stage')}</h2>
        <Capture lesson={lesson} index={index} onChange={change} />
        {(!step.challenge || step.at !== undefined || step.play !== undefined) && (
          <>
            <StopField
              name={say('stepForm.opensAt')}
              none={say('stop.start')}
              impact={say('stop.firstImpact')}
              value={step.at}
              onChange={(at) => change({ at })}
            />
            <StopField
              name={say('stepForm.playsTo')}
              none={say('stop.noPlay')}
              impact={say('stop.nextImpact')}
              value={step.play}
              onChange={(play) => change({ play })}
            />
          </>
        )}
        <ArrowScales lesson={lesson} />
      </section>
      <section>
        <h2>{say('stepForm.question')}</h2>
        <QuestionForm lesson={lesson} index={index} onChange={change} />
        {!step.challenge && problems}
      </section>
      <section>
        <h2>{say('challenge.title')}</h2>
        <ChallengeForm lesson={lesson} index={index} onChange={change} />
      </section>
      {step.challenge && (
        <>
          <section>
            <h2>{say('challengeForm.boxes')}</h2>
            {boxes}
          </section>
          <section>
            <h2>{say('challengeForm.solution')}</h2>
            <SolutionForm lesson={lesson} index={index} onChange={change} />
            {problems}
          </section>
        </>
      )}
      <section>
        <h2>{say('controls.ofStep')}</h2>
        <div className="chips" role="group" aria-label={say('controls.ofStep')}>
          {CONTROLS.map((each) => (
            <ToggleButton
              key={each}
              className="chip"
              isSelected={step.controls?.includes(each) ?? false}
              onChange={(on) => offer(each, on)}
            >
              {say(`controls.name.${each}`)}
            </ToggleButton>
          ))}
        </div>
        <p className="note">{say('controls.about')}</p>
      </section>
      <section>
        <h2>{say('stepForm.lock')}</h2>
        <div className="chips" role="group" aria-label={say('stepForm.lock')}>
          {LOCKS.map((each) => (
            <ToggleButton
              key={each}
              className="chip"
              isSelected={step.locked?.includes(each) ?? false}
              onChange={(on) => lock(each, on)}
            >
              {say(`lockName.${each}`)}
            </ToggleButton>
          ))}
        </div>
      </section>
      <section>
        <h2>{say('stepForm.hide')}</h2>
        <HiddenField value={step.hidden} onChange={(hidden) => change({ hidden })} />
      </section>
      {(!step.challenge || step.trials !== undefined) && (
        <section>
          <h2>{say('stepForm.lab')}</h2>
          {!step.challenge && boxes}
          <NumberBox
            name={say('stepForm.trials')}
            placeholder={say('stepForm.noTrials')}
            whole
            min={0}
            max={LIMITS.trials}
            value={step.trials}
            onChange={(trials) => change({ trials: trials || undefined })}
            onClear={() => change({ trials: undefined })}
          />
          {step.trials !== undefined && (
            <Button className="link" onPress={() => openDrawer('trials')}>
              {say('stepForm.chooseColumns')}
            </Button>
          )}
        </section>
      )}
      <OwnNumbersForm lesson={lesson} index={index} onChange={change} />
    </>
  )
}

interface Props {
  readonly lesson: Lesson
  readonly index: number
}

function Capture({
  lesson,
  index,
  onChange,
}: Props & { readonly onChange: (change: Partial<Step>) => void }): ReactElement {
  const camera = useWorkspace((workspace) => workspace.camera)
  const own = unstaged(lesson)
  const step = own.steps![index]
  const settingAt = (place: number): Pick<Lesson, 'scene' | 'view'> => {
    const { scene, view } = setView({ ...own, ...settingOf(own, place) }, { hidden: undefined })
    return { scene, view }
  }
  const { view } = sameData(camera, areaOf(lesson)) ? lesson : setView(lesson, { area: camera })
  const differs = !sameData({ scene: lesson.scene, view }, settingAt(index))
  const capture = (): void => {
    const before = settingAt(index - 1)
    const { time, impacts } = usePlayback.getState()
    const at = impacts[0]?.number === 1 ? 'impact' : time || undefined
    onChange({
      scene: sameData(lesson.scene, before.scene) ? undefined : lesson.scene,
      view: sameData(view, before.view) ? undefined : view,
      // In a step that plays, the clock is wherever the author left it while trying it out.
      ...(step.play === undefined && !step.challenge && !isEvent(step.at) && { at }),
    })
  }
  const brings = step.scene ? (step.view ? 'both' : 'scene') : step.view && 'view'
  return (
    <>
      <p className={differs ? 'note changed' : 'note'} role="status" aria-label={say('stepForm.stage')}>
        {differs
          ? say('stepForm.stageChanged')
          : brings
            ? say(`stepForm.brings.${brings}`)
            : say(index === 0 ? 'stepForm.asInBuild' : 'stepForm.asBefore')}
      </p>
      <div className="row">
        <Button className={differs ? 'button small primary' : 'button small'} onPress={capture}>
          <Camera /> {say('stepForm.capture')}
        </Button>
        {brings && (
          <Button className="link" onPress={() => onChange({ scene: undefined, view: undefined })}>
            {say('stepForm.clear')}
          </Button>
        )}
      </div>
    </>
  )
}

/** A step's arrows must suit all that happens in it, which the scene's start does not always show. */
function ArrowScales({ lesson }: Pick<Props, 'lesson'>): ReactElement | null {
  const boxes = ARROWS.filter((arrow) => shows(lesson.view, arrow)).map((arrow) => (
    <NumberBox
      key={arrow}
      name={say(`longArrow.${arrow}`)}
      positive
      unit={QUANTITIES[arrow === 'velocity' ? 'speed' : arrow].unit}
      value={arrowScale(lesson, arrow)}
      onChange={(scale) =>
        edit((edited) => setView(edited, { arrowScales: { ...edited.view.arrowScales, [arrow]: scale } }))
      }
    />
  ))
  if (boxes.length === 0) return null
  return (
    <details>
      <summary>{say('stepForm.arrows')}</summary>
      <p className="note">{say('stepForm.aboutArrows')}</p>
      {boxes}
    </details>
  )
}
