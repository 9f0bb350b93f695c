import type { ReactElement } from 'react'
import { tidy } from '../../src-shared/lesson/editing/rounding.ts'
import { massOf, type SceneOrb } from '../../src-shared/physics/scene.ts'
import type { MessageCode } from '../../src-shared/words/message.ts'
import { say } from '../../src-shared/words/say.ts'
import { useDocument } from '../state/document/document.ts'
import { setOrbs } from '../state/editing/orb-actions.ts'
import { aim } from '../state/playback/prediction.ts'
import { useUnits } from '../state/units.ts'
import { useHidden } from '../state/editing/view-actions.ts'
import { useWorkspace } from '../state/workspace.ts'
import { NumberBox } from '../ui/NumberBox.tsx'
import { formatNumber } from '../ui/numbers.ts'
import { inUnit, type Units } from '../ui/quantities.ts'
import { QuantityBox } from '../ui/QuantityBox.tsx'
import { TextBox, type TextBoxProps } from '../ui/TextBox.tsx'

export type OrbKey = 'name' | 'mass' | 'radius' | 'x' | 'y' | 'vx' | 'vy' | 'speed' | 'direction'

export const ORB_KEYS: Readonly<
  Record<OrbKey, { readonly title: MessageCode; readonly measures?: keyof Units }>
> = {
  name: { title: 'orbField.name' },
  mass: { title: 'orbField.mass', measures: 'mass' },
  radius: { title: 'orbField.radius', measures: 'size' },
  x: { title: 'orbField.x', measures: 'length' },
  y: { title: 'orbField.y', measures: 'length' },
  vx: { title: 'orbField.vx', measures: 'speed' },
  vy: { title: 'orbField.vy', measures: 'speed' },
  speed: { title: 'orbField.speed', measures: 'speed' },
  direction: { title: 'orbField.direction' },
}

const DEGREE = Math.PI / 180

interface Props extends Partial<Pick<TextBoxProps, 'name' | 'label' | 'onRefusal'>> {
  readonly of: OrbKey
  readonly indices: readonly number[]
}

/** The box for one value of one or more orbs, as the inspector and the table both have it. */
export function OrbField({ of, indices, ...rest }: Props): ReactElement {
  const scene = useDocument((state) => state.lesson.scene)
  const units = useUnits()
  const isHidden = useHidden()
  const { title, measures } = ORB_KEYS[of]
  const orbs = indices.map((index) => scene.orbs[index]).filter((orb) => orb !== undefined)
  const shared = <Value,>(read: (orb: SceneOrb) => Value): Value | undefined => {
    const values = orbs.map(read)
    return values.every((value) => value === values[0]) ? values[0] : undefined
  }
  const box = { name: say(title), placeholder: say('orbField.mixed'), ...rest }
  if (of !== 'name' && indices.some((orb) => isHidden({ quantity: of, orb }))) return <HiddenBox {...box} />
  const set = (change: (orb: SceneOrb) => Partial<SceneOrb>): string | undefined => {
    const refusal = setOrbs(indices, change)
    const { selected } = useWorkspace.getState()
    if (refusal === undefined && of !== 'name' && selected.length === 1 && selected[0] === indices[0])
      aim({ index: indices[0] })
    return refusal
  }

  if (of === 'name') {
    return (
      <TextBox
        {...box}
        placeholder={say('orbField.noName')}
        text={shared((orb) => orb.name) ?? ''}
        onCommit={(name) => set(() => ({ name: name.trim() || undefined }))}
      />
    )
  }
  if (of === 'direction') {
    const turn = (degrees: number): string | undefined =>
      orbs.every((orb) => speedOf(orb) === 0)
        ? say('orbField.needsSpeed')
        : set((orb) => velocity(speedOf(orb), degrees))
    return <NumberBox {...box} unit="°" value={shared(directionOf)} onChange={turn} />
  }
  const unit = units[measures!]
  if (of === 'speed') {
    const hurry = (speed: number): string | undefined =>
      speed < 0 ? say('orbField.negativeSpeed') : set((orb) => velocity(speed, directionOf(orb)))
    return <QuantityBox {...box} unit={unit} value={shared(speedOf)} onChange={hurry} />
  }
  const quantity = {
    ...box,
    unit,
    value: shared((orb) => orb[of]),
    onChange: (value: number) => set(() => ({ [of]: value })),
  }
  if (of !== 'mass') return <QuantityBox {...quantity} positive={of === 'radius'} />
  const mass = shared((orb) => massOf(orb, scene.massRule))
  return (
    <QuantityBox
      {...quantity}
      placeholder={mass === undefined ? say('orbField.mixed') : formatNumber(inUnit(mass, unit))}
      onClear={() => set(() => ({ mass: undefined }))}
    />
  )
}

function HiddenBox({ name, label = name }: Pick<TextBoxProps, 'name' | 'label'>): ReactElement {
  return (
    <div className="field">
      <div className="field-label">{label}</div>
      <div className="box hidden-value" role="img" aria-label={say('orbField.hiddenValue', { name })}>
        {say('orbField.hidden')}
      </div>
    </div>
  )
}

function speedOf({ vx, vy }: SceneOrb): number {
  return Math.hypot(vx, vy)
}

/** In degrees, anticlockwise from the x axis. */
function directionOf({ vx, vy }: SceneOrb): number {
  return Math.atan2(vy, vx) / DEGREE
}

/** Straight up has no sideways part at all, though the cosine of a rounded right angle is not quite zero. */
function velocity(speed: number, degrees: number): Pick<SceneOrb, 'vx' | 'vy'> {
  const part = (share: number): number => (Math.abs(share) < 1e-15 ? 0 : tidy(speed * share))
  const angle = (degrees % 360) * DEGREE
  return { vx: part(Math.cos(angle)), vy: part(Math.sin(angle)) }
}
