import { Copy, Pin, Trash2 } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { Button, ToggleButton } from 'react-aria-components'
import { orbLetter } from '../../src-shared/draw/scene/orb-look.ts'
import { duplicateSelected } from '../state/editing/clipboard.ts'
import { useDocument } from '../state/document/document.ts'
import { deleteSelected, pinSelected } from '../state/editing/orb-actions.ts'
import { orbitSelected } from '../state/editing/orbit-actions.ts'
import { useUnits } from '../state/units.ts'
import { Choice } from '../ui/Choice.tsx'
import { IconButton, WithTip } from '../ui/IconButton.tsx'
import { LookPicker } from './LookPicker.tsx'
import { OrbField } from './OrbField.tsx'

const VELOCITY_FORMS = { parts: { label: 'x, y' }, polar: { label: 'Speed, angle' } }

/** The selected orbs as they are at time zero. */
export function Inspector({ indices }: { readonly indices: readonly number[] }): ReactElement {
  const { orbs, G } = useDocument((state) => state.lesson.scene)
  const units = useUnits()
  const [form, setForm] = useState<keyof typeof VELOCITY_FORMS>('parts')
  const one = indices.length === 1
  const pinned = indices.every((index) => orbs[index]?.pinned)
  const ruled = indices.every((index) => orbs[index]?.mass === undefined)

  return (
    // A half-typed value belongs to the orb that it was typed for.
    <section
      className="inspector"
      aria-label={one ? 'Selected orb' : 'Selected orbs'}
      key={`${indices[0]} ${indices.length}`}
    >
      <div className="section-head">
        <h2>{one ? `Orb ${orbLetter(indices[0])} · at the start` : `${indices.length} orbs`}</h2>
        <WithTip tip={pinned ? 'Pinned: it never moves' : 'Pin in place'}>
          <ToggleButton
            className="button icon small"
            aria-label="Pinned"
            isSelected={pinned}
            onChange={pinSelected}
          >
            <Pin />
          </ToggleButton>
        </WithTip>
        <IconButton icon={Copy} label="Duplicate" className="small" onPress={duplicateSelected} />
        <IconButton icon={Trash2} label="Delete" className="small" onPress={deleteSelected} />
      </div>
      <div className="name-and-look">
        {one ? <OrbField of="name" indices={indices} /> : <span>Colour and picture</span>}
        <LookPicker indices={indices} />
      </div>
      <OrbField
        of="mass"
        indices={indices}
        label={<>Mass {ruled && <span className="note">from radius</span>}</>}
      />
      <OrbField of="radius" indices={indices} />
      {one && (
        <div className="pair bare">
          <p>
            Position <span className="unit">{units.length}</span>
          </p>
          <OrbField of="x" label="x" indices={indices} />
          <OrbField of="y" label="y" indices={indices} />
        </div>
      )}
      {!pinned && (
        <>
          <div className="inline-choice">
            <p>
              Velocity <span className="unit">{units.speed}</span>
            </p>
            <Choice name="Velocity as" hideName options={VELOCITY_FORMS} value={form} onChange={setForm} />
          </div>
          {form === 'parts' ? (
            <div className="pair bare" key={form}>
              <OrbField of="vx" label="x" indices={indices} />
              <OrbField of="vy" label="y" indices={indices} />
            </div>
          ) : (
            <>
              <OrbField of="speed" indices={indices} />
              <OrbField of="direction" indices={indices} />
            </>
          )}
          {one && G > 0 && (
            <Button className="link" onPress={orbitSelected}>
              Put in a circular orbit
            </Button>
          )}
        </>
      )}
    </section>
  )
}
