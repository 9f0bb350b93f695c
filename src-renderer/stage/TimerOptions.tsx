import { Plus, Trash2 } from 'lucide-react'
import { useRef, type ReactElement } from 'react'
import { Button } from 'react-aria-components'
import { SMALLEST_SIZE } from '../../src-shared/lesson/limits.ts'
import { nextPress, UPRIGHT, type Photogate, type Stopwatch } from '../../src-shared/lesson/timers.ts'
import { say } from '../../src-shared/words/say.ts'
import { useDocument } from '../state/document/document.ts'
import { reportRefusal } from '../state/notices.ts'
import { usePlayback } from '../state/playback/playback-state.ts'
import { Check } from '../ui/Check.tsx'
import { IconButton } from '../ui/IconButton.tsx'
import { NumberBox } from '../ui/NumberBox.tsx'
import { Picker } from '../ui/Picker.tsx'
import { LengthBox } from './LengthBox.tsx'
import {
  addGate,
  addStopwatch,
  pressStopwatch,
  putGate,
  putStopwatch,
  useChosenTimer,
} from './tools/timers.ts'

/** All that the pointer can do to the photogates and the stopwatch, for the keyboard and for exact places. */
export function TimerOptions(): ReactElement {
  const { photogates = [], stopwatch } = useDocument((state) => state.lesson.view)
  const first = useRef<HTMLButtonElement>(null)
  const wanted = useChosenTimer((timer) => timer.chosen)
  const options = [
    ...photogates.map((_, place) => [place, say('timers.gateName', { number: place + 1 })] as const),
    ...(stopwatch ? [['stopwatch', say('timers.stopwatch')] as const] : []),
  ]
  const [chosen, name] = options.find(([each]) => each === wanted) ?? options.at(-1) ?? []
  return (
    <div className="fill-options timer-options" role="group" aria-label={say('timers.title')}>
      <Button className="button small" ref={first} onPress={addGate}>
        <Plus /> {say('timers.addGate')}
      </Button>
      <Button className="button small" onPress={addStopwatch}>
        <Plus /> {say('timers.addStopwatch')}
      </Button>
      {chosen !== undefined && (
        <>
          <Picker<number | 'stopwatch'>
            name={say('timers.chosen')}
            hideName
            options={options}
            value={chosen}
            onChange={(timer) => useChosenTimer.setState({ chosen: timer })}
          />
          {chosen === 'stopwatch' ? (
            <StopwatchFields stopwatch={stopwatch!} hasGates={photogates.length > 0} />
          ) : (
            <GateFields
              key={chosen}
              name={name!}
              gate={photogates[chosen]}
              onChange={(gate) => putGate(chosen, gate)}
            />
          )}
          <IconButton
            icon={Trash2}
            label={say('timers.putAway', { name: name! })}
            className="small"
            onPress={() => {
              // This button may be about to go.
              first.current!.focus()
              if (chosen === 'stopwatch') putStopwatch(undefined)
              else putGate(chosen, undefined)
            }}
          />
        </>
      )}
    </div>
  )
}

function GateFields({
  name,
  gate,
  onChange,
}: {
  readonly name: string
  readonly gate: Photogate
  readonly onChange: (gate: Photogate) => undefined
}): ReactElement {
  return (
    <>
      <LengthBox name={name} part="timers.x" value={gate.x} onChange={(x) => onChange({ ...gate, x })} />
      <LengthBox name={name} part="timers.y" value={gate.y} onChange={(y) => onChange({ ...gate, y })} />
      <LengthBox
        name={name}
        part="field.length"
        value={gate.length}
        onChange={(length) => onChange({ ...gate, length: Math.max(SMALLEST_SIZE, length) })}
      />
      <NumberBox
        name={say('stop.part', { name, part: say('timers.angle') })}
        label={say('timers.angle')}
        unit="°"
        min={-360}
        max={360}
        value={gate.angle ?? UPRIGHT}
        onRefusal={reportRefusal}
        onChange={(angle) => onChange({ ...gate, angle })}
      />
    </>
  )
}

function StopwatchFields({
  stopwatch,
  hasGates,
}: {
  readonly stopwatch: Stopwatch
  readonly hasGates: boolean
}): ReactElement {
  const press = usePlayback(({ time }) => nextPress(stopwatch, time))
  const { x, y, gated = false } = stopwatch
  const name = say('timers.stopwatch')
  return (
    <>
      <LengthBox
        name={name}
        part="timers.x"
        value={x}
        onChange={(to) => putStopwatch({ ...stopwatch, x: to })}
      />
      <LengthBox
        name={name}
        part="timers.y"
        value={y}
        onChange={(to) => putStopwatch({ ...stopwatch, y: to })}
      />
      {(hasGates || gated) && (
        <Check
          label={say('timers.gated')}
          checked={gated}
          onChange={(on) => putStopwatch({ x, y, ...(on && { gated: on }) })}
        />
      )}
      {!gated && (
        <Button className="button small" onPress={pressStopwatch}>
          {say(`timers.press.${press}`)}
        </Button>
      )}
    </>
  )
}
