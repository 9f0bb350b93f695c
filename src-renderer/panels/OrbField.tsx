import type { ReactElement } from 'react'
import type { OrbFieldName } from '../../src-shared/lesson/kinds/orb.ts'
import { say } from '../../src-shared/words/say.ts'
import { useDocument } from '../state/document/document.ts'
import { setOrbs } from '../state/editing/orb-actions.ts'
import { TextBox } from '../ui/TextBox.tsx'
import { FieldBox, type BoxProps } from './FieldBox.tsx'

export type OrbKey = 'name' | OrbFieldName

/** The box for one value of one or more orbs, as the inspector and the table both have it. */
export function OrbField({ of, ...rest }: BoxProps & { readonly of: OrbKey }): ReactElement {
  return of === 'name' ? <NameBox {...rest} /> : <FieldBox kind="orbs" of={of} {...rest} />
}

function NameBox({ indices, ...rest }: BoxProps): ReactElement {
  const name = useDocument((state) => state.lesson.scene.orbs.at(indices[0])?.name)
  return (
    <TextBox
      name={say('orbField.name')}
      {...rest}
      placeholder={say('orbField.noName')}
      text={name ?? ''}
      onCommit={(typed) => setOrbs(indices, () => ({ name: typed.trim() || undefined }))}
    />
  )
}
