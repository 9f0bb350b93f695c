import type { ReactElement } from 'react'
import { ToggleButton } from 'react-aria-components'
import { wallCrossed } from '../../src-shared/lesson/editing/overlap.ts'
import { setLaws, setWall } from '../../src-shared/lesson/editing/edits.ts'
import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import type { Vector, Walls } from '../../src-shared/physics/scene.ts'
import { currentLesson, edit, useDocument } from '../state/document/document.ts'
import { reportRefusal } from '../state/notices.ts'
import { useUnits } from '../state/units.ts'
import { useWorkspace } from '../state/workspace.ts'
import { Check } from '../ui/Check.tsx'
import { NumberBox } from '../ui/NumberBox.tsx'
import { QuantityBox } from '../ui/QuantityBox.tsx'
import { wallPlace } from './wall-place.ts'

const FIELDS = { None: 0, Moon: -1.62, Earth: -9.8 }
const SIDES = { left: 'Left', right: 'Right', bottom: 'Bottom', top: 'Top' } as const

export function FieldSection(): ReactElement {
  const field = useDocument((state) => state.lesson.scene.field)
  const set = (change: Partial<Vector>): string | undefined =>
    edit((lesson) => setLaws(lesson, { field: { ...field, ...change } }))
  return (
    <section>
      <div className="section-head">
        <h2>Field</h2>
        <div className="chips" role="group" aria-label="Common fields">
          {Object.entries(FIELDS).map(([name, y]) => (
            <ToggleButton
              key={name}
              className="chip"
              isSelected={field.x === 0 && field.y === y}
              onPress={() => reportRefusal(set({ x: 0, y }))}
            >
              {name}
            </ToggleButton>
          ))}
        </div>
      </div>
      <div className="pair">
        <NumberBox name="Field x" label="x" unit="m/s²" value={field.x} onChange={(x) => set({ x })} />
        <NumberBox name="Field y" label="y" unit="m/s²" value={field.y} onChange={(y) => set({ y })} />
      </div>
    </section>
  )
}

export function WallsSection(): ReactElement {
  const walls = useDocument((state) => state.lesson.scene.walls)
  const units = useUnits()
  return (
    <section>
      <h2>Walls</h2>
      {(Object.keys(SIDES) as (keyof Walls)[]).map((side) => {
        const name = `${SIDES[side]} wall`
        const set = (place?: number): string | undefined =>
          place !== undefined && currentLesson().scene.orbs.some((orb) => wallCrossed({ [side]: place }, orb))
            ? 'That would put the wall through an orb, or leave one outside.'
            : edit((lesson) => setWall(lesson, side, place))
        const raise = (lesson: Lesson): Lesson =>
          setWall(lesson, side, wallPlace(lesson.scene, useWorkspace.getState().camera, side))
        return (
          <QuantityBox
            key={side}
            name={`${name} position`}
            label={
              <Check
                label={name}
                checked={walls[side] !== undefined}
                onChange={(on) => reportRefusal(on ? edit(raise) : set())}
              />
            }
            unit={units.length}
            placeholder="open"
            value={walls[side]}
            onChange={set}
            onClear={set}
          />
        )
      })}
    </section>
  )
}
