import type { ReactElement } from 'react'
import { ToggleButton } from 'react-aria-components'
import { wallCrossed } from '../../src-shared/lesson/editing/overlap.ts'
import { setLaws, setWall } from '../../src-shared/lesson/editing/edits.ts'
import type { Lesson } from '../../src-shared/lesson/lesson.ts'
import type { Vector, Walls } from '../../src-shared/physics/scene.ts'
import { say } from '../../src-shared/words/say.ts'
import { currentLesson, edit, useDocument } from '../state/document/document.ts'
import { reportRefusal } from '../state/notices.ts'
import { useUnits } from '../state/units.ts'
import { useWorkspace } from '../state/workspace.ts'
import { Check } from '../ui/Check.tsx'
import { NumberBox } from '../ui/NumberBox.tsx'
import { QuantityBox } from '../ui/QuantityBox.tsx'
import { wallPlace } from './wall-place.ts'

const FIELDS = [
  ['uniformField.none', 0],
  ['uniformField.moon', -1.62],
  ['uniformField.earth', -9.8],
] as const
const SIDES = ['left', 'right', 'bottom', 'top'] as const satisfies (keyof Walls)[]

export function FieldSection(): ReactElement {
  const field = useDocument((state) => state.lesson.scene.field)
  const set = (change: Partial<Vector>): string | undefined =>
    edit((lesson) => setLaws(lesson, { field: { ...field, ...change } }))
  return (
    <section>
      <div className="section-head">
        <h2>{say('uniformField.title')}</h2>
        <div className="chips" role="group" aria-label={say('uniformField.common')}>
          {FIELDS.map(([name, y]) => (
            <ToggleButton
              key={name}
              className="chip"
              isSelected={field.x === 0 && field.y === y}
              onPress={() => reportRefusal(set({ x: 0, y }))}
            >
              {say(name)}
            </ToggleButton>
          ))}
        </div>
      </div>
      <div className="pair">
        <NumberBox
          name={say('uniformField.x')}
          label="x"
          unit="m/s²"
          value={field.x}
          onChange={(x) => set({ x })}
        />
        <NumberBox
          name={say('uniformField.y')}
          label="y"
          unit="m/s²"
          value={field.y}
          onChange={(y) => set({ y })}
        />
      </div>
    </section>
  )
}

export function WallsSection(): ReactElement {
  const walls = useDocument((state) => state.lesson.scene.walls)
  const units = useUnits()
  return (
    <section>
      <h2>{say('walls.title')}</h2>
      {SIDES.map((side) => {
        const name = say(`walls.${side}`)
        const set = (place?: number): string | undefined =>
          place !== undefined && currentLesson().scene.orbs.some((orb) => wallCrossed({ [side]: place }, orb))
            ? say('walls.throughOrb')
            : edit((lesson) => setWall(lesson, side, place))
        const raise = (lesson: Lesson): Lesson =>
          setWall(lesson, side, wallPlace(lesson.scene, useWorkspace.getState().camera, side))
        return (
          <QuantityBox
            key={side}
            name={say('walls.position', { wall: name })}
            label={
              <Check
                label={name}
                checked={walls[side] !== undefined}
                onChange={(on) => reportRefusal(on ? edit(raise) : set())}
              />
            }
            unit={units.length}
            placeholder={say('walls.open')}
            value={walls[side]}
            onChange={set}
            onClear={set}
          />
        )
      })}
    </section>
  )
}
