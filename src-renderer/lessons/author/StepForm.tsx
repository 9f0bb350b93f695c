import { Camera } from 'lucide-react'
import { useMemo, type ReactElement } from 'react'
import { Button, ToggleButton } from 'react-aria-components'
import { areaOf } from '../../../src-shared/draw/scene/camera.ts'
import { arrowScale } from '../../../src-shared/draw/scene/overlays/arrow-scales.ts'
import { setView } from '../../../src-shared/lesson/editing/edits.ts'
import type { Lesson } from '../../../src-shared/lesson/lesson.ts'
import { LIMITS } from '../../../src-shared/lesson/limits.ts'
import { unstaged } from '../../../src-shared/lesson/staging.ts'
import { changeStep } from '../../../src-shared/lesson/editing/step-edits.ts'
import {
  LOCKS,
  PHASES,
  settingOf,
  type Input,
  type Lock,
  type Phase,
  type Step,
} from '../../../src-shared/lesson/steps.ts'
import { ARROWS, shows } from '../../../src-shared/lesson/view.ts'
import { stepProblems } from '../../../src-shared/run/answers.ts'
import { QUANTITIES, quantityName } from '../../../src-shared/run/quantities.ts'
import { say } from '../../../src-shared/words/say.ts'
import { forAWhile } from '../../state/deadline.ts'
import { edit, useDocument } from '../../state/document/document.ts'
import { reportRefusal } from '../../state/notices.ts'
import { usePlayback } from '../../state/playback/playback-state.ts'
import { sameData } from '../../../src-shared/same-data.ts'
import { openDrawer } from '../../state/editing/view-actions.ts'
import { useWorkspace } from '../../state/workspace.ts'
import { Choice, type Option } from '../../ui/Choice.tsx'
import { orbOptions } from '../../ui/MeasurePicker.tsx'
import { NumberBox } from '../../ui/NumberBox.tsx'
import { Picker } from '../../ui/Picker.tsx'
import { HiddenField, ListField, StopField, Words } from './fields.tsx'
import { QuestionForm } from './QuestionForm.tsx'
import { INPUTS } from '../../../src-shared/lesson/kinds/orb.ts'

const PHASE_OPTIONS = Object.fromEntries(
  PHASES.map((phase) => [phase, { label: `phase.${phase}` }]),
) as Record<Phase, Option>
const inputOptions = (): (readonly [(typeof INPUTS)[number], string])[] =>
  INPUTS.map((id) => [id, say(quantityName(id))])
/** The engine is asked about a step for this long at most, so that a heavy scene never holds up typing. */
const CHECK_MS = 150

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
  return (
    <>
      <section>
        <Choice
          name="Phase"
          hideName
          options={PHASE_OPTIONS}
          value={step.phase}
          onChange={(phase) => change({ phase })}
        />
        <Words name="Heading or question" value={step.title} onChange={(title) => change({ title })} />
        <Words
          name="Text"
          rows={2}
          placeholder="Write $v = d/t$ for mathematics, and **bold**."
          value={step.text}
          onChange={(text) => change({ text })}
        />
      </section>
      <section>
        <h2>Stage</h2>
        <Capture lesson={lesson} index={index} onChange={change} />
        <StopField
          name="Opens at"
          none="the start"
          impact="the first impact"
          value={step.at}
          onChange={(at) => change({ at })}
        />
        <StopField
          name="Plays to"
          none="does not play"
          impact="the next impact"
          value={step.play}
          onChange={(play) => change({ play })}
        />
        <ArrowScales lesson={lesson} />
      </section>
      <section>
        <h2>Question</h2>
        <QuestionForm lesson={lesson} index={index} onChange={change} />
        <Problems lesson={lesson} index={index} />
      </section>
      <section>
        <h2>Lock</h2>
        <div className="chips" role="group" aria-label="Lock">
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
        <h2>Hide until the answer is shown</h2>
        <HiddenField value={step.hidden} onChange={(hidden) => change({ hidden })} />
      </section>
      <section>
        <h2>Lab work</h2>
        <ListField<Input>
          name="Box"
          add="Add a box for a starting value"
          fresh={{ quantity: 'vx', orb: 0 }}
          value={step.inputs}
          onChange={(inputs) => change({ inputs })}
        >
          {(input, name, set) => (
            <div className="measure-picker">
              <Picker
                name={`${name}: quantity`}
                hideName
                options={inputOptions()}
                value={input.quantity}
                onChange={(quantity) => set({ ...input, quantity })}
              />
              <Picker
                name={`${name}: whose`}
                hideName
                options={orbOptions(lesson.scene, input.orb)}
                value={input.orb}
                onChange={(orb) => set({ ...input, orb })}
              />
            </div>
          )}
        </ListField>
        <NumberBox
          name="Trials to record"
          placeholder="none"
          whole
          min={0}
          max={LIMITS.trials}
          value={step.trials}
          onChange={(trials) => change({ trials: trials || undefined })}
          onClear={() => change({ trials: undefined })}
        />
        {step.trials !== undefined && (
          <Button className="link" onPress={() => openDrawer('trials')}>
            Choose the columns in the Trials tab
          </Button>
        )}
      </section>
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
      ...(step.play === undefined && { at }),
    })
  }
  const brings = [step.scene && 'scene', step.view && 'view'].filter(Boolean).join(' and ')
  const source = index === 0 ? 'the Build tab' : 'the step before'
  return (
    <>
      <p className={differs ? 'note changed' : 'note'} role="status" aria-label="Stage">
        {differs
          ? 'The stage has changed. Capture it, or the change goes when you leave this step.'
          : brings
            ? `This step brings its own ${brings}.`
            : `The scene and view are those of ${source}.`}
      </p>
      <div className="row">
        <Button className={differs ? 'button small primary' : 'button small'} onPress={capture}>
          <Camera /> Capture scene and view
        </Button>
        {brings && (
          <Button className="link" onPress={() => onChange({ scene: undefined, view: undefined })}>
            Clear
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
      name={`A long ${arrow} arrow`}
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
      <summary>Length of arrows</summary>
      <p className="note">A long arrow spans a quarter of the stage. Capture a change to keep it.</p>
      {boxes}
    </details>
  )
}

function Problems({ lesson, index }: Props): ReactElement {
  // These change only with the file, so the engine is not run again at each move of a drag.
  const { format, version, title, scene, view, steps, trials } = unstaged(lesson)
  const problems = useMemo(
    () => stepProblems({ format, version, title, scene, view, steps, trials }, index, forAWhile(CHECK_MS)),
    [format, version, title, scene, view, steps, trials, index],
  )
  return (
    <div className="problems" role="status" aria-label="Problems">
      {problems.map(({ message }, place) => (
        <p key={place} className="note changed">
          {message}.
        </p>
      ))}
    </div>
  )
}
