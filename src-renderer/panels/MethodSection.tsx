import type { ReactElement } from 'react'
import { setClassroom, setLaws, setMethod } from '../../src-shared/lesson/edits.ts'
import { classroomStep, type ClassroomOptions } from '../../src-shared/physics/scene.ts'
import { edit, useDocument } from '../state/document.ts'
import { reportRefusal } from '../state/notices.ts'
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
  fixed: { label: 'Fixed' },
  measured: { label: 'Measured', about: 'Each step is the real time since the last frame.' },
}
const ORDERS = {
  'velocity-first': { label: 'Velocity first' },
  'position-first': { label: 'Position first', about: 'Forward Euler: orbits spiral outwards.' },
}
const OVERLAPS = {
  'by-mass': { label: 'By mass', about: 'Pushes both apart, the lighter orb further.' },
  'by-speed': { label: 'By speed', about: 'Pushes both apart, the faster orb further.' },
  ignore: { label: 'Ignore', about: 'Leaves them overlapping, so they may stick.' },
}

export function MethodSection(): ReactElement {
  const contact = useDocument((state) => state.lesson.scene.contact)
  const method = useDocument((state) => state.lesson.scene.method)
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
    </>
  )
}

function ClassroomFields(): ReactElement {
  const scene = useDocument((state) => state.lesson.scene)
  const { dt, clock, order, overlap, checkApproach } = scene.classroom
  const set = (options: Partial<ClassroomOptions>): string | undefined =>
    edit((lesson) => setClassroom(lesson, options))
  const choose = (options: Partial<ClassroomOptions>): void => reportRefusal(set(options))
  // Emptying the box goes back to one step a frame, at whatever pace the scene has.
  const clearStep = (): string | undefined =>
    edit((lesson) => setMethod(setClassroom(lesson, { dt: undefined }), 'classroom'))
  return (
    <>
      <Choice name="Clock" options={CLOCKS} value={clock} onChange={(chosen) => choose({ clock: chosen })} />
      {clock === 'fixed' && (
        <NumberBox
          name="Time step"
          unit="s"
          positive
          value={dt}
          placeholder={formatNumber(classroomStep(scene))}
          onChange={(typed) => set({ dt: typed })}
          onClear={clearStep}
        />
      )}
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
    </>
  )
}
