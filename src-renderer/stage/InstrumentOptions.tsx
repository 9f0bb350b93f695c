import { Plus } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { Button } from 'react-aria-components'
import { orbLabel } from '../../src-shared/draw/scene/orb-label.ts'
import type { Anchor } from '../../src-shared/lesson/view.ts'
import { say } from '../../src-shared/words/say.ts'
import { useDocument } from '../state/document/document.ts'
import { Picker } from '../ui/Picker.tsx'
import { LengthBox } from './LengthBox.tsx'
import { INSTRUMENTS, layInView, leftInPlace, onOrb, putInstrument } from './tools/instruments.ts'

/** In a crowd, only the first so many orbs are offered. */
const MOST_OFFERED = 100

/** All that the pointer can do to the ruler or the protractor, for the keyboard and for exact places. */
export function InstrumentOptions({ of }: { readonly of: keyof typeof INSTRUMENTS }): ReactElement {
  const { label, handles } = INSTRUMENTS[of]
  const points = useDocument((state) => state.lesson.view[of])
  const [chosen, choose] = useState(0)
  const name = say(handles[chosen])
  return (
    <div className="fill-options timer-options" role="group" aria-label={say(label)}>
      <Button className="button small" onPress={() => layInView(of)}>
        <Plus /> {say('instrument.layInView')}
      </Button>
      {points && (
        <>
          <Picker
            name={say('instrument.handle')}
            hideName
            options={handles.map((code, place) => [place, say(code)])}
            value={chosen}
            onChange={choose}
          />
          <HandleFields
            key={chosen}
            name={name}
            point={points[chosen]}
            onChange={(point) => putInstrument(of, points.with(chosen, point))}
          />
        </>
      )}
    </div>
  )
}

function HandleFields({
  name,
  point,
  onChange,
}: {
  readonly name: string
  readonly point: Anchor
  readonly onChange: (point: Anchor) => undefined
}): ReactElement {
  const orbs = useDocument((state) => state.lesson.scene.orbs)
  const offered = new Set([undefined, ...orbs.slice(0, MOST_OFFERED).keys(), point.orb])
  return (
    <>
      <Picker
        name={say('stop.part', { name, part: say('instrument.attachedTo') })}
        hideName
        options={[...offered].map((orb) => [
          orb,
          orb === undefined ? say('link.fixedPoint') : orbLabel(orbs, orb),
        ])}
        value={point.orb}
        onChange={(orb) => onChange(orb === undefined ? leftInPlace(point) : onOrb(orb))}
      />
      {point.orb === undefined &&
        (['x', 'y'] as const).map((axis) => (
          <LengthBox
            key={axis}
            name={name}
            part={`timers.${axis}`}
            value={point[axis]}
            onChange={(typed) => onChange({ ...point, [axis]: typed })}
          />
        ))}
    </>
  )
}
