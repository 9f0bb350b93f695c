import type { ReactElement } from 'react'
import { setClassroom, setLaws, setMethod } from '../../src-shared/lesson/editing/edits.ts'
import { classroomStep, type ClassroomOptions } from '../../src-shared/physics/scene.ts'
import { playedScene } from '../../src-shared/run/viewing.ts'
import { edit, useDocument } from '../state/document/document.ts'
import { reportRefusal } from '../state/notices.ts'
import { usePlayback } from '../state/playback/playback-state.ts'
import { Check } from '../ui/Check.tsx'
import { Choice } from '../ui/Choice.tsx'
import { NumberBox } from '../ui/NumberBox.tsx'
import { formatNumber } from '../ui/numbers.ts'

const CONTACTS = { bounce: { label: 'Bounce' }, merge: { label: 'Merge' }, pass: { label: 'Pass' } }
const METHODS = {
  exact: {
    label: 'Exact',
    about: 'Finds the instant of every impact. FPS changes only how often it is drawn.',
  },
  classroom: {
    label: 'Classroom',
    about: 'Moves frame by frame, as students code it. FPS sets the time step.',
  },
}
const CLOCKS = {
  fixed: { label: 'Fixed', about: 'Every step is the same length, so every run is the same.' },
  measured: {
    label: 'Measured',
    about: 'Each step is the real time since the last frame, so no two runs are alike.',
  },
}
const ORDERS = {
  'velocity-first': {
    label: 'Velocity first',
    about: 'Moves each orb with its new velocity. Orbits stay closed.',
  },
  'position-first': {
    label: 'Position first',
    about: 'Moves each orb with its old velocity (forward Euler). Orbits spiral outwards.',
  },
}
const OVERLAPS = {
  'by-mass': { label: 'By mass', about: 'Pushes both apart, the lighter orb further.' },
  'by-speed': { label: 'By speed', about: 'Pushes both apart, the faster orb further.' },
  ignore: { label: 'Ignore', about: 'Leaves them overlapping, so they may stick.' },
}

export function MethodSection(): ReactElement {
  const contact = useDocument((state) => state.lesson.scene.contact)
  const method = useDocument((state) => state.lesson.scene.method)
  const comparing = useDocument((state) => state.lesson.view.drawer === 'compare')
  return (
    <>
      <section>
        <h2>Contact</h2>
        <Choice
          name="Contact"
          hideName
          options={CONTACTS}
          value={contact}
          onChange={(chosen) => reportRefusal(edit((lesson) => setLaws(lesson, { contact: chosen })))}
        />
      </section>
      {!comparing && (
        <section>
          <h2>Method</h2>
          <Choice
            name="Method"
            hideName
            options={METHODS}
            value={method}
            onChange={(chosen) => reportRefusal(edit((lesson) => setMethod(lesson, chosen)))}
          />
          {method === 'classroom' && <ClassroomFields />}
        </section>
      )}
    </>
  )
}

/** While methods are compared, the classroom method's options come first in the panel. */
export function ClassroomSection(): ReactElement | null {
  const comparing = useDocument((state) => state.lesson.view.drawer === 'compare')
  return comparing ? (
    <section>
      <h2>Classroom method</h2>
      <ClassroomFields />
    </section>
  ) : null
}

function ClassroomFields(): ReactElement {
  const scene = playedScene(useDocument((state) => state.lesson))
  const achievedFps = usePlayback((playback) => playback.achievedFps)
  const { dt, clock, order, overlap, checkApproach } = scene.classroom
  const set = (options: Partial<ClassroomOptions>): string | undefined =>
    edit((lesson) => setClassroom(lesson, options))
  const choose = (options: Partial<ClassroomOptions>): void => reportRefusal(set(options))
  // Emptying the box goes back to one step a frame, at whatever pace the scene has.
  const clearStep = (): string | undefined =>
    edit((lesson) => setMethod(setClassroom(lesson, { dt: undefined }), lesson.scene.method))
  return (
    <>
      <Choice
        name="Update order"
        options={ORDERS}
        value={order}
        onChange={(chosen) => choose({ order: chosen })}
      />
      <Choice
        name="Mend overlaps"
        options={OVERLAPS}
        value={overlap}
        onChange={(chosen) => choose({ overlap: chosen })}
      />
      <Check
        label="Skip pairs that are parting"
        checked={checkApproach}
        onChange={(checked) => choose({ checkApproach: checked })}
      />
      <p className="note">
        {checkApproach
          ? 'Orbs that overlap but are already moving apart are left to part.'
          : 'Orbs that overlap always bounce, even back into each other.'}
      </p>
      <Choice name="Clock" options={CLOCKS} value={clock} onChange={(chosen) => choose({ clock: chosen })} />
      {clock === 'fixed' && (
        <>
          <NumberBox
            name="Time step"
            unit="s"
            positive
            value={dt}
            placeholder={formatNumber(classroomStep(scene))}
            onChange={(typed) => set({ dt: typed })}
            onClear={clearStep}
          />
          <p className="note">Orbs leap this far in time at once. Left empty, it is one frame.</p>
        </>
      )}
      {achievedFps !== undefined && (
        <p className="note figures">Achieved: {formatNumber(achievedFps, 2)} frames a second.</p>
      )}
    </>
  )
}
