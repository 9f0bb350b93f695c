import type { ReactElement } from 'react'
import { Button, ToggleButton } from 'react-aria-components'
import { setView } from '../../src-shared/lesson/editing/edits.ts'
import { ARROWS, OVERLAYS, shows, type Overlay } from '../../src-shared/lesson/view.ts'
import { intervalOf, trailOf } from '../../src-shared/run/traces.ts'
import { edit, useDocument } from '../state/document/document.ts'
import { fitArrows, showOverlay } from '../state/editing/view-actions.ts'
import { WithTip } from '../ui/IconButton.tsx'
import { paceUnit } from '../ui/quantities.ts'
import { QuantityBox } from '../ui/QuantityBox.tsx'

const CHIPS: Readonly<Record<Overlay, readonly [label: string, tip: string]>> = {
  velocity: ['Velocity', 'An arrow for each orb’s velocity'],
  momentum: ['Momentum', 'An arrow for mass times velocity'],
  acceleration: ['Acceleration', 'An arrow for how each velocity is changing'],
  force: ['Force', 'An arrow for the force of gravity on each orb'],
  impulse: ['Impulse', 'Arrows for the pushes in each impact'],
  trails: ['Trails', 'The path behind each orb'],
  strobe: ['Strobe', 'Each orb at equal steps of time'],
  ghost: ['Ghost', 'After Restart or an edit, the last run plays beside the new one'],
  'speed-colour': ['Colour by speed', 'Dark is slow and light is fast'],
  'centre-of-mass': ['Centre of mass', 'A mark at the balance point of all the orbs'],
  'centre-frame': ['Ride with it', 'See everything from the centre of mass’s frame'],
  foci: ['Foci', 'Each orbit’s ellipse and its two foci'],
  areas: ['Swept areas', 'The areas that an orbit sweeps in equal times'],
}

export function ShowSection(): ReactElement {
  const view = useDocument((state) => state.lesson.view)
  const pulls = useDocument((state) => state.lesson.scene.G !== 0)
  const falls = useDocument(({ lesson: { scene } }) => scene.field.x !== 0 || scene.field.y !== 0)
  // An overlay that could draw nothing in this scene is not offered.
  const useful: Partial<Record<Overlay, boolean>> = {
    acceleration: pulls || falls,
    force: pulls || falls,
    foci: pulls,
    areas: pulls,
    'centre-frame': shows(view, 'centre-of-mass'),
  }
  const box = { positive: true, unit: paceUnit(view.pace) }
  return (
    <section aria-label="Show">
      <h2>Show</h2>
      <div className="chips">
        {OVERLAYS.filter((overlay) => shows(view, overlay) || (useful[overlay] ?? true)).map((overlay) => (
          <WithTip key={overlay} tip={CHIPS[overlay][1]}>
            <ToggleButton
              className="chip"
              isSelected={shows(view, overlay)}
              onChange={(on) => showOverlay(overlay, on)}
            >
              {CHIPS[overlay][0]}
            </ToggleButton>
          </WithTip>
        ))}
      </div>
      {shows(view, 'trails') && (
        <QuantityBox
          name="Trails last"
          {...box}
          value={trailOf(view)}
          onChange={(trail) => edit((lesson) => setView(lesson, { trail }))}
        />
      )}
      {(shows(view, 'strobe') || shows(view, 'areas')) && (
        <QuantityBox
          name={shows(view, 'areas') ? 'Each area takes' : 'Flash every'}
          {...box}
          value={intervalOf(view)}
          onChange={(interval) => edit((lesson) => setView(lesson, { interval }))}
        />
      )}
      {ARROWS.some((arrow) => shows(view, arrow)) && (
        <Button className="link" onPress={fitArrows}>
          Rescale the arrows to fit
        </Button>
      )}
    </section>
  )
}
