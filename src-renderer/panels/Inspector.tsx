import { Pin, Trash2 } from 'lucide-react'
import type { ReactElement } from 'react'
import { ToggleButton } from 'react-aria-components'
import { orbLetter } from '../../src-shared/draw/orb-look.ts'
import { changeOrb } from '../../src-shared/lesson/edits.ts'
import { massOf, type SceneOrb } from '../../src-shared/physics/scene.ts'
import { edit, useDocument } from '../state/document.ts'
import { reportRefusal } from '../state/notices.ts'
import { deleteSelected } from '../state/orb-actions.ts'
import { IconButton, WithTip } from '../ui/IconButton.tsx'
import { NumberBox } from '../ui/NumberBox.tsx'
import { formatNumber } from '../ui/numbers.ts'
import { TextBox } from '../ui/TextBox.tsx'

/** The selected orb as it is at time zero. */
export function Inspector({ index }: { readonly index: number }): ReactElement | null {
  const orb = useDocument((state) => state.lesson.scene.orbs.at(index))
  const massRule = useDocument((state) => state.lesson.scene.massRule)
  if (!orb) return null
  const set = (change: Partial<SceneOrb>): string | undefined =>
    edit((lesson) => changeOrb(lesson, index, change))

  return (
    <section aria-label="Selected orb">
      <div className="section-head">
        <h2>Orb {orbLetter(index)} · at the start</h2>
        <WithTip tip={orb.pinned ? 'Pinned: it never moves' : 'Pin in place'}>
          <ToggleButton
            className="button icon small"
            aria-label="Pinned"
            isSelected={orb.pinned}
            onChange={(pinned) => reportRefusal(set({ pinned }))}
          >
            <Pin />
          </ToggleButton>
        </WithTip>
        <IconButton icon={Trash2} label="Delete orb" className="small" onPress={deleteSelected} />
      </div>
      <TextBox
        name="Name"
        text={orb.name ?? ''}
        placeholder="none"
        onCommit={(name) => set({ name: name.trim() || undefined })}
      />
      <NumberBox
        name="Mass"
        label={<>Mass {orb.mass === undefined && <span className="note">from radius</span>}</>}
        unit="kg"
        value={orb.mass}
        placeholder={formatNumber(massOf({ radius: orb.radius }, massRule))}
        onChange={(mass) => set({ mass })}
        onClear={() => set({ mass: undefined })}
      />
      <NumberBox name="Radius" unit="m" positive value={orb.radius} onChange={(radius) => set({ radius })} />
      <NumberBox name="Position x" unit="m" value={orb.x} onChange={(x) => set({ x })} />
      <NumberBox name="Position y" unit="m" value={orb.y} onChange={(y) => set({ y })} />
      {!orb.pinned && (
        <>
          <NumberBox name="Velocity x" unit="m/s" value={orb.vx} onChange={(vx) => set({ vx })} />
          <NumberBox name="Velocity y" unit="m/s" value={orb.vy} onChange={(vy) => set({ vy })} />
        </>
      )}
    </section>
  )
}
